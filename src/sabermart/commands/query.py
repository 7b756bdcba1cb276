"""Run one SQL query (DuckDB's dialect) on the published tables, read-only.

examples:
  sabermart query "show tables"
  sabermart query "describe batting_lines"
  sabermart query "select * from batting_lines order by home_runs desc limit 10"
  sabermart query "select * from pitching_lines" --format csv > pitching.csv
  sabermart query - < my_question.sql"""

import argparse
import os
import sys
from itertools import chain

import duckdb

from sabermart import output, published
from sabermart.errors import SabermartError
from sabermart.home import Home

TABLE_ROWS = 1000
# PIVOT is parsed as a MULTI statement.
READING_STATEMENTS = {"SELECT", "EXPLAIN", "MULTI", "PRAGMA", "CALL"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("sql", metavar="SQL", help="the query, or - to read it from standard input")
    parser.add_argument(
        "--format",
        choices=output.PRINTERS,
        default="table",
        help=f"table (the default) shows up to {TABLE_ROWS:,} rows, rounded; csv and json give every row in full",
    )


def run(args: argparse.Namespace) -> None:
    try:
        sql = (sys.stdin.buffer.read() if args.sql == "-" else os.fsencode(args.sql)).decode("utf-8-sig")
    except UnicodeDecodeError:
        raise SabermartError("The query is not UTF-8 text.") from None
    with published.connect(Home.from_environment()) as connection:
        try:
            is_simulated = published.is_simulated(connection)
            print_answer(connection, sql, args.format)
        except duckdb.Error as error:
            # DuckDB gives the fault and a hint, then a blank line and an echo of the query.
            raise SabermartError(str(error).split("\n\n")[0]) from None
    if is_simulated:
        output.note_simulated()


def statement_kind(connection: duckdb.DuckDBPyConnection, sql: str) -> str:
    statements = connection.extract_statements(sql)
    if len(statements) != 1:
        raise SabermartError(f'Give one SQL statement, such as "show tables"; this has {len(statements)}.')
    kind = statements[0].type.name
    if kind not in READING_STATEMENTS:
        raise SabermartError(
            f"`query` is read-only and runs no {kind} statement. To save a result, add `--format csv > FILE`."
        )
    return kind


def print_answer(connection: duckdb.DuckDBPyConnection, sql: str, output_format: str) -> None:
    kind = statement_kind(connection, sql)
    connection.execute(sql)
    columns = distinct_names([column[0] for column in connection.description])
    rows = connection.fetchmany(TABLE_ROWS + 1)
    if output_format != "table":
        batches = iter(lambda: connection.fetchmany(10_000), [])
        output.PRINTERS[output_format](columns, chain(rows, chain.from_iterable(batches)))
    elif kind == "EXPLAIN":
        print(*(plan for _, plan in rows), sep="\n")
    else:
        output.print_table(columns, rows[:TABLE_ROWS])
        if len(rows) > TABLE_ROWS:
            print(f"Only the first {TABLE_ROWS:,} rows are shown; `--format csv` gives them all.", file=sys.stderr)


def distinct_names(columns: list[str]) -> list[str]:
    """A join can repeat a name, and a JSON object would keep only one of the values."""
    names: list[str] = []
    for column in columns:
        name, repeats = column, 0
        while name in names:
            repeats += 1
            name = f"{column}_{repeats}"
        names.append(name)
    return names

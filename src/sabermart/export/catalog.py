"""What the published file holds: its tables, their columns, descriptions and keys."""

from collections.abc import Sequence
from dataclasses import dataclass
from difflib import get_close_matches

import duckdb

from sabermart import published
from sabermart.errors import SabermartError


@dataclass(frozen=True)
class Column:
    name: str
    type: str
    description: str


@dataclass(frozen=True)
class Table:
    name: str
    description: str
    columns: list[Column]
    key: list[str]


def read_tables(source: duckdb.DuckDBPyConnection, names: Sequence[str] = ()) -> list[Table]:
    """The named tables, or all of them. In a simulated warehouse every description says so."""
    label = "Simulated data. " if published.is_simulated(source) else ""
    keys = dict(
        source.execute("select table_name, list(column_name order by position) from table_keys group by all").fetchall()
    )
    rows = source.execute("""
        select
            table_name,
            coalesce(tables.comment, ''),
            list([column_name, data_type, coalesce(columns.comment, '')] order by column_index)
        from duckdb_tables() as tables
        join duckdb_columns() as columns using (database_name, schema_name, table_name)
        where database_name = current_database() and schema_name = 'main'
        group by all
        order by table_name
    """).fetchall()
    tables = {
        name: Table(name, (label + description).strip(), [Column(*column) for column in columns], keys.get(name, []))
        for name, description, columns in rows
    }
    for name in names:
        if name not in tables:
            close = get_close_matches(name, tables, n=1)
            # The name is not echoed: a misplaced URL, password and all, would end up here.
            hint = f"Did you mean {close[0]}?" if close else '`sabermart query "show tables"` lists them.'
            raise SabermartError(f"--table names a table that is not published. {hint}")
    return [table for name, table in tables.items() if name in names or not names]

"""Copy the published tables to a folder of Parquet or CSV files, or to PostgreSQL.

Run it again after a build to refresh the copy. It replaces only what an earlier export wrote.

examples:
  sabermart export parquet exports/
  sabermart export csv exports/ --table batting_lines --table pitching_lines
  sabermart export postgres postgresql://analyst@localhost/baseball

PostgreSQL reads the password from PGPASSWORD or ~/.pgpass; one in the URL shows in `ps`."""

import argparse
from pathlib import Path

import duckdb

from sabermart import output, published
from sabermart.errors import SabermartError
from sabermart.export.catalog import Table, read_tables
from sabermart.export.files import export_files
from sabermart.home import Home

FORMATS = ("parquet", "csv", "postgres")
DEFAULT_SCHEMA = "sabermart"


def known_format(text: str) -> str:
    # Unlike `choices`, this does not echo a URL typed in the wrong place, password and all.
    if text not in FORMATS:
        raise argparse.ArgumentTypeError(f"choose from {', '.join(FORMATS)}")
    return text


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("format", metavar="FORMAT", type=known_format, help=", ".join(FORMATS))
    parser.add_argument("destination", metavar="DESTINATION", help="a folder, or a postgresql:// URL")
    parser.add_argument("--table", action="append", default=[], help="export only this table (repeat for more)")
    parser.add_argument("--schema", help=f"the PostgreSQL schema to write to (default: {DEFAULT_SCHEMA})")


def checked_folder(args: argparse.Namespace, home: Home) -> Path:
    if not args.destination or "://" in args.destination or args.schema is not None:
        raise SabermartError(f"`export {args.format}` takes a local folder. A URL and --schema go with `postgres`.")
    folder = Path(args.destination)
    if any(folder.resolve().is_relative_to(private.resolve()) for private in (home.lake, home.work)):
        raise SabermartError(f"{folder} is one of the warehouse's own folders. Choose another.")
    return folder


def report(table: Table, rows: int) -> None:
    print(f"{rows:>12,}  {table.name}", flush=True)


def run(args: argparse.Namespace) -> None:
    home = Home.from_environment()
    with published.connect(home) as source:
        try:
            tables = read_tables(source, args.table)
            if args.format == "postgres":
                # Its driver is an optional extra.
                from sabermart.export.postgres import export_postgres

                schema = DEFAULT_SCHEMA if args.schema is None else args.schema
                earlier = export_postgres(source, tables, args.destination, schema, report)
                place = f"PostgreSQL schema {schema}"
            else:
                folder = checked_folder(args, home)
                earlier = export_files(source, tables, folder, args.format, report)
                place = str(folder)
        except duckdb.Error as error:
            raise SabermartError(f"The export stopped and changed nothing.\n{str(error).splitlines()[0]}") from None
        print(f"Exported {len(tables)} {'table' if len(tables) == 1 else 'tables'} to {place}.")
        if earlier:
            print(f"Left as an earlier export wrote them: {', '.join(earlier)}.")
        if published.is_simulated(source):
            output.note_simulated()

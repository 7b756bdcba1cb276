"""Add Statcast files to the lake: CSV, gzipped CSV or Parquet, as Savant, pandas, R or Excel saved them.

A pitch is never held twice: the later file wins in the columns it has. If any file is refused, nothing is added.

examples:
  sabermart load savant_data.csv
  sabermart load seasons/ 'daily/2025-*.csv.gz' --games games.csv --players players.csv"""

import argparse
import sys

from sabermart.commands import add_reading_options
from sabermart.home import Home


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="*", metavar="PATH", help="a Statcast file, a folder of them, or a glob")
    parser.add_argument("--games", metavar="FILE", help="venue, weather and umpire, by game_pk")
    parser.add_argument("--players", metavar="FILE", help="name, birth date and height, by player_id")
    add_reading_options(parser)


def run(args: argparse.Namespace) -> None:
    from sabermart.ingest.load import load

    loaded = load(
        Home.from_environment(), args.paths, args.games, args.players, encoding=args.encoding, date_order=args.dates
    )
    for note in loaded.notes:
        print(f"note: {note}", file=sys.stderr)
    for table, change in loaded.changes.items():
        outdated = f", {change.rows_outdated:,} dropped from revised at-bats" if change.rows_outdated else ""
        print(f"{table}: {change.rows_read:,} read, {change.rows_added + change.rows_outdated:,} new{outdated}")

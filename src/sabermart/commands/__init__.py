"""One module per command, each with `add_arguments(parser)` and `run(args)`; its docstring is its help."""

import argparse
from datetime import date

from sabermart.ingest.dates import DAY_FIRST, MONTH_FIRST


def day(text: str) -> date:
    """The type of an option that names a day."""
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is not a day like 2024-07-01") from None


def add_reading_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--encoding", default="utf-8", help="of CSV files (default utf-8; Excel's plain CSV is cp1252)")
    parser.add_argument("--dates", choices=[MONTH_FIRST, DAY_FIRST], help="how to read a date like 06/10/2024")

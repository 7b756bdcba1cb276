"""The `sabermart` command. Only the chosen command's module is imported, which keeps readers quick."""

import argparse
import os
import sys
from importlib import import_module

from sabermart.errors import SabermartError

COMMANDS = {
    "grade": "grade the pitches in Savant or Trackman files (no warehouse needed)",
    "what-if": "grade a pitch with more speed or other break, or suggest a new one",
    "demo": "simulate a league, build it and print its leaders (no network)",
    "fetch": "download seasons or days from Baseball Savant into the lake",
    "load": "add Statcast files you already have to the lake",
    "remove": "take games out of the lake",
    "repair": "rebuild the lake's manifest from its files",
    "build": "turn the lake into metrics and publish sabermart.duckdb",
    "init": "start a dbt project of your own on top of the tables",
    "reference": "make a reference set of models and scales from your seasons",
    "status": "show what is loaded, what is built and what is due",
    "leaders": "print a leaderboard of any metric",
    "query": "run SQL on the published tables",
    "export": "copy the published tables to Parquet, CSV or PostgreSQL",
    "dashboard": "browse leaderboards and player cards",
}

GUIDE = """\
a first look:
  sabermart grade my_pitches.csv

a first warehouse:
  sabermart fetch --season 2024     (or: sabermart load my_statcast.csv)
  sabermart build
  sabermart leaders qc_plus

Everything is kept under $SABERMART_HOME (default ./warehouse).
`sabermart COMMAND --help` has each command's options and examples."""


def parse(arguments: list[str]) -> argparse.Namespace:
    verbatim = argparse.RawDescriptionHelpFormatter
    parser = argparse.ArgumentParser(
        prog="sabermart", description="Statcast in, baseball metrics out.", epilog=GUIDE, formatter_class=verbatim
    )
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, formatter_class=verbatim)
        if arguments[:1] == [name]:
            module = import_module(f"sabermart.commands.{name.replace('-', '_')}")
            command.description = module.__doc__
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    return parser.parse_args(arguments or ["--help"])


def main(arguments: list[str] | None = None) -> None:
    try:
        args = parse(sys.argv[1:] if arguments is None else arguments)
        args.run(args)
        sys.stdout.flush()
    except BrokenPipeError:
        # The reader (`| head`) has what it wanted; stop Python from complaining as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except (SabermartError, OSError) as error:
        sys.exit(f"sabermart: {error}")
    except KeyboardInterrupt:
        sys.exit(130)

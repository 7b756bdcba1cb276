"""Add Statcast files to the lake."""

import argparse

from sabermart.home import Home
from sabermart.ingest.load import load


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("paths", nargs="*", metavar="PATH", help="a Statcast file or a folder of them")
    parser.add_argument("--games", metavar="FILE", help="venue, weather and umpire by game_pk")
    parser.add_argument("--players", metavar="FILE", help="name, birth date and height by player_id")


def run(args: argparse.Namespace) -> None:
    load(Home.from_environment(), args.paths, args.games, args.players)

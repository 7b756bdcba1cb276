"""Take games out of the lake: their pitches and challenges. It says what will go, and asks first.

`fetch` stops following the seasons and days that are removed. A game removed by its id comes back with the next
`fetch` if its day is followed. The published tables change with the next build.

examples:
  sabermart remove --game 745080 745081
  sabermart remove --start 2024-07-01 --end 2024-07-07
  sabermart remove --season 2023 --yes"""

import argparse
from contextlib import suppress
from datetime import date
from typing import TYPE_CHECKING

from sabermart.commands import day
from sabermart.errors import SabermartError
from sabermart.home import Home
from sabermart.ingest import lake, periods
from sabermart.output import print_table

if TYPE_CHECKING:
    from sabermart.ingest.remove import HeldGame

GAMES_LISTED = 20


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--game", type=int, nargs="+", action="extend", default=[], metavar="PK", help="by game_pk")
    parser.add_argument("--season", type=_year, nargs="+", action="extend", default=[], metavar="YEAR")
    parser.add_argument("--start", type=day, metavar="DAY", help="first day, like 2024-07-01")
    parser.add_argument("--end", type=day, metavar="DAY", help="last day")
    parser.add_argument("--yes", action="store_true", help="do not ask")


def run(args: argparse.Namespace) -> None:
    if bool(args.start) != bool(args.end):
        raise SabermartError("Give both --start and --end.")
    if sum(map(bool, (args.game, args.season, args.start))) != 1:
        raise SabermartError("Name what to remove in one way: --game, --season, or --start and --end.")
    days = [periods.between(args.start, args.end)] if args.start else args.season

    from sabermart.ingest.remove import find_games, remove

    home = Home.from_environment()
    # Held throughout, so that what goes is what was shown.
    with home.writing():
        games = find_games(home, args.game, days)
        if not games:
            raise SabermartError("The lake has no games on those days. Nothing was removed.")
        _describe(games)
        if not (args.yes or _is_confirmed()):
            raise SabermartError("Nothing was removed. Answer y, or pass --yes.")
        remove(home, games, days)
    if lake.is_empty(home):
        print("Removed. The lake is empty, and anything published stays as it is until there are games to build.")
    else:
        print("Removed. `sabermart build` takes them out of the published tables.")


def _describe(games: list["HeldGame"]) -> None:
    if len(games) <= GAMES_LISTED:
        print_table(["game_pk", "date", "game", "pitches"], [(g.game_pk, g.day, g.matchup, g.pitches) for g in games])
    print(
        f"To be deleted: {len(games):,} {'game' if len(games) == 1 else 'games'} and "
        f"{sum(game.pitches for game in games):,} pitches, from {games[0].day} to {games[-1].day}."
    )


def _is_confirmed() -> bool:
    with suppress(EOFError):
        return input("Remove them? [y/N] ").strip().lower() in ("y", "yes")
    return False


def _year(text: str) -> periods.Period:
    try:
        return date(int(text), 1, 1), date(int(text), 12, 31)
    except (ValueError, OverflowError):
        raise argparse.ArgumentTypeError(f"{text!r} is not a year") from None

"""Download pitches from Baseball Savant, and games, players and challenges from the MLB Stats API.

Every day is checked against the schedule. Run it again at any time: it asks only for what is missing, for the
last three days, which Savant revises, and for recent days that lack a late column such as arm angle. With no arguments
it catches up on everything it was asked for before.

examples:
  sabermart fetch --season 2023 2024
  sabermart fetch --start 2024-07-01 --end 2024-07-07 --refresh
  sabermart fetch"""

import argparse
import sys
from collections.abc import Callable

from sabermart.commands import day
from sabermart.errors import SabermartError
from sabermart.home import Home
from sabermart.ingest import periods


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--season", type=int, nargs="+", action="extend", default=[], metavar="YEAR", help="2008 on")
    parser.add_argument("--start", type=day, metavar="DAY", help="first day, like 2024-07-01")
    parser.add_argument("--end", type=day, metavar="DAY", help="last day (default: keep following)")
    parser.add_argument("--refresh", action="store_true", help="fetch days again even if they are held whole")
    parser.add_argument(
        "--accept", type=int, nargs="+", action="extend", default=[], metavar="PK", help="stop asking for these games"
    )
    parser.add_argument("--jobs", type=_within(1, 16), default=4, metavar="N", help="days at once (default 4)")
    parser.add_argument(
        "--timeout", type=_within(1, 3600), default=120, metavar="SECONDS", help="for one request (default 120)"
    )
    parser.add_argument("--retries", type=_within(0, 20), default=3, metavar="N", help="of one request (default 3)")


def run(args: argparse.Namespace) -> None:
    asked = [periods.season(year) for year in args.season]
    if args.start or args.end:
        asked.append(periods.between(args.start, args.end))
        periods.season(args.start.year)

    from sabermart.ingest.fetch import fetch
    from sabermart.ingest.service import Patience

    patience = Patience(args.timeout, args.retries)
    fetched = fetch(
        Home.from_environment(), asked, refresh=args.refresh, accepted=args.accept, jobs=args.jobs, patience=patience
    )
    if fetched.days:
        print(f"days: {fetched.days:,}, games: {fetched.games:,}, pitches: {fetched.pitches:,}")
    elif not fetched.problems:
        print(f"Nothing to fetch: no finished game up to {periods.latest_day()} is lacking from those days.")
    for problem in sorted(fetched.problems):
        print(problem, file=sys.stderr)
    for game_pk in sorted(fetched.accepted):
        print(f"Game {game_pk} is accepted as Savant has it. Only --refresh will ask for it again.", file=sys.stderr)
    if fetched.problems:
        raise SabermartError(
            "Not everything arrived. The rest is kept, and `sabermart fetch` will ask again.\n"
            "To take a game as Savant has it, pass --accept and its number."
        )


def _within(lowest: int, highest: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not (text.isdecimal() and lowest <= int(text) <= highest):
            raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from {lowest} to {highest}")
        return int(text)

    return parse

"""Print the leaders in any metric, best first. With no metric, list the metrics.

By default it shows the latest season's qualified players: for the standard line, those who qualify
for a title, and otherwise those with a quarter of the most playing time. --min replaces that, and
counts plate appearances for batters, innings for pitchers, called pitches for catchers and umpires,
and pitches for arsenals. A player who changed clubs is listed under each, with his whole season.

examples:
  sabermart leaders qc_plus
  sabermart leaders qc_plus --of pitchers --season 2023
  sabermart leaders stuff_pro --min 40 --team NYY
  sabermart leaders stuff_pro --of arsenals --min 300
  sabermart leaders framing_runs --worst --format csv
"""

import argparse
import sys
import textwrap

from sabermart import published
from sabermart.errors import SabermartError
from sabermart.home import Home
from sabermart.leaderboards import BOARDS, leaderboard, metrics_of
from sabermart.output import PRINTERS, note_simulated


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("metric", nargs="?", help="a numeric column of a season table")
    parser.add_argument("--of", choices=BOARDS, help="whom to rank (default: the first of these with the metric)")
    parser.add_argument("--season", type=int, metavar="YEAR", help="default: the latest")
    parser.add_argument("--min", "--minimum", type=float, dest="minimum", metavar="N", help="smallest sample shown")
    parser.add_argument("--team", metavar="CODE", help="only this club's players, like NYY")
    parser.add_argument("--limit", type=int, default=20, metavar="N", help="rows to print (default 20)")
    parser.add_argument("--worst", action="store_true", help="start from the bottom")
    parser.add_argument("--format", choices=PRINTERS, default="table")


def run(args: argparse.Namespace) -> None:
    if args.limit < 1:
        raise SabermartError("--limit must be at least 1.")
    with published.connect(Home.from_environment()) as warehouse:
        if args.metric is None:
            for of, metrics in metrics_of(warehouse).items():
                if args.of in (None, of):
                    print(f"{of}:", textwrap.indent(textwrap.fill(" ".join(metrics), 100), "  "), sep="\n")
            return
        options = {name: getattr(args, name) for name in ("of", "season", "minimum", "team", "limit", "worst")}
        columns, rows = leaderboard(warehouse, args.metric, **options)
        if published.is_simulated(warehouse):
            note_simulated()
    PRINTERS[args.format](columns, rows)
    if not rows:
        print(
            "Nobody matches. Try --min 0; `sabermart status` shows the seasons and models there are.", file=sys.stderr
        )

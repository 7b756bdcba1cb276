"""Browse the published tables: leaderboards, player cards, zone maps, games and the models' accuracy.

It reads only the published file, so it can stay open during a build, and it makes no outside request.
It has no login: with --host, anyone who can reach that address can read the tables.

examples:
  sabermart dashboard
  sabermart dashboard --port 8600
"""

import argparse
from importlib.util import find_spec

from sabermart import published
from sabermart.errors import SabermartError
from sabermart.home import Home


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", type=int, default=8501, metavar="N", help="default: 8501")
    parser.add_argument("--host", default="127.0.0.1", help="address to listen on (default: 127.0.0.1, this computer)")


def run(args: argparse.Namespace) -> None:
    if not (find_spec("streamlit") and find_spec("altair")):
        raise SabermartError("The dashboard needs its extra: pip install 'sabermart[dashboard]'")
    if not 1 <= args.port <= 65535:
        raise SabermartError("--port must be from 1 to 65535.")
    # A missing or unreadable file is better said here than in the browser.
    with published.connect(Home.from_environment()):
        pass

    from sabermart.dashboard.serving import serve

    serve(args.host, args.port)

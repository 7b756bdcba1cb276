"""Simulate a small league, build it in a home of its own and print its leaders.

It needs no network, and leaves your own warehouse alone. Every player and number in it is invented.
"""

import argparse
import shlex
import tempfile
from pathlib import Path

from sabermart import published
from sabermart.commands.build import build
from sabermart.home import Home
from sabermart.ingest.load import load
from sabermart.leaderboards import leaderboard
from sabermart.output import print_table
from sabermart.simulate import simulate
from sabermart.warehouse.project import PROJECT

METRICS = ("framing_runs", "qc_plus", "stuff_pro", "expected_execution_score_flat")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """The demo takes none."""


def run(args: argparse.Namespace) -> None:
    home = Home(Home.from_environment().root / "demo")
    print("Simulating two seasons of an invented league.", flush=True)
    with tempfile.TemporaryDirectory() as folder:
        pitches, games, players = simulate().write(Path(folder))
        load(home, [pitches], games=games, players=players)
    build(home, PROJECT, {})
    with published.connect(home) as warehouse:
        for metric in METRICS:
            print(f"\nSIMULATED leaders in {metric}")
            print_table(*leaderboard(warehouse, metric, limit=5))
    print(f"\nLook around with, for example:\n  SABERMART_HOME={shlex.quote(str(home.root))} sabermart leaders woba")

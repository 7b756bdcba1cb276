"""Runs the product as users do."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

from sabermart.ingest.load import load

ROOT = Path(__file__).parents[2]


def environment(home, **extra):
    return os.environ | {"SABERMART_HOME": str(home.root)} | extra


def run_sabermart(home, *arguments, check=True, **extra):
    done = subprocess.run(
        [sys.executable, "-m", "sabermart", *arguments], env=environment(home, **extra), capture_output=True, text=True
    )
    assert not check or done.returncode == 0, done.stdout[-3000:] + done.stderr[-3000:]
    return done


def load_league(home, league):
    with tempfile.TemporaryDirectory() as folder:
        pitches, games, players = league.write(Path(folder))
        load(home, [pitches], games=games, players=players)

"""Rebuild the lake's manifest from the files that the lake holds.

Run it when a command says that the two disagree. No row that can be read is lost: two copies of a month are merged,
the newer winning, and a file whose bytes have changed is moved to lake/damaged."""

import argparse

from sabermart.home import Home


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """Repair takes none."""


def run(args: argparse.Namespace) -> None:
    from sabermart.ingest.repair import repair

    repaired = repair(Home.from_environment())
    print(f"The manifest lists the lake's {repaired.files:,} {'file' if repaired.files == 1 else 'files'}.")
    for path in repaired.set_aside:
        print(f"Damaged, and moved to {path}.")
    if repaired.lost_parts:
        print(f"No sound file holds {', '.join(repaired.lost_parts)}. Load or fetch those again, or restore a backup.")
    if repaired.follows_nothing:
        print("If this lake was kept up by `sabermart fetch`, name its seasons once more.")

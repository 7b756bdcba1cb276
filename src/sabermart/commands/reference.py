"""Build the lake, and make a reference set from its whole seasons: their models, scales and percentiles.

With SABERMART_REFERENCE naming the folder, `grade`, `what-if` and `build` use it in place of the set that ships.

examples:
  sabermart reference my_reference
  sabermart reference src/sabermart/reference/set     in a checkout, replaces the one that ships
"""

import argparse
from pathlib import Path

from sabermart.commands.build import build
from sabermart.home import Home
from sabermart.warehouse import project


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="FOLDER", help="a new folder, or an earlier set to replace")


def run(args: argparse.Namespace) -> None:
    from sabermart.reference.making import make_reference, require_replaceable

    home, folder = Home.from_environment(), args.folder.resolve()
    require_replaceable(folder)
    with home.writing():
        build(home, project.to_build(home), {})
        card = make_reference(home, folder)
    megabytes = sum(path.stat().st_size for path in folder.rglob("*") if path.is_file()) / 1e6
    print(f"Made {folder} from {', '.join(str(row['season']) for row in card['made_from'])}: {megabytes:.1f} MB.")

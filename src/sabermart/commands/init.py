"""Start a dbt project of your own, whose models ref() sabermart's.

`sabermart build` or `dbt build` in that folder builds and tests both, and publishes your tables beside the others.

examples:
  sabermart init my_models
  cd my_models && sabermart build
"""

import argparse
import json
import os
import shlex
from contextlib import suppress
from pathlib import Path

from sabermart.errors import SabermartError
from sabermart.home import Home
from sabermart.warehouse import project

STARTER = project.PACKAGE / "starter_project"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="FOLDER", help="made if it is not there")


def run(args: argparse.Namespace) -> None:
    folder = args.folder.expanduser()
    files = {folder / path.relative_to(STARTER): path.read_text("utf-8") for path in STARTER.rglob("*.*")}
    files[folder / "profiles.yml"] = (project.PROJECT / "profiles.yml").read_text("utf-8")
    files[folder / "packages.yml"] = (
        "# `sabermart build` links the installed sabermart by itself. This entry lets `dbt deps` do the same.\n"
        f"packages:\n  - local: {json.dumps(str(project.PROJECT), ensure_ascii=False)}\n"
    )
    if taken := sorted(path for path in files if path.exists()):
        raise SabermartError(f"{taken[0]} is already there. Nothing was written.")
    for path, text in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")
    if not (folder / ".gitignore").exists():
        (folder / ".gitignore").write_text("dbt_packages/\nlogs/\ntarget/\nwarehouse\n.user.yml\n")
    project.install_package(folder)
    _share_default_home(folder)
    print(f"Made a dbt project with one example model. Next:\n  cd {shlex.quote(str(folder))}\n  sabermart build")


def _share_default_home(folder: Path) -> None:
    """The default home is relative, so the project would otherwise start with an empty lake."""
    home = Home.from_environment()
    if not os.environ.get("SABERMART_HOME") and home.lake.exists():
        with suppress(OSError):
            (folder / home.root.name).symlink_to(home.root, target_is_directory=True)
        if (folder / home.root.name).resolve() != home.root.resolve():
            print(f"To build on the data that you have, set SABERMART_HOME to {home.root}.")

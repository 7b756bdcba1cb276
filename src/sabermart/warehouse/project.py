"""Finds the dbt project to build: ours, or a user's own that has ours as a package."""

import shutil
import sys
from pathlib import Path
from typing import Any

import yaml

from sabermart.errors import SabermartError
from sabermart.home import Home

PACKAGE = Path(__file__).parents[1]
# A wheel carries the project inside the package. In a checkout it is the repository's root.
PROJECT = (PACKAGE / "dbt_project" if (PACKAGE / "dbt_project").is_dir() else PACKAGE.parents[1]).resolve()
PROJECT_FILE = "dbt_project.yml"
# The settings that name a project's folders, with dbt's defaults.
FOLDERS = {"model-paths": "models", "macro-paths": "macros", "seed-paths": "seeds", "test-paths": "tests"}
EMPTY_LAKE = (
    "The lake is empty. Fill it with `sabermart fetch --season 2024` or `sabermart load FILE`, or try `sabermart demo`."
)


def settings_of(folder: Path) -> dict[str, Any]:
    return read_yaml(folder / PROJECT_FILE) or {}


def read_yaml(path: Path) -> Any:
    try:
        return yaml.load(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    except yaml.YAMLError as error:
        raise SabermartError(f"{path} is not YAML: {' '.join(str(error).split())}") from None


def is_own(folder: Path) -> bool:
    """Whether it is a user's project, and neither a copy of ours nor one that has nothing to do with us."""
    settings = settings_of(folder) if (folder / PROJECT_FILE).is_file() else {}
    return settings.get("profile") == "sabermart" and settings.get("name") != "sabermart"


def files_of(folder: Path) -> list[Path]:
    settings = settings_of(folder)
    parts = [part for name, default in FOLDERS.items() for part in settings.get(name, [default])]
    found = (path for part in parts for path in sorted((folder / part).rglob("*")))
    return [folder / PROJECT_FILE, *(path for path in found if path.is_file() and path.suffix != ".pyc")]


def to_build(home: Home) -> Path:
    """The user's project around the current folder, or else the one last published here, or else ours alone."""
    for folder in (Path.cwd(), *Path.cwd().parents):
        if is_own(folder):
            return folder
    if home.own_project.exists():
        folder = Path(home.own_project.read_text("utf-8").strip())
        if is_own(folder):
            return folder
        print(f"note: your project is no longer in {folder}, so its tables are left out.", file=sys.stderr)
    return PROJECT


def remember(home: Home, folder: Path) -> None:
    """So that a build from anywhere else goes on publishing the user's tables."""
    if is_own(folder):
        home.own_project.write_text(str(folder), "utf-8")
    else:
        home.own_project.unlink(missing_ok=True)


def install_package(folder: Path) -> None:
    """Points the user's project at this installation, as `dbt deps` does with a local package."""
    package = folder / settings_of(folder).get("packages-install-path", "dbt_packages") / "sabermart"
    if package.resolve() == PROJECT:
        return
    if package.is_symlink():
        package.unlink()
    shutil.rmtree(package, ignore_errors=True)
    package.parent.mkdir(parents=True, exist_ok=True)
    try:
        package.symlink_to(PROJECT, target_is_directory=True)
    except OSError:  # Windows lets few users make links.
        for file in files_of(PROJECT):
            copy = package / file.relative_to(PROJECT)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, copy)

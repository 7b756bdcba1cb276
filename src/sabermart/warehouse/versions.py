"""A version of everything, the lake and the fits aside, that the tables kept from earlier builds depend on."""

import hashlib
from pathlib import Path

import duckdb

from sabermart.fits.code_version import code_version
from sabermart.reference.shipped import ReferenceSet
from sabermart.warehouse import project

PYTHON_SIDE = [f"sabermart.warehouse.{name}" for name in ("sources", "code_functions", "publishing", "scoring")]


def project_version(folder: Path, shares_seasons: bool) -> str:
    """Descriptions do not count. Nor do a user's models, unless they are refreshed by season or feed ours."""
    if not project.is_own(folder):
        files = project.files_of(folder)
    else:
        own = project.files_of(folder) if shares_seasons else [folder / project.PROJECT_FILE]
        files = [*project.files_of(project.PROJECT), *own]
    reference = ReferenceSet.from_environment().card
    digest = hashlib.sha256(repr([duckdb.__version__, reference, *map(code_version, PYTHON_SIDE)]).encode())
    for file in (file for file in files if file.suffix != ".md"):
        is_yaml = file.suffix in (".yml", ".yaml")
        contents = _without_descriptions(project.read_yaml(file)) if is_yaml else file.read_bytes()
        digest.update(repr((file.name, contents)).encode())
    return digest.hexdigest()[:16]


def _without_descriptions(node: object) -> object:
    if isinstance(node, dict):
        return {key: _without_descriptions(value) for key, value in node.items() if key != "description"}
    return [*map(_without_descriptions, node)] if isinstance(node, list) else node

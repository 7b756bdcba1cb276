"""What the published file came from, which tells whether building again could change anything."""

import hashlib
import json
from collections.abc import Iterable
from pathlib import Path

from sabermart.fits.code_version import installed_version
from sabermart.fits.store import EVERY_CARD
from sabermart.home import Home
from sabermart.ingest import lake
from sabermart.reference.shipped import ReferenceSet
from sabermart.warehouse import project


def fingerprints(home: Home, folder: Path) -> dict[str, str]:
    """What a build starts from, settings aside. The names complete "changes to ..."."""
    python = [path for part in ("estimators", "fits", "warehouse") for path in (project.PACKAGE / part).rglob("*.py")]
    files = project.files_of(folder) + (project.files_of(project.PROJECT) if project.is_own(folder) else [])
    return {
        "the lake": lake.fingerprint(home),
        "the reference set": ReferenceSet.from_environment().card.get("id", ""),
        "the seeds": _digest(file for file in files if file.suffix == ".csv"),
        "the code": _digest(file for file in (*files, *sorted(python)) if file.suffix != ".csv"),
    }


def remember(home: Home, inputs: dict[str, str], settings: dict[str, object], reads_files: bool) -> None:
    cards = [json.loads(path.read_bytes()) for path in home.models.glob(EVERY_CARD)]
    libraries = sorted({library for card in cards for library in card["libraries"]})
    state = inputs | _outputs(home, libraries) | {"the settings": settings}
    draft = _record_file(home).with_suffix(".tmp")
    draft.write_text(json.dumps({"state": state, "libraries": libraries, "reads_files": reads_files}))
    draft.replace(_record_file(home))


def changes_since(home: Home, folder: Path, settings: dict[str, object] | None = None) -> list[str]:
    """Empty when a build would publish the same tables again. Without `settings`, they are not compared."""
    if not (home.published.exists() and _record_file(home).exists()):
        return ["the published file"]
    record = json.loads(_record_file(home).read_text())
    now = fingerprints(home, folder) | _outputs(home, record["libraries"])
    now |= {} if settings is None else {"the settings": settings}
    changes = [name for name in now if now[name] != record["state"].get(name)]
    return changes + ["whatever your own models read"] * (record["reads_files"] or project.is_own(folder))


def _outputs(home: Home, libraries: list[str]) -> dict[str, object]:
    return {
        "the published file": home.published.stat().st_mtime_ns,
        "the fitted models": sorted(path.parent.name for path in home.models.glob(EVERY_CARD)),
        "the libraries": [installed_version(library) for library in libraries],
    }


def _record_file(home: Home) -> Path:
    return home.work / "published.json"


def _digest(files: Iterable[Path]) -> str:
    digest = hashlib.sha256()
    for file in files:
        digest.update(f"{file} {file.stat().st_size} ".encode() + file.read_bytes())
    return digest.hexdigest()

"""Keeps the lake's files and its manifest in agreement, and never deletes a file that it cannot account for.

A file that the manifest does not list may be a killed writer's, or the user's only copy of a month. A writer therefore
notes in a journal which files it adds and which it supersedes, and only those are ever deleted.
"""

import hashlib
import json
import shutil
from collections.abc import Iterable
from pathlib import Path

from sabermart.ingest.manifest import FILE_NAME, DamagedLake, Manifest, flush_to_disk, save_json
from sabermart.ingest.schema import TABLES

SCRATCH, JOURNAL = "scratch", "journal.json"
HASH_DIGITS = 16


def stored_files(lake: Path) -> set[Path]:
    """Every file that is named as a writer names them, listed or not."""
    pattern = f"*.{'[0-9a-f]' * HASH_DIGITS}.parquet"
    return {path for table in TABLES for path in (lake / table.name).glob(pattern)}


def name_by_contents(part: str, path: Path) -> str:
    with path.open("rb") as file:
        return f"{part}.{hashlib.file_digest(file, 'sha256').hexdigest()[:HASH_DIGITS]}.parquet"


def verified(lake: Path) -> Manifest:
    """The manifest, if it lists just the files that the lake holds."""
    while True:
        manifest = Manifest.read(lake)
        listed, held = manifest.all_paths(lake), stored_files(lake)
        lost, unlisted = sorted(listed - held), sorted(held - listed - _litter(lake))
        # A writer may have committed, or cleared up, between those looks.
        if Manifest.read(lake) != manifest or not all(path.exists() for path in unlisted):
            continue
        if lost:
            raise DamagedLake(f"{lost[0]} is in the lake's manifest, and is missing.")
        if unlisted and not (lake / FILE_NAME).exists():
            raise DamagedLake(f"{lake} has data and no {FILE_NAME}.")
        if unlisted:
            raise DamagedLake(f"{unlisted[0]} is not in the lake's manifest, which may be an older copy.")
        return manifest


def commit(lake: Path, manifest: Manifest, drafts: dict[Path, Path], superseded: set[Path]) -> None:
    """Move each draft to its place, then switch to `manifest` in one rename."""
    added = {draft: path for draft, path in drafts.items() if not path.exists()}
    next_manifest = lake / SCRATCH / FILE_NAME
    manifest.save_as(next_manifest)
    journal = {"added": added.values(), "superseded": superseded - manifest.all_paths(lake)}
    save_json(
        lake / SCRATCH / JOURNAL,
        {kind: [path.relative_to(lake).as_posix() for path in paths] for kind, paths in journal.items()},
    )
    for draft, path in drafts.items():
        path.parent.mkdir(exist_ok=True)
        draft.replace(path)
        flush_to_disk(path.parent)
    next_manifest.replace(lake / FILE_NAME)
    flush_to_disk(lake / SCRATCH)
    flush_to_disk(lake)


def sweep(lake: Path, keeping: Iterable[Path] = ()) -> None:
    """Delete what the last writer left, whether it committed, failed or was killed."""
    for path in (_litter(lake) & stored_files(lake)).difference(keeping):
        path.unlink()
    (lake / SCRATCH / JOURNAL).unlink(missing_ok=True)
    shutil.rmtree(lake / SCRATCH, ignore_errors=True)


def _litter(lake: Path) -> set[Path]:
    try:
        journal = json.loads((lake / SCRATCH / JOURNAL).read_bytes())
    except (FileNotFoundError, ValueError):  # No file moves until the journal is whole.
        return set()
    has_committed = not (lake / SCRATCH / FILE_NAME).exists()
    return {lake / name for name in journal["superseded" if has_committed else "added"]}

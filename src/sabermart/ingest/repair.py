"""Rebuilding the manifest from the lake's files, which loses no row that can still be read."""

from dataclasses import dataclass
from pathlib import Path

import pyarrow.parquet as pq

from sabermart.errors import SabermartError
from sabermart.home import Home
from sabermart.ingest import inventory
from sabermart.ingest.dates import DateReader
from sabermart.ingest.files import read_batches
from sabermart.ingest.manifest import DamagedLake, Manifest
from sabermart.ingest.rows import typed
from sabermart.ingest.schema import CHALLENGES, GAMES, PITCHES, TABLES
from sabermart.ingest.transaction import ONLY_PART, writing

SET_ASIDE = "damaged"


@dataclass
class Repaired:
    files: int
    # Tables' parts, like "pitches 2024-06", that no sound file holds.
    lost_parts: list[str]
    set_aside: list[Path]
    follows_nothing: bool


def repair(home: Home) -> Repaired:
    if not home.lake.is_dir():
        raise SabermartError(f"There is no lake in {home.root}.")
    with home.writing():
        try:
            manifest = Manifest.read(home.lake)
        except DamagedLake:
            manifest = Manifest()
        oldest_first = sorted(inventory.stored_files(home.lake), key=lambda path: (path.stat().st_mtime_ns, path))
        sound = [path for path in oldest_first if inventory.name_by_contents(_part(path), path) == path.name]
        wanted = {_label(path) for path in (*oldest_first, *manifest.all_paths(home.lake))}
        lost_parts = sorted(wanted - set(map(_label, sound)))
        set_aside = [_set_aside(home.lake, path) for path in oldest_first if path not in sound]

        manifest.files = {}
        for path in sound:
            manifest.files.setdefault(path.parent.name, {}).setdefault(_part(path), path.name)
        manifest.is_simulated = _is_simulated(manifest, home.lake)
        games_file = manifest.paths(home.lake, GAMES.name).get(ONLY_PART)
        later_copies = [path for path in sound if path not in manifest.all_paths(home.lake)]
        # An unfinished write's files count as data too, so its journal must not have them deleted.
        (home.lake / inventory.SCRATCH / inventory.JOURNAL).unlink(missing_ok=True)
        with writing(home.lake, manifest) as pending:
            pending.superseded |= set(later_copies)
            for path in later_copies:
                table = next(table for table in TABLES if table.name == path.parent.name)
                for batch in read_batches(path, [table], "utf-8"):
                    pending.add(table, typed(table, batch, DateReader()))
            if games_file and any(part.startswith(CHALLENGES.name) for part in lost_parts):
                pending.forget_challenges(pq.read_table(games_file, columns=["game_pk"])["game_pk"].to_pylist())
        return Repaired(len(manifest.all_paths(home.lake)), lost_parts, set_aside, not manifest.followed)


def _part(path: Path) -> str:
    return path.name.partition(".")[0]


def _label(path: Path) -> str:
    return f"{path.parent.name} {_part(path)}"


def _set_aside(lake: Path, path: Path) -> Path:
    (lake / SET_ASIDE).mkdir(exist_ok=True)
    return path.replace(lake / SET_ASIDE / f"{path.parent.name}-{path.name}")


def _is_simulated(manifest: Manifest, lake: Path) -> bool | None:
    """Simulated and real pitches never share a lake, so any one of them tells."""
    for path in manifest.paths(lake, PITCHES.name).values():
        with pq.ParquetFile(path) as file:
            return bool(file.read(["is_simulated"])["is_simulated"][0].as_py())
    return None

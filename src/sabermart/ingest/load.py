"""Adding files to the lake: all of them, or none."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

import pyarrow as pa
from tqdm import tqdm

from sabermart.errors import SabermartError
from sabermart.home import Home
from sabermart.ingest.dates import DAY_FIRST, DateReader
from sabermart.ingest.files import find_files, read_batches, require_encoding
from sabermart.ingest.rows import typed
from sabermart.ingest.schema import GAMES, PITCHES, PLAYERS, RUNNERS, Table
from sabermart.ingest.transaction import Change, transaction

# These may be empty in any row, so only the lack of the whole column shows that the game's state is unknown.
GAME_STATE = ("events", *RUNNERS)
SCORES = (("home_score", "away_score"), ("bat_score", "fld_score"))


@dataclass
class Loaded:
    changes: dict[str, Change] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)


def load(
    home: Home,
    paths: Iterable[str | Path],
    games: str | Path | None = None,
    players: str | Path | None = None,
    *,
    encoding: str = "utf-8",
    date_order: str | None = None,
) -> Loaded:
    """Add pitches from files, folders and globs, and optionally games and players. Later rows win."""
    require_encoding(encoding)
    loaded = Loaded()
    context = {GAMES: games, PLAYERS: players}
    files = {table: find_files(named, loaded.notes) for table, named in context.items() if named is not None}
    not_pitches = [
        home.lake,
        home.work,
        home.models,
        home.own_project,
        home.published,
        home.lock,
        *(path for paths in files.values() for path in paths),
    ]
    if pitch_files := [path for named in paths for path in find_files(named, loaded.notes, not_pitches)]:
        files[PITCHES] = pitch_files
    if not files:
        raise SabermartError("Name a Statcast file or folder to load, or --games or --players.")

    with tqdm(desc="loading", unit=" rows", unit_scale=True, disable=None, leave=False) as progress:
        with transaction(home) as pending:
            for table, table_files in files.items():
                for path in table_files:
                    for rows in _read(path, table, encoding, DateReader(date_order), loaded.notes):
                        pending.add(table, rows)
                        progress.update(rows.num_rows)
                if table not in pending.changes:
                    raise SabermartError(f"{table_files[0]} holds no {table.name}.")
            progress.set_description("writing")
        loaded.changes = {table.name: change for table, change in pending.changes.items()}
    return loaded


def _read(path: Path, table: Table, encoding: str, dates: DateReader, notes: list[str]) -> Iterator[pa.Table]:
    columns: set[str] = set()
    for batch in read_batches(path, [table], encoding):
        rows = typed(table, batch, dates)
        columns.update(rows.column_names if rows.num_rows else [])
        yield rows
    if not columns:
        notes.append(f"{path} has no rows.")
    if dates.assumed:
        notes.append(f"{path}: read {dates.assumed} as month first. If not, reload with --dates {DAY_FIRST}.")
    lacking = [name for name in GAME_STATE if name not in columns]
    lacking += [] if any(map(columns.issuperset, SCORES)) else [name for name in SCORES[0] if name not in columns]
    if table is PITCHES and lacking and columns.issuperset(table.required):
        notes.append(f"{path} has no column {', '.join(lacking)}, which run values need for pitches new to the lake.")

"""Writing to the lake: new files go beside the old ones, and the manifest switches to them all at once."""

import hashlib
import shutil
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.feather as feather
import pyarrow.parquet as pq

from sabermart.errors import SabermartError
from sabermart.home import Home
from sabermart.ingest import limits
from sabermart.ingest.manifest import FILE_NAME, Manifest, flush_to_disk
from sabermart.ingest.merge import latest_by_key
from sabermart.ingest.rows import ROW, SOURCE, empty, require_one_season_per_game, require_values
from sabermart.ingest.schema import PITCHES, TABLES, Table

BUFFERED_BYTES = 256 << 20
MERGED_ROWS = 300_000
ONLY_PART = "all"


@dataclass
class Change:
    rows_read: int = 0
    rows_added: int = 0


class Transaction:
    """Rows waiting to join the lake. They are sorted into parts as they come, and spill to disk when many."""

    def __init__(self, lake: Path) -> None:
        self.lake = lake
        self.scratch = lake / "scratch"
        self.manifest = Manifest.read(lake)
        self.changes: dict[Table, Change] = defaultdict(Change)
        self._pieces: dict[tuple[Table, str], list[pa.Table | Path]] = defaultdict(list)
        self._dropped_games: dict[Table, set[int]] = defaultdict(set)
        self._buffered_bytes = 0
        self._part_of_game = {
            game_pk: part
            for part, path in self.manifest.paths(lake, PITCHES.name).items()
            for game_pk in _read(path, ["game_pk"])["game_pk"].unique().to_pylist()
        }

    def add(self, table: Table, rows: pa.Table) -> None:
        """Add typed rows, as `rows.typed` makes them. Rows added later win."""
        if not rows.num_rows:
            return
        self.changes[table].rows_read += rows.num_rows
        if table is PITCHES:
            self._refuse_mixing(rows)
        columns = {*self.manifest.columns.get(table.name, []), *table.columns, *rows.column_names} - {SOURCE, ROW}
        if len(columns) > limits.COLUMNS:
            raise SabermartError(f"{rows[SOURCE][0]} would take the lake past its limit of {limits.COLUMNS} columns.")
        self.manifest.columns[table.name] = sorted(columns)
        for part, piece in self._by_month(rows) if table is PITCHES else [(ONLY_PART, rows)]:
            self._pieces[table, part].append(piece)
        self._buffered_bytes += rows.nbytes
        if self._buffered_bytes > BUFFERED_BYTES:
            self._spill()

    def drop_games(self, table: Table, game_pks: Iterable[int]) -> None:
        """Forget the rows these games had before this transaction."""
        for game_pk in game_pks:
            part = self._part_of_game.get(game_pk) if table is PITCHES else ONLY_PART
            if part in self.manifest.files.get(table.name, {}):
                self._dropped_games[table].add(game_pk)
                self._pieces.setdefault((table, part), [])

    def commit(self) -> None:
        for table, part in list(self._pieces):
            self._write(table, part, self._merged(table, part))
        self.manifest.write(self.lake)

    def _refuse_mixing(self, rows: pa.Table) -> None:
        flags = rows["is_simulated"].fill_null(False) if "is_simulated" in rows.column_names else pa.array([False])
        if self.manifest.is_simulated is None:
            self.manifest.is_simulated = flags[0].as_py()
        if (not self.manifest.is_simulated) in flags.unique().to_pylist():
            held, offered = ("simulated", "real") if self.manifest.is_simulated else ("real", "simulated")
            raise SabermartError(
                f"{rows[SOURCE][0]}: {offered} pitches cannot share a lake with {held} ones. "
                "Set SABERMART_HOME to another folder."
            )

    def _by_month(self, rows: pa.Table) -> Iterator[tuple[str, pa.Table]]:
        """A game stays in the month it first came with, so a changed date can never duplicate its pitches."""
        game_pks, first_rows, game_of_row = np.unique(
            rows["game_pk"].to_numpy(), return_index=True, return_inverse=True
        )
        for game_pk, first_row in zip(game_pks.tolist(), first_rows.tolist(), strict=True):
            if game_pk not in self._part_of_game:
                if "game_date" not in rows.column_names:
                    require_values(PITCHES, rows.slice(first_row, 1))
                self._part_of_game[game_pk] = f"{rows['game_date'][first_row].as_py():%Y-%m}"
        parts, part_of_game = np.unique([self._part_of_game[pk] for pk in game_pks.tolist()], return_inverse=True)
        for index, part in enumerate(parts.tolist()):
            yield part, rows if len(parts) == 1 else rows.filter(part_of_game[game_of_row] == index)

    def _spill(self) -> None:
        for (table, part), pieces in self._pieces.items():
            for index, piece in enumerate(pieces):
                if not isinstance(piece, Path):
                    pieces[index] = self.scratch / f"{table.name}-{part}-{index}.arrow"
                    feather.write_feather(piece, pieces[index])
        self._buffered_bytes = 0

    def _merged(self, table: Table, part: str) -> pa.Table:
        path = self.manifest.paths(self.lake, table.name).get(part)
        held = _read(path) if path else empty(table)
        self.changes[table].rows_added -= held.num_rows
        if dropped := self._dropped_games[table]:
            held = held.filter(~pc.field("game_pk").isin(list(dropped)))
        pieces = [empty(table), held]
        for piece in self._pieces.pop((table, part)):
            # Folding as we go keeps memory flat however often the files repeat one another.
            if sum(earlier.num_rows for earlier in pieces[1:]) > MERGED_ROWS:
                pieces = [_folded(table, part, pieces)]
            pieces.append(feather.read_table(piece, memory_map=False) if isinstance(piece, Path) else piece)
        rows = _folded(table, part, pieces)
        require_values(table, rows)
        if table is PITCHES:
            require_one_season_per_game(rows)
        self.changes[table].rows_added += rows.num_rows
        return rows.drop_columns([SOURCE, ROW])

    def _write(self, table: Table, part: str, rows: pa.Table) -> None:
        files = self.manifest.files.setdefault(table.name, {})
        if not rows.num_rows:
            files.pop(part, None)
            return
        draft = self.scratch / "draft.parquet"
        with draft.open("w+b") as file:
            pq.write_table(rows, file, compression="zstd", dictionary_pagesize_limit=64 << 10)
            file.seek(0)
            files[part] = f"{part}.{hashlib.file_digest(file, 'sha256').hexdigest()[:16]}.parquet"
        flush_to_disk(draft)
        folder = self.lake / table.name
        folder.mkdir(exist_ok=True)
        draft.replace(folder / files[part])
        flush_to_disk(folder)


@contextmanager
def transaction(home: Home) -> Iterator[Transaction]:
    """Commit what the block adds, or nothing if it raises or the process dies."""
    with home.writing():
        try:
            _begin(home.lake)
            try:
                pending = Transaction(home.lake)
                pending.scratch.mkdir()
                yield pending
                pending.commit()
            finally:
                _sweep(home.lake)
        except OSError as error:
            raise SabermartError(f"Could not write to {home.lake}: {error}. What the lake held is intact.") from error


def _folded(table: Table, part: str, pieces: list[pa.Table]) -> pa.Table:
    rows = latest_by_key(pieces, table.key)
    if table is PITCHES and rows.num_rows > limits.MONTH_PITCHES:
        raise SabermartError(f"{part} would hold over {limits.MONTH_PITCHES:,} pitches, the limit for a month.")
    return rows


def _begin(lake: Path) -> None:
    # The manifest comes before any data, so data without one is never our own litter and must not be swept.
    if not (lake / FILE_NAME).exists():
        if any(lake.glob("*/*.parquet")):
            raise SabermartError(f"{lake} has no {FILE_NAME}. Move the folder aside and load the Parquet files in it.")
        lake.mkdir(exist_ok=True)
        Manifest().write(lake)
    _sweep(lake)


def _sweep(lake: Path) -> None:
    """Delete superseded files, and whatever a failed or killed writer left."""
    manifest = Manifest.read(lake)
    shutil.rmtree(lake / "scratch", ignore_errors=True)
    for table in TABLES:
        ours = (lake / table.name).glob(f"*.{'[0-9a-f]' * 16}.parquet")
        for path in set(ours) - set(manifest.paths(lake, table.name).values()):
            path.unlink()


def _read(path: Path, columns: list[str] | None = None) -> pa.Table:
    try:
        with pq.ParquetFile(path) as file:
            return file.read(columns)
    except (OSError, pa.ArrowInvalid) as error:
        raise SabermartError(f"The lake's file {path} cannot be read ({error}). Restore it from a backup.") from error

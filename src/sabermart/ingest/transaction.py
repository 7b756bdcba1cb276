"""Writing to the lake: new files go beside the old ones, and the manifest switches to them all at once."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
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
from sabermart.ingest import inventory, limits
from sabermart.ingest.manifest import DamagedLake, Manifest, flush_to_disk
from sabermart.ingest.merge import latest_by_key
from sabermart.ingest.revisions import without_stale_pitches
from sabermart.ingest.rows import ORDER, ROW, SOURCE, empty, from_records, require_one_season_per_game, require_values
from sabermart.ingest.schema import CHALLENGES, GAMES, PITCHES, Table

BUFFERED_BYTES = 256 << 20
MERGED_ROWS = 300_000
ONLY_PART = "all"


@dataclass
class Change:
    rows_read: int = 0
    rows_added: int = 0
    # Pitches that a revised at-bat no longer has.
    rows_outdated: int = 0


class Transaction:
    """Rows waiting to join the lake. They are sorted into parts as they come, and spill to disk when many."""

    def __init__(self, lake: Path, manifest: Manifest) -> None:
        self.lake = lake
        self.scratch = lake / inventory.SCRATCH
        self.manifest = manifest
        # Files to delete after the commit, unless the manifest still lists them.
        self.superseded = manifest.all_paths(lake)
        self._drafts: dict[Path, Path] = {}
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
        if table is PITCHES:
            self._refuse_mixing(rows)
        if "events" in rows.column_names:
            rows = rows.append_column(ORDER, pa.array(self.changes[table].rows_read + np.arange(rows.num_rows)))
        self.changes[table].rows_read += rows.num_rows
        columns = {*self.manifest.columns.get(table.name, []), *table.columns, *rows.column_names} - {
            SOURCE,
            ROW,
            ORDER,
        }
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

    def forget_challenges(self, game_pks: Sequence[int]) -> None:
        """Drop these games' challenges, and mark their play-by-play unread, so that they do not pass for none."""
        self.drop_games(CHALLENGES, game_pks)
        for rows in from_records(GAMES, ({"game_pk": pk, "has_challenge_feed": False} for pk in game_pks), "the lake"):
            self.add(GAMES, rows)

    def commit(self) -> None:
        for table, part in list(self._pieces):
            self._write(table, part, self._merged(table, part))
        drafted = {path: draft for draft, path in self._drafts.items()}
        self.manifest.columns = {
            table: sorted(
                {
                    name
                    for path in self.manifest.paths(self.lake, table).values()
                    for name in _column_names(drafted.get(path, path))
                }
            )
            for table in self.manifest.files
        }
        if not self.manifest.files.get(PITCHES.name):
            self.manifest.is_simulated = None
        inventory.commit(self.lake, self.manifest, self._drafts, self.superseded)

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
        if table is PITCHES and "lacks_runners" not in held.column_names:
            held = held.append_column("lacks_runners", pa.array(np.zeros(held.num_rows, bool)))
        pieces = [empty(table), held]
        for piece in self._pieces.pop((table, part)):
            # Folding as we go keeps memory flat however often the files repeat one another.
            if sum(earlier.num_rows for earlier in pieces[1:]) > MERGED_ROWS:
                pieces = [self._folded(table, part, pieces)]
            pieces.append(feather.read_table(piece, memory_map=False) if isinstance(piece, Path) else piece)
        rows = self._folded(table, part, pieces)
        require_values(table, rows)
        if table is PITCHES:
            require_one_season_per_game(rows)
            position = rows.column_names.index("lacks_runners")
            rows = rows.set_column(position, "lacks_runners", rows["lacks_runners"].fill_null(True))
        self.changes[table].rows_added += rows.num_rows
        return rows.drop_columns([SOURCE, ROW, ORDER])

    def _folded(self, table: Table, part: str, pieces: list[pa.Table]) -> pa.Table:
        rows = latest_by_key(pieces, table.key)
        if table is not PITCHES:
            return rows
        if rows.num_rows > limits.MONTH_PITCHES:
            raise SabermartError(f"{part} would hold over {limits.MONTH_PITCHES:,} pitches, the limit for a month.")
        current = without_stale_pitches(rows, pieces)
        self.changes[table].rows_outdated += rows.num_rows - current.num_rows
        return current

    def _write(self, table: Table, part: str, rows: pa.Table) -> None:
        files = self.manifest.files.setdefault(table.name, {})
        if not rows.num_rows:
            files.pop(part, None)
            return
        draft = self.scratch / f"{table.name}-{part}.parquet"
        with draft.open("wb") as file:
            pq.write_table(rows, file, compression="zstd", dictionary_pagesize_limit=64 << 10)
        flush_to_disk(draft)
        files[part] = inventory.name_by_contents(part, draft)
        self._drafts[draft] = self.lake / table.name / files[part]


@contextmanager
def transaction(home: Home) -> Iterator[Transaction]:
    """Commit what the block adds, or nothing if it raises or the process dies."""
    with home.writing(), writing(home.lake, inventory.verified(home.lake)) as pending:
        yield pending


@contextmanager
def writing(lake: Path, manifest: Manifest) -> Iterator[Transaction]:
    """A transaction that starts from `manifest`, for a caller that holds the writer's lock."""
    try:
        inventory.sweep(lake, keeping=manifest.all_paths(lake))
        try:
            pending = Transaction(lake, manifest)
            pending.scratch.mkdir(parents=True)
            yield pending
            pending.commit()
        finally:
            inventory.sweep(lake)
    except OSError as error:
        raise SabermartError(f"Could not write to {lake}: {error}. What the lake held is intact.") from error


def _read(path: Path, columns: list[str] | None = None) -> pa.Table:
    with _opened(path) as file:
        return file.read(columns)


def _column_names(path: Path) -> list[str]:
    with _opened(path) as file:
        return file.schema_arrow.names


@contextmanager
def _opened(path: Path) -> Iterator[pq.ParquetFile]:
    try:
        with pq.ParquetFile(path) as file:
            yield file
    except (OSError, pa.ArrowInvalid) as error:
        raise DamagedLake(f"The lake's file {path} cannot be read ({error}).") from error

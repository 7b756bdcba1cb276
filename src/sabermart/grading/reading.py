"""Puts the rows of files or of a frame on a bench, and refuses those in other units."""

import os
from collections.abc import Hashable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeAlias

import numpy as np
import pandas as pd
import pyarrow as pa

from sabermart.errors import SabermartError
from sabermart.grading.bench import Bench
from sabermart.grading.layouts import LAYOUTS, TRACKMAN, USUAL_MEDIANS
from sabermart.ingest.dates import DAY_FIRST, DateReader
from sabermart.ingest.files import find_files, read_batches, require_encoding
from sabermart.ingest.rows import ROW, SOURCE, Batch, name_in, table_of, typed
from sabermart.ingest.schema import PITCHES

Location = str | os.PathLike[str]
Pitches: TypeAlias = pd.DataFrame | Location | list[Location]
FRAME = "the frame"
ORIGIN = "file_row bigint", "file varchar", "row_in_file bigint"


@dataclass
class Reader:
    encoding: str = "utf-8"
    date_order: str | None = None
    # For the user, about what was skipped or assumed.
    notes: list[str] = field(default_factory=list)

    def _sources(self, pitches: Pitches) -> dict[str, Iterator[Batch]]:
        if isinstance(pitches, pd.DataFrame):
            return self._frame(pitches)
        require_encoding(self.encoding)
        return {str(path): read_batches(path, LAYOUTS, self.encoding) for path in self._files(pitches)}

    def version(self, pitches: Pitches) -> Hashable:
        """Changes whenever the rows might."""
        if isinstance(pitches, pd.DataFrame):
            return tuple(pitches.columns), pd.util.hash_pandas_object(pitches, index=False).to_numpy().tobytes()
        stamps = tuple((path.absolute(), path.stat().st_mtime_ns, path.stat().st_size) for path in self._files(pitches))
        return self.encoding, self.date_order, stamps

    def _files(self, named: Location | list[Location]) -> list[Path]:
        return [
            path
            for one in (named if isinstance(named, list) else [named])
            for path in find_files(Path(one), self.notes)
        ]

    def _frame(self, frame: pd.DataFrame) -> dict[str, Iterator[Batch]]:
        headers = [str(header) for header in frame.columns]
        layout = table_of(LAYOUTS, FRAME, headers)
        known = [place for place, header in enumerate(headers) if name_in(layout, header)]
        cells = pa.table([_cells(frame.iloc[:, place]) for place in known], [headers[place] for place in known])
        return {FRAME: iter([Batch(FRAME, cells, np.arange(len(frame)) + 1)])}

    def put(self, bench: Bench, pitches: Pitches) -> None:
        sources = self._sources(pitches)
        for layout in LAYOUTS:
            bench.start(f"{layout.name}_rows", layout)
            bench.database.execute("; ".join(f"alter table {layout.name}_rows add {column}" for column in ORIGIN))
        bench.start("lake_layout", PITCHES)
        bench.put("latest_season", f"select {bench.yardstick.seasons[-1]} as season")
        count = 0
        for source, batches in sources.items():
            dates, before = DateReader(self.date_order), count
            for batch in _read_ahead(batches):
                layout = table_of(LAYOUTS, source, batch.cells.column_names)
                dates.is_american = layout is TRACKMAN
                rows = typed(layout, batch, dates).rename_columns({SOURCE: "file", ROW: "row_in_file"})
                bench.database.register("batch", rows.append_column("file_row", pa.array(count + np.arange(len(rows)))))
                bench.database.execute(f"insert into {layout.name}_rows by name from batch")
                count += len(rows)
            if dates.assumed:
                self.notes.append(f"{source}: read {dates.assumed} as month first. If not, pass --dates {DAY_FIRST}.")
            if count == before:
                self.notes.append(f"{source} has no rows.")
        if not count:
            raise SabermartError(f"{next(iter(sources))} holds no pitches.")
        given = bench.table("file_pitches")
        medians = ", ".join(f"approx_quantile({measure}, 0.5)" for measure, _, _ in USUAL_MEDIANS.values())
        for source, *found in given.aggregate(f"file, {medians}", "file").order("file").fetchall():
            _require_usual_units(source, found)
        bench.use_seasons([season for (season,) in given.unique("game_year").fetchall()])


def _read_ahead(batches: Iterator[Batch]) -> Iterator[Batch]:
    """Parses the next batch on another core while this one is typed and stored."""
    with ThreadPoolExecutor(1) as pool:
        coming = pool.submit(next, batches, None)
        while batch := coming.result():
            coming = pool.submit(next, batches, None)
            yield batch


def _cells(column: pd.Series) -> pa.Array:
    """A column of Python objects may mix numbers with text."""
    is_plain = column.dtype.kind in "biuf"
    return pa.array(column if is_plain else column.astype("string"), from_pandas=True)


def _require_usual_units(source: str, medians: list[float | None]) -> None:
    for (name, (_, low, high)), median in zip(USUAL_MEDIANS.items(), medians, strict=True):
        if median is not None and not low <= median <= high:
            raise SabermartError(
                f"{source} seems to be in metric or other units: {name} is typically {median:.3g}, "
                f"and should be {low} to {high}. Export it in mph, feet and inches."
            )

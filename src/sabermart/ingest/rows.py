"""Turning a batch of someone's rows into the lake's columns and types, or saying where it cannot be done."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from sabermart.errors import SabermartError
from sabermart.ingest import limits
from sabermart.ingest.dates import DateReader
from sabermart.ingest.schema import FORMER_NAMES, GAMES, PITCHES, PLAYERS, RUNNERS, TEXT, Table
from sabermart.ingest.values import ARROW_TYPES, UnreadableValue, convert

BATCH_ROWS = 65_536
# Each row carries its origin until it is written. No user's column can have these names, which hold a space.
SOURCE, ROW, ORDER = "source name", "source row", "source order"
ROW_INDEX = re.compile(r"(unnamed_\d+|index|level_0|index_level_\d+|x|v1|\d*)")
# How pandas, R and DuckDB rename the columns that older Savant files hold twice.
REPEATED = re.compile(r"(pitcher|fielder_2|pos2_person_id)_\d+")


@dataclass
class Batch:
    """Cells as their source has them, with each row's number there."""

    source: str
    cells: pa.Table
    row_numbers: np.ndarray

    def take(self, indices: np.ndarray) -> "Batch":
        return Batch(self.source, self.cells.take(indices), self.row_numbers[indices])


@lru_cache(maxsize=4096)
def column_name(header: str) -> str:
    """The lake's name for a header in any case and spacing, or "" for a row index."""
    name = re.sub(r"[\W_]+", "_", header.lower()).strip("_")
    if repeated := REPEATED.fullmatch(name):
        name = repeated[1]
    return "" if ROW_INDEX.fullmatch(name) else FORMER_NAMES.get(name, name)


def name_in(table: Table, header: str) -> str:
    """The table's column for a header, which may have been split into words. "" for one that it does not keep."""
    name = column_name(header)
    known = [spelling for spelling in (name, name.replace("_", "")) if spelling in table.columns]
    return known[0] if known else name * table.keeps_unknown_columns


def known_columns(table: Table, headers: Iterable[str]) -> set[str]:
    return table.columns.keys() & {name_in(table, header) for header in headers}


def table_of(tables: Sequence[Table], source: str, headers: Sequence[str]) -> Table:
    """The one that the headers fit best. Refuses them unless they have its key."""
    table, known = max(((table, known_columns(table, headers)) for table in tables), key=lambda pair: len(pair[1]))
    if missing := [name for name in table.key if name not in known]:
        holds = " or ".join(table.holds for table in tables)
        raise SabermartError(f"{source} is not {holds}: it has no column {', '.join(missing)}.")
    if table in (GAMES, PLAYERS) and set(map(column_name, headers)).issuperset(PITCHES.key):
        raise SabermartError(f"{source} holds pitches, not {table.holds}. Name it without --{table.name}.")
    if len(headers) > limits.COLUMNS:
        raise SabermartError(f"{source} has {len(headers):,} columns, and the limit is {limits.COLUMNS}.")
    return table


def empty(table: Table) -> pa.Table:
    types = {name: ARROW_TYPES[sql_type] for name, sql_type in table.columns.items()}
    origin = {SOURCE: pa.dictionary(pa.int32(), pa.string()), ROW: pa.int64(), ORDER: pa.int64()}
    return pa.schema(types | origin).empty_table()


def typed(table: Table, batch: Batch, dates: DateReader) -> pa.Table:
    """The batch under the lake's column names and types, without its blank rows."""
    table_of([table], batch.source, batch.cells.column_names)
    columns: dict[str, pa.Array] = {}
    for header, cells in zip(batch.cells.column_names, batch.cells.columns, strict=True):
        if not (name := name_in(table, header)):
            continue
        try:
            values = convert(cells.combine_chunks(), name, table.columns.get(name, TEXT), dates)
            columns[name] = _agreed(columns[name], values) if name in columns else values
        except UnreadableValue as error:
            row = batch.row_numbers[error.index]
            raise SabermartError(f"{batch.source}, row {row}, column {name}: {error}.") from None

    is_filled = np.any([values.is_valid().to_numpy(zero_copy_only=False) for values in columns.values()], axis=0)
    if table is PITCHES and "game_date" in columns:
        columns["game_year"] = pc.year(columns["game_date"]).cast(pa.int32())
    elif table is PITCHES:
        columns.pop("game_year", None)
    if columns.keys() >= set(RUNNERS):
        columns.setdefault("lacks_runners", pa.array(np.zeros(len(is_filled), bool)))
    columns[SOURCE] = pa.DictionaryArray.from_arrays(np.zeros(len(is_filled), np.int32), [batch.source])
    columns[ROW] = pa.array(batch.row_numbers, pa.int64())
    rows = pa.table(columns) if is_filled.all() else pa.table(columns).filter(is_filled)
    for name in table.key * table.needs_keys + table.required:
        if name in columns and rows[name].null_count:
            raise SabermartError(f"{_origin_of_null(rows[name], rows)}, column {name}: every row needs a value here.")
    return rows


def from_records(table: Table, records: Iterable[dict[str, Any]], source: str) -> Iterator[pa.Table]:
    """Typed rows that leave out what a record does not know, so that it cannot blank what the lake does."""
    by_columns = defaultdict(list)
    for record in records:
        known = {name: str(value) for name, value in record.items() if value is not None}
        by_columns[tuple(known)].append(known)
    for group in by_columns.values():
        yield typed(table, Batch(source, pa.Table.from_pylist(group), np.arange(len(group)) + 1), DateReader())


def require_one_season_per_game(pitches: pa.Table) -> None:
    """`pitches` are in key order. Only rows from a file are refused, so that the lake's own can still be mended."""
    games, years = pitches["game_pk"].to_numpy(), pitches["game_year"].to_numpy()
    for before in np.flatnonzero((np.diff(games) == 0) & (np.diff(years) != 0)):
        for row in reversed(pitches.slice(before, 2).to_pylist()):
            if row[SOURCE]:
                raise SabermartError(
                    f"{row[SOURCE]}, row {row[ROW]}, column game_date: "
                    f"game {row['game_pk']} has pitches in both {years[before]} and {years[before + 1]}."
                )


def require_values(table: Table, rows: pa.Table) -> None:
    """Refuse rows that are new to the lake and came without a column that places them."""
    if lacking := [name for name in table.required if name not in rows.column_names or rows[name].null_count]:
        values = rows[lacking[0]] if lacking[0] in rows.column_names else pa.nulls(rows.num_rows)
        raise SabermartError(
            f"{_origin_of_null(values, rows)}: this pitch is new to the lake, and the file has no column "
            f"{', '.join(lacking)}. A partial file can only update pitches already held."
        )


def _origin_of_null(values: pa.Array, rows: pa.Table) -> str:
    index = pc.index(values.is_null(), True).as_py()
    return f"{rows[SOURCE][index]}, row {rows[ROW][index]}"


def _agreed(first: pa.Array, second: pa.Array) -> pa.Array:
    index = pc.index(pc.not_equal(first, second), True).as_py()
    if index >= 0:
        raise UnreadableValue(index, f"the file has this column twice, with {first[index]} and {second[index]}")
    return pc.coalesce(first, second)

"""Moves rows between DuckDB and estimators, and tells which games' rows have changed."""

from collections.abc import Iterable

import pyarrow as pa
from duckdb import DuckDBPyRelation

from sabermart.estimators.base import Columns


def column_list(names: Iterable[str]) -> str:
    return ", ".join(f'"{name}"' for name in dict.fromkeys(names))


def digest_of(rows: DuckDBPyRelation, names: Iterable[str], among: str = "true") -> str:
    """An aggregate that changes with any value in the columns, whatever the order of rows."""
    # Another model's scores vary in their last bit with the batch they were in, which is no change.
    doubles = {name for name, kind in zip(rows.columns, rows.types, strict=True) if str(kind) == "DOUBLE"}
    values = ", ".join(f'try_cast("{name}" as float)' if name in doubles else f'"{name}"' for name in names)
    return f"hash(sum(if({among}, hash(hash({values})), 0)))"


def is_one_of(games: Iterable[int]) -> str:
    """The range lets DuckDB skip most of a table when the games are few and recent."""
    ids = [int(game) for game in games]
    span = f"game_pk between {min(ids, default=0)} and {max(ids, default=0)}"
    return f"{span} and game_pk in (select unnest('{ids}'::bigint[]))"


def to_columns(table: pa.Table) -> Columns:
    def numeric(column: pa.ChunkedArray) -> pa.ChunkedArray:
        # NumPy would hold these as Python objects.
        is_boxed = pa.types.is_decimal(column.type) or (pa.types.is_boolean(column.type) and column.null_count)
        return column.cast(pa.float64()) if is_boxed else column

    return {name: numeric(table[name]).to_numpy() for name in table.column_names}


def to_arrow(columns: Columns) -> pa.Table:
    """NaN becomes NULL, and a matrix becomes a column of lists."""
    return pa.table(
        {
            name: pa.array(values, from_pandas=True)
            if values.ndim == 1
            else pa.FixedSizeListArray.from_arrays(values.ravel(), values.shape[1])
            for name, values in columns.items()
        }
    )

"""The rule for rows that share a key: the latest wins, column by column."""

from collections.abc import Sequence

import numpy as np
import pyarrow as pa


def latest_by_key(pieces: Sequence[pa.Table], key: Sequence[str]) -> pa.Table:
    """One row per key, in key order. Each value comes from the last piece that has both the key and the column."""
    rows = pa.concat_tables(pieces, promote_options="default")
    if not rows.num_rows:
        return rows
    keys = np.array([rows[name].to_numpy() for name in reversed(key)])
    order = np.lexsort(keys)  # Stable: rows of one key stay in the order they came.
    starts = np.flatnonzero(np.r_[True, np.diff(keys[:, order]).any(axis=0)])
    sizes = [piece.num_rows for piece in pieces]
    names_by_piece = [set(piece.column_names) for piece in pieces]

    winners: dict[tuple[bool, ...], pa.Array] = {}
    columns = {}
    for name in rows.column_names:
        holders = tuple(name in names for names in names_by_piece)
        if holders not in winners:
            last = np.maximum.reduceat(np.where(np.repeat(holders, sizes)[order], order, -1), starts)
            winners[holders] = pa.array(last, mask=last < 0)
        columns[name] = rows[name].take(winners[holders])
    return pa.table(columns)

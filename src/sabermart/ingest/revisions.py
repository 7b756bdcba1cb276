"""Finding the pitches that a revised at-bat no longer has. Their keys are in no later row, so a merge keeps them."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from sabermart.ingest.rows import ORDER, SOURCE
from sabermart.ingest.schema import PITCHES

COMPARED = (*PITCHES.key, "batter", "inning", "inning_topbot")
STRIKES = ("called_strike", "swinging_strike", "foul_tip", "foul_bunt", "missed_bunt", "bunt_foul_tip")


def without_stale_pitches(rows: pa.Table, pieces: Sequence[pa.Table]) -> pa.Table:
    """`rows` are `pieces` merged, in key order. Of an ending and the pitches after it, the one read later stands."""
    game, at_bat, _, batter, inning, half = (rows[name].to_numpy() for name in COMPARED)
    # Nobody bats twice running in a half-inning, so that is one at-bat under two numbers.
    is_renumbered = (np.diff(at_bat) == 1) & (np.diff(batter) == 0) & (np.diff(inning) == 0) & (half[1:] == half[:-1])
    goes_on = np.r_[(np.diff(game) == 0) & ((np.diff(at_bat) == 0) | is_renumbered), False]
    suspects = np.flatnonzero(goes_on[: rows.num_rows] & rows["events"].is_valid().to_numpy())
    order = rows[ORDER].fill_null(-1).to_numpy()
    is_stale = np.zeros(rows.num_rows, bool)
    results = rows.select([*PITCHES.key, "description", "balls", "strikes", SOURCE]).take(suspects).to_pylist()
    for index, ending in zip(suspects.tolist(), results, strict=True):
        if not _ends_at_bat(ending):
            continue
        after = np.arange(index + 1, index + 1 + np.argmin(goes_on[index:]))
        is_other_copy = rows[SOURCE][after[-1]].as_py() != ending[SOURCE] or _copies(ending, pieces) > 1
        if is_other_copy and order[after[-1]] < order[index]:
            is_stale[after[order[after] < order[index]]] = True
        elif is_other_copy and order[after[-1]] > order[index] and at_bat[after[-1]] == at_bat[index]:
            is_stale[index] = True
    return rows.filter(~is_stale) if is_stale.any() else rows


def _ends_at_bat(pitch: dict[str, Any]) -> bool:
    """`events` alone does not show it, since people copy it to every pitch of the at-bat."""
    description = pitch["description"] or ""
    return (
        "hit_into_play" in description
        or description == "hit_by_pitch"
        or (pitch["balls"] == 3 and description.endswith("ball"))
        or (pitch["strikes"] == 2 and description.startswith((*STRIKES, "automatic_strike")))
    )


def _copies(pitch: dict[str, Any], pieces: Sequence[pa.Table]) -> int:
    game, at_bat, number = (pc.field(name) == pitch[name] for name in PITCHES.key)
    return sum(piece.select(PITCHES.key).filter(game & at_bat & number).num_rows for piece in pieces)

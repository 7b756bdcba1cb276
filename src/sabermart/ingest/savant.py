"""A day of pitches from Baseball Savant's search.

pybaseball's own download has no deadline, ignores the status, guesses types and skips spring before 2021.
"""

import csv
import io
from datetime import date

import numpy as np
import pyarrow as pa

from sabermart.ingest.rows import Batch
from sabermart.ingest.schema import PITCHES
from sabermart.ingest.service import BadReply, Service

# The search's fields as pybaseball sends them: every pitch of the regular season, postseason and spring.
SEARCH = (
    "/statcast_search/csv?all=true&type=details&player_type=pitcher&hfGT=R%7CPO%7CS%7C="
    "&game_date_gt={day}&game_date_lt={day}&min_pitches=0&min_results=0&min_abs=0"
    "&group_by=name&sort_col=pitches&player_event_sort=h_launch_speed&sort_order=desc"
)


def pitches(savant: Service, day: date) -> Batch:
    """One try at a day, as text cells."""
    garbled = BadReply("Savant's reply was cut off or garbled")
    try:
        text = savant.get(SEARCH.format(day=day)).decode("utf-8-sig")
        header, *rows = [*filter(None, csv.reader(io.StringIO(text, newline=""), strict=True))] or [[]]
    except (ValueError, csv.Error):
        raise garbled from None
    if "error" in header:
        raise BadReply(f"Savant reported an error: {' '.join(rows[0] if rows else [])[:80]!r}")
    if not {*PITCHES.key, *PITCHES.required}.issubset(header):
        sent = repr(" ".join(text[:60].split())) if header else "an empty reply"
        raise BadReply(f"Savant sent {sent} in place of pitches")
    if any(len(row) != len(header) for row in rows):
        raise garbled
    columns = [pa.array([row[position] for row in rows], pa.string()) for position in range(len(header))]
    return Batch("Savant's reply", pa.table(columns, names=header), np.arange(len(rows)) + 2)

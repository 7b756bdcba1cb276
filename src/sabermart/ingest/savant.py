"""A day of pitches from Baseball Savant, through pybaseball."""

import csv
import io
import os
import tempfile
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from functools import partial
from importlib import import_module
from unittest.mock import patch

import numpy as np
import pandas as pd
import pyarrow as pa
from tqdm import tqdm

from sabermart.ingest.rows import Batch
from sabermart.ingest.schema import PITCHES
from sabermart.ingest.service import BadReply, Service


@contextmanager
def pybaseball_using(savant: Service) -> Iterator[None]:
    """Give pybaseball our download, since its own has no deadline, ignores the status and guesses types."""
    # Importing pybaseball creates its cache folder, which fails in a read-only home.
    with patch.dict(os.environ, PYBASEBALL_CACHE=tempfile.gettempdir()):
        statcast = import_module("pybaseball.statcast")
    with (
        warnings.catch_warnings(),
        patch.object(statcast.statcast_ds, "get_statcast_data_from_csv_url", lambda url: _frame(savant.get(url))),
        # The cache keeps partial days. `cache.disable()` would change the user's saved setting.
        patch.object(statcast.cache.config, "enabled", False),
        patch.object(statcast, "tqdm", partial(tqdm, disable=True)),
    ):
        warnings.filterwarnings("ignore", module="pybaseball")  # Deprecations that only pybaseball can act on.
        yield


def pitches(day: date) -> Batch:
    """One try at a day, as text cells. Call it inside `pybaseball_using`."""
    statcast = import_module("pybaseball.statcast")
    try:
        frame = statcast.statcast(str(day), str(day), verbose=False, parallel=False)
    except statcast.StatcastException as error:
        raise BadReply(f"Savant reported an error: {str(error)[:80]!r}") from None
    # pybaseball sorts the rows, and its index still has their places under the header.
    return Batch("Savant's reply", pa.Table.from_pandas(frame, preserve_index=False), np.asarray(frame.index) + 2)


def _frame(body: bytes) -> pd.DataFrame:
    try:
        text = body.decode("utf-8-sig")
        rows = filter(None, csv.reader(io.StringIO(text, newline=""), strict=True))
        header = next(rows, [])
        if "error" in header:  # pybaseball raises the message, which is in the first row.
            return pd.read_csv(io.StringIO(text), dtype=str, usecols=["error"]).reindex([0])
        if not {*PITCHES.key, *PITCHES.required}.issubset(header):
            sent = repr(" ".join(text[:60].split())) if header else "an empty reply"
            raise BadReply(f"Savant sent {sent} in place of pitches")
        # pandas would fill the rest of a cut row with blanks.
        is_cut = any(len(row) != len(header) for row in rows)
    except (ValueError, csv.Error):
        is_cut = True
    if is_cut:
        raise BadReply("Savant's reply was cut off or garbled")
    return pd.read_csv(io.StringIO(text), dtype=str, keep_default_na=False)

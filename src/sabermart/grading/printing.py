"""Prints grades: in short for a terminal, and whole for programs."""

import sys
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv

from sabermart.output import FORMULA_START, PRINTERS, print_table

# What fits across a terminal: each column's heading there, and its decimals.
SHORT = {
    "season": ("season", None),
    "row_in_file": ("row", None),
    "pitcher": ("pitcher", None),
    "pitch_type": ("type", None),
    "scenario": ("", None),
    "pitches": ("pitches", None),
    "release_speed": ("mph", 1),
    "arm_side_break_in": ("run", 1),
    "induced_vertical_break_in": ("ride", 1),
    "stuff_whiff_rate": ("whiffs", 3),
    **{
        f"{grade}{ending}": shown
        for grade in ("stuff_pro", "pitch_pro")
        for ending, shown in {"": (grade, 2), "_plus": ("plus", 0), "_percentile": ("pct", None)}.items()
    },
    "qc_plus": ("qc_plus", 0),
    "neutral_strike_prob": ("strike_prob", 2),
    "unscored_reason": ("unscored_reason", None),
}
PAGE_ROWS = 20_000


def print_grades(batches: pa.RecordBatchReader, style: str) -> None:
    if style == "csv":
        _print_csv(batches)
    elif style == "json":
        PRINTERS[style](batches.schema.names, (list(row.values()) for batch in batches for row in batch.to_pylist()))
    else:
        names = [name for name in SHORT if name in batches.schema.names]
        for batch in batches:
            columns = ([_rounded(value, SHORT[name][1]) for value in batch[name].to_pylist()] for name in names)
            print_table([SHORT[name][0] for name in names], zip(*columns, strict=True))


def _rounded(value: Any, decimals: int | None) -> Any:
    # Adding 0 keeps a minus sign off zero.
    return value if value is None or decimals is None else round(value, decimals or None) + 0


def _print_csv(batches: pa.RecordBatchReader) -> None:
    """By Arrow, since a season has 25 million cells."""
    print(",".join(batches.schema.names), flush=True)
    for batch in batches:
        cells = [
            _as_text(column) if pa.types.is_string(column.type) or pa.types.is_large_string(column.type) else column
            for column in batch.columns
        ]
        options = pyarrow.csv.WriteOptions(include_header=False)
        pyarrow.csv.write_csv(pa.record_batch(cells, batch.schema.names), sys.stdout.buffer, options)


def _as_text(values: pa.Array) -> pa.Array:
    encoded = values.dictionary_encode()
    return pc.replace_substring_regex(encoded.dictionary, FORMULA_START, r"'\1").take(encoded.indices)

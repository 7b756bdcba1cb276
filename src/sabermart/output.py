"""Print rows: as a table for people, or as CSV or JSON for programs."""

import csv
import json
import math
import re
import sys
from collections.abc import Iterable, Sequence
from decimal import Decimal
from typing import Any

Rows = Iterable[Sequence[Any]]

# Spreadsheets run text that starts like this as a formula, unless an apostrophe comes first.
FORMULA_START = r"^(\s*[=+@-]|[\t\r])"
CONTROL_CHARACTER = re.compile(r"[\x00-\x1f\x7f-\x9f]")


def as_text(value: Any) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    return "" if value is None else str(value)


def float_format(values: Sequence[Any]) -> str:
    """One format for a column, so that its decimal points line up. Figures already rounded keep every digit."""
    floats = [value for value in values if isinstance(value, float) and math.isfinite(value)]
    for decimals in range(1, 7):
        if all(round(value, decimals) == value for value in floats):
            return f".{decimals}f"
    return ".3f" if max(map(abs, floats)) >= 0.01 else ".3g"


def aligned_column(name: str, values: Sequence[Any]) -> list[str]:
    spec = float_format(values)
    cells = [format(value, spec) if isinstance(value, float) else as_text(value) for value in (name, *values)]
    # A terminal would obey control characters in the data.
    cells = [CONTROL_CHARACTER.sub(lambda match: repr(match[0])[1:-1], cell) for cell in cells]
    width = max(map(len, cells))
    cells.insert(1, "-" * width)
    is_numeric = any(type(value) in (int, float, Decimal) for value in values)
    return [cell.rjust(width) if is_numeric else cell.ljust(width) for cell in cells]


def print_table(columns: Sequence[str], rows: Rows) -> None:
    """Aligned columns under a header. NULL is blank."""
    rows = list(rows)
    aligned = [aligned_column(name, [row[index] for row in rows]) for index, name in enumerate(columns)]
    for line in zip(*aligned, strict=True):
        print("  ".join(line).rstrip())


def spreadsheet_cell(value: Any) -> str:
    return re.sub(FORMULA_START, r"'\1", value) if isinstance(value, str) else as_text(value)


def print_csv(columns: Sequence[str], rows: Rows) -> None:
    # Line ends are left as the module's CRLF, which makes it quote a carriage return inside a value too.
    writer = csv.writer(sys.stdout)
    writer.writerow(map(spreadsheet_cell, columns))
    writer.writerows(map(spreadsheet_cell, row) for row in rows)


def json_value(value: Any) -> Any:
    """JSON has no NaN, infinity, decimals or keys other than text."""
    if isinstance(value, dict):
        return {str(key): json_value(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [json_value(item) for item in value]
    if isinstance(value, float | Decimal):
        return float(value) if math.isfinite(value) else None
    return value


def print_json(columns: Sequence[str], rows: Rows) -> None:
    """An array of objects, one to a line, written as the rows arrive."""
    print("[", end="")
    for index, row in enumerate(rows):
        record = json.dumps(json_value(dict(zip(columns, row, strict=True))), ensure_ascii=False, default=str)
        print(",\n" if index else "\n", record, sep="", end="")
    print("\n]")


PRINTERS = {"table": print_table, "csv": print_csv, "json": print_json}


def note_simulated() -> None:
    """On stderr, so that piped output stays clean."""
    print("Simulated data: these players and games are invented.", file=sys.stderr)

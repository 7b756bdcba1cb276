"""Streaming a CSV file as text cells, from whichever row and delimiter its header turns out to have."""

import csv
import io
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv

from sabermart.errors import SabermartError
from sabermart.ingest import limits
from sabermart.ingest.rows import BATCH_ROWS, Batch, known_columns, name_in, table_of
from sabermart.ingest.schema import Table

COMPRESSIONS = {".gz": "gzip", ".bz2": "bz2", ".zst": "zstd", ".lz4": "lz4"}
DELIMITERS = ",;\t|"
TITLE_LINES = 50
SAMPLE_LINES = 200


@dataclass
class Layout:
    delimiter: str
    header_row: int
    headers: list[str]


def read_csv(path: Path, tables: Sequence[Table], encoding: str) -> Iterator[Batch]:
    try:
        with io.TextIOWrapper(_opened(path), encoding, newline="") as file:
            head = file.read(limits.LINE_BYTES).lstrip("\ufeff")
        # pandas saves an off day as an empty file, or as "".
        if head.strip('"\r\n ') or len(head) == limits.LINE_BYTES:
            lines = list(islice(io.StringIO(head, newline=""), TITLE_LINES + SAMPLE_LINES))
            layout = _find_header(tables, lines)
            table = table_of(tables, str(path), layout.headers)
            _name_headless_column(layout, lines[layout.header_row :])
            yield from _batches(path, table, layout, encoding)
    except (UnicodeError, pa.ArrowInvalid, csv.Error) as error:
        if isinstance(error, UnicodeError) or "invalid UTF8" in str(error):
            raise SabermartError(
                f"{path} is not {encoding} text. Save it as CSV UTF-8, or name its encoding: "
                "--encoding cp1252 for Excel's plain CSV, --encoding utf-16 for its Unicode Text."
            ) from None
        if isinstance(error, csv.Error) or "straddl" in str(error):
            raise SabermartError(f"{path} has an unclosed quote, or a row far longer than Statcast's.") from None
        raise


def _opened(path: Path) -> pa.NativeFile:
    # Arrow itself knows these endings only in lower case.
    return pa.input_stream(path, COMPRESSIONS.get(path.suffix.lower()))


def _find_header(tables: Sequence[Table], lines: list[str]) -> Layout:
    """The row and delimiter that name the most known columns. Rows above it are titles."""
    layouts = (
        Layout(delimiter, row, next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), []))
        for row, line in enumerate(lines[:TITLE_LINES], start=1)
        for delimiter in DELIMITERS
    )
    return max(layouts, key=lambda layout: max(len(known_columns(table, layout.headers)) for table in tables))


def _name_headless_column(layout: Layout, lines: list[str]) -> None:
    # The sample's last line may be cut short.
    rows = [row for row in csv.reader(lines[:-1] or lines, delimiter=layout.delimiter) if any(row)]
    if rows and all(len(row) == len(layout.headers) + 1 for row in rows):
        if not any(row[-1] for row in rows):  # Every row ends in a delimiter.
            layout.headers.append("")
        elif all(row[0].isdigit() for row in rows):  # R's write.table gives row names no header.
            layout.headers.insert(0, "")


def _batches(path: Path, table: Table, layout: Layout, encoding: str) -> Iterator[Batch]:
    blank_rows: list[int] = []
    ragged_rows: list[pyarrow.csv.InvalidRow] = []

    def on_ragged_row(row: pyarrow.csv.InvalidRow) -> str:
        if row.text.strip(f'{layout.delimiter} \t"\x1a'):
            ragged_rows.append(row)
            return "error"
        blank_rows.append(row.number)
        return "skip"

    def numbered(blocks: list[pa.RecordBatch], rows_before: int) -> Batch:
        cells = pa.Table.from_batches(blocks).rename_columns([layout.headers[int(name)] for name in kept])
        numbers = np.arange(cells.num_rows) + layout.header_row + rows_before + 1
        numbers += np.searchsorted(np.array(blank_rows) - np.arange(len(blank_rows)), numbers, side="right")
        return _without_repeated_headers(Batch(str(path), cells, numbers), table)

    names = [str(position) for position in range(len(layout.headers))]
    kept = [name for name, header in zip(names, layout.headers, strict=True) if name_in(table, header)]
    blocks: list[pa.RecordBatch] = []
    rows_before = 0
    try:
        with (
            _opened(path) as stream,
            pyarrow.csv.open_csv(
                stream,
                # Arrow numbers ragged rows only when it reads with one thread.
                pyarrow.csv.ReadOptions(
                    use_threads=False,
                    block_size=4 * limits.LINE_BYTES,
                    skip_rows=layout.header_row,
                    column_names=names,
                    encoding=encoding,
                ),
                pyarrow.csv.ParseOptions(
                    delimiter=layout.delimiter,
                    newlines_in_values=True,
                    ignore_empty_lines=False,
                    invalid_row_handler=on_ragged_row,
                ),
                pyarrow.csv.ConvertOptions(
                    column_types=dict.fromkeys(names, pa.string()),
                    include_columns=kept,
                    null_values=[""],
                    strings_can_be_null=True,
                ),
            ) as reader,
        ):
            for block in reader:
                blocks.append(block)
                if (size := sum(map(len, blocks))) >= BATCH_ROWS or len(blocks) == 32:
                    yield numbered(blocks, rows_before)
                    blocks, rows_before = [], rows_before + size
    except pa.ArrowInvalid as error:
        if ragged_rows:
            row = ragged_rows[0]
            raise SabermartError(
                f"{path}, row {row.number}: it has {row.actual_columns} cells and the header has "
                f"{row.expected_columns}. Is the file cut off, or is this not a row of data? {row.text[:60]!r}"
            ) from None
        # A header with nothing under it, not even a line ending.
        if "Could not skip initial" not in str(error) and "Empty CSV" not in str(error):
            raise
    if blocks:
        yield numbered(blocks, rows_before)


def _without_repeated_headers(batch: Batch, table: Table) -> Batch:
    """Files joined with `cat` repeat their header. A different header stays, and is refused as a value."""
    names = [name_in(table, header) for header in batch.cells.column_names]
    position = names.index(table.key[0])
    suspects = pc.indices_nonzero(pc.equal(batch.cells.column(position), batch.cells.column_names[position]))
    repeats = [
        index
        for index in suspects.to_pylist()
        if [name_in(table, cells[index].as_py() or "") for cells in batch.cells.columns] == names
    ]
    return batch.take(np.delete(np.arange(batch.cells.num_rows), repeats)) if repeats else batch

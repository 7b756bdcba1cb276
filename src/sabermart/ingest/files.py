"""Finding the files a user means, and reading each in batches."""

import glob
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from sabermart.errors import SabermartError
from sabermart.ingest import limits
from sabermart.ingest.csv_file import COMPRESSIONS, read_csv
from sabermart.ingest.rows import BATCH_ROWS, Batch, name_in, table_of
from sabermart.ingest.schema import Table

PARQUET = (".parquet", ".pq")
TABULAR = (*(text + ending for text in (".csv", ".tsv") for ending in ("", *COMPRESSIONS)), *PARQUET)
OTHER_FORMATS = (".xlsx", ".xls", ".ods", ".json", ".rds", ".rdata", ".pkl", ".feather", ".duckdb", ".db")
ARCHIVES = (".zip", ".7z", ".rar", ".tar", ".tgz", ".tar.gz", ".xz")


def find_files(named: str | Path, notes: list[str], ignored: Iterable[Path] = ()) -> list[Path]:
    """A file, or the data files of a folder or glob in name order, less those at or under `ignored`.

    A folder's other files are named in `notes`.
    """
    path = Path(named).expanduser()
    if path.is_file():
        return [path]
    if path.exists() and not path.is_dir():
        raise SabermartError(f"{named} is not a regular file. Save the data to one first.")
    matches = [path] if path.exists() else sorted(map(Path, glob.glob(str(path), recursive=True)))  # noqa: PTH207
    if not str(named) or not matches:
        raise SabermartError(f"No such file or folder: '{named}'.")
    # Naming a folder inside an ignored one is deliberate.
    skipped = [other.resolve() for other in ignored if not path.resolve().is_relative_to(other.resolve())]
    found = (file for match in matches for file in (_visible_files(match) if match.is_dir() else [match]))
    is_wanted = {
        file: file.name.lower().endswith(TABULAR) or file in matches
        for file in found
        if not any(map(file.resolve().is_relative_to, skipped))
    }
    files, others = ([file for file in is_wanted if is_wanted[file] == kind] for kind in (True, False))
    if not files:
        examples = f" It has {', '.join(file.name for file in others[:3])}." if others else ""
        raise SabermartError(f"{named} holds no CSV or Parquet files.{examples}")
    notes += [f"{file} was skipped: only a folder's CSV and Parquet files are read." for file in others]
    return files


def require_encoding(encoding: str) -> None:
    try:
        "a".encode(encoding)
    except LookupError:
        raise SabermartError(f"Unknown encoding {encoding!r}. Common ones are utf-8, cp1252 and utf-16.") from None


def read_batches(path: Path, tables: Sequence[Table], encoding: str) -> Iterator[Batch]:
    if path.name.lower().endswith(ARCHIVES):
        raise SabermartError(f"{path} is an archive. Unpack it first.")
    if path.suffix.lower() in OTHER_FORMATS:
        raise SabermartError(f"{path} is a {path.suffix} file. Save it as CSV, gzipped CSV or Parquet.")
    if path.stat().st_size > limits.FILE_BYTES:
        raise SabermartError(f"{path} is over the limit of {limits.FILE_BYTES >> 30} GB a file. Split it.")
    try:
        is_parquet = path.suffix.lower() in PARQUET
        for batch in _read_parquet(path, tables) if is_parquet else read_csv(path, tables, encoding):
            _check_length(path, batch.row_numbers.max(initial=0))
            yield batch
    except (OSError, pa.ArrowException) as error:
        raise SabermartError(f"{path} cannot be read: {str(error).splitlines()[0][:200]}") from None


def _visible_files(folder: Path) -> list[Path]:
    return sorted(
        path
        for path in folder.rglob("*")
        if path.is_file()
        # Hidden files, and the lock files of an open spreadsheet.
        and not any(part.startswith((".", "~$")) for part in path.relative_to(folder).parts)
    )


def _read_parquet(path: Path, tables: Sequence[Table]) -> Iterator[Batch]:
    with pq.ParquetFile(path, pre_buffer=False, buffer_size=1 << 20) as file:
        headers = file.schema_arrow.names
        # pandas saves an off day with no columns at all.
        if headers and not (table := table_of(tables, str(path), headers)).keeps_unknown_columns:
            headers = [header for header in headers if name_in(table, header)]
        _check_length(path, file.metadata.num_rows)
        rows_before = 0
        for block in file.iter_batches(BATCH_ROWS, columns=None if headers == file.schema_arrow.names else headers):
            yield Batch(str(path), pa.Table.from_batches([block]), np.arange(len(block)) + rows_before + 1)
            rows_before += len(block)


def _check_length(path: Path, rows: int) -> None:
    if rows > limits.FILE_ROWS:
        raise SabermartError(f"{path} is over the limit of {limits.FILE_ROWS:,} rows a file. Split it.")

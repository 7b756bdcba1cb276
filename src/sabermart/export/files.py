"""Export to a folder of Parquet or CSV files, one for each table."""

import json
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import duckdb

from sabermart.errors import SabermartError
from sabermart.export.catalog import Column, Table
from sabermart.output import FORMULA_START
from sabermart.published import quote_name, quote_text

# Describes each file, and is the record of which files a later export may replace.
MANIFEST = "_sabermart.json"
COPY_OPTIONS = {"parquet": "format parquet, compression zstd", "csv": "format csv, header"}


def export_files(
    source: duckdb.DuckDBPyConnection,
    tables: list[Table],
    folder: Path,
    file_format: str,
    report: Callable[[Table, int], None],
) -> list[str]:
    """Write every table, then move them all into place. Returns the tables left from earlier exports."""
    manifest = read_manifest(folder)
    files = {f"{table.name}.{file_format}": table for table in tables}
    for name in sorted(files.keys() - manifest.keys()):
        if (folder / name).exists():
            raise SabermartError(f"{folder / name} was not written by an export. Move it, or choose another folder.")
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=folder.absolute(), prefix=".sabermart-") as temporary:
        staging = Path(temporary)
        for name, table in files.items():
            columns = ", ".join(map(spreadsheet_column, table.columns)) if file_format == "csv" else "*"
            [(rows,)] = source.execute(
                f"copy (select {columns} from {quote_name(table.name)}) "
                f"to {quote_text(str(staging / name))} ({COPY_OPTIONS[file_format]})"
            ).fetchall()
            manifest[name] = {"rows": rows, **asdict(table)}
            report(table, rows)
        (staging / MANIFEST).write_text(json.dumps(manifest, indent=2, ensure_ascii=False) + "\n", encoding="utf-8")
        # The manifest goes first, so that an interruption cannot leave files it does not own.
        for name in (MANIFEST, *files):
            (staging / name).replace(folder / name)
    earlier = (folder / name for name in sorted(manifest.keys() - files.keys()))
    return [path.stem for path in earlier if path.suffix == f".{file_format}" and path.exists()]


def read_manifest(folder: Path) -> dict[str, Any]:
    if folder.is_file():
        raise SabermartError(f"{folder} is a file. Give a folder, which gets one file for each table.")
    try:
        return {**json.loads((folder / MANIFEST).read_bytes())}
    except FileNotFoundError:
        return {}
    except (ValueError, TypeError):
        raise SabermartError(f"{folder / MANIFEST} is damaged. Export to an empty folder.") from None


def spreadsheet_column(column: Column) -> str:
    name = quote_name(column.name)
    if not column.type.startswith(("VARCHAR", "ENUM")):
        return name
    return rf"regexp_replace({name}::varchar, {quote_text(FORMULA_START)}, '''\1') as {name}"

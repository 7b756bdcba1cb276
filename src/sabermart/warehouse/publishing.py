"""Copies the marts to a draft and swaps it into place, so that readers see the old file or the new and never half."""

import shutil
import sys
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import duckdb

from sabermart.errors import SabermartError
from sabermart.home import Home
from sabermart.ingest.manifest import flush_to_disk
from sabermart.published import quote_name, quote_text

READ_ONLY = 0o444
IS_WINDOWS = sys.platform == "win32"


@dataclass(frozen=True)
class Mart:
    name: str
    relation: str
    description: str
    columns: dict[str, str]
    # In a mart tagged `by_season`, conditions for a few seasons at a time. The last is the latest season alone.
    parts: list[str]

    @property
    def copy(self) -> str:
        return f"draft.main.{quote_name(self.name)}"

    def create(self, parts: list[str]) -> str:
        first, *rest = parts or ["false"]
        comments = [f"table {self.copy} is {quote_text(self.description)}"]
        comments += [
            f"column {self.copy}.{quote_name(name)} is {quote_text(text)}" for name, text in self.columns.items()
        ]
        create = f"create table {self.copy} as from {self.relation} where {first}"
        return "; ".join(
            ["begin", create, *(f"comment on {comment}" for comment in comments), "commit", *map(self.append, rest)]
        )

    def append(self, part: str) -> str:
        return f"insert into {self.copy} from {self.relation} where {part}"


def publish(
    database: duckdb.DuckDBPyConnection, home: Home, marts: list[Mart], latest_season: int, is_only_change: bool
) -> None:
    """Earlier seasons of the large marts are kept in a file of their own, which each draft starts as a copy of."""
    draft, history = home.work / "draft.duckdb", home.work / f"before_{latest_season}.duckdb"
    large = [mart for mart in marts if mart.parts]
    if not (is_only_change and history.exists()):
        for outdated in home.work.glob("before_*.duckdb"):
            _remove(outdated)
        _remove(draft)
        _write(database, draft, (mart.create(mart.parts[:-1]) for mart in large))
        _move_into_place(draft, history)
    _remove(draft)
    shutil.copyfile(history, draft)
    small = [mart.create(["true"]) for mart in marts if not mart.parts]
    _write(database, draft, [mart.append(mart.parts[-1]) for mart in large] + small)
    _move_into_place(draft, home.published)


def _write(database: duckdb.DuckDBPyConnection, path: Path, statements: Iterable[str]) -> None:
    def run(sql: str) -> None:
        with database.cursor() as cursor:
            cursor.execute(sql).fetchall()

    # BI tools' DuckDB 1.x drivers refuse newer formats. Nothing is deleted here, so a vacuum would only rewrite rows.
    run(f"attach {quote_text(str(path))} as draft (storage_version 'v1.0.0'); set max_vacuum_tasks = 0")
    # Two at a time, since each copy has stretches on one core.
    with ThreadPoolExecutor(2) as pool:
        list(pool.map(run, statements))
    # Unlike detach, checkpoint reports a full disk.
    run("checkpoint draft; detach draft; reset max_vacuum_tasks")


def _move_into_place(draft: Path, target: Path) -> None:
    flush_to_disk(draft)
    # A client that opened the old file for writing may have left a log, which DuckDB would replay onto the new one.
    draft.chmod(READ_ONLY)
    _log_of(target).unlink(missing_ok=True)
    try:
        _unprotect(target)
        draft.replace(target)
    except PermissionError:
        raise SabermartError(f"{target} cannot be replaced. Close the programs that have it open.") from None
    finally:
        if target.exists():
            target.chmod(READ_ONLY)


def _remove(database: Path) -> None:
    """Clears whatever a killed build left."""
    _unprotect(database)
    database.unlink(missing_ok=True)
    _log_of(database).unlink(missing_ok=True)


def _unprotect(path: Path) -> None:
    """Windows will neither delete nor replace a read-only file."""
    if IS_WINDOWS and path.exists():
        path.chmod(0o644)


def _log_of(database: Path) -> Path:
    return database.with_name(f"{database.name}.wal")

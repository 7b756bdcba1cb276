"""Copies the marts to a draft and swaps it into place, so that readers see the old file or the new and never half."""

import shutil
import sys
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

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
    # Whether its rows change only in stale seasons.
    is_by_season: bool

    @property
    def copy(self) -> str:
        return f"draft.main.{quote_name(self.name)}"

    def create(self, rows: str) -> str:
        return f"create table {self.copy} as from {self.relation} where {rows}"

    def append(self, season: int) -> str:
        return f"insert into {self.copy} from {self.relation} where season = {season}"

    def comments(self, columns: Iterable[str]) -> list[str]:
        texts = {name.lower(): text for name, text in self.columns.items()}
        described = {f"column {self.copy}.{quote_name(name)}": texts.get(name.lower()) for name in columns}
        described[f"table {self.copy}"] = self.description
        return [f"comment on {subject} is {quote_text(text)}" for subject, text in described.items() if text]


def publish(
    database: duckdb.DuckDBPyConnection, home: Home, marts: list[Mart], seasons: list[int], first_stale_season: int
) -> None:
    """Earlier seasons of the large marts are kept in a file of their own, which each draft starts as a copy of."""
    *earlier, latest = seasons
    draft, history = home.work / "draft.duckdb", home.work / f"before_{latest}.duckdb"
    large = [mart for mart in marts if mart.is_by_season]
    if not earlier or first_stale_season < latest or not history.exists():
        for outdated in home.work.glob("before_*.duckdb"):
            _remove(outdated)
    _remove(draft)
    if earlier and not history.exists():
        with _attached(database, draft):
            # A season at a time, which bounds the memory of the views' joins.
            _run(database, ("; ".join([mart.create("false"), *map(mart.append, earlier)]) for mart in large))
        _move_into_place(draft, history)
    if earlier:
        shutil.copyfile(history, draft)
    with _attached(database, draft):
        _run(database, (mart.append(latest) if earlier and mart in large else mart.create("true") for mart in marts))
        _describe(database, marts)
    _move_into_place(draft, home.published)


@contextmanager
def _attached(database: duckdb.DuckDBPyConnection, path: Path) -> Iterator[None]:
    # BI tools' DuckDB 1.x drivers refuse newer formats. Nothing is deleted here, so a vacuum would only rewrite rows.
    _run(database, [f"attach {quote_text(str(path))} as draft (storage_version 'v1.0.0'); set max_vacuum_tasks = 0"])
    yield
    # Unlike detach, checkpoint reports a full disk.
    _run(database, ["checkpoint draft; detach draft; reset max_vacuum_tasks"])


def _run(database: duckdb.DuckDBPyConnection, statements: Iterable[str]) -> list[list[tuple[Any, ...]]]:
    def run(sql: str) -> list[tuple[Any, ...]]:
        with database.cursor() as cursor:
            return cursor.execute(sql).fetchall()

    # Two at a time, since each copy has stretches on one core.
    with ThreadPoolExecutor(2) as pool:
        return list(pool.map(run, statements))


def _describe(database: duckdb.DuckDBPyConnection, marts: list[Mart]) -> None:
    """A model without a contract may describe columns that it does not have."""
    listing = "select table_name, list(column_name) from duckdb_columns() where database_name = 'draft' group by all"
    columns = dict(_run(database, [listing])[0])
    comments = [comment for mart in marts for comment in mart.comments(columns[mart.name])]
    _run(database, ["; ".join(["begin", *comments, "commit"])])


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

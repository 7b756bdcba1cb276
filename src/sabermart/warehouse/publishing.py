"""Swaps a finished copy of the marts into place, so that readers see the old file or the new and never half of one."""

import os
from pathlib import Path

from sabermart.home import Home


def new_draft(home: Home) -> str:
    """Where to copy the marts, cleared of whatever a killed build left."""
    draft = _draft(home)
    draft.unlink(missing_ok=True)
    _log_of(draft).unlink(missing_ok=True)
    return str(draft)


def release(home: Home) -> None:
    draft = _draft(home)
    with draft.open("rb+") as file:
        os.fsync(file.fileno())
    # A client that opened the old file for writing may have left a log, which DuckDB would replay onto the new one.
    draft.chmod(0o444)
    _log_of(home.published).unlink(missing_ok=True)
    draft.replace(home.published)


def _draft(home: Home) -> Path:
    return home.work / "draft.duckdb"


def _log_of(database: Path) -> Path:
    return database.with_name(f"{database.name}.wal")

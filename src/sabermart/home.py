"""Where a warehouse keeps its state, and the lock that gives it one writer at a time."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from sabermart.errors import SabermartError


@dataclass(frozen=True)
class Home:
    root: Path

    @classmethod
    def from_environment(cls) -> "Home":
        return cls(Path(os.environ.get("SABERMART_HOME") or "warehouse").absolute())

    @property
    def lake(self) -> Path:
        """The user's data. Everything else can be rebuilt from it."""
        return self.root / "lake"

    @property
    def work(self) -> Path:
        """dbt's private database, artifacts and logs."""
        return self.root / "work"

    @property
    def models(self) -> Path:
        """A folder for each fit."""
        return self.root / "models"

    @property
    def published(self) -> Path:
        return self.root / "sabermart.duckdb"

    @property
    def own_project(self) -> Path:
        """Holds the path of the user's own dbt project, once that has been published here."""
        return self.root / "project.txt"

    @property
    def lock(self) -> Path:
        return self.root / "writer.lock"

    @contextmanager
    def writing(self) -> Iterator[None]:
        """Hold the writer's lock, which is reentrant and dies with its process."""
        from filelock import FileLock, Timeout

        self.root.mkdir(parents=True, exist_ok=True)
        lock = FileLock(self.lock, timeout=0, thread_local=False, is_singleton=True)
        try:
            lock.acquire()
        except Timeout:
            raise SabermartError(
                f"Another load, fetch or build is writing to {self.root}. Run this again when it has finished."
            ) from None
        try:
            yield
        finally:
            lock.release()

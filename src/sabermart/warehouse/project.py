"""Finds the dbt project, and tells whether a build of it would change anything."""

import hashlib
from pathlib import Path

from sabermart.home import Home
from sabermart.ingest import lake

PACKAGE = Path(__file__).parents[1]
# A wheel carries the project inside the package. In a checkout it is the repository's root.
PROJECT = PACKAGE / "dbt_project" if (PACKAGE / "dbt_project").is_dir() else PACKAGE.parents[1]
PROJECT_PARTS = ("dbt_project.yml", "profiles.yml", "models", "python_models", "macros", "seeds", "tests/data")


def inputs_fingerprint(home: Home, dbt_vars: str) -> str:
    """Changes with the lake, the seeds, the code or the settings."""
    digest = hashlib.sha256(f"{lake.fingerprint(home)} {dbt_vars}".encode())
    for part in (*(PROJECT / name for name in PROJECT_PARTS), PACKAGE / "estimators", PACKAGE / "warehouse"):
        for file in sorted(part.rglob("*")) if part.is_dir() else [part]:
            if file.is_file() and file.suffix != ".pyc":
                digest.update(f"{file.relative_to(part)} {file.stat().st_size} ".encode() + file.read_bytes())
    return digest.hexdigest()


def record_build(home: Home, fingerprint: str) -> None:
    _stamp_file(home).write_text(_stamp(home, fingerprint))


def is_up_to_date(home: Home, fingerprint: str) -> bool:
    stamp = _stamp_file(home)
    return home.published.exists() and stamp.exists() and stamp.read_text() == _stamp(home, fingerprint)


def _stamp_file(home: Home) -> Path:
    return home.work / "last_build"


def _stamp(home: Home, fingerprint: str) -> str:
    # The file's time is part of it, since a bare `dbt build` may have published with other settings since.
    return f"{fingerprint} {home.published.stat().st_mtime_ns}"

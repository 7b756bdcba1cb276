"""Finds the dbt project, and tells whether building it would change anything."""

import hashlib
import json
from collections.abc import Iterable
from pathlib import Path

from sabermart.home import Home
from sabermart.ingest import lake

PACKAGE = Path(__file__).parents[1]
# A wheel carries the project inside the package. In a checkout it is the repository's root.
PROJECT = PACKAGE / "dbt_project" if (PACKAGE / "dbt_project").is_dir() else PACKAGE.parents[1]
PROJECT_CODE = ("dbt_project.yml", "profiles.yml", "models", "python_models", "macros", "tests/data")
EMPTY_LAKE = (
    "The lake is empty. Fill it with `sabermart fetch --season 2024` or `sabermart load FILE`, or try `sabermart demo`."
)


def fingerprints(home: Home, project: Path = PROJECT) -> dict[str, str]:
    """What a build depends on, settings aside. The names complete "changes to ..."."""
    code = [*(project / name for name in PROJECT_CODE), PACKAGE / "estimators", PACKAGE / "warehouse"]
    return {"the lake": lake.fingerprint(home), "the seeds": _digest([project / "seeds"]), "the code": _digest(code)}


def remember_release(home: Home, inputs: dict[str, str], settings: str) -> None:
    """Note what the file that was just published came from."""
    record = {"inputs": inputs, "settings": json.loads(settings), "published": home.published.stat().st_mtime_ns}
    draft = _record_file(home).with_suffix(".tmp")
    draft.write_text(json.dumps(record))
    draft.replace(_record_file(home))


def changes_since_build(home: Home, settings: dict[str, object] | None = None) -> list[str]:
    """Empty when a build would publish the same tables again. Without `settings`, they are not compared."""
    if not (home.published.exists() and _record_file(home).exists()):
        return ["the published file"]
    record = json.loads(_record_file(home).read_text())
    then = record["inputs"] | {"the published file": record["published"], "the settings": record["settings"]}
    now = fingerprints(home) | {
        "the published file": home.published.stat().st_mtime_ns,
        "the settings": record["settings"] if settings is None else settings,
    }
    return [name for name in now if now[name] != then.get(name)]


def _record_file(home: Home) -> Path:
    return home.work / "last_build.json"


def _digest(paths: Iterable[Path]) -> str:
    digest = hashlib.sha256()
    for path in paths:
        for file in sorted(path.rglob("*")) if path.is_dir() else [path]:
            if file.is_file() and file.suffix != ".pyc":
                digest.update(f"{file.relative_to(path)} {file.stat().st_size} ".encode() + file.read_bytes())
    return digest.hexdigest()

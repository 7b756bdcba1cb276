"""Versions an estimator by its source, because dbt does not notice edits to imported modules."""

import hashlib
import re
import tokenize
from pathlib import Path

SOURCE_ROOT = Path(__file__).parents[2]
IMPORT = re.compile(r"^from (sabermart[\w.]*) import (\([^)]*\)|.*)", re.MULTILINE)


def code_version(module: str) -> str:
    """A hash of the module and of every sabermart module it imports. Comments and blank lines do not count."""
    sources: dict[str, list[str]] = {}
    waiting = [module]
    while waiting:
        name = waiting.pop()
        path = SOURCE_ROOT.joinpath(*name.split("."))
        path = path / "__init__.py" if path.is_dir() else path.with_suffix(".py")
        if name in sources or not name.startswith("sabermart.") or not path.exists():
            continue
        # Tokens and not a syntax tree: Python 3.11 can crash when two threads build one at once.
        with tokenize.open(path) as file:
            tokens = tokenize.generate_tokens(file.readline)
            sources[name] = [token.string for token in tokens if token.type not in (tokenize.COMMENT, tokenize.NL)]
        for package, names in IMPORT.findall(path.read_text("utf-8")):
            waiting += [package, *(f"{package}.{imported}" for imported in re.findall(r"\w+", names))]
    return hashlib.sha256(repr(sorted(sources.items())).encode()).hexdigest()[:12]

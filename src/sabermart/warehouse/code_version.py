"""Versions an estimator by its source, because dbt does not notice edits to imported modules."""

import ast
import hashlib
from pathlib import Path

SOURCE_ROOT = Path(__file__).parents[2]


def code_version(module: str) -> str:
    """A hash of the module and of every sabermart module it imports. Comments and layout do not count."""
    trees: dict[str, str] = {}
    waiting = [module]
    while waiting:
        name = waiting.pop()
        path = SOURCE_ROOT.joinpath(*name.split("."))
        path = path / "__init__.py" if path.is_dir() else path.with_suffix(".py")
        if name in trees or not name.startswith("sabermart.") or not path.exists():
            continue
        tree = ast.parse(path.read_bytes())
        trees[name] = ast.dump(tree)
        for node in ast.walk(tree):
            if isinstance(node, ast.ImportFrom):
                waiting += [f"{node.module}", *(f"{node.module}.{alias.name}" for alias in node.names)]
    return hashlib.sha256(repr(sorted(trees.items())).encode()).hexdigest()[:12]

"""Versions a module by what it does, because dbt does not notice edits to imported modules."""

import dis
import hashlib
from collections.abc import Iterator
from functools import cache
from importlib import metadata
from importlib.machinery import ModuleSpec, PathFinder
from importlib.util import find_spec, resolve_name
from pathlib import Path
from types import CodeType
from typing import NamedTuple

from sabermart.errors import SabermartError


class Source(NamedTuple):
    digest: str
    imports: frozenset[str]


def code_version(module: str) -> str:
    """A hash of the module and of all that it imports from its package or ours. Comments and docstrings aside."""
    digests = sorted((name, source.digest) for name, source in _sources(module).items())
    return hashlib.sha256(repr(digests).encode()).hexdigest()[:12]


def library_versions(module: str) -> dict[str, str]:
    """By distribution, the other packages that those modules import."""
    sources = _sources(module)
    packages = {name.partition(".")[0] for source in sources.values() for name in source.imports} - sources.keys()
    names = {name for package in packages for name in _distributions().get(package, [])}
    return {name: metadata.version(name) for name in sorted(names)}


@cache
def installed_version(distribution: str) -> str | None:
    try:
        return metadata.version(distribution)
    except metadata.PackageNotFoundError:
        return None


_distributions = cache(metadata.packages_distributions)


def _sources(module: str) -> dict[str, Source]:
    if not _find(module):
        raise SabermartError(f"{module} cannot be imported. An estimator must live in a module of its own.")
    own_packages = {"sabermart", module.partition(".")[0]}
    sources: dict[str, Source] = {}
    waiting = [module]
    while waiting:
        name = waiting.pop()
        if name not in sources and name.partition(".")[0] in own_packages and (spec := _find(name)):
            sources[name] = _compiled(Path(spec.origin).read_bytes() if spec.origin else b"", spec.parent)
            waiting += [*sources[name].imports, name.rpartition(".")[0]]
    return sources


def _find(module: str) -> ModuleSpec | None:
    """Without importing it or its packages, which would load every numerical library."""
    package, _, _ = module.rpartition(".")
    if not package:
        return find_spec(module)
    parent = _find(package)
    return parent and PathFinder.find_spec(module, list(parent.submodule_search_locations or []))


@cache
def _compiled(text: bytes, package: str | None) -> Source:
    # Bytecode and not a syntax tree: Python 3.11 can crash when two threads build one at once.
    without_docstrings = compile(text, "", "exec", dont_inherit=True, optimize=2)
    steps = list(_steps(without_docstrings))
    imports = set()
    for (_, level), (_, members), (operation, name) in zip(steps, steps[1:], steps[2:], strict=False):
        if operation == "IMPORT_NAME":
            assert isinstance(level, int) and isinstance(members, tuple | None)
            imported = resolve_name(f"{'.' * level}{name}", package)
            imports |= {imported, *(f"{imported}.{member}" for member in members or ())}
    return Source(hashlib.sha256(repr(steps).encode()).hexdigest(), frozenset(imports))


def _steps(code: CodeType) -> Iterator[tuple[str, object]]:
    """Each instruction and its argument, without what depends on line numbers."""
    yield "ARGUMENTS", code.co_varnames
    instructions = [step for step in dis.get_instructions(code) if step.opname not in ("NOP", "EXTENDED_ARG")]
    for step, following in zip(instructions, [*instructions[1:], None], strict=True):
        if isinstance(step.argval, CodeType):
            yield from _steps(step.argval)
        elif step.opcode in dis.hasjrel:
            yield step.opname, sum(other.offset < step.argval for other in instructions)
        elif step.opcode in dis.hasconst and step.arg is not None:
            value = code.co_consts[step.arg]
            if not following or following.argval != "__firstlineno__":
                yield step.opname, sorted(map(repr, value)) if isinstance(value, frozenset) else value
        else:
            yield step.opname, step.argval

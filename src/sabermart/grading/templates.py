"""Renders the dbt project's SQL without dbt, which takes seconds to start."""

import hashlib
import re
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, NoReturn

import jinja2

from sabermart.warehouse.project import PROJECT

# In each, a file is a model too, and stands in for the project's of that name.
GRADING, WHAT_IF = Path(__file__).with_name("sql"), Path(__file__).with_name("sql") / "what_if"
MACRO = re.compile(r"\{%-? *macro +(\w+)\(.*?endmacro *-?%\}", re.DOTALL)
# What `ref` and `config` leave in the SQL.
REFERENCE, VIEW = "/* ref */ ", "/* view */"
# What the reference set's fits and figures were made with.
FEATURE_FOLDERS = ("tracking", "league")
PRICING_SEEDS = ("run_values", "contact_run_values")


class Model(NamedTuple):
    sql: str
    is_view: bool
    refs: tuple[str, ...]


@cache
def model(name: str, *stand_ins: Path) -> Model:
    path = next((path for folder in stand_ins if (path := folder / f"{name}.sql").exists()), None)
    sql = _rendered(path or _project_models()[name])
    refs = dict.fromkeys(re.findall(re.escape(REFERENCE) + r"(\w+)", sql))
    return Model(sql, sql.startswith(VIEW) or name.startswith("stg_"), tuple(refs))


def seed_file(name: str) -> Path | None:
    return path if (path := PROJECT / "seeds" / f"{name}.csv").exists() else None


def features_version() -> str:
    """Changes with what the models are fed, how the league is measured, or the run values. Layout does not count."""
    paths = sorted(path for path in _project_models().values() if path.parent.name in FEATURE_FOLDERS)
    texts = [*map(_rendered, paths), repr(_environment().globals["ranked_figures"]())]  # type: ignore[operator]
    texts += [(PROJECT / "seeds" / f"{name}.csv").read_text() for name in PRICING_SEEDS]
    return hashlib.sha256(re.sub(r"--.*|\s+", "", "\n".join(texts)).encode()).hexdigest()[:16]


@cache
def _project_models() -> dict[str, Path]:
    return {path.stem: path for path in (PROJECT / "models").rglob("*.sql")}


@cache
def _rendered(path: Path) -> str:
    return _environment().from_string(path.read_text("utf-8")).render().strip()


def _applied(name: str, **relations: str) -> str:
    """The project's own model as a subquery, reading `relations` in place of those that it names."""
    sql = _rendered(_project_models()[name])
    for usual, other in relations.items():
        sql = re.sub(rf"{re.escape(REFERENCE)}{usual}\b", REFERENCE + other, sql)
    return f"({sql}\n)"


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(extensions=["jinja2.ext.do"], undefined=jinja2.StrictUndefined)
    for path in (*(PROJECT / "macros").glob("*.sql"), GRADING / "_macros.sql"):
        for match in MACRO.finditer(path.read_text("utf-8")):
            environment.globals[match[1]] = _macro(environment, match[1], match[0])
    environment.globals |= {
        "ref": lambda name: REFERENCE + name,
        "source": lambda source, table: f"{REFERENCE}{source}_{table}",
        "config": lambda materialized: VIEW * (materialized == "view"),
        "var": lambda name: 0,
        "is_incremental": lambda: False,
        "in_stale_seasons": lambda: "true",
        "return": _return,
        "applied": _applied,
    }
    return environment


class _Returned(Exception):
    """How a dbt macro gives a value other than text."""


def _return(value: object) -> NoReturn:
    raise _Returned(value)


def _macro(environment: jinja2.Environment, name: str, source: str) -> Callable[..., Any]:
    compiled = cache(lambda: getattr(environment.from_string(source).module, name))

    def call(*arguments: object, **options: object) -> Any:
        try:
            return compiled()(*arguments, **options)
        except _Returned as returned:
            return returned.args[0]

    return call

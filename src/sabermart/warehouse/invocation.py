"""What dbt's pre-hook tells a Python model about this run: macros/hooks/prepare_python_model.sql."""

import json
from dataclasses import dataclass, replace
from typing import Any

from duckdb import DuckDBPyConnection, DuckDBPyRelation

from sabermart.estimators.base import Estimator


@dataclass(frozen=True)
class Invocation:
    first_stale_season: int
    # Of the SQL, macros and seeds that the features come from.
    project_version: str
    # By season: how many it has, and how many it needs to stand for the league.
    league_wide_games: dict[int, tuple[int, int]]
    is_full_refresh: bool
    is_empty: bool
    is_incremental: bool
    refit_share: float | None
    train_through: int
    model_settings: dict[str, dict[str, Any]]

    @classmethod
    def of(cls, session: DuckDBPyConnection) -> "Invocation":
        variables = dict(session.sql("select name, value from duckdb_variables()").fetchall())
        told = json.loads(variables["invocation"])
        games = {season: (held, needed) for season, held, needed in json.loads(variables["league_wide_games"])}
        return cls(int(variables["first_stale_season"]), variables["project_version"], games, **told)

    def configured(self, estimator: Estimator) -> Estimator:
        return replace(estimator, **self.model_settings.get(estimator.name, {}))

    def stale(self, rows: DuckDBPyRelation) -> DuckDBPyRelation:
        return rows.filter(f"season >= {self.first_stale_season}")

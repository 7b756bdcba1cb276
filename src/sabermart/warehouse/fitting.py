"""Fits an estimator when it is due, and keeps the stored fit when it is not."""

import hashlib
import json
import time
from dataclasses import asdict, replace
from datetime import UTC, datetime
from typing import Any, NamedTuple

import pyarrow as pa
from duckdb import DuckDBPyConnection, DuckDBPyRelation

from sabermart.estimators.base import CannotFit, Estimator, TooLittleData
from sabermart.estimators.tasks import use_one_thread_per_task
from sabermart.warehouse.cluster import fitting_workers
from sabermart.warehouse.code_version import code_version
from sabermart.warehouse.fit_table import FIT_TABLE
from sabermart.warehouse.tables import BuildSettings, column_list, digest_of, of_games, previous_table, to_columns

Fit = dict[str, Any]


class Game(NamedTuple):
    game_pk: int
    season: int
    digest: int
    rows: int


def fit_if_due(session: DuckDBPyConnection, this: Any, estimator: Estimator, rows: DuckDBPyRelation) -> pa.Table:
    """The fit table: a row per season for a per-season estimator, and otherwise one row.

    `rows` has the estimator's key, inputs and targets, `season`, and a boolean `is_training`.
    """
    settings = BuildSettings.read(session)
    estimator = configured(estimator, settings)
    previous = previous_table(session, this)
    stored = (
        previous.to_arrow_table().to_pylist() if previous is not None and previous.columns == FIT_TABLE.names else []
    )
    if settings.is_empty:
        return pa.Table.from_pylist(stored, FIT_TABLE)

    columns = [*estimator.key, "season", *estimator.inputs, *estimator.targets]
    training = rows.filter("is_training").select(column_list(columns))
    by_game = training.aggregate(f"game_pk, season, {digest_of(rows, columns)}, count(*)", "game_pk, season")
    games = sorted(Game(*game) for game in by_game.fetchall())
    reusable = {} if settings.is_full_refresh else {fit["season"]: fit for fit in stored if fit["is_fitted"]}

    fits = []
    for season, own_games in _scopes(estimator, rows, games):
        recipe = _recipe(estimator, season, own_games)
        fit = reusable.get(season)
        if fit:
            fit["changed_share"] = _changed_share({Game(**game) for game in fit["games"]}, own_games)
        if not fit or _is_due(fit, recipe, settings.refit_share):
            fit = recipe | _fit(estimator, training, own_games, recipe)
        fits.append(fit)
    _note_changed_seasons(session, stored, fits)
    return pa.Table.from_pylist(fits, FIT_TABLE)


def _note_changed_seasons(session: DuckDBPyConnection, stored: list[Fit], fits: list[Fit]) -> None:
    """Tells `by_season` models and publishing which seasons have another fit. None stands for all."""
    then, now = ({(fit["season"], fit.get("model_id")) for fit in group} for group in (stored, fits))
    for season, _ in then ^ now:
        session.execute("insert into changed_seasons values (?)", [season]).fetchall()


def configured(estimator: Estimator, settings: BuildSettings) -> Estimator:
    return replace(estimator, **settings.model_settings.get(estimator.name, {}))


def _scopes(estimator: Estimator, rows: DuckDBPyRelation, games: list[Game]) -> list[tuple[int | None, list[Game]]]:
    """The season that each fit serves (None for all), with the games it may learn from."""
    if estimator.earlier_seasons is None or not games:
        return [(None, games)]
    last_trained = max(game.season for game in games)
    scopes: list[tuple[int | None, list[Game]]] = []
    for (season,) in sorted(rows.select("season").distinct().fetchall()):
        # A season past the last one with training rows is served by the latest that has some.
        newest = min(season, last_trained)
        scopes.append((season, [game for game in games if 0 <= newest - game.season <= estimator.earlier_seasons]))
    return scopes


def _recipe(estimator: Estimator, season: int | None, games: list[Game]) -> Fit:
    """What must still be true of a stored fit for it to be kept."""
    module = type(estimator).__module__
    return {
        "model_name": estimator.name,
        "family": estimator.family,
        "season": season,
        "code_module": module,
        "code_version": code_version(module),
        "settings": json.dumps(asdict(estimator), sort_keys=True, default=str),
        "training_seasons": sorted({game.season for game in games}),
    }


def _changed_share(then: set[Game], now: list[Game]) -> float:
    changed = {game.game_pk: game.rows for game in sorted(then.symmetric_difference(now))}
    return sum(changed.values()) / sum(game.rows for game in then)


def _is_due(fit: Fit, recipe: Fit, refit_share: float | None) -> bool:
    has_drifted = refit_share is not None and fit["changed_share"] > refit_share
    return has_drifted or any(fit[name] != value for name, value in recipe.items())


def _fit(estimator: Estimator, training: DuckDBPyRelation, games: list[Game], recipe: Fit) -> Fit:
    sample = _within_cap(games, estimator.max_rows)
    count = sum(game.rows for game in sample)
    data = {"training_rows": count, "training_games": len(sample)}
    started = time.perf_counter()
    try:
        if count < max(estimator.min_rows, 1):
            raise TooLittleData(
                f"needs {estimator.min_rows:,} rows from unfiltered regular-season games and has {count:,}"
            )
        chosen = of_games(training, (game.game_pk for game in sample)).order(column_list(estimator.key))
        use_one_thread_per_task()
        with fitting_workers():
            fitted = estimator.fit(to_columns(chosen.to_arrow_table()))
    except CannotFit as obstacle:
        return data | {"is_fitted": False, "reason": str(obstacle)}
    return data | {
        "is_fitted": True,
        # From what went in, never from the artifacts: CatBoost's bytes differ on every fit.
        "model_id": hashlib.sha256(repr((recipe, sample)).encode()).hexdigest()[:16],
        "fitted_at": datetime.now(UTC).replace(tzinfo=None),
        "fit_seconds": time.perf_counter() - started,
        "changed_share": 0.0,
        "games": [game._asdict() for game in games],
        "artifacts": [{"name": name, "contents": contents} for name, contents in fitted.artifacts.items()],
        "evaluations": [asdict(evaluation) for evaluation in fitted.evaluations],
        "terms": [vars(term) for term in fitted.terms],
    }


def _within_cap(games: list[Game], max_rows: int) -> list[Game]:
    sample, count = [], 0
    for game in sorted(games, key=lambda game: hashlib.sha256(str(game.game_pk).encode()).digest()):
        if count >= max_rows:
            break
        sample.append(game)
        count += game.rows
    return sample

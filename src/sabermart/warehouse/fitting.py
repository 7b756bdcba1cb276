"""Fits an estimator when it is due, keeps the stored fit when it is not, and borrows one where the lake falls short."""

import hashlib
import json
import time
from collections.abc import Callable
from dataclasses import asdict
from datetime import UTC, datetime
from functools import partial
from typing import Any

import pyarrow as pa
from duckdb import DuckDBPyConnection, DuckDBPyRelation

from sabermart.estimators.base import CannotFit, Columns, Estimator, TooLittleData
from sabermart.estimators.tasks import use_one_thread_per_task
from sabermart.fits import store
from sabermart.fits.code_version import code_version, library_versions
from sabermart.fits.contents import as_stored
from sabermart.fits.due import reason_to_refit
from sabermart.fits.store import Card, Fit
from sabermart.home import Home
from sabermart.warehouse import fit_table
from sabermart.warehouse.borrowing import Lenders
from sabermart.warehouse.cluster import fitting_workers
from sabermart.warehouse.invocation import Invocation
from sabermart.warehouse.tables import column_list, is_one_of, to_columns
from sabermart.warehouse.training_games import Game, Survey, as_games, changed_share


def fit_if_due(session: DuckDBPyConnection, this: Any, estimator: Estimator, rows: DuckDBPyRelation) -> pa.Table:
    """The fit table: a row per season for a per-season estimator, and otherwise one row.

    `rows` has the estimator's key, inputs and targets, `season`, and a boolean `is_training`.
    """
    run, home = Invocation.of(session), Home.from_environment()
    if run.is_empty:
        return fit_table.FIT_TABLE.empty_table()
    estimator = run.configured(estimator)
    columns = [*estimator.key, "season", *estimator.inputs, *estimator.targets]
    training = rows.filter("is_training").select(column_list(columns))
    survey_file = home.work / "surveys" / f"{this.identifier}.json"
    last_survey = Survey.read(survey_file)
    survey = Survey.take(rows, columns, run, last_survey)
    stored = {} if run.is_full_refresh else store.stored_fits(home, estimator.name)
    lenders, rows_of = Lenders.of(estimator, run), partial(_rows_of, estimator, training)

    fits: list[Fit] = []
    table_rows = []
    for season, games in _scopes(estimator, survey.games, lenders.fits_its_own):
        if games is None:
            own_games = [game for game in survey.games if game.rows and game.season == season]
            fits.append(lenders.lend(home, season, fits, stored.get(season), own_games, rows_of))
            table_rows.append(fit_table.fitted_row(fits[-1], None))
            continue
        recipe = _recipe(estimator, season, games)
        fit = stored.get(season)
        share = _share_if_current(fit, recipe, games, survey, last_survey, run) if fit else None
        if fit is None or share is None:
            sample = _within_cap(games, estimator.max_rows)
            card = recipe | {"training_games": len(sample), "training_rows": sum(game.rows for game in sample)}
            try:
                card, files = _fit(estimator, training, sample, card)
            except CannotFit as obstacle:
                table_rows.append(fit_table.unfitted_row(card, str(obstacle)))
                continue
            card["project_version"] = run.project_version
            fit, share = store.save_fit(home, card, files | {store.GAMES: json.dumps(games).encode()}), 0.0
        fits.append(fit)
        table_rows.append(fit_table.fitted_row(fit, share))
    store.remove_other_fits(home, estimator.name, fits)
    survey.write(survey_file)
    return pa.Table.from_pylist(table_rows, fit_table.FIT_TABLE)


def _scopes(
    estimator: Estimator, games: list[Game], fits_its_own: Callable[[int], bool]
) -> list[tuple[int | None, list[Game] | None]]:
    """The season that each fit serves (None for all), with the games it may learn from (None when it borrows)."""
    seasons = {season: fits_its_own(season) for season in sorted({game.season for game in games})}
    training = [game for game in games if game.rows and seasons[game.season]]
    if not training and all(seasons.values()):
        return [(None, [])]
    if estimator.earlier_seasons is None:
        return [(None, training or None)]
    last_trained = max((game.season for game in training), default=max(seasons))
    scopes: list[tuple[int | None, list[Game] | None]] = []
    for season, is_own in seasons.items():
        # A season past the last one with training rows is served by the latest that has some.
        newest = min(season, last_trained)
        recent = [game for game in training if 0 <= newest - game.season <= estimator.earlier_seasons]
        scopes.append((season, recent if is_own else None))
    return scopes


def _recipe(estimator: Estimator, season: int | None, games: list[Game]) -> Card:
    module = type(estimator).__module__
    return {
        "model_name": estimator.name,
        "family": estimator.family,
        "season": season,
        "source": store.LAKE,
        "code_module": module,
        "code_class": type(estimator).__name__,
        "code_version": code_version(module),
        "settings": json.loads(json.dumps(asdict(estimator), sort_keys=True, default=str)),
        "training_seasons": sorted({game.season for game in games}),
    }


def _share_if_current(
    fit: Fit, recipe: Card, games: list[Game], survey: Survey, last_survey: Survey | None, run: Invocation
) -> float | None:
    """The share of the fit's training rows that have changed, or None when it is due."""
    if any(fit.card.get(name) != recipe[name] for name in ("code_module", "source")):
        return None
    fitted_games, seasons = as_games(fit.read(store.GAMES)), recipe["training_seasons"]
    share = changed_share(fitted_games, games)
    earlier = last_survey or Survey(fit.card["project_version"], survey.columns, fitted_games)
    is_due = survey.has_other_features(earlier, seasons) or reason_to_refit(
        fit.card, seasons, share, run.refit_share, code_class=recipe["code_class"], settings=recipe["settings"]
    )
    return None if is_due else share


def _fit(
    estimator: Estimator, training: DuckDBPyRelation, sample: list[Game], card: Card
) -> tuple[Card, dict[str, bytes]]:
    if card["training_rows"] < max(estimator.min_rows, 1):
        raise TooLittleData(
            f"needs {estimator.min_rows:,} rows from unfiltered regular-season games and has {card['training_rows']:,}"
        )
    started = time.perf_counter()
    use_one_thread_per_task()
    with fitting_workers():
        fitted = estimator.fit(_rows_of(estimator, training, sample))
    card = card | {"libraries": library_versions(card["code_module"])}
    card |= {
        # From what went in, never from the artifacts: CatBoost's bytes differ on every fit.
        "model_id": hashlib.sha256(repr((card, sample)).encode()).hexdigest()[:16],
        "fitted_at": datetime.now(UTC).replace(tzinfo=None).isoformat(),
        "fit_seconds": time.perf_counter() - started,
    }
    return as_stored(card, fitted)


def _rows_of(estimator: Estimator, training: DuckDBPyRelation, games: list[Game]) -> Columns:
    first, last = min(game.season for game in games), max(game.season for game in games)
    chosen = training.filter(f"season between {first} and {last} and {is_one_of(game.game_pk for game in games)}")
    return to_columns(chosen.order(column_list(estimator.key)).to_arrow_table())


def _within_cap(games: list[Game], max_rows: int) -> list[Game]:
    sample, count = [], 0
    for game in sorted(games, key=lambda game: hashlib.sha256(str(game.game_pk).encode()).digest()):
        if count >= max_rows:
            break
        sample.append(game)
        count += game.rows
    return sample

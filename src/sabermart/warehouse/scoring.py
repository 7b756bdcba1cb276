"""Scores the games that a stored fit has not yet scored as they now stand."""

from collections import defaultdict
from dataclasses import replace
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc
from duckdb import DuckDBPyConnection, DuckDBPyRelation

from sabermart.estimators.base import Artifacts, Estimator
from sabermart.fits.store import LAKE, load_fit
from sabermart.warehouse import prediction
from sabermart.warehouse.invocation import Invocation
from sabermart.warehouse.tables import column_list, digest_of, is_one_of

# By game: a number that changes with the fit or with the game's inputs.
Versions = dict[int, int]


def score_new_games(
    session: DuckDBPyConnection, this: Any, estimator: Estimator, fits: DuckDBPyRelation, rows: DuckDBPyRelation
) -> DuckDBPyRelation:
    """The key, `season`, the estimator's outputs and `scored_as` for each of `rows`. A season with no fit gets none.

    An incremental model gets only the games whose scores change, and loses those that are gone.
    """
    run = Invocation.of(session)
    estimator = run.configured(estimator)
    types = dict.fromkeys((*estimator.key, "season"), "integer") | estimator.outputs | {"scored_as": "ubigint"}
    scores = f"{this.identifier}_new"
    layout = ", ".join(f'"{name}" {kind}' for name, kind in types.items())
    session.execute(f"create or replace temp table {scores} ({layout})")
    if run.is_empty:
        return session.table(scores)

    held: Versions = {}
    if run.is_incremental and _layout(previous := session.sql(f"from {this}")) == _layout(session.table(scores)):
        held, rows = dict(run.stale(previous).select("game_pk, scored_as").distinct().fetchall()), run.stale(rows)
    elif run.is_incremental:
        session.execute(f"create or replace table {this} ({layout})")

    columns = [*estimator.key, "season", *estimator.inputs]
    for season, versions in _wanted_versions(fits, rows, columns).items():
        if due := {game: version for game, version in versions.items() if held.pop(game, None) != version}:
            chosen = _served_by(rows, season).filter(is_one_of(due))
            query = chosen.select(column_list(columns)).order(column_list(estimator.key)).sql_query()
            # A cursor of its own, since inserting would end a stream that was open on the session's.
            with session.cursor() as reader:
                stream = reader.sql(query).to_arrow_reader(prediction.BATCH_ROWS)
                for scored in prediction.predict_games(*_as_fitted(estimator, season), stream):
                    session.from_arrow(_stamped(scored, due)).insert_into(scores)
    if held:
        session.execute(f"delete from {this} where season >= {run.first_stale_season} and {is_one_of(held)}").fetchall()
    return session.table(scores)


def score_stale_seasons(
    session: DuckDBPyConnection, estimator: Estimator, fits: DuckDBPyRelation, rows: DuckDBPyRelation
) -> DuckDBPyRelation:
    """`rows` with the estimator's outputs beside them, for a small table that is made of seasons and not of games."""
    run = Invocation.of(session)
    estimator = run.configured(estimator)
    rows = run.stale(rows) if run.is_incremental else rows
    scored = []
    for (season,) in fits.filter("is_fitted").select("season").fetchall():
        if table := _served_by(rows, season).to_arrow_table():
            inputs = table.select(["season", *estimator.inputs])
            scored.append(prediction.with_outputs(table, *_as_fitted(estimator, season), inputs))
    outputs = ", ".join(f'null::{kind} as "{name}"' for name, kind in estimator.outputs.items())
    return session.from_arrow(pa.concat_tables(scored)) if scored else rows.select(f"*, {outputs}").limit(0)


def _as_fitted(estimator: Estimator, season: int | None) -> tuple[Estimator, Artifacts]:
    """A borrowed fit was made under its lender's settings."""
    fit = load_fit(estimator.name, season)
    return estimator if fit.card["source"] == LAKE else replace(estimator, **fit.card["settings"]), fit.artifacts


def _served_by(rows: DuckDBPyRelation, season: int | None) -> DuckDBPyRelation:
    """The rows that the fit of `season` scores. A fit without one scores them all."""
    return rows if season is None else rows.filter(f"season = {season}")


def _layout(rows: DuckDBPyRelation) -> list[tuple[str, str]]:
    return list(zip(rows.columns, map(str, rows.types), strict=True))


def _wanted_versions(fits: DuckDBPyRelation, rows: DuckDBPyRelation, columns: list[str]) -> dict[int | None, Versions]:
    """By the season of the fit that scores them, which is None for a fit of all seasons."""
    wanted: dict[int | None, Versions] = defaultdict(dict)
    if model_ids := dict(fits.filter("is_fitted").select("season, model_id").fetchall()):
        digests = rows.aggregate(f"game_pk, season, {digest_of(rows, columns)}", "game_pk, season")
        for game, season, digest in digests.fetchall():
            if (scope := None if None in model_ids else season) in model_ids:
                wanted[scope][game] = digest ^ int(model_ids[scope], 16)
    return wanted


def _stamped(scores: pa.Table, versions: Versions) -> pa.Table:
    position = pc.index_in(scores["game_pk"], pa.array(versions, scores["game_pk"].type))
    return scores.append_column("scored_as", pa.array(versions.values(), pa.uint64()).take(position))

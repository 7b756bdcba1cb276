"""Scores the games that a stored fit has not yet scored as they now stand, and keeps the rest."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc
from duckdb import DuckDBPyConnection, DuckDBPyRelation
from joblib import Parallel, cpu_count, delayed

from sabermart.estimators.base import Artifacts, Estimator
from sabermart.estimators.tasks import use_one_thread_per_task
from sabermart.warehouse.fit_table import stored_artifacts
from sabermart.warehouse.fitting import configured
from sabermart.warehouse.tables import (
    BuildSettings,
    column_list,
    digest_of,
    is_one_of,
    of_games,
    previous_table,
    to_arrow,
    to_columns,
)

# Bounds memory whatever the size of the lake.
BATCH_ROWS = 100_000


def score_new_games(
    session: DuckDBPyConnection, this: Any, estimator: Estimator, fits: DuckDBPyRelation, rows: DuckDBPyRelation
) -> DuckDBPyRelation:
    """The key, the estimator's outputs and `scored_as` for each of `rows`. A season with no fit gets no rows."""
    settings = BuildSettings.read(session)
    estimator = configured(estimator, settings)
    previous = previous_table(session, this)
    if settings.is_empty and previous is not None:
        return previous

    types = dict.fromkeys(estimator.key, "integer") | estimator.outputs | {"scored_as": "ubigint"}
    layout = ", ".join(f'"{name}" {kind}' for name, kind in types.items())
    scores = f"{this.identifier}_rows"
    session.execute(f"create or replace temp table {scores} ({layout})")
    if previous is None or settings.is_full_refresh or previous.columns != list(types):
        previous = session.table(scores)

    columns = [*estimator.key, "season", *estimator.inputs]
    wanted = _wanted_versions(fits, rows, columns)
    held = dict(previous.select("game_pk, scored_as").distinct().fetchall())
    current = []
    for model_id, versions in wanted.items():
        current += [game for game, version in versions.items() if held.get(game) == version]
        due = {game: version for game, version in versions.items() if held.get(game) != version}
        if due:
            use_one_thread_per_task()
            score = partial(_score, estimator, stored_artifacts(fits, model_id), due)
            query = of_games(rows, due).select(column_list(columns)).order(column_list(estimator.key)).sql_query()
            # A cursor of its own, since inserting would end a stream that was open on the session's.
            with session.cursor() as reader:
                for batches in _rounds(reader.sql(query).to_arrow_reader(BATCH_ROWS)):
                    scored = Parallel(n_jobs=-1, backend="threading")(delayed(score)(batch) for batch in batches)
                    session.from_arrow(pa.concat_tables(scored, promote_options="permissive")).insert_into(scores)
    return of_games(previous, current).union(session.table(scores))


def store_scores(session: DuckDBPyConnection, this: Any, scores: DuckDBPyRelation) -> None:
    """Makes the model's table equal to what `score_new_games` returned, leaving unchanged games where they lie."""
    previous = previous_table(session, this)
    view = f"{this.identifier}_wanted"
    session.register(view, scores)
    if previous is None or BuildSettings.read(session).is_full_refresh or _layout(previous) != _layout(scores):
        session.execute(f"create or replace table {this} as from {view}").fetchall()
    else:
        held, wanted = (set(rows.select("game_pk, scored_as").distinct().fetchall()) for rows in (previous, scores))
        session.execute(f"delete from {this} where {is_one_of(game for game, _ in held - wanted)}").fetchall()
        session.execute(
            f"insert into {this} from {view} where {is_one_of(game for game, _ in wanted - held)}"
        ).fetchall()
    session.unregister(view)


def _layout(rows: DuckDBPyRelation) -> list[tuple[str, str]]:
    return list(zip(rows.columns, map(str, rows.types), strict=True))


def _wanted_versions(fits: DuckDBPyRelation, rows: DuckDBPyRelation, columns: list[str]) -> dict[str, dict[int, int]]:
    """By model id and game: a number that changes with the model or with the game's inputs."""
    model_ids = dict(fits.filter("is_fitted").select("season, model_id").fetchall())
    wanted: dict[str, dict[int, int]] = defaultdict(dict)
    for game, season, digest in rows.aggregate(
        f"game_pk, season, {digest_of(rows, columns)}", "game_pk, season"
    ).fetchall():
        if model_id := model_ids.get(season) or model_ids.get(None):
            wanted[model_id][game] = digest ^ int(model_id, 16)
    return wanted


def _rounds(stream: pa.RecordBatchReader) -> Iterator[list[pa.Table]]:
    """A batch of whole games for each core, from rows sorted by game."""
    batches: list[pa.Table] = []
    unfinished = stream.schema.empty_table()
    for chunk in stream:
        table = pa.concat_tables([unfinished, pa.Table.from_batches([chunk])])
        last_game_starts = pc.index(table["game_pk"], table["game_pk"][-1]).as_py()
        unfinished = table.slice(last_game_starts)
        if len(batches) == cpu_count():
            yield batches
            batches = []
        if last_game_starts:
            batches.append(table.slice(0, last_game_starts))
    yield [*batches[:-1], pa.concat_tables([*batches[-1:], unfinished])]


def _score(estimator: Estimator, artifacts: Artifacts, versions: dict[int, int], batch: pa.Table) -> pa.Table:
    rows = to_columns(batch)
    predicted = estimator.predict(artifacts, rows)
    table = to_arrow(
        {name: rows[name] for name in estimator.key} | {name: predicted[name] for name in estimator.outputs}
    )
    position = pc.index_in(batch["game_pk"], pa.array(versions, batch["game_pk"].type))
    return table.append_column("scored_as", pa.array(versions.values(), pa.uint64()).take(position))


def score_every_row(
    estimator: Estimator, fits: DuckDBPyRelation, rows: DuckDBPyRelation
) -> DuckDBPyRelation | pa.Table:
    """`rows` with a pooled model's outputs beside them, for a small table that is not made of games."""
    artifacts = stored_artifacts(fits)
    if not artifacts:
        outputs = ", ".join(f'null::{kind} as "{name}"' for name, kind in estimator.outputs.items())
        return rows.select(f"*, {outputs}").limit(0)
    table = rows.to_arrow_table()
    for name, values in estimator.predict(artifacts, to_columns(table.select(["season", *estimator.inputs]))).items():
        table = table.append_column(name, pa.array(values))
    return table

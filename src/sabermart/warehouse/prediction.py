"""Runs an estimator over rows of any number, in bounded memory and on every core."""

from collections.abc import Iterator
from itertools import islice

import pyarrow as pa
import pyarrow.compute as pc
from joblib import Parallel, cpu_count, delayed

from sabermart.estimators.base import Artifacts, Estimator
from sabermart.estimators.tasks import use_one_thread_per_task
from sabermart.warehouse.tables import to_arrow, to_columns

BATCH_ROWS = 100_000


def predict_games(estimator: Estimator, artifacts: Artifacts, stream: pa.RecordBatchReader) -> Iterator[pa.Table]:
    """The key, the season and the estimator's outputs, from rows that are sorted by game."""
    return _predict(estimator, artifacts, _rounds(stream))


def predict_rows(estimator: Estimator, artifacts: Artifacts, stream: pa.RecordBatchReader) -> Iterator[pa.Table]:
    """The same from rows in any order, for an estimator that looks at one row at a time."""
    batches = (pa.Table.from_batches([batch]) for batch in stream)
    return _predict(estimator, artifacts, iter(lambda: list(islice(batches, cpu_count())), []))


def _predict(estimator: Estimator, artifacts: Artifacts, rounds: Iterator[list[pa.Table]]) -> Iterator[pa.Table]:
    def predict(batch: pa.Table) -> pa.Table:
        return with_outputs(batch.select([*estimator.key, "season"]), estimator, artifacts, batch)

    use_one_thread_per_task()
    for batches in rounds:
        scored = Parallel(n_jobs=min(len(batches), cpu_count()), backend="threading")(map(delayed(predict), batches))
        yield pa.concat_tables(scored, promote_options="permissive")


def with_outputs(table: pa.Table, estimator: Estimator, artifacts: Artifacts, inputs: pa.Table) -> pa.Table:
    predicted = to_arrow(estimator.predict(artifacts, to_columns(inputs)))
    for name in estimator.outputs:
        table = table.append_column(name, predicted[name])
    return table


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

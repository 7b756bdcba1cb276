"""Runs independent fits side by side.

Each task uses one thread. That keeps results the same on any number of cores or machines, and
boosters on small tables scale better across fits than within one.
"""

from collections.abc import Callable, Iterable
from typing import TypeVar

from joblib import Parallel, delayed
from threadpoolctl import threadpool_limits

Result = TypeVar("Result")


def use_one_thread_per_task() -> None:
    """Limits the numerical libraries loaded so far. Never undone, since another model may be running."""
    threadpool_limits(1)


def run_tasks(tasks: Iterable[Callable[[], Result]]) -> list[Result]:
    """Results in order. Put long tasks first. A task may be sent to a cluster: make it a `functools.partial`."""
    return Parallel(n_jobs=-1, prefer="threads", batch_size=1)(delayed(_run)(task) for task in tasks)


def _run(task: Callable[[], Result]) -> Result:
    # Again here, for a cluster's workers.
    use_one_thread_per_task()
    return task()

"""Runs independent fits side by side.

Each task uses one thread. That keeps results the same on any number of cores or machines, and
boosters on small tables scale better across fits than within one.
"""

from collections.abc import Callable, Iterable
from typing import TypeVar

from joblib import Parallel, delayed

Result = TypeVar("Result")


def run_tasks(tasks: Iterable[Callable[[], Result]]) -> list[Result]:
    """Results in order. Put long tasks first. A task may be sent to a cluster: make it a `functools.partial`."""
    return Parallel(n_jobs=-1, prefer="threads", batch_size=1)(delayed(task)() for task in tasks)

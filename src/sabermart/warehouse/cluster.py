"""Sends fits to an existing Dask cluster, when SABERMART_CLUSTER names one."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

from joblib import parallel_config

from sabermart.errors import SabermartError

CONNECT_SECONDS = 5


@contextmanager
def fitting_workers() -> Iterator[None]:
    """Within this, `run_tasks` uses the cluster. Dask reruns the tasks of a worker that is lost."""
    address = os.environ.get("SABERMART_CLUSTER")
    if not address:
        yield
        return
    try:
        from distributed import Client
    except ImportError:
        raise SabermartError('A cluster needs the `cluster` extra: pip install ".[cluster]"') from None
    try:
        client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError):
        raise SabermartError(f"No Dask scheduler answers at {address}.") from None
    with client, parallel_config(backend="dask", client=client):
        yield

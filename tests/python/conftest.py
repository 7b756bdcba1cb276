import os
import sys

import duckdb
import pytest
from filelock import FileLock
from support import load_league, run_sabermart

from sabermart.home import Home
from sabermart.simulate import simulate

os.environ["DO_NOT_TRACK"] = "1"
MAIN = sys.modules["__main__"]


@pytest.fixture(autouse=True)
def own_main_module():
    """Streamlit's test runner leaves its script as `__main__`, which child processes would then run."""
    sys.modules["__main__"] = MAIN


@pytest.fixture(scope="session")
def league():
    """The simulated league that `warehouse` was built from, with its planted skills."""
    return simulate(seed=0)


@pytest.fixture(scope="session")
def built_home(league, tmp_path_factory):
    """A home that is built once for all test processes. Copy it before writing to it."""
    base = tmp_path_factory.getbasetemp()
    shared = base.parent if os.environ.get("PYTEST_XDIST_WORKER") else base
    home = Home(shared / "simulated")
    with FileLock(shared / "simulated.lock"):
        if not home.published.exists():
            load_league(home, league)
            run_sabermart(home, "build")
    return home


@pytest.fixture(scope="session")
def warehouse(built_home):
    """A read-only connection to the simulated league's published tables."""
    with duckdb.connect(built_home.published, read_only=True) as connection:
        yield connection

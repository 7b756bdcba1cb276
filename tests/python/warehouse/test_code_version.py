"""An estimator's version follows what its code does, however that code is reached."""

import ast
import gc
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from sabermart.estimators.base import pack, unpack
from sabermart.fits.code_version import code_version, library_versions

SOLVER = '''"""Solves."""
import numpy

class Solver:
    """Of things."""

    def steps(self, limit=1):
        """How many."""
        return limit if limit in {"a", "b"} else 2
'''


@pytest.fixture
def version(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    (tmp_path / "own").mkdir()
    (tmp_path / "own/__init__.py").touch()

    def of(solver, model="from own.solver import Solver"):
        (tmp_path / "own/solver.py").write_text(solver)
        (tmp_path / "own/model.py").write_text(model)
        return code_version("own.model")

    return of


@pytest.mark.parametrize(
    "model",
    [
        "from own.solver import Solver",
        "import own.solver as solver",
        "from own import (\n    solver,\n)",
        "from . import solver",
        "from .solver import *",
        "def fit():\n    from own.solver import Solver",
    ],
)
def test_every_form_of_import_is_followed(version, model):
    assert version(SOLVER, model) != version(SOLVER.replace("else 2", "else 3"), model)
    assert library_versions("own.model") == {"numpy": np.__version__}


@pytest.mark.parametrize(
    ("old", "new", "matters"),
    [
        ("Solves.", "Solves,\nslowly.", False),
        ("Of things.", "Of\n\nthings.", False),
        ('"""How many."""', "# Few.", False),
        ("limit=1", "limit=2", True),
        ('"b"', '"c"', True),
        (" in {", " not in {", True),
    ],
)
def test_only_an_edit_to_the_code_itself_counts(version, old, new, matters):
    assert (version(SOLVER) != version(SOLVER.replace(old, new))) == matters


def test_versions_and_stored_arrays_can_be_read_from_several_threads():
    def yield_to_another_thread(phase, details):
        if sys._getframe(1).f_code is ast.parse.__code__:
            time.sleep(0.001)

    stored = pack({str(index): np.arange(3) for index in range(50)})
    jobs = [lambda: code_version("sabermart.estimators.execution.smooth"), lambda: len(unpack(stored))]
    thresholds = gc.get_threshold()
    gc.callbacks.append(yield_to_another_thread)
    gc.set_threshold(20)
    try:
        with ThreadPoolExecutor(4) as pool:
            results = list(pool.map(lambda job: job(), jobs * 12))
    finally:
        gc.callbacks.remove(yield_to_another_thread)
        gc.set_threshold(*thresholds)
    assert len(set(results)) == 2

"""When a stored fit is kept, and which games are scored again, shown on a model that predicts a mean."""

import ast
import gc
import json
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import ClassVar

import duckdb
import numpy as np
import pytest

from sabermart.estimators.base import Estimator, Fitted, pack, unpack
from sabermart.home import Home
from sabermart.warehouse import code_version, scoring
from sabermart.warehouse.fitting import fit_if_due
from sabermart.warehouse.plugin import sql_memory

rows_scored = []


@dataclass(frozen=True)
class Mean(Estimator):
    name, family, inputs, targets = "mean", "test", ("x",), ("y",)
    outputs: ClassVar = {"predicted": "double"}
    min_rows: int = 50

    def fit(self, rows):
        return Fitted({"mean": pack({"mean": rows["y"].mean()})})

    def predict(self, artifacts, rows):
        rows_scored.append(len(rows["x"]))
        assert (np.unique(rows["game_pk"], return_counts=True)[1] == 10).all(), "a game was split"
        return {"predicted": rows["x"] + unpack(artifacts["mean"])["mean"]}


class This(str):
    database, schema = "memory", "main"
    identifier = property(str)


class Project:
    def __init__(self):
        self.session = duckdb.connect()
        self.session.execute(
            """
            create table changed_seasons (season integer);
            create table rows as select range // 10 as game_pk, range % 10 as at_bat_number, 1 as pitch_number,
                2024 as season, true as is_training, range::double as x, range % 2 as y from range(1000)
            """
        )

    def build(self, change="select 1", **overrides):
        """Whether it refitted, and how many rows it scored."""
        session = self.session
        settings = {"is_full_refresh": False, "is_empty": False, "refit_share": 0.05, "model_settings": {}} | overrides
        session.execute("create or replace table build_settings as select ? as settings", [json.dumps(settings)])
        session.execute(change).fetchall()
        rows_scored.clear()
        before = getattr(self, "fit", {}).get("fitted_at")
        fits = fit_if_due(session, This("fits"), Mean(), session.table("rows"))
        [self.fit] = fits.to_pylist()
        session.register("fits_now", fits)
        session.execute("create or replace table fits as from fits_now")
        scores = scoring.score_new_games(session, This("scores"), Mean(), session.table("fits"), session.table("rows"))
        returned = sorted(scores.fetchall())
        scoring.store_scores(session, This("scores"), scores)
        assert sorted(session.table("scores").fetchall()) == returned
        return self.fit["fitted_at"] != before, sum(rows_scored)


@pytest.fixture
def project(monkeypatch):
    monkeypatch.setattr(scoring, "BATCH_ROWS", 64)
    project = Project()
    assert project.build() == (True, 1000)
    return project


@pytest.mark.parametrize(
    ("change", "refits", "scored"),
    [
        ("select 1", False, 0),
        ("update rows set x = nextafter(x, 1e9) where x > 0", False, 0),
        ("update rows set x = -1 where game_pk = 7", False, 10),
        ("insert into rows select * replace (game_pk + 100 as game_pk) from rows where game_pk < 5", False, 50),
        ("insert into rows select * replace (game_pk + 100 as game_pk) from rows where game_pk < 6", True, 1060),
        ("insert into rows select * replace (100 as game_pk, 2025 as season) from rows where game_pk = 0", True, 1010),
        ("update rows set y = 1 - y", True, 1000),
        ("delete from rows where game_pk = 3", False, 0),
    ],
)
def test_a_change_to_the_data(project, change, refits, scored):
    assert project.build(change) == (refits, scored)
    assert len(project.session.table("scores")) == len(project.session.table("rows"))


def test_settings_and_full_refresh_refit(project):
    assert project.build(is_full_refresh=True) == (True, 1000)
    assert project.build(model_settings={"mean": {"max_rows": 200}})[0]
    assert project.fit["training_rows"] == 200


def test_too_little_data_says_what_is_needed_and_drops_old_scores(project):
    project.build("delete from rows where game_pk > 1")
    assert project.fit["reason"] == "needs 50 rows from unfiltered regular-season games and has 20"
    assert len(project.session.table("scores")) == 0


def test_the_code_version_follows_imports_and_ignores_comments(tmp_path, monkeypatch):
    monkeypatch.setattr(code_version, "SOURCE_ROOT", tmp_path)
    (tmp_path / "sabermart").mkdir()
    (tmp_path / "sabermart/model.py").write_text("from sabermart.solver import STEPS")

    def version(solver):
        (tmp_path / "sabermart/solver.py").write_text(solver)
        return code_version.code_version("sabermart.model")

    assert version("STEPS = 1") == version("STEPS = 1  # few") != version("STEPS = 2")


def test_versions_and_stored_arrays_can_be_read_from_several_threads():
    def yield_to_another_thread(phase, details):
        if sys._getframe(1).f_code is ast.parse.__code__:
            time.sleep(0.001)

    stored = pack({str(index): np.arange(3) for index in range(50)})
    jobs = [lambda: code_version.code_version("sabermart.estimators.execution.smooth"), lambda: len(unpack(stored))]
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


def test_sql_gets_more_memory_for_a_large_lake(tmp_path):
    home = Home(tmp_path)
    assert sql_memory(home) == "2000MB"
    home.lake.mkdir()
    with (home.lake / "large.parquet").open("wb") as file:
        file.truncate(1_200_000_000)
    assert sql_memory(home) == "3300MB"

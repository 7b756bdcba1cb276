"""When a stored fit is kept, and which games are scored again, shown on a model that predicts a mean."""

import json
import shutil
import subprocess
import sys
from dataclasses import dataclass
from typing import ClassVar

import duckdb
import numpy as np
import pytest
from support import environment

from sabermart.errors import SabermartError
from sabermart.estimators.base import Estimator, Fitted, pack, unpack
from sabermart.fits import due, store
from sabermart.home import Home
from sabermart.reference.shipped import CARD
from sabermart.warehouse import fitting, prediction, scoring
from sabermart.warehouse.work import sql_memory

rows_scored = []


@dataclass(frozen=True)
class Mean(Estimator):
    __module__ = "sabermart.estimators.base"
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
    identifier = property(str)


class Project:
    """Stands in for dbt: its pre-hook, and its delete+insert."""

    def __init__(self):
        self.session, self.fit = duckdb.connect(), {}
        self.league_wide_games = [[2024, 0, 600]]
        self.session.execute(
            """
            create table scores (of_an_older_layout integer);
            create table rows as select range // 10 as game_pk, range % 10 as at_bat_number, 1 as pitch_number,
                2024 as season, true as is_training, range::double as x, range % 2 as y from range(1000)
            """
        )

    def build(self, change="select 1", version="first", first_stale_season=0, **overrides):
        """Whether it refitted, and how many rows it scored."""
        session = self.session
        told = {"is_full_refresh": False, "is_empty": False, "is_incremental": True, "refit_share": 0.05}
        session.execute(
            f"""
            set variable invocation = '{json.dumps(told | {"model_settings": {}, "train_through": 9999} | overrides)}';
            set variable league_wide_games = {self.league_wide_games};
            set variable first_stale_season = {first_stale_season}; set variable project_version = '{version}'; {change}
            """
        ).fetchall()
        rows_scored.clear()
        before = self.fit.get("fitted_at")
        fits = fitting.fit_if_due(session, This("fits"), Mean(), session.table("rows"))
        *_, self.fit = fits.to_pylist() or [{"fitted_at": None}]
        scoring.score_new_games(session, This("scores"), Mean(), session.from_arrow(fits), session.table("rows"))
        session.execute("delete from scores where game_pk in (select game_pk from scores_new)").fetchall()
        session.execute("insert into scores from scores_new").fetchall()
        return self.fit["fitted_at"] != before, sum(rows_scored)


@pytest.fixture
def project(monkeypatch, tmp_path):
    monkeypatch.setenv("SABERMART_HOME", str(tmp_path))
    monkeypatch.setattr(prediction, "BATCH_ROWS", 64)
    project = Project()
    assert project.build() == (True, 1000)
    return project


def copies(games):
    return f"insert into rows select * replace (game_pk + 100 as game_pk) from rows where game_pk < {games}"


@pytest.mark.parametrize(
    ("change", "refits", "scored"),
    [
        ("select 1", False, 0),
        ("update rows set x = nextafter(x, 1e9) where x > 0", False, 0),
        ("update rows set x = -1 where game_pk = 7", False, 10),
        (copies(5), False, 50),
        (copies(6), True, 1060),
        ("insert into rows select * replace (100 as game_pk, 2025 as season) from rows where game_pk = 0", True, 1010),
        ("update rows set y = 1 - y", True, 1000),
        ("delete from rows where game_pk = 3", False, 0),
    ],
)
def test_a_change_to_the_data(project, change, refits, scored):
    assert project.build(change) == (refits, scored)
    assert len(project.session.table("scores")) == len(project.session.table("rows"))


def test_an_edit_refits_if_it_changes_one_games_features_and_not_otherwise(project):
    assert project.build("update rows set x = -1 where game_pk = 7") == (False, 10)
    assert project.build(copies(1), version="edited elsewhere") == (False, 10)
    assert project.build("update rows set x = -1 where game_pk = 8", version="edited here") == (True, 1010)


def test_settled_seasons_are_not_read_again_and_still_count(project):
    project.build("update rows set x = -1 where game_pk = 7")
    assert project.build("update rows set x = 0", first_stale_season=2025) == (False, 0)
    assert project.fit["changed_share"] == 0.01


def test_settings_a_library_and_full_refresh_refit(project, monkeypatch):
    assert project.build(is_full_refresh=True, is_incremental=False) == (True, 1000)
    assert project.build(model_settings={"mean": {"max_rows": 200}})[0]
    assert project.fit["training_rows"] == 200
    assert len(list((Home.from_environment().models / "mean").iterdir())) == 1
    monkeypatch.setattr(due, "installed_version", lambda library: "99")
    assert project.build(model_settings={"mean": {"max_rows": 200}})[0]


@pytest.mark.parametrize("file", ["mean", store.CARD, store.GAMES])
def test_a_fit_with_a_file_cut_short_is_made_again(project, file):
    (store.load_fit("mean").folder / file).write_text("")
    assert project.build()[0]


def test_an_empty_build_keeps_the_fit_and_its_scores(project):
    fit = project.fit
    project.build("create table all_rows as from rows; delete from rows", is_empty=True)
    project.fit = fit
    assert project.build("insert into rows from all_rows") == (False, 0)


def test_a_fit_outlasts_the_work_folder(project):
    shutil.rmtree(Home.from_environment().work)
    assert project.build(copies(1)) == (False, 10)


def test_too_little_data_says_what_is_needed_and_drops_the_fit_and_its_scores(project):
    project.build("delete from rows where game_pk > 1")
    assert project.fit["reason"] == "needs 50 rows from unfiltered regular-season games and has 20"
    assert len(project.session.table("scores")) == 0
    with pytest.raises(SabermartError, match="no fit of mean"):
        store.load_fit("mean")


def test_a_fit_is_loaded_without_dbt_and_predicts_what_was_published(built_home, warehouse):
    script = """if True:
        import sys, numpy as np
        from sabermart.fits.store import load_fit
        fit = load_fit("win_expectancy")
        state = dict(season=2024, scheduled_innings=9, has_automatic_runner=True, inning=9, is_bottom=True, outs=2)
        rows = {name: np.array([value]) for name, value in (state | dict(base_code=0, home_lead=0)).items()}
        assert "dbt" not in sys.modules and fit.card["libraries"]["numpy"] == np.__version__
        print(fit.predict(rows)["home_win_prob"][0])"""
    printed = subprocess.check_output([sys.executable, "-c", script], env=environment(built_home))
    [(published,)] = warehouse.sql(
        "select home_win_prob from win_expectancy where (season, rule_set, inning, is_bottom, outs, bases, home_lead)"
        " = (2024, 'nine_innings_automatic_runner', 9, true, 2, '___', 0)"
    ).fetchall()
    assert float(printed) == pytest.approx(published)


def test_sql_gets_more_memory_for_a_large_lake(tmp_path):
    home = Home(tmp_path)
    assert sql_memory(home) == "2000MB"
    home.lake.mkdir()
    with (home.lake / "large.parquet").open("wb") as file:
        file.truncate(1_200_000_000)
    assert sql_memory(home) == "5100MB"


@pytest.fixture
def lending(project, monkeypatch, tmp_path):
    """The project's own fit, of mean 0.5, has become the reference set's, and its rows now have a mean of 10."""
    shutil.move(tmp_path / "models", tmp_path / "set/models")
    (tmp_path / "set" / CARD).write_text("{}")
    monkeypatch.setenv("SABERMART_REFERENCE", str(tmp_path / "set"))
    monkeypatch.setattr("sabermart.estimators.base.Mean", Mean, raising=False)
    project.session.execute("update rows set y = 10")
    return project


def source_and_mean(project, season=2024):
    [(mean,)] = project.session.sql(
        f"select min(predicted - x) from scores natural join rows where season = {season}"
    ).fetchall()
    return project.fit["source"], mean


def test_a_season_borrows_until_it_can_stand_for_the_league(lending):
    lending.build(model_settings={"mean": {"min_rows": 10**6}})
    assert source_and_mean(lending) == ("reference", 0.5)
    assert lending.build("delete from rows where game_pk < 50") == (False, 0)
    lending.league_wide_games = [[2024, 600, 600]]
    lending.build()
    assert source_and_mean(lending) == ("lake", 10)


def test_a_short_season_borrows_from_the_lakes_last_whole_one_and_teaches_it_nothing(lending, monkeypatch):
    lending.league_wide_games = [[2024, 600, 600], [2025, 100, 600]]
    lending.build("update rows set season = 2025, y = 20 where game_pk >= 50")
    assert source_and_mean(lending, 2025) == ("lake", 10)
    monkeypatch.setattr(Mean, "earlier_seasons", 0)
    lending.build()
    assert source_and_mean(lending, 2025) == ("earlier season", 10)
    monkeypatch.setattr(Mean, "enough_games", 100)
    lending.build()
    assert source_and_mean(lending, 2025) == ("lake", 20)


def test_a_forecast_borrows_no_fit_that_saw_a_held_out_season(lending, monkeypatch):
    monkeypatch.setattr(Mean, "is_forecast", True)
    lending.build(train_through=2023)
    assert lending.fit["source"] == "lake"

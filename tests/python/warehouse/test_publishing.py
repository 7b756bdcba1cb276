"""Readers see the last good file, whatever happens to a build."""

import resource
import subprocess
import sys
import time

import duckdb
import pytest
from support import copy_of, environment, load_pitches, query, run_dbt, run_sabermart

from sabermart import published
from sabermart.home import Home

BUILD = [sys.executable, "-m", "sabermart", "build"]


@pytest.fixture(scope="module")
def waiting(league, tmp_path_factory):
    """Two games published, and two more waiting in the lake."""
    home = Home(tmp_path_factory.mktemp("waiting"))
    games = league.pitches.game_pk.unique()
    load_pitches(home, league.pitches[league.pitches.game_pk.isin(games[:2])])
    run_sabermart(home, "build")
    load_pitches(home, league.pitches[league.pitches.game_pk.isin(games[2:4])])
    return home


@pytest.fixture
def home(waiting, tmp_path):
    return copy_of(waiting, tmp_path / "home")


def games_published(home):
    counts = query(home.published, "select count(distinct game_pk) as n from pitches union select count(*) from games")
    [count] = counts.n
    return count


def has_logged(home, text):
    log = home.work / "logs" / "dbt.log"
    return lambda: log.exists() and text in log.read_text()


def test_a_build_killed_at_any_stage_leaves_the_old_file_and_the_rerun_finishes(home):
    draft = home.work / "draft.duckdb"
    stages = [
        has_logged(home, "START seed"),
        has_logged(home, "model main.int_pitches"),
        has_logged(home, "model main.score_"),
        draft.exists,
    ]
    with published.connect(home) as reader:
        for is_reached in stages:
            for log in (home.work / "logs").iterdir():
                log.unlink()
            with subprocess.Popen(BUILD, env=environment(home), stderr=subprocess.DEVNULL) as build:
                while not is_reached():
                    assert build.poll() is None
                    time.sleep(0.01)
                if is_reached is stages[0]:
                    assert "Another load, fetch or build" in run_sabermart(home, "build", check=False).stderr
                build.kill()
            assert games_published(home) == 2
        run_sabermart(home, "build")
        assert games_published(home) == 4
        assert reader.sql("select count(*) from games").fetchall() == [(2,)]


def test_a_full_disk_a_partial_build_and_an_empty_one_publish_nothing(home):
    def fill_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (home.published.stat().st_size // 2,) * 2)

    full = subprocess.run(BUILD, env=environment(home), preexec_fn=fill_disk, capture_output=True, text=True)
    assert full.returncode == 1
    assert "Nothing was published" in full.stderr
    assert "Traceback" not in full.stderr
    assert "Not published: only a whole" in run_dbt(home, "build", "--select", "+games").stdout
    assert "Not published: an --empty build" in run_dbt(home, "run", "--empty", "--select", "+plays").stdout
    assert games_published(home) == 2
    run_sabermart(home, "build")
    assert games_published(home) == 4


def test_a_model_no_better_than_a_constant_fails_the_build(built_home, tmp_path):
    home = copy_of(built_home, tmp_path / "home")
    with duckdb.connect(home.work / "build.duckdb") as work:
        work.execute("update model_cards set held_out_loss = constant_loss where model_name = 'framing_neutral'")
        work.execute("update model_calibration set predicted = predicted / 2 where model_name = 'framing_neutral'")
    tested = run_dbt(home, "test", "--select", "models_beat_a_constant", "models_are_calibrated", check=False)
    assert "Failure in test models_beat_a_constant" in tested.stdout
    assert "Failure in test models_are_calibrated" in tested.stdout


def test_every_table_and_column_is_described_and_old_drivers_can_read_the_file(warehouse):
    undescribed = warehouse.sql(
        """
        select table_name, column_name from duckdb_columns() where not internal and coalesce(comment, '') = ''
        union all select table_name, null from duckdb_tables() where coalesce(comment, '') = ''
        """
    )
    assert undescribed.fetchall() == []
    seasonless = warehouse.sql(
        "select table_name from duckdb_columns() where not internal "
        "group by all having not bool_or(column_name = 'season')"
    )
    assert {name for (name,) in seasonless.fetchall() if not name.startswith("model_")} == {
        "players",
        "table_keys",
        "club_codes",
        "lower_is_better",
    }
    [(tags,)] = warehouse.sql("select tags from duckdb_databases() where path is not null").fetchall()
    assert tags["storage_version"].startswith("v1.0.0")

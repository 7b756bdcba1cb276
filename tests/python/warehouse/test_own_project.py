"""A user's own project on top of ours, and a home that an earlier release built."""

import io
import subprocess
import tarfile

import pytest
from support import ROOT, assert_same_tables, load_pitches, query, run_dbt, run_sabermart

from sabermart.home import Home

RELEASED = "f0eb6eb"


@pytest.fixture
def pitches(league):
    games = league.pitches.groupby("game_year").game_pk.min()
    return league.pitches[league.pitches.game_pk.isin(games)]


def test_own_models_are_tested_published_and_kept(pitches, tmp_path):
    home, project = Home(tmp_path / "home"), tmp_path / "my 'own' modèles"
    load_pitches(home, pitches)
    run_sabermart(home, "init", str(project))
    assert "already there" in run_sabermart(home, "init", str(project), check=False).stderr
    (project / "grades.csv").write_text("season,grade\n2023,A\n")
    (project / "models/graded.sql").write_text("from 'grades.csv'")
    (project / "models/graded.yml").write_text(
        "models: [{name: graded, columns: [{name: season, data_tests: [unique]}, {name: gone, description: Gone}]}]"
    )
    (project / "models/counted.sql").write_text(
        "{{ config(materialized='incremental') }} select season, count(*) as n, now()::varchar as built"
        " from {{ ref('pitches') }} where {{ sabermart.in_stale_seasons() }} group by season"
    )
    (project / "models/appended.sql").write_text(
        "{{ config(materialized='incremental') }} select season, game_pk from {{ ref('games') }}"
        " {% if is_incremental() %} where game_pk not in (select game_pk from {{ this }}) {% endif %}"
    )
    run_sabermart(home, "build", cwd=project)
    assert query(home.published, "from two_strike_pitches").pitches.sum() == (pitches.strikes == 2).sum()
    assert len(query(home.published, "from table_keys where table_name = 'two_strike_pitches'")) == 3
    counted = query(home.published, "from counted order by season")

    # From elsewhere, after the file has changed and an upgrade has moved the package.
    (project / "grades.csv").write_text("season,grade\n2023,B\n")
    (project / "dbt_packages/sabermart").unlink()
    (project / "dbt_packages/sabermart").symlink_to(tmp_path / "old installation")
    latest = pitches[pitches.game_year == 2024]
    load_pitches(home, latest.assign(game_pk=latest.game_pk + 1))
    run_sabermart(home, "build")
    refreshed = query(home.published, "from counted order by season")
    assert list(refreshed.n) == [counted.n[0], 2 * counted.n[1]] and refreshed.built[0] == counted.built[0]
    assert len(query(home.published, "from appended")) == 3
    run_sabermart(home, "export", "csv", str(tmp_path / "out"), "--table", "graded")
    assert "2023,B" in (tmp_path / "out/graded.csv").read_text()

    (project / "grades.csv").write_text("season,grade\n2023,C\n2023,D\n")
    assert "unique_graded_season failed" in run_sabermart(home, "build", check=False).stderr
    assert list(query(home.published, "from graded").grade) == ["B"]
    run_dbt(home, "docs", "generate", "--no-compile", project=project)
    assert "model.my_baseball.two_strike_pitches" in (home.work / "target/catalog.json").read_text()


def test_a_home_built_by_the_released_version_upgrades_by_itself(pitches, tmp_path):
    archive = subprocess.run(["git", "archive", RELEASED], cwd=ROOT, capture_output=True)
    if archive.returncode:
        pytest.skip("needs the repository's history")
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(tmp_path / "released", filter="data")
    old, new = Home(tmp_path / "old"), Home(tmp_path / "new")
    pitches.to_parquet(tmp_path / "pitches.parquet")
    for home, settings in ((old, {"PYTHONPATH": str(tmp_path / "released/src")}), (new, {})):
        run_sabermart(home, "load", str(tmp_path / "pitches.parquet"), **settings)
        run_sabermart(home, "build", **settings)
    assert "settled_games" in set(query(old.work / "build.duckdb", "show tables").name)

    assert "`sabermart build` is due" in run_sabermart(old, "status").stdout
    run_sabermart(old, "build")
    assert_same_tables(old, new)
    assert "settled_games" not in set(query(old.work / "build.duckdb", "show tables").name)

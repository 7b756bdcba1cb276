"""The reading commands, the seeds' queries and the evidence tables, on the simulated league."""

import csv
import re
import subprocess
import sys

import pandas as pd
import pytest
from support import ROOT, copy_of, environment, query, run_dbt, run_sabermart

from sabermart.errors import SabermartError
from sabermart.leaderboards import BOARDS, is_lower_better, leaderboard, metrics_of


def test_the_seeds_can_be_regenerated_in_their_own_layout(built_home, tmp_path):
    home = copy_of(built_home, tmp_path / "home")
    run_dbt(home, "compile", "--select", "path:analyses/seeds")
    for seed in ("run_values", "contact_run_values"):
        sql = (home.work / f"target/compiled/sabermart/analyses/seeds/regenerate_{seed}.sql").read_text()
        fresh, shipped = query(home.published, sql), pd.read_csv(ROOT / f"seeds/{seed}.csv")
        assert fresh.drop(columns="run_value").select_dtypes(exclude=float).values.tolist() == (
            shipped.drop(columns="run_value").select_dtypes(exclude=float).values.tolist()
        )
        assert fresh.run_value.corr(shipped.run_value) > 0.98


def test_leaders_come_best_first_in_the_direction_of_their_percentiles(warehouse):
    checked = 0
    for of, metrics in metrics_of(warehouse).items():
        for metric in (name for name in metrics if f"{name}_percentile" in metrics):
            _, rows = leaderboard(warehouse, metric, of=of, minimum=0, limit=1000)
            sql = f"select corr({metric}, {metric}_percentile) from {BOARDS[of].table}"
            [(direction,)] = warehouse.sql(sql).fetchall()
            assert (rows[0][-1] - rows[-1][-1]) * direction > 0, (of, metric)
            checked += 1
    assert checked > 15


def test_fewer_home_runs_allowed_lead_and_no_description_contradicts_a_declared_direction(warehouse):
    for of, sign in (("pitchers", 1), ("batters", -1)):
        home_runs = [sign * row[-1] for row in leaderboard(warehouse, "home_runs", of=of, limit=1000)[1]]
        assert home_runs == sorted(home_runs) and home_runs[0] < home_runs[-1]
    for of, metrics in metrics_of(warehouse).items():
        for metric, description in metrics.items():
            if said := re.search(r"(lower|higher) is better", description.lower()):
                assert is_lower_better(warehouse, BOARDS[of], metric) == (said[1] == "lower"), (of, metric)


def test_a_player_is_qualified_in_every_table_or_in_none_and_relievers_lead_in_stuff(warehouse):
    for role, tables in (
        ("batter", ["contact_batters", "projections_batters"]),
        ("pitcher", ["contact_pitchers", "projections_pitchers", "pitch_quality_pitchers"]),
    ):
        flags = " union ".join(f"select season, {role}_id, is_qualified from {t}" for t in [f"{role}_seasons", *tables])
        assert not warehouse.sql(f"select season, {role}_id from ({flags}) group by all having count(*) > 1").fetchall()
    relievers = warehouse.sql("select name from pitcher_seasons group by name having sum(games_started) = 0").df().name
    for metric, has_relievers in (("stuff_pro", True), ("ra9", False)):
        assert relievers.isin([row[2] for row in leaderboard(warehouse, metric, limit=1000)[1]]).any() == has_relievers


def test_leaders_filter_by_season_minimum_and_team(built_home, league):
    team = league.pitches.home_team.iloc[0]
    options = ["--season", "2023", "--min", "100", "--team", team.lower(), "--format", "csv"]
    done = run_sabermart(built_home, "leaders", "woba", *options)
    rows = list(csv.DictReader(done.stdout.splitlines()))
    assert "Simulated" in done.stderr
    assert len(rows) > 5
    assert all(r["season"] == "2023" and int(r["plate_appearances"]) >= 100 and team in r["teams"] for r in rows)


def test_a_misspelt_metric_gets_a_suggestion_and_a_team_stays_text(warehouse):
    with pytest.raises(SabermartError, match="Did you mean qc_plus"):
        leaderboard(warehouse, "qcplus")
    assert leaderboard(warehouse, "woba", team="x') or true --")[1] == []


def test_leaders_imports_neither_dbt_nor_a_data_library(built_home):
    command = [sys.executable, "-X", "importtime", "-m", "sabermart", "leaders", "stuff_pro"]
    done = subprocess.run(command, env=environment(built_home), capture_output=True, text=True, check=True)
    assert "duckdb" in done.stderr
    assert not re.search(r"\| +(dbt|pandas|xgboost|catboost)$", done.stderr, re.MULTILINE)


def test_the_table_reference_is_current():
    written = subprocess.run(
        [sys.executable, ROOT / "docs/write_table_reference.py", "--print"], capture_output=True, text=True, check=True
    )
    assert written.stdout == (ROOT / "docs/tables.md").read_text(), "run `make docs`"


def test_validation_agrees_with_an_independent_weighted_spearman(warehouse):
    pitchers = warehouse.sql(
        "select season, pitcher_id, innings, fip, ra9 from pitcher_seasons where innings >= 20"
    ).df()
    pairs = pitchers[pitchers.season == 2023].merge(pitchers[pitchers.season == 2024], on="pitcher_id")
    # Repeating a row for each out is the same as weighting it by innings.
    repeated = pairs.loc[pairs.index.repeat((3 * (pairs.innings_x + pairs.innings_y)).round().astype(int))]
    rows = (
        warehouse.sql("from metric_validation where subject = 'pitcher' and test = 'prediction' and population = 'all'")
        .df()
        .set_index("metric")
    )
    assert rows.index.is_unique
    assert rows.correlation["fip"] == pytest.approx(repeated.fip_x.corr(repeated.ra9_y, method="spearman"), abs=1e-6)
    assert list(rows.model_saw_compared_season[["fip", "stuff_pro", "qc_plus"]]) == [False, True, False]

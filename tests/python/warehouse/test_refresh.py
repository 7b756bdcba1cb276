"""What a second build refits, rescores and leaves alone."""

import shutil
from datetime import timedelta

import duckdb
import pandas as pd
import pytest
from support import ROOT, assert_same_tables, copy_of, fit_times, load_pitches, query, run_dbt, run_sabermart

from sabermart.simulate import simulate
from sabermart.warehouse.project import PROJECT_CODE


def later_day(league, days):
    """The league's last games, played again under new ids some days on."""
    last = league.pitches[league.pitches.game_date == league.pitches.game_date.max()]
    return last.assign(game_pk=last.game_pk + 1000 * days, game_date=last.game_date + timedelta(days))


def test_an_unchanged_warehouse_is_not_built_again(built_home):
    published = built_home.published.stat().st_mtime_ns
    assert "Nothing is due" in run_sabermart(built_home, "status").stdout
    assert "Nothing to build" in run_sabermart(built_home, "build").stdout
    assert built_home.published.stat().st_mtime_ns == published


def test_day_by_day_builds_equal_one_build_under_the_same_models(built_home, league, tmp_path):
    first, second = later_day(league, 1), later_day(league, 2)
    revised = first.assign(release_speed=first.release_speed + 2, launch_speed=first.launch_speed - 5)
    daily, at_once = copy_of(built_home, tmp_path / "daily"), copy_of(built_home, tmp_path / "at once")

    load_pitches(daily, first)
    assert "is due, for changes to the lake" in run_sabermart(daily, "status").stdout
    run_sabermart(daily, "build")
    grade = f"select avg(stuff_pro) as grade from pitch_quality_pitches where game_pk = {first.game_pk.iloc[0]}"
    before_revision = query(daily.published, grade).grade[0]
    load_pitches(daily, pd.concat([revised, second]))
    run_sabermart(daily, "build")

    with duckdb.connect(at_once.work / "build.duckdb") as work:
        work.execute("drop table settled_games")
        for (scores,) in work.sql("select table_name from duckdb_tables() where table_name like 'score%'").fetchall():
            work.execute(f"drop table {scores}")
    load_pitches(at_once, pd.concat([revised, second]))
    run_sabermart(at_once, "build")

    assert fit_times(daily) == fit_times(at_once) == fit_times(built_home)
    assert abs(query(daily.published, grade).grade[0] - before_revision) > 0.01
    assert_same_tables(daily, at_once)


def test_a_new_season_refits_pooled_models_and_no_old_seasons(built_home, tmp_path):
    home = copy_of(built_home, tmp_path / "home")
    load_pitches(home, simulate(seed=1, seasons=(2026,), games_per_season=4).pitches)
    assert "a season has begun" in run_sabermart(home, "status").stdout
    run_sabermart(home, "build")

    before, after = fit_times(built_home), fit_times(home)
    refitted = {(name, season) for name, season in before if before[name, season] != after[name, season]}
    assert refitted >= {("pitch_events", 0), ("pitch_values", 0), ("win_expectancy", 0), ("execution_transitions", 0)}
    # The pitcher projection follows the pooled pitch grades that it is made of.
    assert {name for name, season in refitted if season} <= {"pitcher_projection"}
    scored = query(
        home.published, "select count(stuff_pro) / count(*) as share from pitch_quality_pitches where season = 2026"
    )
    assert scored.share[0] > 0.99


def test_editing_seeds_reprices_and_refits_only_what_learned_from_them(built_home, tmp_path):
    home, project = copy_of(built_home, tmp_path / "home"), tmp_path / "checkout"
    (project / "tests").mkdir(parents=True)
    for part in ("seeds", *PROJECT_CODE):
        (shutil.copytree if (ROOT / part).is_dir() else shutil.copy)(ROOT / part, project / part)

    def edit(seed, rows, column, change):
        table = pd.read_csv(project / "seeds" / seed)
        table.loc[table.eval(rows), column] += change
        table.to_csv(project / "seeds" / seed, index=False)

    edit("linear_weights.csv", "season == 2024", "home_run_weight", 0.5)
    edit("contact_run_values.csv", "contact_outcome == 'home_run'", "run_value", 0.5)
    assert "Published" in run_dbt(home, "build", project=project).stdout

    def means(home):
        sql = "select season, avg(expected_wobacon) as contact from contact_batters group by season order by season"
        return query(home.published, sql).contact

    assert means(home)[0] == pytest.approx(means(built_home)[0], abs=1e-9)
    assert means(home)[1] > means(built_home)[1] + 0.01
    before, after = fit_times(built_home), fit_times(home)
    refitted = {name for name, season in before if before[name, season] != after[name, season]}
    assert {"pitch_values"} <= refitted <= {"pitch_values", "batter_projection", "pitcher_projection"}

"""What a second build refits, rescores and leaves alone."""

import shutil
from datetime import timedelta

import pandas as pd
import pytest
from support import ROOT, assert_same_tables, copy_of, fit_times, load_pitches, query, run_dbt, run_sabermart

from sabermart.home import Home
from sabermart.simulate import simulate
from sabermart.warehouse import last_build
from sabermart.warehouse.project import files_of


def later_day(league, days):
    """The league's last games, played again under new ids some days on."""
    last = league.pitches[league.pitches.game_date == league.pitches.game_date.max()]
    return last.assign(game_pk=last.game_pk + 1000 * days, game_date=last.game_date + timedelta(days))


def checkout(folder):
    for file in (*files_of(ROOT), ROOT / "profiles.yml"):
        (folder / file.relative_to(ROOT)).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(file, folder / file.relative_to(ROOT))
    return folder


def forget_earlier_builds(home):
    """Only the fitted models are kept."""
    shutil.rmtree(home.work)


def history_written(home):
    [history] = home.work.glob("before_*.duckdb")
    return history.stat().st_mtime_ns


def games_of(league, season, chosen):
    pitches = league.pitches[league.pitches.game_year == season]
    return pitches[pitches.game_pk.isin(pitches.game_pk.unique()[chosen])]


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

    forget_earlier_builds(at_once)
    load_pitches(at_once, pd.concat([revised, second]))
    run_sabermart(at_once, "build")

    assert fit_times(daily) == fit_times(at_once) == fit_times(built_home)
    assert abs(query(daily.published, grade).grade[0] - before_revision) > 0.01
    assert history_written(daily) == history_written(built_home) != history_written(at_once)
    assert_same_tables(daily, at_once)


def test_a_pooled_refit_for_the_latest_seasons_games_regrades_earlier_seasons(built_home, league, tmp_path):
    home = copy_of(built_home, tmp_path / "home")
    again = games_of(league, league.pitches.game_year.max(), slice(league.pitches.game_pk.nunique() // 10))
    load_pitches(home, again.assign(game_pk=again.game_pk + 5000))
    run_sabermart(home, "build")
    afresh = copy_of(home, tmp_path / "afresh")
    forget_earlier_builds(afresh)
    run_sabermart(afresh, "build")

    assert fit_times(home)["pitch_events", 0] != fit_times(built_home)["pitch_events", 0]
    assert_same_tables(home, afresh)


def test_a_name_learned_later_and_a_revised_game_reach_an_earlier_season(league, tmp_path):
    home = Home(tmp_path / "home")
    first, last = league.pitches.game_year.agg(["min", "max"])
    old = games_of(league, first, slice(2)).assign(player_name=None, des=None)
    new = games_of(league, last, slice(1)).assign(player_name=None, des=None)

    def earlier_season(column):
        run_sabermart(home, "build")
        return query(home.published, f"select {column} as value from pitches where season = {first}").value[0]

    load_pitches(home, pd.concat([old, new]))
    assert earlier_season("bool_and(pitcher_name like 'Player %')")
    appearance = new.assign(game_pk=new.game_pk + 5000, game_date=new.game_date + timedelta(1))
    load_pitches(home, appearance.assign(pitcher=old.pitcher.iloc[0], player_name="Paige, Satchel", game_type="S"))
    assert earlier_season("bool_or(pitcher_name = 'Satchel Paige')")
    load_pitches(home, games_of(league, first, slice(1, 2)).assign(release_speed=104.0))
    assert earlier_season("median(release_speed) filter (where release_speed > 103)") == 104
    run_sabermart(home, "remove", "--game", str(old.game_pk.iloc[-1]), "--yes")
    run_sabermart(home, "remove", "--season", str(last), "--yes")
    assert earlier_season("count(distinct game_pk)") == 1
    assert query(home.published, f"select sum(games) as games from team_seasons where season = {first}").games[0] == 2
    assert list(query(home.published, "select season from pitches union select season from games").season) == [first]


def test_edits_in_a_checkout(league, tmp_path):
    home, project = Home(tmp_path / "home"), checkout(tmp_path / "checkout")
    load_pitches(home, pd.concat([games_of(league, season, slice(1)) for season in (2023, 2024)]))
    model, described = project / "models/marts/own.sql", project / "models/marts/core/plays.yml"

    def write_model(column):
        model.write_text(
            "{{ config(materialized='incremental', contract={'enforced': false}, post_hook='create or replace table"
            " hooked as select 1') }}"
            f" select season, {column}, now() as built from {{{{ ref('plays') }}}} where {{{{ in_stale_seasons() }}}}"
        )

    def build():
        run_dbt(home, "build", "--exclude-resource-type", "unit_test", project=project)
        return query(home.published, "select * replace (built::varchar as built) from own order by all")

    (tmp_path / "notes.txt").write_text("note\nfirst\n")
    (project / "models/notes.sql").write_text(f"from read_csv('{tmp_path}/notes.txt')")
    write_model("inning")
    first = build()
    assert set(first.season) == {2023, 2024} and len(query(home.work / "build.duckdb", "from hooked")) == 1

    # A description is published, and rebuilds no row.
    described.write_text(described.read_text().replace("One row per change", "A row for each change"))
    assert build().equals(first)
    assert query(home.published, "from duckdb_tables() where table_name = 'plays'").comment[0].startswith("A row for")

    # An edit can be run and looked at alone. Undone, it leaves no trace.
    write_model("outs")
    assert "Not published" in run_dbt(home, "run", "--select", "own", project=project).stdout
    assert "outs" in query(home.work / "build.duckdb", "from own")
    assert "2023" in run_dbt(home, "show", "--select", "own", "--output", "json", project=project).stdout
    write_model("inning")
    assert build().drop(columns="built").equals(first.drop(columns="built"))
    assert last_build.changes_since(home, project) == ["whatever your own models read"]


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
    home, project = copy_of(built_home, tmp_path / "home"), checkout(tmp_path / "checkout")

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

"""Whatever is loaded builds, and `model_status` explains what is missing."""

import pandas as pd
import pytest
from support import load_pitches, query, run_dbt, run_sabermart

from sabermart.home import Home


def test_an_empty_lake_says_how_to_fill_it(tmp_path):
    home = Home(tmp_path)
    built = run_sabermart(home, "build", check=False)
    assert built.returncode == 1
    assert "sabermart fetch" in built.stderr
    bare = run_dbt(home, "build", check=False)
    assert bare.returncode != 0
    assert "The lake is empty" in bare.stdout
    assert not home.published.exists()


def test_one_day_with_odd_rows_builds_and_counts_them(league, tmp_path):
    home = Home(tmp_path / "l'été 2024")
    day = league.pitches[league.pitches.game_date == league.pitches.game_date.max()].reset_index(drop=True)
    day.loc[0, "balls"] = 4
    day.loc[1, "pitch_type"] = "ZZ"
    # A catcher who is replaced after one pitch.
    day.loc[day.description.eq("ball").idxmax(), "fielder_2"] = 999_999
    day.loc[2, ["plate_x", "plate_z", "vx0", "release_speed"]] = None
    day.loc[day.events.eq("field_out").idxmax(), "events"] = "abducted"
    load_pitches(home, day)
    run_sabermart(home, "build")

    found = query(home.published, "select oddity, found from data_quality").set_index("oddity").found
    assert list(found[["count_past_full", "unknown_pitch_type", "unknown_event"]]) == [1, 1, 1]
    assert found["pitch_not_tracked"] == day.plate_x.isna().sum()
    assert len(query(home.published, "from pitches")) == len(day)
    assert len(query(home.published, "from players where player_id = 999999")) == 1
    assert (
        query(home.published, "select sum(home_runs) as n from batting_lines").n[0] == day.events.eq("home_run").sum()
    )
    assert query(home.published, "from execution_plate_appearances").unscored_reason.notna().all()
    reasons = query(home.published, "select reason from model_status where not is_fitted").reason
    assert len(reasons) > 5
    assert reasons.str.contains("needs").all()
    assert "not fitted: needs" in run_sabermart(home, "status").stdout


def test_one_batters_export_builds_with_his_name_and_no_figure_from_the_plays_that_it_happens_to_show(league, tmp_path):
    home = Home(tmp_path)
    player = league.pitches.batter.mode()[0]
    name = league.players.set_index("player_id").name[player]
    rows = league.pitches[(league.pitches.batter == player) & (league.pitches.game_year == 2024)]
    # Older exports lack the release extension too. Without the mark of simulation, it borrows the reference set.
    rows = rows.drop(columns=["release_extension", "is_simulated"])
    load_pitches(home, rows.assign(player_name=", ".join(name.split()[::-1])))
    run_sabermart(home, "build")

    assert list(query(home.published, f"from players where name = '{name}'").player_id) == [player]
    assert query(home.published, "from plate_appearances where event_source = 'inferred'").empty
    [season] = query(home.published, "from batter_seasons").itertuples()
    assert pd.isna(season.wpa) and pd.isna(season.execution_score_flat) and abs(season.woba_luck) < 0.1
    assert season.qc_plus != pytest.approx(100) and 0 < season.expected_execution_score_percentile <= 100


def test_a_search_filtered_by_result_trains_only_what_it_is_a_fair_sample_for(league, tmp_path):
    home, pitches = Home(tmp_path), league.pitches
    in_play = pitches[(pitches.game_year == 2023) & (pitches.description == "hit_into_play")].head(4_000)
    called_strikes = pitches[(pitches.game_year == 2024) & (pitches.description == "called_strike")]
    load_pitches(home, pd.concat([in_play, called_strikes]))
    run_sabermart(home, "build")

    trained = query(home.published, "from model_status where training_rows > 0 and family != 'projections'").model_name
    assert set(trained) == {"contact_outcomes", "contact_players", "deserved_outcomes"}


def test_a_file_with_only_the_required_columns_builds_and_a_misspelt_model_is_refused(league, tmp_path):
    home = Home(tmp_path)
    required = "game_pk at_bat_number pitch_number game_date game_type pitcher batter description inning"
    load_pitches(home, league.pitches[f"{required} inning_topbot outs_when_up balls strikes".split()].head(3_000))
    misspelt = run_sabermart(home, "build", "--vars", "{model_settings: {framing: {folds: 2}}}", check=False)
    assert "names no model of model_status: framing" in misspelt.stderr
    run_sabermart(home, "build")
    assert len(query(home.published, "from pitches")) == 3_000

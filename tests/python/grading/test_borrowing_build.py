"""A build of one pitcher's export, which cannot stand for the league."""

import numpy as np
import pandas as pd
import pytest
from support import load_pitches, query, run_sabermart

import sabermart
from sabermart.home import Home

KEY = ["game_pk", "at_bat_number", "pitch_number"]


def test_an_export_is_measured_against_the_reference_set_just_as_grade_measures_it(export, tmp_path):
    home, games = Home(tmp_path), export.game_pk.unique()
    rows = export.assign(
        player_name="Paige, Satchel",
        game_type=np.where(export.game_pk == games[0], "S", "R"),
        arm_angle=export.arm_angle.mask(export.game_pk == games[1]),
        pitch_type=export.pitch_type.mask(export.index % 97 == 0),
    )
    later = export[export.game_pk == games[2]].assign(game_pk=1, game_date=pd.Timestamp("2026-05-01").date())
    later["vz0"] = later["vx0"] = None
    rows = pd.concat([rows, later.astype(export.dtypes.drop("game_date").to_dict())], ignore_index=True)
    load_pitches(home, rows)
    run_sabermart(home, "build")

    assert set(query(home.published, "from model_status").source) == {"reference"}
    assert set(query(home.published, "from pitcher_seasons").name) == {"Satchel Paige"}
    status = run_sabermart(home, "status").stdout
    assert "borrowed from the reference set" in status
    assert "2026 is measured against the reference set's 2024" in status
    opening = query(home.published, "from run_expectancy where outs + base_code + balls + strikes = 0")
    assert list(opening.expected_runs) == pytest.approx([0.49, 0.49], abs=0.01)
    assert query(home.published, "from pitch_quality_pitches where season = 2026").is_held_out.all()
    assert query(home.published, "from framing_catchers").framing_runs.abs().max() > 0
    assert query(home.published, "from projections_pitchers where season = 2024").projected_ra9.between(2, 7).all()

    graded = sabermart.grade(rows, by="pitch")
    assert graded.stuff_pro[rows.game_type.eq("S") & rows.pitch_type.notna()].notna().all()
    for table, columns in {
        "pitch_quality_pitches": ["stuff_pro", "pitch_pro", *graded.filter(regex="^(?!neutral).*_prob$")],
        "contact_batted_balls": ["qc_plus"],
        "framing_pitches": ["neutral_strike_prob"],
    }.items():
        built = query(home.published, f"from {table}").set_index(KEY)[columns]
        assert built.notna().all(axis=1).mean() > 0.9
        np.testing.assert_allclose(graded.set_index(KEY).loc[built.index, columns], built, atol=1e-6, rtol=0)

    shown = ["pitches", "stuff_pro_plus", "pitch_pro_plus", "stuff_pro_percentile", "stuff_whiff_rate"]
    built = query(home.published, "from pitch_quality_arsenals where is_qualified").set_index(["season", "pitch_type"])
    arsenals = sabermart.grade(rows[rows.game_type == "R"]).set_index(["season", "pitch_type"])
    assert len(built) > 1
    np.testing.assert_allclose(arsenals.loc[built.index, shown].astype(float), built[shown].astype(float), atol=1e-5)


def test_a_refresh_of_a_short_season_borrows_from_the_earlier_one_that_it_does_not_rebuild(league, tmp_path):
    home, pitches = Home(tmp_path), league.pitches.drop(columns=["is_simulated", "home_team", "away_team"])
    earlier, later = (games.unique() for _, games in pitches.groupby("game_year").game_pk)
    for games in ([*earlier[:3], later[0]], [later[1]]):
        load_pitches(home, pitches[pitches.game_pk.isin(games)])
        run_sabermart(home, "build", "--vars", "{league_games: 3}")

    assert list(query(home.published, "from season_yardsticks").source) == ["lake", "earlier season"]
    states = "select * exclude (season) from run_expectancy where season = {} order by all"
    own, borrowed = (query(home.published, states.format(season)) for season in (2023, 2024))
    assert len(own) and own.equals(borrowed)


def test_a_simulated_league_borrows_nothing(warehouse):
    assert warehouse.sql("select source from model_status union select source from season_yardsticks").fetchall() == [
        ("lake",)
    ]

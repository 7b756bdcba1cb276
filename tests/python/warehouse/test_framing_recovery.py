import numpy as np
import pytest


def with_skill(warehouse, league, table, role):
    skills = league.skills[league.skills.role == role]
    return warehouse.sql(f"from {table}").df().merge(skills, left_on=f"{role}_id", right_on="player_id")


def test_catchers_are_ranked_by_their_planted_skill(warehouse, league):
    catchers = with_skill(warehouse, league, "framing_catchers", "catcher")
    assert catchers.framing_runs_per_1000.corr(catchers.skill) > 0.85
    assert (catchers.expected_strike_difference / catchers.called_pitches).corr(catchers.skill) > 0.75
    assert catchers.edge_extra_strikes_per_100.corr(catchers.skill) > 0.8


def test_umpires_zones_follow_their_planted_generosity(warehouse, league):
    umpires = with_skill(warehouse, league, "framing_umpires", "umpire")
    assert umpires.extra_strikes_per_100.corr(umpires.skill) > 0.85
    assert umpires.zone_size_sq_in.corr(umpires.skill) > 0.8
    assert umpires.zone_size_sq_in.between(350, 650).all()


def test_framing_runs_are_against_the_seasons_average(warehouse):
    seasons = warehouse.sql("select sum(framing_runs), sum(abs(framing_runs)) from framing_catchers group by season")
    net, gross = np.transpose(seasons.fetchall())
    assert net / gross == pytest.approx(0, abs=0.05)


def test_a_call_is_worth_its_surprise_and_a_good_framer_has_bad_games(warehouse):
    calls = warehouse.sql("from framing_pitches where game_type = 'R'").df()
    for runs in (calls.framing_runs, calls.umpire_runs):
        assert ((runs > 0) == calls.is_strike).all()
        assert runs[calls.is_strike & (calls.neutral_strike_prob < 0.02)].mean() > 0.11
    catchers = (
        warehouse.sql("from framing_catchers order by framing_runs desc").df().set_index(["season", "catcher_id"])
    )
    sums = calls.groupby(["season", "catcher_id"]).framing_runs.sum()
    assert list(sums[catchers.index]) == pytest.approx(list(catchers.observed_framing_runs))
    by_game = calls[calls.catcher_id == catchers.index[0][1]].groupby("game_pk").framing_runs.sum()
    assert 0.5 < (by_game > 0).mean() < 1

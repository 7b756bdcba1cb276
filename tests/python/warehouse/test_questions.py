"""The queries in analyses/questions, against answers worked out from the simulator's own rows and planted skills."""

import re
from pathlib import Path

import pandas as pd
import pytest
from support import ROOT

from sabermart.simulate.contact import HITS

QUESTIONS = ROOT / "analyses/questions"
GAME_AND_HALF = ["game_pk", "inning", "inning_topbot"]


@pytest.fixture
def answer(warehouse, request):
    """Of the question that the test is named after."""
    return warehouse.sql((QUESTIONS / f"{request.node.name.removeprefix('test_')}.sql").read_text()).df()


@pytest.fixture(scope="module")
def pitches(league):
    names = league.players.set_index("player_id").name
    rows = league.pitches.rename(columns={"game_year": "season"})
    return rows.assign(
        batter_name=rows.batter.map(names),
        pitcher_name=rows.pitcher.map(names),
        is_swing=rows.description.isin(["foul", "swinging_strike", "hit_into_play"]),
        is_plate_appearance=rows.events.notna() & (rows.events != "truncated_pa"),
        runners=rows[["on_1b", "on_2b", "on_3b"]].notna().sum(axis=1),
    )


@pytest.fixture(scope="module")
def plate_appearances(pitches):
    weights = pd.read_csv(ROOT / "seeds/linear_weights.csv").set_index("season").filter(like="_weight")
    prices = weights.rename(columns=lambda name: name.removesuffix("_weight")).stack().rename("woba")
    return pitches[pitches.is_plate_appearance].join(prices, on=["season", "events"]).fillna({"woba": 0})


def planted(league, role, names):
    """In standard deviations."""
    ids = pd.concat([league.players.set_index("name").player_id, league.games.groupby("umpire_name").umpire_id.first()])
    skills = league.skills[league.skills.role == role].set_index("player_id").skill
    return names.map(ids).map(skills / skills.std())


def at(figures, answer, *keys):
    return list(figures.loc[list(answer[list(keys)].itertuples(index=False, name=None))])


def test_every_question_has_a_test_and_needs_no_join():
    tests = Path(__file__).read_text()
    for question in QUESTIONS.glob("*.sql"):
        assert f"def test_{question.stem}(" in tests
        assert not re.search(r"\bjoin\b", question.read_text())


def test_best_framers_on_the_edges(answer, league):
    skills = planted(league, "catcher", answer.name)
    assert skills[0] > 1 and skills.mean() > 0.6


def test_widest_zones(answer, league):
    skills = planted(league, "umpire", answer.name)
    assert skills[0] > 1 and skills.mean() > 0.6
    assert list(answer.games) == at(league.games.groupby(["season", "umpire_name"]).size(), answer, "season", "name")


def test_best_pitches(answer, league, pitches):
    assert planted(league, "pitcher", answer.name).mean() > 1
    thrown = pitches.groupby(["season", "pitcher_name", "pitch_type"]).size()
    assert list(answer.pitches) == at(thrown, answer, "season", "name", "pitch_type")
    assert (answer.velocity_effect + answer.movement_effect < 0).all()


def test_command_over_stuff(answer, league):
    """Nobody is given command, so these are the pitchers without stuff."""
    assert planted(league, "pitcher", answer.name).mean() < -0.6


def test_biggest_plays(answer, pitches):
    late = pitches[pitches.inning >= 8]
    turnarounds = late[
        (late.bat_score <= late.fld_score) & (late.post_bat_score >= late.fld_score) & late.events.isin(HITS)
    ]
    assert set(zip(answer.game_date.dt.date, answer.batter_name, answer.event, strict=True)) <= set(
        zip(turnarounds.game_date, turnarounds.batter_name, turnarounds.events, strict=True)
    )
    assert answer.wpa[0] > 0.6


def test_bounce_back_pitchers(answer, pitches):
    last = pitches[pitches.season == pitches.season.max()]
    runs_per_batter = (last.post_bat_score - last.bat_score).groupby(last.pitcher_name).sum() / (
        last.groupby("pitcher_name").is_plate_appearance.sum()
    )
    assert runs_per_batter.rank(pct=True)[answer.name].mean() > 0.8
    assert (answer.projected_ra9 < answer.ra9).all()


def test_did_his_slider_change(answer, pitches):
    sliders = pitches[pitches.pitch_type == "SL"]
    _, name = sliders.groupby(["season", "pitcher_name"]).size().idxmax()
    his = sliders[sliders.pitcher_name == name]
    by_month = his.groupby(pd.to_datetime(his.game_date).dt.to_period("M")).release_speed
    assert set(answer.pitcher_name) == {name}
    assert list(answer.sliders) == list(by_month.size())
    assert list(answer.mph) == pytest.approx(list(by_month.mean()), abs=0.051)


def test_fewer_whiffs_than_his_stuff(answer, pitches):
    swings = pitches[pitches.is_swing]
    whiffs = (swings.description == "swinging_strike").groupby([swings.season, swings.pitcher_name])
    assert list(answer.swings) == at(whiffs.size(), answer, "season", "name")
    assert list(answer.whiff_rate) == pytest.approx(at(whiffs.mean(), answer, "season", "name"))
    # Whiffs follow from the pitch alone here, so a gap is noise.
    assert answer.gap.between(-0.07, 0).all()


def test_firemen(answer, pitches):
    entries = pitches.drop_duplicates(["game_pk", "pitcher"])
    opens_inning = entries.index.isin(pitches.drop_duplicates(GAME_AND_HALF).index)
    inherited = entries.runners.mask(opens_inning, 0).groupby([entries.season, entries.pitcher_name])
    assert list(answer.games) == at(inherited.size(), answer, "season", "name")
    assert list(answer.inherited) == at(inherited.sum(), answer, "season", "name")
    assert (answer.entry_leverage > 1).all()


def test_hurt_by_their_park(answer):
    """Every simulated park is the same, so nobody is, beside a spread of 30 points among balls."""
    gain = answer.qc_plus_neutral - answer.qc_plus
    assert gain.is_monotonic_decreasing and gain.between(0, 1).all()


def test_since_the_trade(answer, plate_appearances):
    rows = plate_appearances
    team = rows.home_team.where(rows.inning_topbot == "Bot", rows.away_team)
    stints = rows.groupby(["season", "batter_name", team], sort=False).woba.agg(["mean", "size"])
    changes = stints[stints["size"] >= 100].groupby(["season", "batter_name"])["mean"].diff().dropna().nlargest(10)
    assert list(zip(answer.season, answer.name, answer.team, strict=True)) == list(changes.index) != []
    assert list(answer.woba_change) == pytest.approx(list(changes))


def test_two_strike_chasers(answer, pitches):
    ball_ft = 0.121
    is_in_zone = (pitches.plate_x.abs() <= 17 / 24 + ball_ft) & pitches.plate_z.between(
        pitches.sz_bot - ball_ft, pitches.sz_top + ball_ft
    )
    chases = pitches[(pitches.strikes == 2) & ~is_in_zone].groupby(["season", "batter_name"]).is_swing
    assert list(answer.chase_rate) == pytest.approx(list(chases.mean()[chases.size() >= 150].nlargest(10)))
    assert list(answer.pitches_off_the_plate) == at(chases.size(), answer, "season", "batter_name")


def test_unluckiest_hitters(answer, plate_appearances):
    rows = plate_appearances
    true_luck = (rows.woba_value - rows.estimated_woba_using_speedangle).groupby([rows.season, rows.batter_name]).mean()
    assert pd.Series(at(true_luck.rank(pct=True), answer, "season", "name")).mean() < 0.2
    assert list(answer.placement_luck + answer.fielding_luck) == pytest.approx(list(answer.luck))


def test_what_a_bunt_costs(answer, pitches):
    to_come = pitches.groupby(GAME_AND_HALF).post_bat_score.transform("max") - pitches.bat_score

    def expected_runs(outs, base):
        is_state = (pitches.outs_when_up == outs) & (pitches.runners == 1) & pitches[base].notna()
        return to_come[is_state & (pitches.pitch_number == 1) & (pitches.inning < 9)].groupby(pitches.season).mean()

    assert list(answer.change) == pytest.approx(list(expected_runs(1, "on_2b") - expected_runs(0, "on_1b")))
    assert (answer.change < 0).all()


def test_what_predicts_next_season(answer):
    """Stuff is the only skill that pitchers are given."""
    correlations = answer.set_index("metric").correlation
    assert correlations["stuff_pro"] > max(correlations["ra9"], abs(correlations["location_pro"]), 0.3)


def test_who_fades_the_third_time_through(answer, plate_appearances, pitches):
    batters = pitches.drop_duplicates(["game_pk", "at_bat_number"])
    turns = (batters.groupby(["game_pk", "pitcher"]).cumcount() // 9 + 1).rename("turn")
    rows = plate_appearances.merge(batters[["game_pk", "at_bat_number"]].join(turns))
    third, earlier = (rows[chosen].groupby("pitcher_name").woba for chosen in (rows.turn == 3, rows.turn < 3))
    fades = (third.mean()[third.size() >= 100] - earlier.mean()).nlargest(10).dropna()
    assert list(answer.pitcher_name) == list(fades.index) != []
    assert list(answer.fade) == pytest.approx(list(fades))

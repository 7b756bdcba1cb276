import duckdb
import numpy as np
import pandas as pd
import pytest

from sabermart.errors import SabermartError
from sabermart.simulate import MAX_TEAMS, simulate

HALF_INNING = ["game_pk", "inning", "inning_topbot"]
BASES = ["on_1b", "on_2b", "on_3b"]


@pytest.fixture(scope="module")
def league():
    return simulate(seed=1, seasons=(2025, 2026), teams=6, games_per_season=150)


@pytest.fixture(scope="module")
def pitches(league):
    """Each pitch beside the state before the half-inning's next one."""
    following = league.pitches.groupby(HALF_INNING)[[*BASES, "outs_when_up", "bat_score", "pitcher"]].shift(-1)
    return league.pitches.join(following.add_prefix("next_"))


def test_the_seed_decides_the_league():
    first, again, other = (simulate(seed, teams=3, games_per_season=2) for seed in (5, 5, 6))
    for frame in ("pitches", "games", "players", "skills"):
        pd.testing.assert_frame_equal(getattr(first, frame), getattr(again, frame))
        assert not getattr(first, frame).equals(getattr(other, frame))


@pytest.mark.parametrize(
    "arguments", [{"teams": 1}, {"teams": MAX_TEAMS + 1}, {"games_per_season": 0}, {"seasons": ()}]
)
def test_an_impossible_league_is_refused(arguments):
    with pytest.raises(SabermartError, match="simulated league needs"):
        simulate(**arguments)


def test_the_largest_league_has_distinct_people_outside_real_ids():
    league = simulate(teams=MAX_TEAMS, games_per_season=1)
    assert league.players.name.is_unique
    assert league.skills.player_id.min() > 1_000_000
    assert league.games.game_pk.min() > 1_000_000


def test_written_files_are_complete_and_labelled(league, tmp_path):
    pitches, games, players = league.write(tmp_path / "new")
    labelled = duckdb.connect().execute("select count(*) from read_parquet(?) where is_simulated", [str(pitches)])
    assert labelled.fetchall() == [(len(league.pitches),)]
    assert set(pd.read_csv(games).game_pk) == set(league.pitches.game_pk)
    assert set(pd.read_csv(players).player_id) >= {*league.pitches.batter, *league.pitches.pitcher}


def test_counts_follow_the_calls(pitches):
    assert not pitches.duplicated(["game_pk", "at_bat_number", "pitch_number"]).any()
    is_ball, is_strike = pitches.description == "ball", pitches.type == "S"
    appearance = [pitches.game_pk, pitches.at_bat_number]
    assert (pitches.balls == is_ball.groupby(appearance).cumsum() - is_ball).all()
    assert (pitches.strikes == (is_strike.groupby(appearance).cumsum() - is_strike).clip(upper=2)).all()
    assert ((pitches.events == "walk") == (is_ball & (pitches.balls == 3))).all()
    third_strike = is_strike & (pitches.strikes == 2) & (pitches.description != "foul")
    assert ((pitches.events == "strikeout") == third_strike).all()
    assert (pitches.events.notna() == (pitches.groupby(appearance).cumcount(ascending=False) == 0)).all()


def test_runners_are_conserved_and_never_go_back(pitches):
    plays = pitches[pitches.next_outs_when_up.notna()]
    before = plays[BASES].notna().sum(axis=1) + plays.events.notna()
    after = plays[[f"next_{base}" for base in BASES]].notna().sum(axis=1)
    assert (
        before == after + plays.next_bat_score - plays.bat_score + plays.next_outs_when_up - plays.outs_when_up
    ).all()
    for index, base in enumerate(BASES):
        arrived = plays[plays[f"next_{base}"].notna()]
        assert arrived[["batter", *BASES[: index + 1]]].eq(arrived[f"next_{base}"], axis=0).sum(axis=1).eq(1).all()


def test_half_innings_start_fresh_and_end_on_the_third_out_or_a_walk_off(pitches):
    first, last = pitches.groupby(HALF_INNING).head(1), pitches.groupby(HALF_INNING).tail(1)
    assert (first.outs_when_up == 0).all()
    assert first[["on_1b", "on_3b"]].isna().all(axis=None)
    assert (first.on_2b.notna() == (first.inning > 9)).all()
    walk_off = (last.inning >= 9) & (last.inning_topbot == "Bot") & (last.post_home_score > last.post_away_score)
    outs = {"grounded_into_double_play": 2} | dict.fromkeys(("field_out", "force_out", "strikeout", "truncated_pa"), 1)
    assert (last.outs_when_up + last.events.map(outs) == 3)[~walk_off].all()
    assert (last.post_bat_score == last.bat_score)[~walk_off].all()
    assert walk_off.sum() > 5
    assert (last.post_home_score - last.post_away_score == 1)[walk_off & (last.events != "home_run")].all()


def test_games_end_when_they_are_decided(pitches):
    last = pitches.groupby("game_pk").tail(1)
    assert last.inning.min() == 9 < last.inning.max()
    assert (last.post_home_score != last.post_away_score).all()
    late = pitches[(pitches.inning >= 9) & (pitches.inning_topbot == "Bot")]
    assert (late.home_score <= late.away_score).all()
    extra = pitches[(pitches.inning > 9) & (pitches.inning_topbot == "Top")].groupby(HALF_INNING).head(1)
    assert (extra.home_score == extra.away_score).all()


def test_the_awkward_cases_all_happen(pitches):
    between = pitches[pitches.events.isna()]
    assert (between.next_bat_score > between.bat_score).any(), "a run on a wild pitch"
    assert (between.next_on_2b == between.on_1b).any(), "a steal"
    assert (between.next_outs_when_up > between.outs_when_up).any(), "a runner caught"
    assert (pitches.next_pitcher.notna() & (pitches.next_pitcher != pitches.pitcher)).any(), "a mid-inning reliever"
    assert {"sac_fly", "field_error", "hit_by_pitch", "triple", "truncated_pa"} <= set(pitches.events)
    club = pitches.home_team.where(pitches.inning_topbot == "Bot", pitches.away_team)
    assert club.groupby([pitches.game_year, pitches.batter]).nunique().max() == 2, "a trade"


def test_trajectories_reach_the_plate_of_their_season(pitches):
    def seconds_to(y):
        return (-pitches.vy0 - np.sqrt(pitches.vy0**2 + 2 * pitches.ay * (y - 50))) / pitches.ay

    start, end = seconds_to(pitches.release_pos_y), seconds_to(np.where(pitches.game_year == 2026, 17 / 24, 17 / 12))
    for axis in "xz":
        travel = pitches[f"v{axis}0"] * (end - start) + pitches[f"a{axis}"] * (end**2 - start**2) / 2
        assert (pitches[f"release_pos_{axis}"] + travel - pitches[f"plate_{axis}"]).abs().max() < 0.015
    speed = np.sqrt(sum((pitches[f"v{axis}0"] + pitches[f"a{axis}"] * start) ** 2 for axis in "xyz"))
    assert (speed * 3600 / 5280 - pitches.release_speed).abs().max() < 0.06


def test_rates_are_near_the_major_leagues(pitches):
    shares = pitches.events.value_counts(normalize=True)
    major_league_2024 = {"strikeout": 0.226, "walk": 0.082, "single": 0.142, "double": 0.043, "home_run": 0.030}
    assert shares[list(major_league_2024)].to_dict() == pytest.approx(major_league_2024, rel=0.15, abs=0.01)
    last = pitches.groupby("game_pk").tail(1)
    assert (last.post_home_score + last.post_away_score).mean() == pytest.approx(8.8, rel=0.15)


def test_planted_skills_show_in_both_seasons(league):
    for _, season in league.pitches.merge(league.games[["game_pk", "umpire_id"]]).groupby("game_year"):
        takes = season[season.description.isin(["ball", "called_strike"])]
        is_strike = takes.description == "called_strike"
        spot = [takes.plate_x.abs().round(1), takes.plate_z.round(1)]
        extra_strikes = is_strike - is_strike.groupby(spot).transform("mean")
        observed = {
            "catcher": extra_strikes.groupby(takes.fielder_2).mean(),
            "umpire": extra_strikes.groupby(takes.umpire_id).mean(),
            "batter": season.groupby("batter").launch_speed.mean(),
            "pitcher": (season.description == "swinging_strike").groupby(season.pitcher).mean(),
        }
        for role, planted in league.skills.groupby("role"):
            assert planted.set_index("player_id").skill.corr(observed[role]) > 0.6, role

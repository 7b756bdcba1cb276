import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sabermart.estimators.codes import ENDS, STARTS
from sabermart.estimators.execution.chain import LEAD_CLASSES, MAX_LEAD, STAGES, run_expectancy, solve, to_three_outs
from sabermart.estimators.execution.states import station_to_station
from sabermart.estimators.execution.win_expectancy import WinExpectancy


def moves_of(shares):
    transitions = np.zeros((STARTS, ENDS, 5))
    for start in range(STARTS):
        for bases_gained, share in shares.items():
            transitions[start, *station_to_station(start, bases_gained)] += share
    return to_three_outs(transitions)


def everywhere(moves):
    return np.broadcast_to(moves, (STAGES, 2, LEAD_CLASSES, *moves.shape))


def test_a_game_of_outs_and_home_runs_has_negative_binomial_innings():
    moves, runs = moves_of({0: 0.9, 4: 0.1}), np.arange(30)
    exactly = (runs + 1) * (runs + 2) / 2 * 0.9**3 * 0.1**runs
    # Down by 5 in the last half-inning, fewer runs lose and 5 leave an even game.
    loss = solve(everywhere(moves), 9, False)[8, 1, 0, MAX_LEAD - 5, 1]
    assert loss == pytest.approx(exactly[:5].sum() + exactly[5] / 2, rel=1e-9)
    assert run_expectancy(moves)[0] == pytest.approx(runs @ exactly)


@settings(max_examples=10, derandomize=True, deadline=None)
@given(st.floats(0.6, 0.8), st.sampled_from([7, 9]), st.booleans())
def test_equal_teams_are_even_and_a_bigger_lead_is_never_worse(outs, innings, has_automatic_runner):
    odds = solve(
        everywhere(moves_of({0: outs, 1: (1 - outs) * 0.8, 4: (1 - outs) * 0.2})), innings, has_automatic_runner
    )
    assert odds[0, 0, 0, MAX_LEAD] == pytest.approx([0.5, 0.5], abs=1e-6)
    assert odds[-1, 0, 2 * has_automatic_runner, MAX_LEAD] == pytest.approx([0.5, 0.5], abs=1e-6)
    assert (np.diff(odds[..., 1]) <= 1e-12).all()
    assert odds[innings - 1, 1, :, MAX_LEAD + 1, 1].max() == 0


def test_the_trailing_teams_chance_keeps_its_digits_in_a_rout():
    two_outs_down_25 = solve(everywhere(moves_of({0: 0.9, 4: 0.1})), 9, False)[8, 1, 16, MAX_LEAD - 25, 0]
    # 26 straight home runs win it; 25 and an out leave an even game.
    assert two_outs_down_25 == pytest.approx(0.1**26 + 0.1**25 * 0.9 * 0.5, rel=1e-9, abs=0)


def simulated_plays(games):
    """Nine full innings each. 2024 has fewer hits than 2023, and a club that trails late faces better pitching."""
    rng, plays = np.random.default_rng(0), []
    for game_pk in range(games):
        season, lead = 2023 + 2 * game_pk // games, 0
        for half in range(18):
            state, sign = 0, 2 * (half % 2) - 1
            while state < STARTS:
                hit = (0.33 if season == 2023 else 0.30) - 0.08 * (half >= 12 and sign * lead < 0)
                luck = rng.random() / hit
                end, runs = station_to_station(state, 0 if luck > 1 else 1 if luck > 0.25 else 4)
                plays.append((game_pk, season, half // 2 + 1, half % 2, *divmod(state, 8), lead, end, runs))
                state, lead = end, lead + sign * runs
    names = ("game_pk", "season", "inning", "is_bottom", "outs", "base_code", "home_lead", "end_code", "runs")
    constants = {"scheduled_innings": 9, "has_automatic_runner": False, "is_plate_appearance": True}
    constants |= {"can_end_game": False, "home_won": np.nan}
    return dict(zip(names, np.array(plays).T, strict=True)) | {k: np.full(len(plays), v) for k, v in constants.items()}


def test_each_season_breaks_even_and_late_leads_are_safer_where_they_are_protected():
    plays, model = simulated_plays(2000), WinExpectancy()
    artifacts = model.fit(plays).artifacts
    sign, end = 2 * plays["is_bottom"] - 1, np.minimum(plays["end_code"], STARTS)
    later = {"outs": end // 8, "base_code": end % 8, "home_lead": plays["home_lead"] + sign * plays["runs"]}
    before, after = model.predict(artifacts, plays), model.predict(artifacts, plays | later)

    def batting_wpa(column):
        return np.bincount(plays["season"] - 2023, sign * (after[column] - before[column]))

    assert np.abs(batting_wpa("untilted_win_prob")).max() > 60
    assert np.abs(batting_wpa("home_win_prob")).max() < 10
    trails_late = (plays["inning"] == 8) & (sign * plays["home_lead"] == -1)
    assert (sign * (before["home_win_prob"] - before["untilted_win_prob"]))[trails_late].mean() < -0.01

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.linear_model import LogisticRegression

from sabermart.estimators.execution.calibrator import calibrated, fit_calibrator
from sabermart.estimators.execution.smooth import SmoothTransitions
from sabermart.estimators.execution.softmax import fit_softmax, softmax_probs
from sabermart.estimators.execution.states import ENDS, STARTS, station_to_station
from sabermart.estimators.execution.win_expectancy import MAX_LEAD, RUNS, run_distribution, solve


def transitions_of(shares):
    transitions = np.zeros((STARTS, ENDS, 5))
    for start in range(STARTS):
        for bases_gained, share in shares.items():
            transitions[start, *station_to_station(start, bases_gained)] += share
    return transitions


def test_a_game_of_outs_and_home_runs_has_negative_binomial_innings():
    runs = run_distribution(transitions_of({0: 0.9, 4: 0.1}))[0]
    expected = (RUNS + 1) * (RUNS + 2) / 2 * 0.9**3 * 0.1**RUNS
    np.testing.assert_allclose(runs, expected, rtol=1e-9)


@settings(max_examples=10, derandomize=True, deadline=None)
@given(st.floats(0.6, 0.8), st.sampled_from([7, 9]), st.booleans())
def test_equal_teams_are_even_and_a_bigger_lead_is_never_worse(outs, innings, has_automatic_runner):
    runs = run_distribution(transitions_of({0: outs, 1: (1 - outs) * 0.8, 4: (1 - outs) * 0.2}))
    odds = solve(np.stack([runs, runs]), innings, has_automatic_runner)
    assert odds[0, 0, 0, MAX_LEAD] == pytest.approx([0.5, 0.5], abs=1e-6)
    assert odds[-1, 0, 2 * has_automatic_runner, MAX_LEAD] == pytest.approx([0.5, 0.5], abs=1e-6)
    assert (np.diff(odds[..., 1]) <= 1e-12).all()
    assert odds[innings - 1, 1, :, MAX_LEAD + 1, 1].max() == 0


def test_the_trailing_teams_chance_keeps_its_digits_in_a_rout():
    runs = run_distribution(transitions_of({0: 0.9, 4: 0.1}))
    two_outs_down_25 = solve(np.stack([runs, runs]), 9, False)[8, 1, 16, MAX_LEAD - 25, 0]
    # 26 straight home runs win it; 25 and an out leave an even game.
    assert two_outs_down_25 == pytest.approx(0.1**26 + 0.1**25 * 0.9 * 0.5, rel=1e-9, abs=0)


def test_softmax_without_an_offset_agrees_with_scikit_learn():
    rng = np.random.default_rng(0)
    design = rng.normal(size=(4, 3000)).astype(np.float32)
    observed = (rng.normal(size=(3, 4)) @ design + rng.gumbel(size=(3, 3000))).argmax(axis=0)
    offset = np.zeros((3, 1), np.float32)
    ours = softmax_probs(fit_softmax(design, offset, observed, penalty=10), design, offset)
    theirs = LogisticRegression(C=0.1, fit_intercept=False).fit(design.T, observed).predict_proba(design.T)
    np.testing.assert_allclose(ours.T, theirs, atol=0.01)


@pytest.fixture(scope="module")
def balls():
    """Simulated: harder contact is a single more often. State 4 (no outs, runner on third) is rare."""
    rng, count = np.random.default_rng(0), 6000
    speed = rng.normal(88, 15, count)
    gained = (rng.logistic(size=count) < (speed - 95) / 8).astype(int)
    starts = rng.choice([0, 4], count, p=[0.998, 0.002])
    return {
        "game_pk": np.arange(count) // 50,
        "start_code": starts,
        "end_code": np.array(
            [station_to_station(*ball)[0] for ball in zip(starts.tolist(), gained.tolist(), strict=True)]
        ),
        "bases_gained": gained,
        "launch_speed": speed,
        **{name: rng.normal(0, 5, count) for name in ("launch_angle", "spray_angle", "inning", "batting_lead")},
    }


def test_rare_and_unseen_states_borrow_from_common_ones_and_stay_possible(balls):
    model = SmoothTransitions()
    artifacts = model.fit(balls).artifacts
    for start in (4, 23):
        probs = model.predict(artifacts, balls | {"start_code": np.full(6000, start)})["end_probs"]
        np.testing.assert_allclose(probs.sum(axis=1), 1, atol=1e-4)
        assert set(np.flatnonzero(probs.any(axis=0))) == {station_to_station(start, gain)[0] for gain in range(5)}
        assert np.corrcoef(probs[:, station_to_station(start, 0)[0]], balls["launch_speed"])[0, 1] < -0.8


def test_a_games_own_outcomes_never_reach_its_probabilities(balls):
    model, own = SmoothTransitions(), balls["game_pk"] == 0
    changed = balls | {
        "end_code": np.where(own, 0, balls["end_code"]),
        "bases_gained": np.where(own, 4, balls["bases_gained"]),
    }
    before, after = (model.predict(model.fit(rows).artifacts, balls)["end_probs"] for rows in (balls, changed))
    np.testing.assert_array_equal(before[own], after[own])
    assert not np.array_equal(before, after)


def test_the_calibrator_straightens_a_wavy_calibration_curve():
    rng = np.random.default_rng(0)
    claimed = rng.uniform(0.02, 0.98, 40_000).astype(np.float32)
    truth = claimed + 0.1 * np.sin(2 * np.pi * claimed)
    probs = np.array([1 - claimed, claimed])
    fixed = calibrated(fit_calibrator(probs, (rng.random(40_000) < truth).astype(int)), probs)[1]
    assert np.abs(fixed - truth).mean() < 0.015

import numpy as np
import pytest
from sklearn.linear_model import LogisticRegression

from sabermart.estimators.base import NotConverged
from sabermart.estimators.execution.calibrator import calibrated, fit_calibrator
from sabermart.estimators.execution.smooth import SmoothTransitions
from sabermart.estimators.execution.softmax import fit_softmax, softmax_probs
from sabermart.estimators.execution.states import station_to_station


def test_softmax_without_an_offset_agrees_with_scikit_learn():
    rng = np.random.default_rng(0)
    design = rng.normal(size=(4, 3000)).astype(np.float32)
    observed = (rng.normal(size=(3, 4)) @ design + rng.gumbel(size=(3, 3000))).argmax(axis=0)
    offset = np.zeros((3, 1), np.float32)
    ours = softmax_probs(fit_softmax(design, offset, observed, penalty=10), design, offset)
    theirs = LogisticRegression(C=0.1, fit_intercept=False).fit(design.T, observed).predict_proba(design.T)
    np.testing.assert_allclose(ours.T, theirs, atol=0.01)


def test_a_softmax_that_runs_out_of_steps_says_so(monkeypatch):
    design = np.random.default_rng(0).normal(size=(2, 3000)).astype(np.float32)
    monkeypatch.setattr("sabermart.estimators.execution.softmax.MAX_STEPS", 1)
    with pytest.raises(NotConverged, match="did not converge"):
        fit_softmax(design, np.zeros((2, 1), np.float32), (design[0] > 0).astype(int), penalty=1)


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


def test_inputs_past_their_usual_range_earn_no_more_than_its_edge(balls):
    down_a_line = np.random.default_rng(1).uniform(-45, 45, 6000)
    gained = np.where(np.abs(down_a_line) > 38, 2, balls["bases_gained"])
    rows = balls | {"spray_angle": down_a_line, "bases_gained": gained, "start_code": np.zeros(6000, int)}
    rows["end_code"] = np.array([station_to_station(0, bases)[0] for bases in gained.tolist()])
    model = SmoothTransitions()
    artifacts = model.fit(rows).artifacts

    def doubles(**values):
        ball = rows | {name: np.full(6000, value) for name, value in values.items()}
        return model.predict(artifacts, ball)["end_probs"][:, station_to_station(0, 2)[0]].mean()

    assert doubles(spray_angle=44.0) > 0.5
    assert doubles(spray_angle=170.0, launch_speed=14.0) < 0.05
    assert doubles(launch_speed=500.0) == doubles(launch_speed=125.0)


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

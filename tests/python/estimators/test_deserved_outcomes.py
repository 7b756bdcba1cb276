import numpy as np
import pytest
from scipy.special import expit

from sabermart.estimators.execution.deserved_outcomes import DeservedOutcomes

COUNT = 60_000


@pytest.fixture(scope="module")
def balls():
    """Simulated: line drives fall in, fast runners beat out grounders, and park 0 gives up more home runs."""
    rng = np.random.default_rng(0)
    batter, park = rng.integers(60, size=COUNT), rng.integers(5, size=COUNT)
    speed, angle = rng.normal(88, 14, COUNT), rng.normal(12, 25, COUNT).round()
    single = 0.1 + 0.6 * np.exp(-(((angle - 14) / 8) ** 2)) + 0.15 * (angle < 10) * (batter < 15)
    home_run = expit((speed - 103 + 4 * (park == 0)) / 2) * (np.abs(angle - 30) < 9)
    outcome = np.where(rng.random(COUNT) < home_run, 4, rng.random(COUNT) < single)
    flags = ("bats_right", "is_bunt", "has_runner_on_first", "has_runner_on_second", "has_runner_on_third")
    return {name: np.zeros(COUNT, bool) for name in flags} | {
        "game_pk": np.arange(COUNT) // 50,
        "season": np.full(COUNT, 2024),
        "outs": np.zeros(COUNT, int),
        "batter_age": np.full(COUNT, np.nan),
        "pull_angle": rng.normal(0, 20, COUNT),
        **{"batter_id": batter, "park_id": park, "launch_speed": speed, "launch_angle": angle, "outcome": outcome},
    }


def deserved(training, rows):
    model = DeservedOutcomes()
    return model.predict(model.fit(training).artifacts, rows)


def test_no_kind_of_ball_runner_or_park_is_lucky(balls):
    probs = deserved(balls, balls)
    luck = (balls["outcome"] > 0) - (1 - probs["out_prob"])
    angle = balls["launch_angle"]
    hard_fly = (balls["launch_speed"] > 97) & (np.abs(angle - 30) < 9)
    assert abs(luck[(angle >= 10) & (angle < 20)].mean()) < 0.02
    # Unallowed for, the fast runners would be lucky by 0.11.
    assert abs(luck[(angle < 10) & (balls["batter_id"] < 15)].mean()) < 0.035
    # The park's effect is shrunk, so a little of its 0.19 stays.
    there, elsewhere = (luck[hard_fly & ((balls["park_id"] == 0) == is_there)].mean() for is_there in (True, False))
    assert abs(there - elsewhere) < 0.19 / 3
    np.testing.assert_allclose(sum(probs.values()), 1)


def test_where_a_ball_went_never_reaches_what_it_deserved(balls):
    assert "pull_angle" not in DeservedOutcomes.inputs
    own = balls["game_pk"] == 0
    changed = balls | {"outcome": np.where(own, 4, balls["outcome"]), "pull_angle": balls["pull_angle"] + 40 * own}
    before, after = (deserved(rows, balls)["home_run_prob"][own] for rows in (balls, changed))
    np.testing.assert_allclose(before, after, atol=0.005)


def test_wild_balls_and_strangers_get_probabilities(balls):
    wild = {"launch_speed": np.resize([0, 300.0], COUNT), "launch_angle": np.resize([-170.0, 0, 170], COUNT)}
    probs = np.array(list(deserved(balls, balls | wild | {"batter_id": balls["batter_id"] + 999}).values()))
    assert ((probs > 0) & (probs < 1)).all()


def test_a_lent_fit_knows_no_batter_and_learns_one_from_his_own_balls(balls):
    model = DeservedOutcomes()
    fitted = model.fit(balls)
    lent = model.impersonal(fitted)
    fast = {name: values[balls["batter_id"] < 5] for name, values in balls.items()}
    own, unknown, learned = (
        model.predict(fit.artifacts, fast)["single_prob"].mean() for fit in (fitted, lent, model.adapted(lent, fast))
    )
    assert own - unknown > 0.02
    assert learned == pytest.approx(own, abs=0.002)

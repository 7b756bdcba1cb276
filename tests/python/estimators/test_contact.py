import numpy as np
import pytest
from scipy.special import softmax

from sabermart.estimators.base import TooLittleData, subset
from sabermart.estimators.contact import OUTCOMES, PARKS
from sabermart.estimators.contact.outcomes import POSSIBLE_SPRAY_ANGLES, ContactOutcomes
from sabermart.estimators.contact.players import ContactPlayers

QUICK = ContactOutcomes(folds=2, row_visits=40_000, step_size=0.01, max_rounds=1)
SMALL_PARK, PARK_COUNT = 0, 4


def draw(rng, probs):
    return (rng.random((len(probs), 1)) > probs.cumsum(axis=1)[:, :-1]).sum(axis=1)


def probs_of(scores, prefix=""):
    return np.column_stack([scores[f"{prefix}{outcome}_prob"] for outcome in OUTCOMES])


@pytest.fixture(scope="module")
def balls():
    """Home runs depend on carry and the park, and singles on the spray angle. Nobody triples."""
    rng, count = np.random.default_rng(0), 8_000
    speed, angle = rng.uniform(70, 115, count), rng.uniform(0, 50, count)
    rows = {name: rng.integers(2, size=count).astype(float) for name in QUICK.inputs} | {
        "game_pk": np.arange(count) // 50,
        "season": np.full(count, 2024),
        "park_id": rng.integers(PARK_COUNT, size=count),
        "launch_speed": speed,
        "launch_angle": angle,
        "carry_ft": 4 * speed - 2 * np.abs(angle - 28),
        "hang_time_s": angle / 8,
        "spray_angle": rng.uniform(-45, 45, count),
    }
    over_wall = (rows["carry_ft"] - np.where(rows["park_id"] == SMALL_PARK, 350, 400)) / 8
    flat = np.zeros(count)
    truth = softmax([flat, -1 + rows["spray_angle"] / 20, flat - 2, flat - 50, over_wall], axis=0).T
    return rows | {"outcome": draw(rng, truth)}


@pytest.fixture(scope="module")
def fitted(balls):
    return QUICK.fit(balls)


@pytest.fixture(scope="module")
def scores(balls, fitted):
    return QUICK.predict(fitted.artifacts, balls)


def test_probabilities_add_up_and_match_how_often_things_happen(balls, scores):
    assert probs_of(scores).sum(axis=1) == pytest.approx(1)
    assert probs_of(scores).mean(axis=0) == pytest.approx(np.bincount(balls["outcome"]) / 8_000, abs=0.015)


def test_a_games_outcomes_never_reach_its_own_probabilities(balls, scores):
    own_fold = balls["game_pk"] % QUICK.folds == 0
    changed = balls | {"outcome": np.where(balls["game_pk"] == 0, 4, balls["outcome"])}
    after = probs_of(QUICK.predict(QUICK.fit(changed).artifacts, balls))
    assert np.array_equal(after[own_fold], probs_of(scores)[own_fold])
    assert np.abs(after[~own_fold] - probs_of(scores)[~own_fold]).max() > 0.01


def test_an_average_park_removes_a_small_parks_home_runs(balls, scores):
    small = balls["park_id"] == SMALL_PARK
    actual, neutral = scores["home_run_prob"], scores["neutral_home_run_prob"]
    assert actual[small].mean() - actual[~small].mean() > 0.15
    assert neutral[small].mean() == pytest.approx(neutral[~small].mean(), abs=0.03)


def test_an_unseen_park_is_an_average_one(balls, fitted):
    usual_weather = {name: np.full(8_000, balls[name].mean()) for name in ("temp_f", "is_dome")}
    abroad = QUICK.predict(fitted.artifacts, balls | usual_weather | {"park_id": np.full(8_000, 77)})
    assert probs_of(abroad) == pytest.approx(probs_of(abroad, "neutral_"))


def test_a_ball_without_a_spray_angle_takes_the_mean_over_directions(balls, fitted):
    tried = subset(balls, np.zeros(len(POSSIBLE_SPRAY_ANGLES) + 1, int))
    tried["spray_angle"] = np.array([np.nan, *POSSIBLE_SPRAY_ANGLES])
    probs = probs_of(QUICK.predict(fitted.artifacts, tried))
    assert probs[0] == pytest.approx(probs[1:].mean(axis=0))
    assert np.isnan(tried["spray_angle"][0])


def test_files_without_hit_coordinates_are_too_little(balls):
    with pytest.raises(TooLittleData, match="hc_x"):
        QUICK.fit(balls | {"spray_angle": np.full(8_000, np.nan)})


def test_importance_finds_the_inputs_that_matter(fitted):
    ranked = [term.term for term in sorted(fitted.terms, key=lambda term: -term.estimate)]
    assert set(ranked[:4]) == {"launch_speed", "launch_angle", "spray_angle", "park"}


def test_each_role_keeps_its_own_effect_and_not_the_others():
    rng, count = np.random.default_rng(0), 30_000
    batter, pitcher = rng.integers(30, size=(2, count))
    log_odds = np.array([0, -1.2, -2.3, -4, -2.6]) + rng.normal(0, 1, (count, 5))
    first_stage = softmax(log_odds, axis=1)
    log_odds[:, 1] += batter % 2 - 0.5
    log_odds[:, 4] += pitcher % 2 - 0.5
    rows = {f"{park}{name}_prob": first_stage[:, index] for park in PARKS for index, name in enumerate(OUTCOMES)}
    rows |= {"game_pk": np.arange(count) // 50, "batter_id": batter, "pitcher_id": pitcher}
    rows["outcome"] = draw(rng, softmax(log_odds, axis=1))
    scores = ContactPlayers().predict(ContactPlayers().fit(rows).artifacts, rows)

    def gap(column, ids):
        return scores[column][ids % 2 == 1].mean() - scores[column][ids % 2 == 0].mean()

    assert gap("batter_single_prob", batter) > 0.1
    assert abs(gap("pitcher_single_prob", batter)) < 0.01
    assert gap("pitcher_home_run_prob", pitcher) > 0.04
    assert abs(gap("batter_home_run_prob", pitcher)) < 0.005
    assert probs_of(scores, "batter_").sum(axis=0) == pytest.approx(np.bincount(rows["outcome"]), rel=0.001)


def test_the_neutral_view_takes_away_a_small_parks_home_runs(balls, scores):
    rows = balls | scores | dict.fromkeys(("batter_id", "pitcher_id"), np.arange(8_000) % 7)
    probs = ContactPlayers().predict(ContactPlayers().fit(rows).artifacts, rows)
    boost = probs["batter_home_run_prob"] - probs["batter_neutral_home_run_prob"]
    small = balls["park_id"] == SMALL_PARK
    assert boost[small].mean() > 0.1
    assert boost[~small].mean() < 0

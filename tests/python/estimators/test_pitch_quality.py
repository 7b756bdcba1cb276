from dataclasses import replace

import numpy as np
import pytest
from scipy.special import expit

from sabermart.estimators.base import TooLittleData, subset
from sabermart.estimators.codes import PITCH_EVENTS
from sabermart.estimators.pitch_quality.events import PitchEventDrivers, PitchEvents
from sabermart.estimators.pitch_quality.inputs import DRIVERS, LOCATION, PHYSICAL
from sabermart.estimators.pitch_quality.values import PitchValueDrivers, PitchValues

RUN_VALUES = {"out": -0.25, "single": 0.45, "double": 0.75, "triple": 1.0, "home_run": 1.4}
EVENT_MODEL = PitchEvents(ample_rows=60_000, network_layers=(16,))
VALUE_MODEL = PitchValues(ample_rows=15_000, run_values=RUN_VALUES, neighbours=10)


def made_up_pitches(count=8_000, seed=0):
    """Speed misses bats and softens contact, location decides swings and calls, and nobody is ever hit."""
    random = np.random.default_rng(seed)
    rows = {name: random.normal(size=count).astype(np.float32) for name in (*PHYSICAL, *LOCATION)}
    rows |= {
        "season": np.full(count, 2023),
        # Offspeed pitches are too few for a booster, and there is no secondary fastball.
        "category": random.choice([0, 2, 3], count, p=[0.6, 0.01, 0.39]).astype(np.int8),
        "pitch_code": np.zeros(count, np.int8),
        "balls": random.integers(0, 4, count),
        "strikes": random.integers(0, 3, count),
        "is_same_side": random.random(count) < 0.5,
        "is_left_handed": random.random(count) < 0.3,
        "is_held_out": np.arange(count) % 5 == 0,
        "height_in": np.full(count, np.nan, np.float32),
    }

    def happens(log_odds):
        return random.random(count) < expit(log_odds)

    swung = np.where(happens(1.5 * rows["speed"] - 1), 3, np.where(happens(0), 4, 5))
    taken = happens(-3 * rows["distance_from_zone"]).astype(int)
    launch_speed = random.normal(90 - 6 * rows["speed"], 8)
    return rows | {
        "pitch_event": np.where(happens(rows["strikes"] - 1 - 2 * rows["distance_from_zone"]), swung, taken),
        "launch_speed": launch_speed,
        "launch_angle": random.normal(12, 25, count),
        "pull_angle": np.where(happens(-4), np.nan, random.normal(0, 25, count)),
        "contact_outcome": np.select([launch_speed > 105, launch_speed > 95], [4, 1], 0),
    }


@pytest.fixture(scope="module")
def pitches():
    return made_up_pitches()


@pytest.fixture(scope="module")
def events(pitches):
    return EVENT_MODEL.fit(pitches)


@pytest.fixture(scope="module")
def values(pitches):
    return VALUE_MODEL.fit(pitches)


@pytest.fixture(scope="module")
def grade(events, values):
    return lambda rows: EVENT_MODEL.predict(events.artifacts, rows) | VALUE_MODEL.predict(values.artifacts, rows)


def whiffs_per_swing(predicted, prefix):
    return predicted[f"{prefix}whiff_prob"] / sum(predicted[f"{prefix}{event}_prob"] for event in PITCH_EVENTS[3:])


@pytest.mark.parametrize("prefix", ["stuff_", ""])
def test_unseen_seasons_and_categories_get_probabilities_near_the_truth(grade, prefix):
    rows = made_up_pitches(2_000, seed=1)
    rows["season"][:] = 2031
    rows["category"][:20] = 1
    predicted = grade(rows)
    assert sum(predicted[f"{prefix}{event}_prob"] for event in PITCH_EVENTS) == pytest.approx(1, abs=1e-6)
    assert predicted[f"{prefix}hit_by_pitch_prob"].mean() < 0.02
    assert np.corrcoef(whiffs_per_swing(predicted, prefix), expit(1.5 * rows["speed"] - 1))[0, 1] > 0.85
    assert np.corrcoef(predicted[f"{prefix}in_play_value"], rows["speed"])[0, 1] < -0.8


def test_only_pitch_pro_sees_location(grade, pitches):
    before, after = grade(pitches), grade(pitches | {name: -pitches[name] for name in LOCATION})
    for name in before:
        assert np.array_equal(before[name], after[name]) == name.startswith("stuff_"), name


def test_throwing_harder_never_hurts_stuff(grade, pitches):
    before = grade(pitches)
    after = grade(pitches | {name: pitches[name] + 0.3 for name in ("speed", "perceived_speed", "extension")})
    assert (whiffs_per_swing(after, "stuff_") >= whiffs_per_swing(before, "stuff_") - 1e-6).all()
    assert (after["stuff_in_play_value"] <= before["stuff_in_play_value"]).all()


def test_a_missing_measurement_counts_as_average_rather_than_lowest(grade, pitches):
    def whiffs_at(speed):
        return grade(pitches | {"speed": np.full_like(pitches["speed"], speed)})["stuff_whiff_prob"].mean()

    assert whiffs_at(-0.3) < whiffs_at(np.nan) < whiffs_at(0.3)


def test_a_pitchs_grade_ignores_the_rest_of_its_batch(grade, pitches):
    few = np.arange(5, 8_000, 997)
    together = grade(pitches)
    for name, alone in grade(subset(pitches, few)).items():
        assert alone == pytest.approx(together[name][few], abs=1e-9)


def test_held_out_outcomes_teach_nothing_and_a_refit_gives_the_same_numbers(grade, pitches):
    altered = pitches | {
        name: np.where(pitches["is_held_out"], 1, pitches[name]) for name in ("pitch_event", "contact_outcome")
    }
    before = grade(pitches)
    for model in (EVENT_MODEL, VALUE_MODEL):
        for name, after in model.predict(model.fit(altered).artifacts, pitches).items():
            assert np.array_equal(after, before[name]), name


def test_every_submodel_is_evaluated_on_held_out_pitches(events, values, pitches):
    cards = {card.submodel: card for card in events.evaluations + values.evaluations}
    assert len(cards) == 2 * 3 * 4
    assert cards["pitch_pro.bendy.swing"].held_out_rows == (pitches["is_held_out"] & (pitches["category"] == 3)).sum()
    for submodel in ("swing", "take", "swing_result", "in_play_value"):
        card = cards[f"pitch_pro.primary_fastball.{submodel}"]
        assert card.loss < 0.93 * card.constant_loss


def test_drivers_credit_what_was_planted(events, values, grade, pitches):
    rows = subset(pitches, np.arange(300))
    graded = grade(rows)
    for drivers, fitted, name in (
        (PitchEventDrivers(), events, "whiff_prob"),
        (PitchValueDrivers(), values, "in_play_value"),
    ):
        predicted = drivers.predict(fitted.artifacts, rows)
        assert np.array_equal(predicted[f"stuff_{name}"], graded[f"stuff_{name}"])
        velocity, *others = (
            np.std(predicted[f"stuff_{name}"] - predicted[f"without_{driver}_{name}"]) for driver in DRIVERS
        )
        assert velocity > 2 * max(others)


def test_a_small_table_is_not_fitted_as_hard_as_a_large_one(pitches):
    balls = subset(pitches, np.arange(2_000))
    balls |= {name: balls[name][::-1] for name in ("contact_outcome", "launch_speed")}

    def spread_of_noise(model):
        return model.predict(model.fit(balls).artifacts, pitches)["in_play_value"].std()

    sized_for_a_season = PitchValues(run_values=RUN_VALUES)
    assert spread_of_noise(sized_for_a_season) < 0.7 * spread_of_noise(replace(sized_for_a_season, ample_rows=2_000))


def test_a_ball_is_worth_what_its_neighbours_came_to():
    rows = {
        "launch_speed": np.array([110, 111, 109, 60, 61, 62]),
        "launch_angle": np.array([28, 27, 29, 70, 71, 72]),
        "pull_angle": np.array([np.nan, 5, -5, 0, 0, 0]),
        "contact_outcome": np.array([4, 4, 0, 0, 0, 1]),
        "is_held_out": np.zeros(6, bool),
    }
    worth = PitchValues(run_values=RUN_VALUES, neighbours=3).contact_values(rows)
    assert worth == pytest.approx([0.85] * 3 + [-0.05 / 3] * 3)


@pytest.mark.parametrize("model", [EVENT_MODEL, VALUE_MODEL])
def test_no_held_out_game_leaves_no_evaluation_and_no_other_game_no_fit(model):
    rows = made_up_pitches(150)
    assert model.fit(rows | {"is_held_out": np.zeros(150, bool)}).evaluations == []
    with pytest.raises(TooLittleData, match="not held out"):
        model.fit(rows | {"is_held_out": np.ones(150, bool)})

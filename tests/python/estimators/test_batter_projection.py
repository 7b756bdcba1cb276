import numpy as np
import pandas as pd
import pytest

from sabermart.estimators.base import TooLittleData
from sabermart.estimators.batter_projection import MEASURES, BatterProjection, fit_blend


def season_of_balls(batters, balls_each, power_sd):
    rng, count = np.random.default_rng(0), batters * balls_each
    batter, week = np.arange(count) % batters, np.arange(count) * 26 // count
    power = rng.normal(0, power_sd, batters)
    speed = 90 + power[batter] + rng.normal(0, 12, count)
    expected = 0.37 + 0.015 * (speed - 90) + rng.normal(0, 0.25, count)
    return {
        "game_pk": np.arange(count) // batters // 3,
        "season": np.full(count, 2024),
        "week": week,
        "batter_id": batter,
        "launch_speed": speed,
        "launch_angle": rng.normal(12, 25, count),
        "pull_angle": rng.normal(5, 20, count),
        "whiffs_per_ball": np.zeros(count),
        "avoidance_per_ball": rng.normal(size=count),
        "loft": rng.random(count),
        "neutral_expected_woba": expected,
        "contact_woba": expected + rng.normal(0, 0.4, count),
    }, 0.015 * power


def blend_of(rows):
    balls = pd.DataFrame(rows).assign(skill_signal=rows["launch_speed"])
    balls[list(MEASURES)] -= balls[list(MEASURES)].mean()
    return fit_blend(balls), balls.groupby("batter_id")[list(MEASURES)].mean().to_numpy()


def test_the_blend_is_unbiased_and_far_closer_to_talent_than_results_are():
    rows, talent = season_of_balls(300, 150, power_sd=3)
    blend, means = blend_of(rows)
    projected = blend.levels(means, np.full(300, 150))["above_league"]
    assert np.polyfit(projected, talent, 1)[0] == pytest.approx(1, abs=0.12)
    assert np.std(projected - talent) < 0.45 * np.std(means[:, 0] - talent)


def test_the_same_averages_count_for_less_over_fewer_balls():
    blend, means = blend_of(season_of_balls(300, 150, power_sd=3)[0])
    few, many = (blend.levels(means, np.full(300, balls))["above_league"] for balls in (5, 400))
    assert few.std() < 0.35 * many.std()


def test_a_hot_week_is_not_taken_for_skill():
    rows, _ = season_of_balls(300, 150, power_sd=0)
    rows["contact_woba"] += np.random.default_rng(1).normal(0, 0.4, (300, 26))[rows["batter_id"], rows["week"]]
    blend, means = blend_of(rows)
    assert blend.levels(means, np.full(300, 150))["above_league"].std() < 0.2 * means[:, 0].std()


def test_early_balls_predict_late_ones_of_batters_that_the_fit_never_saw():
    rows, _ = season_of_balls(100, 200, power_sd=5)
    fitted = BatterProjection().fit(rows)
    [evaluation] = fitted.evaluations
    assert evaluation.constant_loss - evaluation.loss > 3 * evaluation.gain_std_error
    signal = BatterProjection().predict(fitted.artifacts, rows)["skill_signal"]
    assert np.corrcoef(signal, rows["launch_speed"])[0, 1] > 0.8


def test_a_single_week_is_too_little():
    rows, _ = season_of_balls(100, 30, power_sd=3)
    with pytest.raises(TooLittleData, match="both halves"):
        BatterProjection().fit(rows | {"week": np.zeros(3_000, int)})


def test_a_few_balls_each_are_projected_without_an_evaluation():
    fitted = BatterProjection().fit(season_of_balls(100, 30, power_sd=3)[0])
    assert "blend.npz" in fitted.artifacts
    assert not fitted.evaluations

import numpy as np

from sabermart.estimators.pitch_quality.boosters import Booster, contributions, correction


def test_a_constrained_boosters_shap_values_ignore_the_batch_and_add_up():
    rng, everyone = np.random.default_rng(0), np.arange(2_000)
    rows = {name: rng.normal(size=2_000) for name in ("speed", "extension", "vertical_break")}
    whiffs = rows["speed"] + rows["vertical_break"] + rng.logistic(size=2_000) > 0
    booster = Booster(tuple(rows), 30, 0.2, direction=1).fit(rows, everyone, whiffs, np.zeros(2_000), effort=1)

    fresh = {name: 2 * rng.normal(size=2_000) for name in rows}
    shap = contributions(booster, fresh, everyone)
    np.testing.assert_array_equal(shap[:50], contributions(booster, fresh, everyone[:50]))
    assert np.ptp(correction(booster, fresh, everyone) - shap.sum(axis=1)) < 1e-9

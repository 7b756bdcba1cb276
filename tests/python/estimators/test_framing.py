import numpy as np
import pytest
from scipy.special import expit

from sabermart.estimators.base import TooLittleData, subset
from sabermart.estimators.framing.effects import CallEffects
from sabermart.estimators.framing.neighbours import NeighbourStrikes
from sabermart.estimators.framing.neutral import NeutralStrikes


def keys(count):
    row = np.arange(count)
    return {"game_pk": row // 150, "at_bat_number": row % 150 // 3 + 1, "pitch_number": row % 3 + 1}


def called_pitches(count, seed=0):
    rng = np.random.default_rng(seed)
    x, z = rng.normal(0, 1.2, (2, count))
    outside = 0.7 * (np.maximum(np.abs(x), np.abs(z)) - 1)
    truth = expit((0.12 - outside) * 14)
    return (
        {name: rng.normal(size=count) for name in NeutralStrikes.inputs}
        | keys(count)
        | {"plate_x_norm": x, "plate_z_norm": z, "outside_zone_ft": outside, "count_group": rng.integers(3, size=count)}
        | {"is_strike": rng.random(count) < truth, "truth": truth}
    )


def fit_and_predict(estimator, rows):
    return estimator.predict(estimator.fit(rows).artifacts, rows)


def test_neighbours_are_the_25_nearest_other_pitches_in_the_same_count_group():
    rows = called_pitches(600)
    distances = np.hypot(*(rows[name][:, None] - rows[name] for name in ("plate_x_norm", "plate_z_norm")))
    distances[rows["count_group"][:, None] != rows["count_group"]] = np.inf
    np.fill_diagonal(distances, np.inf)
    expected = rows["is_strike"][distances.argsort(axis=1)[:, :25]].mean(axis=1)
    assert fit_and_predict(NeighbourStrikes(), rows)["strike_prob"] == pytest.approx(expected)


def test_a_pitch_is_not_its_own_neighbour_even_among_identical_pitches():
    rows = called_pitches(40) | {name: np.zeros(40) for name in NeighbourStrikes.inputs}
    for pitch in range(40):
        probs = fit_and_predict(NeighbourStrikes(), rows | {"is_strike": np.arange(40) == pitch})["strike_prob"]
        assert probs[pitch] == 0
        assert set(probs) <= {0, 1 / 25}


def test_a_new_pitch_counts_a_stored_one_in_the_same_spot():
    rows = called_pitches(300) | {"is_strike": np.arange(300) == 0}
    new = subset(rows, np.array([0])) | {"game_pk": np.array([999])}
    assert NeighbourStrikes().predict(NeighbourStrikes().fit(rows).artifacts, new)["strike_prob"] == [1 / 25]


@pytest.fixture(scope="module")
def neutral():
    rows = called_pitches(16_000)
    return rows, NeutralStrikes().fit(rows).artifacts


def test_the_neutral_model_finds_the_zone_although_plain_calls_are_thinned(neutral):
    rows, artifacts = neutral
    probs = NeutralStrikes().predict(artifacts, rows)["neutral_strike_prob"]
    assert np.abs(probs - rows["truth"]).mean() < 0.025
    assert probs.mean() == pytest.approx(rows["is_strike"].mean(), abs=0.01)


def test_a_game_scores_the_same_alone_and_with_context_missing_still_scores(neutral):
    rows, artifacts = neutral
    game = rows["game_pk"] == 5
    together = NeutralStrikes().predict(artifacts, rows)["neutral_strike_prob"][game]
    alone = subset(rows, game)
    assert NeutralStrikes().predict(artifacts, alone)["neutral_strike_prob"] == pytest.approx(together, abs=1e-12)
    bare = alone | {"batter_height_in": np.full(game.sum(), np.nan)}
    assert NeutralStrikes().predict(artifacts, bare)["neutral_strike_prob"] == pytest.approx(together, abs=0.2)


def test_games_that_leave_a_fold_empty_are_too_little():
    with pytest.raises(TooLittleData, match="folds"):
        NeutralStrikes().fit(called_pitches(300))


def league_of_calls(seed, count=20_000):
    """Catchers work unequal shares, and mostly with their own pitchers. Returns each one's true extra strikes too."""
    rng = np.random.default_rng(seed)
    catcher = rng.choice(40, count, p=np.tile([3, 1], 20) / 80)
    ids = {
        "catcher_id": catcher,
        "pitcher_id": catcher // 2 * 5 + rng.integers(5, size=count),
        "umpire_id": rng.integers(30, size=count),
        "batter_id": rng.integers(60, size=count),
    }
    effects = {name: rng.normal(0, 0.25, 100)[chosen] for name, chosen in ids.items()}
    neutral = rng.normal(0, 2.5, count)
    log_odds = neutral + sum(effects.values())
    above_average = effects["catcher_id"] - effects["catcher_id"].mean()
    rows = keys(count) | ids | {"neutral_strike_prob": expit(neutral), "is_strike": rng.random(count) < expit(log_odds)}
    return rows, np.bincount(catcher, expit(log_odds) - expit(log_odds - above_average))


def test_90_percent_intervals_cover_planted_framing_85_to_95_percent_of_the_time():
    covered = []
    for seed in range(25):
        rows, planted = league_of_calls(seed)
        scores = fit_and_predict(CallEffects(), rows)
        strikes, sd = (np.bincount(rows["catcher_id"], scores[f"catcher_strikes{end}"]) for end in ("", "_sd"))
        covered.append(np.abs(strikes - planted) < 1.645 * sd)
    assert 0.85 <= np.mean(covered) <= 0.95


def test_a_catcher_gets_no_credit_for_a_generous_umpire():
    rows, _ = league_of_calls(0)
    rng = np.random.default_rng(0)
    lucky = rows["catcher_id"] == 0
    rows["umpire_id"][lucky & (rng.random(len(lucky)) < 0.6)] = 0
    rows["neutral_strike_prob"] = np.full(len(lucky), 0.5)
    rows["is_strike"] = rng.random(len(lucky)) < np.where(rows["umpire_id"] == 0, 0.8, 0.5)
    scores = fit_and_predict(CallEffects(), rows)
    assert (rows["is_strike"][lucky] - 0.5).mean() > 0.15
    assert abs(scores["catcher_strikes"][lucky].mean()) < 0.03


def test_without_umpires_catchers_are_scored_and_umpires_are_not():
    rows, planted = league_of_calls(0)
    scores = fit_and_predict(CallEffects(), rows | {"umpire_id": np.full(len(rows["game_pk"]), np.nan)})
    assert np.isnan(scores["umpire_strikes"]).all()
    assert np.corrcoef(np.bincount(rows["catcher_id"], scores["catcher_strikes"]), planted)[0, 1] > 0.7


def test_lent_neighbours_hold_no_pitch_and_give_nearly_the_same_shares():
    estimator, new = NeighbourStrikes(), called_pitches(2_000, seed=1) | {"game_pk": np.full(2_000, 999)}
    fitted = estimator.fit(called_pitches(30_000))
    lent = estimator.impersonal(fitted)
    own, borrowed = (estimator.predict(fit.artifacts, new)["strike_prob"] for fit in (fitted, lent))
    assert list(lent.artifacts) == ["grid.npz"]
    assert np.abs(own - borrowed).mean() < 0.01

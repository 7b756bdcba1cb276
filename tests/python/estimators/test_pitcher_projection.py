import numpy as np
import pytest

from sabermart.estimators.base import TooLittleData
from sabermart.estimators.pitcher_projection import MEASURES, PitcherProjection

BATTERS = 20


def made_up_season(pitchers=300, outings=20):
    """One skill moves strikeouts, grades and runs. Walks are chance, and no ball was tracked."""
    random = np.random.default_rng(0)
    pitcher, day = np.divmod(np.arange(pitchers * outings), outings)
    skill, count = random.normal(size=pitchers)[pitcher], len(pitcher)
    runs = random.poisson(BATTERS * (0.12 - 0.02 * skill))
    return {
        "season": np.full(count, 2023),
        "pitcher_id": pitcher,
        "day": day,
        "club": pitcher % 30,
        "batters_faced": np.full(count, BATTERS),
        "outs": np.full(count, 14),
        "stuff_runs": random.normal(-0.02 * BATTERS * skill, 0.2),
        "pitch_runs": random.normal(-0.02 * BATTERS * skill, 0.8),
        "strikeouts": random.binomial(BATTERS, 0.22 + 0.04 * skill),
        "walks": random.binomial(BATTERS, 0.09, count),
        "earned_strikes": random.poisson(22 + skill),
        "ground_balls": np.zeros(count),
        "hard_air_balls": np.zeros(count),
        "runs": runs,
        "club_runs": runs,
    }


@pytest.fixture(scope="module")
def fitted():
    return PitcherProjection().fit(made_up_season())


def project(fitted, batters, **above_league):
    record = {name: np.full(len(batters), above_league.get(name, 0.0)) for name in MEASURES}
    return PitcherProjection().predict(fitted.artifacts, record | {"batters_faced": np.array(batters)})


def test_it_learns_how_soon_to_trust_each_measure(fitted):
    half_trust = {term.term: term.estimate for term in fitted.terms if term.submodel == "half_trust_batters"}
    assert half_trust["strikeouts"] == pytest.approx(0.22 * 0.78 / 0.04**2, rel=0.3)
    assert half_trust["stuff_runs"] < half_trust["pitch_runs"] < half_trust["runs"] < half_trust["walks"]
    [evaluation] = fitted.evaluations
    assert evaluation.loss < 0.7 * evaluation.constant_loss


def test_a_longer_record_moves_further_from_the_league_and_is_surer(fitted):
    projected = project(fitted, [1, 100, 5_000], stuff_runs=-0.02, pitch_runs=-0.02, strikeouts=0.04, runs=-0.02)
    one, hundred, many = projected["ra9_above_league"]
    assert many < hundred < one < 0
    assert one > -0.05
    assert many == pytest.approx(-0.9 * 0.02 * 27 * BATTERS / 14, rel=0.3)
    assert (np.diff(projected["skill_sd"]) < 0).all()
    assert projected["luck_sd_per_inning"] == pytest.approx(9 * np.sqrt(0.12 * BATTERS * 3 / 14), rel=0.1)


def test_allowing_more_never_improves_a_projection():
    rows = made_up_season()
    rows["walks"] = rows["strikeouts"]
    assert project(PitcherProjection().fit(rows), [500], walks=0.05)["ra9_above_league"] >= 0


@pytest.mark.parametrize("shape", [{"pitchers": 30}, {"outings": 1}])
def test_too_few_pitchers_or_days_are_refused(shape):
    with pytest.raises(TooLittleData, match="each half of a season"):
        PitcherProjection().fit(made_up_season(**shape))

import numpy as np
import pytest

from sabermart.estimators.codes import COMMON_PITCHES
from sabermart.estimators.pitch_quality.shapes import TRAITS, PitchShapes

PITCHERS = 800
FASTBALL, SLIDER, KNUCKLEBALL = map(COMMON_PITCHES.index, ("FF", "SL", "KN"))


@pytest.fixture(scope="module")
def fitted():
    """Simulated: a slider is 9 slower than his fastball, and sweeps more from a lower slot."""
    rng = np.random.default_rng(0)
    fastballs = {trait: rng.normal(size=PITCHERS) for trait in TRAITS}
    sliders = {trait: rng.normal(size=PITCHERS) for trait in TRAITS} | {"speed": fastballs["speed"] - 9}
    sliders["arm_side_break"] = 2 * fastballs["arm_angle"] - 6 + rng.normal(0, 0.5, PITCHERS)
    sliders["spin_rate"] = sliders["speed"] + rng.normal(0, 0.1, PITCHERS)
    rows = {trait: np.concatenate([fastballs[trait], sliders[trait]]) for trait in TRAITS}
    rows |= {name: np.full(2 * PITCHERS, 50) for name in ("game_pk", "season", "pitches", "is_left_handed")}
    rows |= {"pitcher_id": np.tile(np.arange(PITCHERS), 2), "pitch_code": np.repeat([FASTBALL, SLIDER], PITCHERS)}
    return PitchShapes().fit(rows | {"is_primary": rows["pitch_code"] == FASTBALL})


def test_a_pitch_is_shaped_by_his_fastball_and_slot(fitted):
    fastball = dict.fromkeys(TRAITS, np.zeros(2)) | {"speed": np.ones(2), "arm_angle": -np.ones(2)}
    likely = PitchShapes().predict(fitted.artifacts, fastball | {"pitch_code": np.array([SLIDER, KNUCKLEBALL])})
    assert (likely["speed"][0], likely["arm_side_break"][0]) == pytest.approx((-8, -8), abs=0.15)
    assert np.isnan(likely["speed"][1])
    assert fitted.evaluations[0].loss < fitted.evaluations[0].constant_loss / 5


@pytest.mark.parametrize(
    ("code", "changed", "cause"),
    [
        (SLIDER, {}, "None"),
        (SLIDER, {"speed": 0}, "speed is outside"),
        (SLIDER, {"speed": -7.5, "spin_rate": -10.5}, "do not go together"),
        (KNUCKLEBALL, {}, "few pitchers"),
        (-1, {}, "few pitchers"),
    ],
)
def test_a_shape_that_nobody_throws_is_named(fitted, code, changed, cause):
    slider = dict.fromkeys(TRAITS, 0.0) | {"speed": -9, "spin_rate": -9, "arm_side_break": -6}
    assert cause in str(PitchShapes().unfamiliar(fitted.artifacts, code, slider | changed))

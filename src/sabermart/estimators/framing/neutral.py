"""The chance that a taken pitch is called a strike, whoever throws, catches, takes and calls it."""

from dataclasses import dataclass

import numpy as np

from sabermart.estimators.base import Artifacts, Columns, Fitted, matrix, pack, subset, unpack
from sabermart.estimators.boosted_network import BoostedNetwork, Features
from sabermart.estimators.evaluation import evaluate_binary
from sabermart.estimators.framing import ENOUGH_GAMES
from sabermart.estimators.scaling import scales_of, standardised

LOCATION = (
    "plate_x",
    "plate_z",
    "plate_x_norm",
    "plate_z_norm",
    "wide_ft",
    "high_ft",
    "low_ft",
    "outside_zone_ft",
)
CONTEXT = (
    "sz_top",
    "sz_bot",
    "usual_top_shift",
    "usual_bottom_shift",
    "batter_height_in",
    "balls",
    "strikes",
    "bats_right",
    "throws_right",
    "release_speed",
    "pfx_x",
    "pfx_z",
    "outward_break_ft",
    "horizontal_slope",
    "vertical_slope",
    "outward_slope",
)
# Wider inputs start out mattering more, and the penalty holds them back less.
EMPHASIS = np.array([2.0] * len(LOCATION) + [0.4] * len(CONTEXT), np.float32)
# Calls outside this range of `outside_zone_ft` are all but certain.
CLOSE_FT = (-0.2, 0.45)
EVALUATED_ROWS = 100_000


@dataclass(frozen=True)
class NeutralStrikes(BoostedNetwork):
    name = "framing_neutral"
    family = "framing"
    inputs = LOCATION + CONTEXT
    targets = ("is_strike",)
    outputs = dict.fromkeys(("neutral_strike_prob",), "double")
    earlier_seasons = 0
    enough_games = ENOUGH_GAMES
    classes = ("ball", "strike")

    # Of the plain calls that went as expected, one in this many is trained on, and stands for the rest.
    plain_call_thinning: int = 10

    def fit(self, rows: Columns) -> Fitted:
        position = np.arange(len(rows["is_strike"]))
        is_plain = np.where(
            rows["is_strike"], rows["outside_zone_ft"] < CLOSE_FT[0], rows["outside_zone_ft"] > CLOSE_FT[1]
        )
        kept = ~is_plain | (position % self.plain_call_thinning == 0)
        training = subset(rows, kept)
        scales = scales_of(matrix(training, self.inputs))
        weights = np.where(is_plain[kept], self.plain_call_thinning, 1)
        artifacts = self.fit_folds(self._features(training, scales), training["is_strike"], weights)
        artifacts["scales.npz"] = pack({"scales": scales})

        sample = subset(rows, position[:: 1 + len(position) // EVALUATED_ROWS])
        prob = self.predict(artifacts, sample)["neutral_strike_prob"]
        return Fitted(artifacts, [evaluate_binary("strike", prob, sample["is_strike"], "strike")])

    def predict(self, artifacts: Artifacts, rows: Columns) -> Columns:
        features = self._features(rows, unpack(artifacts["scales.npz"])["scales"])
        return {"neutral_strike_prob": self.class_probs(artifacts, features)[:, 1]}

    def _features(self, rows: Columns, scales: np.ndarray) -> Features:
        values = standardised(matrix(rows, self.inputs), scales) * EMPHASIS
        return Features(rows["game_pk"], values, values)

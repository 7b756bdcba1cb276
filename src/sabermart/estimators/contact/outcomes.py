"""The first stage of QC+: the chance of each outcome of a ball in play, whoever hit and threw it."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.spatial import KDTree

from sabermart.estimators.base import Artifacts, Columns, Fitted, Term, TooLittleData, matrix, pack, subset, unpack
from sabermart.estimators.boosted_network import BoostedNetwork, Features
from sabermart.estimators.contact import FIRST_STAGE_PROBS, OUTCOMES
from sabermart.estimators.evaluation import SMALLEST_PROBABILITY, evaluate_classes
from sabermart.estimators.scaling import scales_of, standardised
from sabermart.estimators.splines import hats

FLIGHT = ("launch_speed", "launch_angle", "carry_ft", "hang_time_s", "spray_angle")
# What the spray angle implies. Derived here because it is varied here, for balls that lack one.
DIRECTION = ("pull_angle", "degrees_from_centre", "landing_x_ft", "landing_y_ft")
# Inputs beyond the flight, grouped as `contact_feature_importance` reports them.
CONTEXT = {
    "batter_side": ("bats_right",),
    "pitcher_hand": ("throws_right",),
    "weather": ("temp_f", "is_dome"),
    "pitch_type": ("pitch_group", "release_speed"),
    "pitch_location": ("zone", "plate_x_norm", "plate_z"),
    "count": ("balls", "strikes"),
    "base_out_state": ("outs", "has_runner_on_first", "has_runner_on_second", "has_runner_on_third"),
    "infield_alignment": ("is_infield_shifted", "is_infield_strategic"),
    "outfield_alignment": ("is_outfield_strategic",),
}
CONTEXT_INPUTS = tuple(name for names in CONTEXT.values() for name in names)
# The season is an input because the ball itself changes from year to year.
COLUMNS = (*FLIGHT, *DIRECTION, *CONTEXT_INPUTS, "season")
# Wider inputs start out mattering more, and the penalty holds them back less.
EMPHASIS = np.array(
    [4.0 if name in FLIGHT + DIRECTION else 1.0 if name == "bats_right" else 0.2 for name in COLUMNS], np.float32
)
# Fielders and walls make outcomes rise and fall within a few degrees or feet. A local input per knot lets the
# network follow that.
KNOTS: dict[str, Sequence[float]] = {
    "spray_angle": range(-55, 56, 5),
    "launch_angle": (-60, -30, -15, -5, 0, 5, 10, 15, 20, 25, 30, 40, 50, 70),
    "carry_ft": (0, 50, 100, 150, 200, 250, 300, 330, 360, 380, 400, 430),
}
# The park counts for nothing below the first carry and in full above the second.
PARK_CARRY_FT = (270, 320)
# A missing spray angle usually means a home run, so such a ball takes the mean over these and reveals nothing.
POSSIBLE_SPRAY_ANGLES = np.arange(-35, 36, 10)
IMPORTANCE_ROWS = 5_000


@dataclass(frozen=True)
class ContactOutcomes(BoostedNetwork):
    name = "contact_outcomes"
    family = "contact"
    inputs = (*FLIGHT, *CONTEXT_INPUTS, "park_id")
    targets = ("outcome",)
    outputs = dict.fromkeys(FIRST_STAGE_PROBS, "double")
    earlier_seasons = 1
    classes = OUTCOMES

    layers: tuple[int, ...] = (96, 48)
    row_visits: int = 1_300_000
    step_size: float = 0.005
    weight_penalty: float = 10.0
    max_rounds: int = 5
    learning_rate: float = 0.5

    def fit(self, rows: Columns) -> Fitted:
        rows = subset(rows, ~np.isnan(rows["spray_angle"]))
        if len(rows["outcome"]) < max(self.min_rows // 2, 1):
            raise TooLittleData("needs hit coordinates (hc_x, hc_y) for most balls in play")
        encoding = {"scales": scales_of(_columns(rows))}
        encoding |= {"parks": np.unique(rows["park_id"]), "seasons": np.unique(rows["season"])}
        artifacts = self.fit_folds(_features(rows, encoding), rows["outcome"])
        artifacts["encoding.npz"] = pack(encoding)
        own = subset(rows, rows["season"] == rows["season"].max())
        evaluation = evaluate_classes("outcome", self._probs(artifacts, own), own["outcome"], OUTCOMES)
        return Fitted(artifacts, [evaluation], self._importance(artifacts, own))

    def predict(self, artifacts: Artifacts, rows: Columns) -> Columns:
        means = dict(zip(COLUMNS, unpack(artifacts["encoding.npz"])["scales"][0], strict=True)) | {"park_id": np.nan}
        in_average_park = rows | {
            name: np.full(len(rows["game_pk"]), means[name]) for name in ("park_id", *CONTEXT["weather"])
        }
        probs = np.hstack([self._probs(artifacts, rows), self._probs(artifacts, in_average_park)])
        return dict(zip(self.outputs, probs.T, strict=True))

    def _probs(self, artifacts: Artifacts, rows: Columns) -> np.ndarray:
        has_spray = ~np.isnan(rows["spray_angle"])
        copies = np.where(has_spray, 1, len(POSSIBLE_SPRAY_ANGLES))
        tried = subset(rows, np.repeat(np.arange(len(copies)), copies))
        tried["spray_angle"][np.isnan(tried["spray_angle"])] = np.tile(POSSIBLE_SPRAY_ANGLES, (~has_spray).sum())
        probs = self.class_probs(artifacts, _features(tried, unpack(artifacts["encoding.npz"])))
        return np.add.reduceat(probs, np.cumsum(copies) - copies) / copies[:, None]

    def _importance(self, artifacts: Artifacts, rows: Columns) -> list[Term]:
        """How much held-out log loss rises when one input is shuffled among the balls."""
        sample = subset(rows, np.arange(0, len(rows["outcome"]), 1 + len(rows["outcome"]) // IMPORTANCE_ROWS))
        order = np.random.default_rng(0).permutation(len(sample["outcome"]))
        launches = KDTree(matrix(rows, ("launch_speed", "launch_angle")))

        def losses(shuffled: tuple[str, ...]) -> np.ndarray:
            balls = sample | {name: sample[name][order] for name in shuffled}
            # A shuffled speed or angle flies as the real ball most like it did.
            _, twin = launches.query(matrix(balls, ("launch_speed", "launch_angle")))
            balls |= {name: rows[name][twin] for name in ("carry_ft", "hang_time_s")}
            observed = self._probs(artifacts, balls)[np.arange(len(order)), sample["outcome"]]
            return -np.log(observed.clip(SMALLEST_PROBABILITY))

        features = {name: (name,) for name in ("launch_speed", "launch_angle", "spray_angle")}
        intact = losses(())
        rises = {
            name: losses(inputs) - intact for name, inputs in (features | CONTEXT | {"park": ("park_id",)}).items()
        }
        return [
            Term("importance", name, rise.mean(), std_error=rise.std() / np.sqrt(len(rise)))
            for name, rise in rises.items()
        ]


def _columns(rows: Columns) -> np.ndarray:
    spray, carry = rows["spray_angle"], rows["carry_ft"]
    direction = (
        spray * (1 - 2 * rows["bats_right"]),
        np.abs(spray),
        carry * np.sin(np.radians(spray)),
        carry * np.cos(np.radians(spray)),
    )
    return matrix(rows | dict(zip(DIRECTION, direction, strict=True)), COLUMNS)


def _features(rows: Columns, encoding: dict[str, np.ndarray]) -> Features:
    # The network would carry one year's change in the ball on into every later year.
    rows = rows | {"season": rows["season"].clip(*encoding["seasons"][[0, -1]])}
    values = standardised(_columns(rows), encoding["scales"]) * EMPHASIS
    local = [hats(rows[name], knots, np.float32).T for name, knots in KNOTS.items()]
    parks = (rows["park_id"][:, None] == encoding["parks"]).astype(np.float32)
    # A park that the fit never saw is an equal blend of all that it did.
    parks[~parks.any(axis=1)] = 1 / len(encoding["parks"])
    parks *= np.interp(rows["carry_ft"], PARK_CARRY_FT, (0, 1))[:, None]
    return Features(rows["game_pk"], np.hstack([values, *local, parks]), values)

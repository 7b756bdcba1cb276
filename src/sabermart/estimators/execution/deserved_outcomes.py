"""What a batter should get from a ball's speed and angle in that park, wherever this one went.

The league's outcomes at that speed and angle come first. A ridge regression then allows for what lasts: how he hits,
how he runs, and the park. Everything that scores a game, his traits included, comes from other games.
"""

from dataclasses import dataclass, replace

import numpy as np
from scipy.ndimage import gaussian_filter

from sabermart.estimators.base import Artifacts, Columns, Estimator, Fitted, TooLittleData, pack, subset, unpack
from sabermart.estimators.contact import OUTCOMES
from sabermart.estimators.evaluation import evaluate_classes
from sabermart.estimators.execution.placed import GROUND_BALL_DEGREES
from sabermart.estimators.splines import hats

OUT, SINGLE, DOUBLE, TRIPLE, HOME_RUN = range(len(OUTCOMES))
SPEEDS, ANGLES = (20, 120), (-90, 90)
# Widths in mph and degrees, each with the balls' worth by which it leans on the estimate before it.
SMOOTHING = {25: 1, 6: 2, 2.5: 8, 1.2: 12}
# By trait: the balls after which a batter's own mean is half trusted, and a typical spread among batters.
TRAITS = {
    "pull_on_ground": (40, 5),
    "pull_in_air": (60, 4),
    "speed_in_air": (30, 2.5),
    "angle": (60, 4),
    "takes_extra_base": (200, 0.015),
    "beats_out_grounders": (150, 0.03),
}
TYPICAL_AGE, AGE_SPREAD = 28, 4
SMALLEST_PROBABILITY = 1e-4
Fold = dict[str, np.ndarray]


@dataclass(frozen=True)
class DeservedOutcomes(Estimator):
    name = "deserved_outcomes"
    family = "execution"
    inputs = (
        *("launch_speed", "launch_angle", "batter_id", "bats_right", "batter_age", "park_id"),
        *("is_bunt", "outs", "has_runner_on_first", "has_runner_on_second", "has_runner_on_third"),
    )
    targets = ("outcome", "pull_angle")
    outputs = dict.fromkeys((f"{outcome}_prob" for outcome in OUTCOMES), "double")
    earlier_seasons = 1
    learns_players = True

    folds: int = 5
    penalty: float = 30

    def fit(self, rows: Columns) -> Fitted:
        fold_of_row = rows["game_pk"] % self.folds
        if len(np.unique(fold_of_row)) < self.folds:
            raise TooLittleData(f"needs games in each of {self.folds} folds (game_pk % {self.folds})")
        levels = {"parks": np.unique(rows["park_id"]), "season": np.array(rows["season"].max())}
        folds, moments = [], []
        for k in range(self.folds):
            others = subset(rows, fold_of_row != k)
            fold = _with_traits({"surface": _fit_surface(others)} | levels, others)
            own = subset(rows, fold_of_row == k)
            league, design = _league_and_design(fold, own)
            residuals = np.eye(len(OUTCOMES))[own["outcome"]] - league
            folds.append(fold)
            moments.append(design @ np.hstack([design.T, residuals]))
        artifacts = {}
        for k, fold in enumerate(folds):
            gram, covariances = np.hsplit(sum(moments[:k] + moments[k + 1 :]), [-len(OUTCOMES)])
            weights = np.linalg.solve(gram + self.penalty * np.eye(len(gram)), covariances)
            artifacts[f"fold_{k}.npz"] = pack(fold | {"weights": weights})
        own = subset(rows, rows["season"] == rows["season"].max())
        probs = np.column_stack(list(self.predict(artifacts, own).values()))
        return Fitted(artifacts, [evaluate_classes("outcome", probs, own["outcome"], OUTCOMES)])

    def impersonal(self, fitted: Fitted) -> Fitted:
        nobody = {"batters": np.array([-1]), "traits": np.zeros((len(TRAITS), 1), np.float32)}
        folds = {name: unpack(contents) | nobody for name, contents in fitted.artifacts.items()}
        # Three digits are plenty, and the surfaces are most of a reference set's size.
        halved = {name: fold | {"surface": fold["surface"].astype(np.float16)} for name, fold in folds.items()}
        return replace(fitted, artifacts={name: pack(fold) for name, fold in halved.items()})

    def adapted(self, lent: Fitted, rows: Columns) -> Fitted:
        artifacts = dict(lent.artifacts)
        for k in range(self.folds):
            if (is_other := rows["game_pk"] % self.folds != k).any():
                name = f"fold_{k}.npz"
                artifacts[name] = pack(_with_traits(unpack(artifacts[name]), subset(rows, is_other)))
        return replace(lent, artifacts=artifacts)

    def predict(self, artifacts: Artifacts, rows: Columns) -> Columns:
        fold_of_row = rows["game_pk"] % self.folds
        probs = np.empty((len(fold_of_row), len(OUTCOMES)))
        for k in np.unique(fold_of_row):
            fold = unpack(artifacts[f"fold_{k}.npz"])
            league, design = _league_and_design(fold, subset(rows, fold_of_row == k))
            probs[fold_of_row == k] = np.maximum(league + design.T @ fold["weights"], league / 4)
        return dict(zip(self.outputs, (probs / probs.sum(axis=1, keepdims=True)).T, strict=True))


def _cells(rows: Columns) -> tuple[np.ndarray, np.ndarray]:
    speed, angle = (
        np.rint(rows[name].clip(*span) - span[0]).astype(int)
        for name, span in (("launch_speed", SPEEDS), ("launch_angle", ANGLES))
    )
    return speed, angle


def _fit_surface(rows: Columns) -> np.ndarray:
    counts = np.zeros((np.ptp(SPEEDS) + 1, np.ptp(ANGLES) + 1, len(OUTCOMES)), np.float32)
    np.add.at(counts, (*_cells(rows), rows["outcome"]), 1)
    surface = (counts.sum(axis=(0, 1)) + 1) / (counts.sum() + len(OUTCOMES))
    for width, leaning in SMOOTHING.items():
        nearby = gaussian_filter(counts, width, mode="constant", truncate=3, axes=(0, 1)) * 2 * np.pi * width**2
        surface = (nearby + leaning * surface) / (nearby.sum(axis=2, keepdims=True) + leaning)
    return surface.astype(np.float32)


def _league_chances(fold: Fold, rows: Columns) -> np.ndarray:
    return fold["surface"][_cells(rows)].astype(float).clip(SMALLEST_PROBABILITY)


def _with_traits(fold: Fold, rows: Columns) -> Fold:
    """The traits of these rows' batters, against the fold's league means, or their own while it has none."""
    league, outcome = _league_chances(fold, rows), rows["outcome"]
    on_ground, is_fielded_hit = rows["launch_angle"] < GROUND_BALL_DEGREES, (outcome > OUT) & (outcome < HOME_RUN)
    extra_bases = (league[:, DOUBLE] + 2 * league[:, TRIPLE]) / league[:, SINGLE:HOME_RUN].sum(axis=1)
    measures = {
        "pull_on_ground": np.where(on_ground, rows["pull_angle"].clip(-50, 50), np.nan),
        "pull_in_air": np.where(on_ground, np.nan, rows["pull_angle"].clip(-50, 50)),
        "speed_in_air": np.where(on_ground, np.nan, rows["launch_speed"]),
        "angle": rows["launch_angle"],
        "takes_extra_base": np.where(is_fielded_hit, outcome - SINGLE - extra_bases, np.nan),
        "beats_out_grounders": np.where(on_ground, league[:, OUT] - (outcome == OUT), np.nan),
    }
    batters, batter = np.unique(rows["batter_id"], return_inverse=True)
    own_means = [np.nansum(measures[name]) / max(np.isfinite(measures[name]).sum(), 1) for name in TRAITS]
    means, traits = fold.get("means", np.array(own_means)), []
    for (name, (half_trusted, spread)), mean in zip(TRAITS.items(), means, strict=True):
        known = np.isfinite(measures[name])
        above_league = measures[name][known] - mean
        totals, balls = (np.bincount(batter[known], weights, len(batters)) for weights in (above_league, None))
        traits.append(totals / (balls + half_trusted) / spread)
    return fold | {"means": means, "batters": batters, "traits": np.array(traits, np.float32)}


def _league_and_design(fold: Fold, rows: Columns) -> tuple[np.ndarray, np.ndarray]:
    """The league's chances, and terms by rows. Each term fades where the outcome that it bears on is not in doubt."""
    league = _league_chances(fold, rows)
    doubt, on_ground = (league * (1 - league)).T, rows["launch_angle"] < GROUND_BALL_DEGREES
    grounder, single, gap, wall = 4 * np.array(
        [doubt[OUT] * on_ground, doubt[SINGLE] * ~on_ground, doubt[DOUBLE] + doubt[TRIPLE], doubt[HOME_RUN]]
    )
    place = np.searchsorted(fold["batters"], rows["batter_id"]).clip(max=len(fold["batters"]) - 1)
    circumstances = np.nan_to_num(
        [
            np.ones(len(league)),
            *fold["traits"][:, place] * (fold["batters"][place] == rows["batter_id"]),
            # The ball itself changes from year to year.
            rows["season"] < fold["season"],
            rows["is_bunt"],
            rows["is_bunt"] * (rows["has_runner_on_first"] + rows["has_runner_on_second"] > 0) * (rows["outs"] < 2),
            rows["bats_right"] - 0.5,
            (rows["batter_age"] - TYPICAL_AGE) / AGE_SPREAD,
            rows["has_runner_on_first"] - 0.3,
            rows["has_runner_on_third"] * (rows["outs"] < 2),
        ]
    )
    slow_grounder = grounder * np.interp(rows["launch_speed"], (60, 90), (1, 0))
    parks = rows["park_id"] == fold["parks"][:, None]
    terms = [ball * circumstances for ball in (grounder, slow_grounder, single, gap, wall)]
    # Smoothing flattens the surface's peaks, which these restore.
    sharpening = np.vstack(
        [doubt * (2 * league.T - 1), grounder * hats(rows["launch_angle"], [-70, -45, -25, -10, 10])]
    )
    return league, np.vstack([*terms, sharpening, *(ball * parks for ball in (grounder + single, gap, wall))])

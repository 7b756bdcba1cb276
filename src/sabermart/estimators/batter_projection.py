"""Learns how far a batter's balls in play can be trusted to tell his wOBA on contact.

Trees first learn what one ball says about the same batter's other balls. That signal, and the
other measures of a ball, are then weighed by how they carry from one week of a season to
the others, so one season is enough and nothing later is used.
"""

from dataclasses import dataclass
from functools import partial
from typing import ClassVar

import numpy as np
import pandas as pd
import xgboost
from scipy.linalg import eigh

from sabermart.estimators.base import Artifacts, Columns, Estimator, Fitted, TooLittleData, matrix, pack, unpack
from sabermart.estimators.evaluation import evaluate_values
from sabermart.estimators.tasks import run_tasks

BALL = ("launch_speed", "launch_angle", "pull_angle")
TRAITS = ("loft", "whiffs_per_ball", "avoidance_per_ball")
# What a batter is judged on. The first is what is projected.
MEASURES = ("contact_woba", "skill_signal", *TRAITS)
# The mean of this many other balls is about half skill and half noise.
HALF_RELIABLE_BALLS = 100
FOLDS = 2
# The evaluation leaves out batters with fewer late balls, whose averages are nearly all noise.
MIN_JUDGED_BALLS = 30


@dataclass(frozen=True)
class Blend:
    """The measures, turned into uncorrelated components of unit variance that each regress at their own pace."""

    # A row per measure and a column per component.
    directions: np.ndarray
    # Of each component's variance in a single ball, the share that is the batter's.
    skill_shares: np.ndarray
    # What one unit of each component adds to wOBA on contact.
    loadings: np.ndarray

    def levels(self, means: np.ndarray, balls: np.ndarray) -> Columns:
        """For batters with these means above the league, over this many balls."""
        trust = balls[:, None] * self.skill_shares / (1 + (balls[:, None] - 1) * self.skill_shares)
        return {
            "above_league": (means @ self.directions * trust) @ self.loadings,
            "skill_variance": (self.skill_shares * (1 - trust)) @ self.loadings**2,
            "luck_variance_per_ball": np.full(len(balls), (1 - self.skill_shares) @ self.loadings**2),
        }


@dataclass(frozen=True)
class BatterProjection(Estimator):
    name = "batter_projection"
    family = "projections"
    inputs: ClassVar[tuple[str, ...]] = BALL
    targets = ("batter_id", "week", "contact_woba", "neutral_expected_woba", *TRAITS)
    outputs = dict.fromkeys(("skill_signal",), "double")
    earlier_seasons = 1
    is_forecast = True

    min_batters: int = 40
    rounds: int = 70
    depth: int = 5

    def fit(self, rows: Columns) -> Fitted:
        balls = pd.DataFrame(rows)
        balls["is_late"] = balls.week > balls.groupby("season").week.transform("median")
        batters = balls[balls.groupby(["season", "batter_id"]).is_late.transform("nunique") == 2].batter_id.unique()
        if len(batters) < self.min_batters:
            raise TooLittleData(f"needs {self.min_batters} batters with balls in play in both halves of a season")
        # Folds are of batters here: trees that knew a batter's late balls would flatter his early ones.
        fold = (np.searchsorted(np.sort(batters), balls.batter_id) % FOLDS).astype(int)
        trees, *fold_trees = run_tasks(
            partial(self._fit_trees, balls[fold != left_out]) for left_out in (None, *range(FOLDS))
        )
        signals = [without_fold.inplace_predict(matrix(rows, BALL)) for without_fold in fold_trees]
        balls["skill_signal"] = np.choose(fold, signals).astype(float)
        balls[list(MEASURES)] -= balls.groupby("season")[list(MEASURES)].transform("mean")

        predicted, observed = np.hstack(
            [_late_from_early(fit_blend(balls[fold != k]), balls[fold == k]) for k in range(FOLDS)]
        )
        league = rows["contact_woba"].mean()
        evaluations = []
        if len(observed):
            evaluations.append(evaluate_values("late season", league + predicted, league + observed, "wobacon"))
        return Fitted(
            {"trees.ubj": bytes(trees.save_raw("ubj")), "blend.npz": pack(vars(fit_blend(balls)))}, evaluations
        )

    def predict(self, artifacts: Artifacts, rows: Columns) -> Columns:
        trees = xgboost.Booster({"nthread": 1}, model_file=bytearray(artifacts["trees.ubj"]))
        return {"skill_signal": trees.inplace_predict(matrix(rows, BALL)).astype(float)}

    def _fit_trees(self, balls: pd.DataFrame) -> xgboost.Booster:
        """Predicts, from one ball, how far above the league the batter's balls in other games that season are."""
        value = balls.neutral_expected_woba - balls.groupby("season").neutral_expected_woba.transform("mean")
        season = value.groupby([balls.season, balls.batter_id])
        game = value.groupby([balls.game_pk, balls.batter_id])
        others = season.transform("size") - game.transform("size")
        table = xgboost.QuantileDMatrix(
            balls[list(BALL)].to_numpy(np.float32),
            (season.transform("sum") - game.transform("sum")) / others.clip(lower=1),
            weight=others / (others + HALF_RELIABLE_BALLS),
            max_bin=64,
            nthread=1,
        )
        settings = {"max_depth": self.depth, "eta": 0.2, "min_child_weight": 200, "max_bin": 64, "nthread": 1}
        return xgboost.train(settings, table, self.rounds)


@dataclass(frozen=True)
class BatterLevels(BatterProjection):
    """Reads the same fit: each batter's level, from his record."""

    inputs = (*MEASURES, "weighted_balls")
    outputs = dict.fromkeys(("above_league", "skill_variance", "luck_variance_per_ball"), "double")

    def predict(self, artifacts: Artifacts, rows: Columns) -> Columns:
        means = np.column_stack([rows[name] for name in MEASURES])
        return Blend(**unpack(artifacts["blend.npz"])).levels(means, rows["weighted_balls"])


def fit_blend(balls: pd.DataFrame) -> Blend:
    """What a batter's different weeks have in common is skill. The measures are differences from the league."""
    by_week = balls.assign(count=1).groupby(["season", "batter_id", "week"])[[*MEASURES, "count"]].sum()
    by_season = by_week.groupby(["season", "batter_id"]).sum()
    weights = 1 / (by_season["count"] + HALF_RELIABLE_BALLS)
    # Products over all pairs of a batter's balls, less those within a week. The last cell counts the pairs.
    products = by_season.mul(weights, axis=0).T @ by_season - by_week.mul(weights, axis=0).T @ by_week
    shared = products.to_numpy()[:-1, :-1] / products.to_numpy()[-1, -1]
    # The small ridge keeps a measure that never varies from breaking the decomposition.
    total = balls[list(MEASURES)].cov().to_numpy() + 1e-9 * np.eye(len(MEASURES))
    skill_shares, directions = eigh(shared, total)
    return Blend(directions, skill_shares.clip(1e-4, 0.5), np.linalg.inv(directions)[:, 0])


def _late_from_early(blend: Blend, balls: pd.DataFrame) -> np.ndarray:
    """A column per batter-season: the projection from his early balls, over what he did with his late ones."""
    early, late = (balls[balls.is_late == is_late].groupby(["season", "batter_id"]) for is_late in (False, True))
    sizes = early.size()
    projected = blend.levels(early[list(MEASURES)].mean().to_numpy(), sizes.to_numpy())["above_league"]
    observed = late.contact_woba.mean()[late.size() >= MIN_JUDGED_BALLS].reindex(sizes.index).to_numpy()
    return np.stack([projected, observed])[:, ~np.isnan(observed)]

"""The count-neutral run value of a pitch if it is put in play.

Contact is the noisiest thing a pitch does, so a booster first learns it from all categories
together, and each category's booster then adds what is its own.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import ClassVar

import numpy as np
from scipy.spatial import KDTree

from sabermart.estimators.base import Artifacts, Columns, Fitted, TooLittleData, matrix, pack, subset, unpack
from sabermart.estimators.codes import CONTACT_OUTCOMES
from sabermart.estimators.evaluation import evaluate_values
from sabermart.estimators.pitch_quality.boosters import Booster, PitchModel, contributions, correction
from sabermart.estimators.pitch_quality.inputs import (
    CONTEXT,
    DRIVERS,
    LOCATION,
    OUTING_AND_PLACE,
    PREFIXES,
    STUFF_INPUTS,
    THIS_PITCH,
    by_category,
    category_scales,
    count_cells,
    count_means,
    filled,
)
from sabermart.estimators.tasks import run_tasks

CONTACT = ("launch_speed", "launch_angle", "pull_angle")
# A step that counts the same in each, in mph and degrees. Direction matters least.
CONTACT_UNITS = np.array([15, 28, 60])
BLOCK_ROWS = 20_000

SHARED_BOOSTERS = {
    "stuff_pro": Booster(("category", *CONTEXT, *THIS_PITCH), 80, 0.07, direction=-1),
    "pitch_pro": Booster(("category", *CONTEXT, *THIS_PITCH, *LOCATION), 90, 0.15),
}
CATEGORY_BOOSTERS = {
    "stuff_pro": Booster((*CONTEXT, *THIS_PITCH), 25, 0.04, direction=-1),
    "pitch_pro": Booster(OUTING_AND_PLACE, 25, 0.08),
}


@dataclass(frozen=True)
class PitchValues(PitchModel):
    name = "pitch_values"
    targets = (*CONTACT, "contact_outcome", "is_held_out")
    outputs: ClassVar = {f"{prefix}in_play_value": "float" for prefix in PREFIXES.values()}

    min_rows: int = 3_000
    max_rows: int = 750_000
    ample_rows: int = 110_000
    # By contact outcome, from the seed.
    run_values: Mapping[str, float] = field(default_factory=dict)
    neighbours: int = 50

    def fit(self, rows: Columns) -> Fitted:
        training = ~rows["is_held_out"]
        if training.sum() < self.neighbours:
            raise TooLittleData(f"needs {self.neighbours} balls in play from games that are not held out")
        scales = category_scales(rows)
        rows = filled(rows, scales)
        values = self.contact_values(rows)
        artifacts = {"scales.npz": pack(scales), "counts.npz": pack({"value": count_means(rows, training, values, 0)})}
        for fitted in run_tasks(partial(self._fit_metric, metric, artifacts, rows, values) for metric in PREFIXES):
            artifacts |= fitted

        held_out, observed = subset(rows, ~training), values[~training]
        evaluations = []
        for metric in PREFIXES:
            predicted = _values(metric, artifacts, held_out)
            evaluations += [
                evaluate_values(f"{metric}.{category}.in_play_value", predicted[chosen], observed[chosen], "run value")
                for category, chosen in by_category(held_out).items()
            ]
        return Fitted(artifacts, evaluations)

    def predict(self, artifacts: Artifacts, rows: Columns) -> Columns:
        rows = filled(rows, unpack(artifacts["scales.npz"]))
        return {
            f"{prefix}in_play_value": _values(metric, artifacts, rows).astype(np.float32)
            for metric, prefix in PREFIXES.items()
        }

    def contact_values(self, rows: Columns) -> np.ndarray:
        """The target: the mean run value of the training balls that were hit most like each ball."""
        training = ~rows["is_held_out"]
        # A ball with no direction is taken to have gone up the middle.
        points = np.nan_to_num(matrix(rows, CONTACT)) / CONTACT_UNITS
        prices = np.array([self.run_values[outcome] for outcome in CONTACT_OUTCOMES])
        results, tree = prices[rows["contact_outcome"][training].astype(int)], KDTree(points[training])
        blocks = np.array_split(points, len(points) // BLOCK_ROWS + 1)
        return np.concatenate(run_tasks(partial(self._neighbours_mean, tree, results, block) for block in blocks))

    def _neighbours_mean(self, tree: KDTree, results: np.ndarray, points: np.ndarray) -> np.ndarray:
        # Neighbours that are nearly the nearest serve as well, and are found in half the time.
        return results[tree.query(points, self.neighbours, eps=1)[1]].reshape(len(points), -1).mean(axis=1)

    def _fit_metric(self, metric: str, artifacts: Artifacts, rows: Columns, values: np.ndarray) -> Artifacts:
        training, effort = np.flatnonzero(~rows["is_held_out"]), self.effort_for(rows)
        fitted = {}
        if shared := SHARED_BOOSTERS[metric].fit(rows, training, values, _values(metric, artifacts, rows), effort):
            fitted[f"{metric}.shared.cbm"] = shared
        start = _values(metric, artifacts | fitted, rows)
        for category, chosen in by_category(rows).items():
            own_rows = chosen[~rows["is_held_out"][chosen]]
            if booster := CATEGORY_BOOSTERS[metric].fit(rows, own_rows, values, start, effort):
                fitted[f"{metric}.{category}.cbm"] = booster
        return fitted


@dataclass(frozen=True)
class PitchValueDrivers(PitchValues):
    """Reads the same fit: StuffPro's value, and what it would be without each driver's SHAP values."""

    inputs = STUFF_INPUTS
    outputs: ClassVar = {
        f"{prefix}_in_play_value": "float" for prefix in ("stuff", *(f"without_{driver}" for driver in DRIVERS))
    }

    def predict(self, artifacts: Artifacts, rows: Columns) -> Columns:
        rows = filled(rows, unpack(artifacts["scales.npz"]))
        values = _values("stuff_pro", artifacts, rows)
        shap = np.zeros((len(values), len(DRIVERS)))
        for part, chosen in _parts(rows).items():
            shap[chosen] += contributions(artifacts.get(f"stuff_pro.{part}.cbm"), rows, chosen)
        return dict(zip(self.outputs, np.vstack([values, values - shap.T]).astype(np.float32), strict=True))


def _parts(rows: Columns) -> dict[str, np.ndarray]:
    """The rows that each of a metric's boosters speaks for."""
    return {"shared": np.arange(len(rows["category"])), **by_category(rows)}


def _values(metric: str, artifacts: Artifacts, rows: Columns) -> np.ndarray:
    values = unpack(artifacts["counts.npz"])["value"][count_cells(rows)]
    for part, chosen in _parts(rows).items():
        values[chosen] += correction(artifacts.get(f"{metric}.{part}.cbm"), rows, chosen)
    return values

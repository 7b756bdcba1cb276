"""The strike probability behind Expected Strike Difference: the share of strikes among the nearest pitches."""

from dataclasses import dataclass, replace

import numpy as np
from scipy.ndimage import gaussian_filter, map_coordinates
from scipy.spatial import KDTree

from sabermart.estimators.base import Artifacts, Columns, Estimator, Fitted, TooLittleData, pack, subset, unpack
from sabermart.estimators.evaluation import evaluate_binary
from sabermart.estimators.framing import ENOUGH_GAMES

# Sets the count groups so far apart that a pitch looks in another only when its own has too few pitches.
GROUP_SPACING = 1_000.0
EVALUATED_ROWS = 40_000
COUNT_GROUPS = 3
# In half zones. No pitch past the grid's edge is called a strike.
GRID_STEP, GRID_EDGE = 0.025, 2.5


@dataclass(frozen=True)
class NeighbourStrikes(Estimator):
    name = "framing_neighbours"
    family = "framing"
    inputs = ("plate_x_norm", "plate_z_norm", "count_group")
    targets = ("is_strike",)
    outputs = dict.fromkeys(("strike_prob",), "double")
    earlier_seasons = 0
    enough_games = ENOUGH_GAMES

    neighbours: int = 25

    def fit(self, rows: Columns) -> Fitted:
        if len(rows["is_strike"]) <= self.neighbours:
            raise TooLittleData(f"needs more than {self.neighbours} called pitches")
        calls = {"points": _points(rows), "pitch_ids": _pitch_ids(rows), "is_strike": rows["is_strike"]}
        artifacts = {"calls.npz": pack(calls)}
        sample = subset(rows, np.arange(0, len(rows["is_strike"]), 1 + len(rows["is_strike"]) // EVALUATED_ROWS))
        prob = self.predict(artifacts, sample)["strike_prob"]
        return Fitted(artifacts, [evaluate_binary("strike", prob, sample["is_strike"], "strike")])

    def impersonal(self, fitted: Fitted) -> Fitted:
        """The shares on a grid, smoothed a little so that no single call shows."""
        if "grid.npz" in fitted.artifacts:
            return fitted
        axis = np.arange(-GRID_EDGE, GRID_EDGE + GRID_STEP / 2, GRID_STEP)
        x, z, group = np.meshgrid(axis, axis, range(COUNT_GROUPS), indexing="ij")
        places = dict(zip(self.inputs, (x.ravel(), z.ravel(), group.ravel()), strict=True))
        shares = self.predict(fitted.artifacts, places | dict.fromkeys(self.key, np.zeros(x.size, int)))["strike_prob"]
        grid = gaussian_filter(shares.reshape(x.shape), 1, axes=(0, 1)).astype(np.float16)
        return replace(fitted, artifacts={"grid.npz": pack({"shares": grid})})

    def predict(self, artifacts: Artifacts, rows: Columns) -> Columns:
        if "grid.npz" in artifacts:
            cells = [*((rows[name] + GRID_EDGE) / GRID_STEP for name in self.inputs[:2]), rows["count_group"]]
            return {
                "strike_prob": map_coordinates(unpack(artifacts["grid.npz"])["shares"].astype(float), cells, order=1)
            }
        calls = unpack(artifacts["calls.npz"])
        tree = KDTree(calls["points"], leafsize=32, balanced_tree=False, compact_nodes=False)
        points = _points(rows)
        # In order of place, each search finds the last one's branches still in the processor's cache.
        order = np.lexsort((points[:, 1], points[:, 0].round(1)))
        nearest = np.empty((len(points), self.neighbours + 1), int)
        nearest[order] = tree.query(points[order], self.neighbours + 1)[1]
        # One spare is found. It stands in for the pitch itself, and is otherwise dropped.
        is_other = calls["pitch_ids"][nearest] != _pitch_ids(rows)[:, None]
        is_other[:, -1] = ~is_other[:, :-1].all(axis=1)
        return {"strike_prob": (calls["is_strike"][nearest] * is_other).sum(axis=1) / self.neighbours}


def _points(rows: Columns) -> np.ndarray:
    return np.column_stack([rows["plate_x_norm"] + GROUP_SPACING * rows["count_group"], rows["plate_z_norm"]])


def _pitch_ids(rows: Columns) -> np.ndarray:
    return (rows["game_pk"].astype(np.int64) << 24) + (rows["at_bat_number"].astype(int) << 12) + rows["pitch_number"]

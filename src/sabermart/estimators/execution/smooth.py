"""The transition model behind Expected Execution Score. It is blunt on purpose: it rewards contact, not placement."""

from dataclasses import dataclass

import numpy as np
from sklearn.preprocessing import PolynomialFeatures

from sabermart.estimators.base import Columns, matrix
from sabermart.estimators.execution.softmax import fit_softmax, softmax_probs
from sabermart.estimators.execution.transitions import Arrays, TransitionModel

# A typical centre and spread of each input, and the range past which a polynomial would invent what it does.
SCALES = {
    "launch_speed": (88, 15, 45, 118),
    "launch_angle": (13, 28, -60, 75),
    "spray_angle": (0, 28, -50, 50),
    "inning": (5, 5, 1, 10),
    "batting_lead": (0, 6, -10, 10),
}
# A ball charted further round than this was fielded beside or behind the plate, and did not go down a line.
FOUL_GROUND_DEGREES = 60
BALL = ("launch_speed", "launch_angle", "spray_angle")


@dataclass(frozen=True)
class SmoothTransitions(TransitionModel):
    name = "execution_transitions"
    inputs = ("start_code", *SCALES)

    degree: int = 2

    def design(self, rows: Columns) -> np.ndarray:
        return self._polynomial(rows, tuple(SCALES))

    def fit_kinds(self, rows: Columns, kinds: np.ndarray) -> Arrays:
        shares = (np.bincount(kinds, minlength=len(self.kinds)) + 1) / len(kinds)
        log_shares = np.log(shares, dtype=np.float32)[:, None]
        weights = fit_softmax(self._polynomial(rows, BALL), log_shares, kinds, penalty=1)
        return {"kind_weights": weights, "kind_log_shares": log_shares}

    def kind_probs(self, model: Arrays, rows: Columns) -> np.ndarray:
        return softmax_probs(model["kind_weights"], self._polynomial(rows, BALL), model["kind_log_shares"])

    def _polynomial(self, rows: Columns, names: tuple[str, ...]) -> np.ndarray:
        centre, spread, lowest, highest = np.array([SCALES[name] for name in names], np.float32).T
        is_in_foul_ground = np.abs(rows["spray_angle"]) > FOUL_GROUND_DEGREES
        values = matrix(rows | {"spray_angle": rows["spray_angle"] * ~is_in_foul_ground}, names).clip(lowest, highest)
        terms = PolynomialFeatures(self.degree, order="F").fit_transform((values - centre) / spread).T
        return np.vstack([terms, is_in_foul_ground])

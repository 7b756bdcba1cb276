"""The transition model behind Expected Execution Score. It is blunt on purpose: it rewards contact, not placement."""

from dataclasses import dataclass

import numpy as np
from sklearn.preprocessing import PolynomialFeatures

from sabermart.estimators.base import Columns, matrix
from sabermart.estimators.execution.softmax import fit_softmax, softmax_probs
from sabermart.estimators.execution.transitions import Arrays, TransitionModel

# A typical centre and spread of each input.
SCALES = {
    "launch_speed": (88, 15),
    "launch_angle": (13, 28),
    "spray_angle": (0, 28),
    "inning": (5, 5),
    "batting_lead": (0, 6),
}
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
        centre, spread = np.array([SCALES[name] for name in names], np.float32).T
        return PolynomialFeatures(self.degree, order="F").fit_transform((matrix(rows, names) - centre) / spread).T

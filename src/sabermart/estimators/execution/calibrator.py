"""Bends each end state's probability to match how often it happens. It adds no sharpness, as it sees nothing else."""

import numpy as np

from sabermart.estimators.execution.softmax import fit_softmax, softmax_probs
from sabermart.estimators.splines import hats

KNOTS = [0, 0.1, 0.25, 0.45, 0.65, 0.85, 1]
PENALTY = 3


def fit_calibrator(probs: np.ndarray, observed: np.ndarray) -> np.ndarray:
    """A logistic model for each row of `probs`: that end against the rest."""
    return np.array(
        [fit_softmax(*_terms(prob), (observed == end).astype(int), PENALTY) for end, prob in enumerate(probs)]
    )


def calibrated(calibrator: np.ndarray, probs: np.ndarray) -> np.ndarray:
    bent = np.array([softmax_probs(weights, *_terms(prob))[1] for weights, prob in zip(calibrator, probs, strict=True)])
    return bent / bent.sum(axis=0)


def _terms(prob: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    prob = prob.clip(1e-6, 1 - 1e-6)
    return hats(prob, KNOTS).astype(prob.dtype), np.log([1 - prob, prob])

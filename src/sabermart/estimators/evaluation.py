"""Held-out loss and calibration, as they appear in `model_cards` and `model_calibration`."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

BINS = 10
SMALLEST_PROBABILITY = 1e-6


@dataclass(frozen=True)
class CalibrationBin:
    outcome: str
    bin: int
    rows: int
    predicted: float
    observed: float


@dataclass(frozen=True)
class Evaluation:
    submodel: str
    loss_name: str
    held_out_rows: int
    loss: float
    constant_loss: float
    # Of the difference between the two losses, so that a test can tell "worse" from noise.
    gain_std_error: float
    calibration: list[CalibrationBin]


def evaluate_classes(submodel: str, probs: np.ndarray, observed: np.ndarray, classes: Sequence[str]) -> Evaluation:
    """`probs` has a column per class for rows the model never saw; `observed` indexes `classes`."""
    observed = observed.astype(int)
    shares = np.bincount(observed, minlength=len(classes)) / len(observed)
    losses = -np.log(np.maximum(probs[np.arange(len(observed)), observed], SMALLEST_PROBABILITY), dtype=float)
    bins = [
        row
        for index, name in enumerate(classes)
        for row in _bins(
            name, (probs[:, index] * BINS).astype(int).clip(0, BINS - 1), probs[:, index], observed == index
        )
    ]
    return _evaluation(submodel, "log loss", losses, -np.log(shares[observed]), bins)


def evaluate_binary(submodel: str, prob: np.ndarray, happened: np.ndarray, outcome: str) -> Evaluation:
    return evaluate_classes(submodel, np.column_stack([1 - prob, prob]), happened, [f"not {outcome}", outcome])


def evaluate_values(submodel: str, predicted: np.ndarray, observed: np.ndarray, outcome: str) -> Evaluation:
    """A regression on rows the model never saw, binned by decile of the prediction."""
    predicted, observed = predicted.astype(float), observed.astype(float)
    decile = np.searchsorted(np.quantile(predicted, np.arange(1, BINS) / BINS), predicted)
    bins = _bins(outcome, decile, predicted, observed)
    return _evaluation(submodel, "squared error", (observed - predicted) ** 2, (observed - observed.mean()) ** 2, bins)


def _bins(outcome: str, index: np.ndarray, predicted: np.ndarray, observed: np.ndarray) -> list[CalibrationBin]:
    rows, expected, actual = (np.bincount(index, weights) for weights in (None, predicted, observed))
    return [
        CalibrationBin(outcome, int(i) + 1, int(rows[i]), expected[i] / rows[i], actual[i] / rows[i])
        for i in np.flatnonzero(rows)
    ]


def _evaluation(
    submodel: str, loss_name: str, losses: np.ndarray, constant_losses: np.ndarray, bins: list[CalibrationBin]
) -> Evaluation:
    std_error = (constant_losses - losses).std() / np.sqrt(len(losses))
    return Evaluation(submodel, loss_name, len(losses), losses.mean(), constant_losses.mean(), std_error, bins)

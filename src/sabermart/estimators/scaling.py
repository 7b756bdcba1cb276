"""Puts inputs on one scale, and estimates a missing one from those that were measured.

The estimate is the regression of what a row lacks on what it has, so one table of correlations serves every
pattern of gaps.
"""

import numpy as np

SAMPLE_ROWS = 50_000
# A column measured in fewer rows than this share says nothing of the others.
LEAST_MEASURED = 0.05
# Keeps near-copies of one input from cancelling each other.
RIDGE = 1e-3
# In standard deviations. A wilder value is a fault of the tracking, and cannot throw a model.
WILDEST = 8


def scales_of(values: np.ndarray) -> np.ndarray:
    """Each column's mean, its standard deviation (infinite where it never varied), and then the correlations."""
    known = np.ma.masked_invalid(values.astype(float))
    mean, spread = known.mean(axis=0).filled(0), known.std(axis=0).filled(0)
    spread = np.where(spread > 1e-9, spread, np.inf)
    sample = (values[:: 1 + len(values) // SAMPLE_ROWS] - mean) / spread
    usual = np.isfinite(sample).sum(axis=0) > LEAST_MEASURED * len(sample)
    whole = np.where(usual, sample, 0).clip(-WILDEST, WILDEST)[np.isfinite(sample[:, usual]).all(axis=1)]
    # As if from a few more rows in which nothing goes together, so that a handful of rows claims little.
    correlations = (whole.T @ whole + len(mean) * np.eye(len(mean))) / (len(whole) + len(mean))
    return np.vstack([mean, spread, correlations])


def standardised(values: np.ndarray, scales: np.ndarray) -> np.ndarray:
    mean, spread = scales[:2].astype(np.float32)
    scores, correlations = ((values - mean) / spread).clip(-WILDEST, WILDEST), scales[2:]
    incomplete = np.flatnonzero(np.isnan(scores).any(axis=1))
    gaps = np.isnan(scores[incomplete])
    packed = np.ascontiguousarray(np.packbits(gaps, axis=1))
    _, examples, patterns = np.unique(packed.view(f"V{packed.shape[1]}").ravel(), True, True)
    for pattern, lacks in enumerate(gaps[examples]):
        rows, has = incomplete[patterns == pattern], ~lacks
        among_measured = correlations[np.ix_(has, has)] + RIDGE * np.eye(has.sum())
        weights = np.linalg.solve(among_measured, correlations[np.ix_(has, lacks)])
        scores[np.ix_(rows, lacks)] = scores[np.ix_(rows, has)] @ weights
    return scores


def completed(values: np.ndarray, scales: np.ndarray) -> np.ndarray:
    """`values` with an estimate in place of each NaN."""
    mean, spread = scales[:2]
    return np.where(np.isnan(values), mean + standardised(values, scales) * np.nan_to_num(spread, posinf=0), values)

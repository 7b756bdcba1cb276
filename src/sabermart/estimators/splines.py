"""A linear spline basis: each value is shared between the two knots around it."""

from collections.abc import Sequence

import numpy as np


def hats(values: np.ndarray, knots: Sequence[float], dtype: type = float) -> np.ndarray:
    """A row per knot. It is flat past the end knots."""
    position = np.interp(values, knots, np.arange(len(knots))).astype(dtype, copy=False)
    return np.maximum(1 - np.abs(position - np.arange(len(knots), dtype=dtype)[:, None]), 0)

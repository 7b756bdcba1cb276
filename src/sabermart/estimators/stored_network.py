"""A scikit-learn network as plain arrays, which can be stored without a pickle."""

from collections.abc import Callable

import numpy as np
from sklearn.neural_network import MLPClassifier
from sklearn.neural_network._base import DERIVATIVES

from sabermart.estimators.base import Columns

# Rows per matrix product: few enough to stay in the processor's cache.
BLOCK_ROWS = 4_096


def _relu_derivative(activations: np.ndarray, gradient: np.ndarray) -> None:
    gradient *= activations != 0


# scikit-learn's own assigns through a mask, which gives the same weights and takes a fifth of a whole fit.
DERIVATIVES["relu"] = _relu_derivative


def layers_of(network: MLPClassifier) -> Columns:
    """Each layer is its weights over a row of biases."""
    layers = zip(network.coefs_, network.intercepts_, strict=True)
    return {f"layer_{index}": np.vstack(layer) for index, layer in enumerate(layers)}


def network_log_odds(stored: Columns, count: int, features_of: Callable[[slice], np.ndarray]) -> np.ndarray:
    """The output layer for `count` rows. In doubles, so that a row's result ignores its batch."""
    *hidden, last = (layer.astype(float) for name, layer in stored.items() if name.startswith("layer_"))
    log_odds = np.empty((count, last.shape[1]))
    for start in range(0, count, BLOCK_ROWS):
        block = slice(start, start + BLOCK_ROWS)
        values = features_of(block).astype(float)
        for layer in hidden:
            values = np.maximum(values @ layer[:-1] + layer[-1], 0)
        log_odds[block] = values @ last[:-1] + last[-1]
    return log_odds

"""A scikit-learn network as plain arrays, which can be stored without a pickle."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from sabermart.estimators.base import Columns

# Rows per matrix product: few enough to stay in the processor's cache.
BLOCK_ROWS = 1_024
# By scikit-learn's names.
ACTIVATIONS: dict[str, Callable[..., np.ndarray]] = {"relu": partial(np.maximum, 0), "tanh": np.tanh}


def new_network(layers: tuple[int, ...], activation: str, **settings: object) -> Any:
    # Imported only to fit, since it would be a third of the time that `grade` takes.
    from sklearn.neural_network import MLPClassifier

    return MLPClassifier(layers, activation, **settings)


def layers_of(network: Any) -> Columns:
    """Each layer is its weights over a row of biases."""
    layers = zip(network.coefs_, network.intercepts_, strict=True)
    return {f"layer_{index}": np.vstack(layer) for index, layer in enumerate(layers)}


def network_log_odds(
    stored: Columns, activation: str, count: int, features_of: Callable[[slice], np.ndarray]
) -> np.ndarray:
    """The output layer for `count` rows. In doubles, so that a row's result ignores its batch."""
    *hidden, last = (layer.astype(float) for name, layer in stored.items() if name.startswith("layer_"))
    activate = ACTIVATIONS[activation]
    log_odds = np.empty((count, last.shape[1]))
    for start in range(0, count, BLOCK_ROWS):
        block = slice(start, start + BLOCK_ROWS)
        values = features_of(block).astype(float)
        for layer in hidden:
            values = values @ layer[:-1]
            values += layer[-1]
            activate(values, out=values)
        log_odds[block] = values @ last[:-1] + last[-1]
    return log_odds

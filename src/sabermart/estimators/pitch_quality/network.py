"""PitchPro's starting estimate: one small neural network for all six events and all four categories.

Location acts along smooth curves that every category shares, and trees need hundreds of steps to
draw them. Started from here, the boosters spend their trees on what sets one pitcher apart.
"""

import numpy as np
from sklearn.neural_network import MLPClassifier
from sklearn.utils import gen_batches

from sabermart.estimators.base import Columns
from sabermart.estimators.pitch_quality.inputs import CATEGORIES, CONTEXT, EVENTS, LOCATION, THIS_PITCH

# Without `season`: unlike a tree, a network would carry its trend on into later years.
INPUTS = tuple(name for name in (*CONTEXT, *THIS_PITCH, *LOCATION) if name != "season")
WIDTH = len(INPUTS) + len(CATEGORIES)
# Each pass takes batches this many times larger than the first, which settles the weights.
BATCH_GROWTH = (1, 2, 4, 8, 16, 64)
# Few enough to stay in the processor's cache.
BLOCK_ROWS = 4_096


def fit_network(rows: Columns, chosen: np.ndarray, layers: tuple[int, ...], rows_per_pass: int) -> Columns:
    spreads = np.array([rows[name][chosen].std(dtype=float) for name in INPUTS])
    scales = {
        "means": np.array([rows[name][chosen].mean(dtype=float) for name in INPUTS], np.float32),
        "factors": np.divide(1, spreads, out=np.zeros(len(INPUTS), np.float32), where=spreads > 1e-6),
    }
    random = np.random.RandomState(0)
    network = MLPClassifier(layers, learning_rate_init=0.004, alpha=1e-3, shuffle=False, random_state=random)
    features, events = np.empty((len(chosen), WIDTH), np.float32), rows["pitch_event"][chosen]
    for block in gen_batches(len(chosen), BLOCK_ROWS):
        features[block] = _features(scales, rows, chosen[block])
    first_batch = int(np.clip(len(chosen) // 2_500, 64, 256))
    for growth in BATCH_GROWTH:
        order = random.permutation(len(chosen))[:rows_per_pass]
        network.set_params(batch_size=min(first_batch * growth, len(order)))
        network.partial_fit(features[order], events[order], classes=np.arange(len(EVENTS)))
    weights = zip(network.coefs_, network.intercepts_, strict=True)
    return scales | {f"layer_{index}": np.vstack(layer) for index, layer in enumerate(weights)}


def event_scores(network: Columns, rows: Columns) -> np.ndarray:
    """A column per event, proportional to its probability. In doubles, so that a row's result ignores its batch."""
    *hidden, last = (weights.astype(float) for name, weights in network.items() if name.startswith("layer_"))
    scores = np.empty((len(rows["category"]), len(EVENTS)))
    for block in gen_batches(len(scores), BLOCK_ROWS):
        values = _features(network, rows, block).astype(float)
        for layer in hidden:
            values = np.maximum(values @ layer[:-1] + layer[-1], 0)
        scores[block] = np.exp((values @ last[:-1] + last[-1]).clip(-40, 40))
    return scores


def _features(scales: Columns, rows: Columns, chosen: np.ndarray | slice) -> np.ndarray:
    category = rows["category"][chosen]
    features = np.empty((WIDTH, len(category)), np.float32)
    for index, name in enumerate(INPUTS):
        features[index] = (rows[name][chosen] - scales["means"][index]) * scales["factors"][index]
    features[len(INPUTS) :] = np.arange(len(CATEGORIES))[:, None] == category
    return features.clip(-5, 5, out=features).T

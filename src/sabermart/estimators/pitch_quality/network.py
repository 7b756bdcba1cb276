"""PitchPro's starting estimate: one small neural network for all six events and all four categories.

Location acts along smooth curves that every category shares, and trees need hundreds of steps to
draw them. Started from here, the boosters spend their trees on what sets one pitcher apart.
"""

from functools import partial

import numpy as np

from sabermart.estimators.base import Columns
from sabermart.estimators.codes import PITCH_CATEGORIES, PITCH_EVENTS
from sabermart.estimators.pitch_quality.inputs import CONTEXT, LOCATION, THIS_PITCH
from sabermart.estimators.stored_network import BLOCK_ROWS, layers_of, network_log_odds, new_network

# Without `season`: unlike a tree, a network would carry its trend on into later years.
INPUTS = tuple(name for name in (*CONTEXT, *THIS_PITCH, *LOCATION) if name != "season")
WIDTH = len(INPUTS) + len(PITCH_CATEGORIES)
# Each pass takes batches this many times larger than the first, which settles the weights.
BATCH_GROWTH = (1, 2, 4, 8, 32)
ACTIVATION = "relu"


def fit_network(rows: Columns, chosen: np.ndarray, layers: tuple[int, ...], rows_per_pass: int) -> Columns:
    spreads = np.array([rows[name][chosen].std(dtype=float) for name in INPUTS])
    scales = {
        "means": np.array([rows[name][chosen].mean(dtype=float) for name in INPUTS], np.float32),
        "factors": np.divide(1, spreads, out=np.zeros(len(INPUTS), np.float32), where=spreads > 1e-6),
    }
    random = np.random.RandomState(0)
    network = new_network(layers, ACTIVATION, learning_rate_init=0.005, alpha=1e-3, shuffle=False, random_state=random)
    features, events = np.empty((len(chosen), WIDTH), np.float32), rows["pitch_event"][chosen]
    for start in range(0, len(chosen), BLOCK_ROWS):
        block = slice(start, start + BLOCK_ROWS)
        features[block] = _features(scales, rows, chosen[block])
    first_batch = int(np.clip(len(chosen) // 1_250, 64, 512))
    for growth in BATCH_GROWTH:
        order = random.permutation(len(chosen))[:rows_per_pass]
        network.set_params(batch_size=min(first_batch * growth, len(order)))
        network.partial_fit(features[order], events[order], classes=np.arange(len(PITCH_EVENTS)))
    return scales | layers_of(network)


def event_scores(network: Columns, rows: Columns) -> np.ndarray:
    """A column per event, proportional to its probability."""
    log_odds = network_log_odds(network, ACTIVATION, len(rows["category"]), partial(_features, network, rows))
    return np.exp(log_odds.clip(-40, 40, out=log_odds), out=log_odds)


def _features(scales: Columns, rows: Columns, chosen: np.ndarray | slice) -> np.ndarray:
    category = rows["category"][chosen]
    features = np.empty((WIDTH, len(category)), np.float32)
    for index, name in enumerate(INPUTS):
        features[index] = (rows[name][chosen] - scales["means"][index]) * scales["factors"][index]
    features[len(INPUTS) :] = np.arange(len(PITCH_CATEGORIES))[:, None] == category
    return features.clip(-5, 5, out=features).T

"""An out-of-fold classifier: XGBoost, started from a small neural network's log odds.

A strike zone or an outfield wall is a smooth curve, which trees draw in steps. The network draws
the curve, and the trees add what it missed. There is one such pair per fold of games, and every
game is scored by the pair that never saw it.
"""

from dataclasses import dataclass
from functools import partial
from typing import ClassVar

import numpy as np
import xgboost
from scipy.special import expit, softmax

from sabermart.estimators.base import Artifacts, Estimator, TooLittleData, pack, unpack
from sabermart.estimators.stored_network import layers_of, network_log_odds, new_network
from sabermart.estimators.tasks import run_tasks

# A small table gets smaller batches, so that it still takes enough steps to learn.
MIN_STEPS_PER_EPOCH = 100
MIN_EPOCHS, MAX_EPOCHS = 6, 24
# As accurate on these smooth boundaries as ReLU, and quicker to train.
ACTIVATION = "tanh"
BINS, BINNED_ROWS = 64, 10_000


@dataclass(frozen=True)
class Features:
    """`smooth` feeds the network: on a scale near one, with nothing missing. `raw` feeds the trees."""

    game_pk: np.ndarray
    smooth: np.ndarray
    raw: np.ndarray


@dataclass(frozen=True)
class BoostedNetwork(Estimator):
    """A subclass turns its rows into `Features`, and sets whichever of these settings suit it."""

    classes: ClassVar[tuple[str, ...]]

    folds: int = 4
    layers: tuple[int, ...] = (32, 16)
    # Rows times epochs, so that a network's cost does not grow with its table.
    row_visits: int = 1_200_000
    step_size: float = 0.006
    weight_penalty: float = 6.0
    # Cross-validation chooses the number of trees, up to this.
    max_rounds: int = 30
    depth: int = 4
    learning_rate: float = 0.25

    def fit_folds(self, features: Features, labels: np.ndarray, weights: np.ndarray | None = None) -> Artifacts:
        fold_of_row = features.game_pk % self.folds
        if len(np.unique(fold_of_row)) < self.folds:
            raise TooLittleData(f"needs games in each of {self.folds} folds (game_pk % {self.folds})")
        fits = run_tasks(
            partial(self._fit_fold, features, labels.astype(int), weights, fold_of_row == fold)
            for fold in range(self.folds)
        )
        rounds = int(np.argmin(np.mean([losses for _, _, losses in fits], axis=0))) + 1
        artifacts = {}
        for fold, (network, trees, _) in enumerate(fits):
            artifacts[f"network_{fold}.npz"] = pack(network)
            artifacts[f"trees_{fold}.ubj"] = bytes(trees[:rounds].save_raw("ubj"))
        return artifacts

    def class_probs(self, artifacts: Artifacts, features: Features) -> np.ndarray:
        """A column of probabilities per class."""
        margins = np.empty((len(features.game_pk), 1 if len(self.classes) == 2 else len(self.classes)))
        fold_of_row = features.game_pk % self.folds
        for fold in np.unique(fold_of_row):
            rows = fold_of_row == fold
            trees = xgboost.Booster({"nthread": 1}, model_file=bytearray(artifacts[f"trees_{fold}.ubj"]))
            start = _log_odds(unpack(artifacts[f"network_{fold}.npz"]), features.smooth[rows])
            correction = trees.inplace_predict(
                features.raw[rows], predict_type="margin", base_margin=np.zeros(start.shape, np.float32)
            )
            margins[rows] = start + correction.reshape(start.shape)
        return expit(margins * [-1, 1]) if len(self.classes) == 2 else softmax(margins, axis=1)

    def _fit_fold(
        self, features: Features, labels: np.ndarray, weights: np.ndarray | None, held_out: np.ndarray
    ) -> tuple[dict[str, np.ndarray], xgboost.Booster, np.ndarray]:
        """The network, the trees, and the held-out loss after each round."""

        def weights_of(rows: np.ndarray) -> np.ndarray | None:
            return None if weights is None else weights[rows].astype(np.float32)

        network = self._fit_network(features.smooth[~held_out], labels[~held_out], weights_of(~held_out))
        start = _log_odds(network, features.smooth)

        # Finding the bins' edges in every row would cost more than the trees do.
        bins = xgboost.QuantileDMatrix(features.raw[:: 1 + len(labels) // BINNED_ROWS], max_bin=BINS, nthread=1)

        def table(rows: np.ndarray, bins_from: xgboost.DMatrix) -> xgboost.DMatrix:
            return xgboost.QuantileDMatrix(
                features.raw[rows],
                labels[rows],
                weight=weights_of(rows),
                base_margin=start[rows],
                max_bin=BINS,
                ref=bins_from,
                nthread=1,
            )

        objective: dict[str, object] = (
            {"objective": "binary:logistic"}
            if len(self.classes) == 2
            else {"objective": "multi:softprob", "num_class": len(self.classes)}
        )
        settings = {"eta": self.learning_rate, "max_depth": self.depth, "min_child_weight": 20, "lambda": 50}
        training = table(~held_out, bins)
        history: dict = {}
        trees = xgboost.train(
            {**objective, **settings, "max_bin": BINS, "nthread": 1, "seed": 0},
            training,
            self.max_rounds,
            evals=[(table(held_out, training), "held_out")],
            evals_result=history,
            verbose_eval=False,
        )
        (losses,) = history["held_out"].values()
        return network, trees, np.array(losses)

    def _fit_network(self, smooth: np.ndarray, labels: np.ndarray, weights: np.ndarray | None) -> dict[str, np.ndarray]:
        network = new_network(
            self.layers, ACTIVATION, learning_rate_init=self.step_size, random_state=np.random.RandomState(0)
        )
        first_batch = int(np.clip(len(labels) // MIN_STEPS_PER_EPOCH, 16, 512))
        epochs = int(np.clip(self.row_visits // len(labels), MIN_EPOCHS, MAX_EPOCHS))
        snapshots = []
        for progress in np.arange(epochs) / epochs:
            # Growing the batch settles the weights as shrinking the step would, and runs faster.
            batch = min(int(first_batch / (1 - progress)), len(labels))
            # scikit-learn divides the penalty by the batch's size; this holds it constant per row.
            network.set_params(batch_size=batch, alpha=self.weight_penalty * batch / len(labels))
            network.partial_fit(smooth, labels, sample_weight=weights, classes=np.arange(len(self.classes)))
            snapshots.append(layers_of(network))
        # The weights jitter around the best ones, so the mean of the last third beats any single epoch's.
        return {name: np.mean([layers[name] for layers in snapshots[-epochs // 3 :]], axis=0) for name in snapshots[0]}


def _log_odds(network: dict[str, np.ndarray], smooth: np.ndarray) -> np.ndarray:
    return network_log_odds(network, ACTIVATION, len(smooth), lambda block: smooth[block])

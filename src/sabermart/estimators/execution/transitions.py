"""Where a ball in play leaves the inning: one multinomial logistic model per base-out state, out of fold.

Each state's model corrects a baseline that all states share: the chance of each kind of ball, times
how that kind has ended in the state. A rare state therefore stays close to the baseline.
"""

from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import ClassVar

import numpy as np

from sabermart.estimators.base import Artifacts, Columns, Estimator, Fitted, pack, subset, unpack
from sabermart.estimators.codes import BASE_STATES, ENDS, STARTS
from sabermart.estimators.evaluation import evaluate_classes
from sabermart.estimators.execution.calibrator import calibrated, fit_calibrator
from sabermart.estimators.execution.softmax import fit_softmax, softmax_probs
from sabermart.estimators.execution.states import station_to_station
from sabermart.estimators.tasks import run_tasks

Arrays = dict[str, np.ndarray]
END_NAMES = [f"{end // BASE_STATES}-{end & 1}-{end >> 1 & 1}-{end >> 2 & 1}" for end in range(STARTS)]
END_NAMES += [f"3-0-0-0-{runs}" for runs in range(ENDS - STARTS)]


@dataclass(frozen=True)
class TransitionModel(Estimator):
    family = "execution"
    key = ("game_pk", "at_bat_number")
    targets = ("end_code", "bases_gained")
    outputs: ClassVar = {"end_probs": f"float[{ENDS}]"}
    # The bases that each kind of ball gains the batter.
    kinds: ClassVar[tuple[int, ...]] = (0, 1, 2, 3, 4)

    min_rows: int = 3_000
    max_rows: int = 750_000
    folds: int = 2
    penalty: float = 10

    @abstractmethod
    def design(self, rows: Columns) -> np.ndarray:
        """Terms by rows, each of order one."""

    @abstractmethod
    def kind_probs(self, model: Arrays, rows: Columns) -> np.ndarray:
        """The kinds of ball by rows."""

    def kind_of(self, rows: Columns) -> np.ndarray:
        return rows["bases_gained"]

    def fit_kinds(self, rows: Columns, kinds: np.ndarray) -> Arrays:
        return {}

    def fit(self, rows: Columns) -> Fitted:
        folds = range(self.folds)
        models = run_tasks(partial(self._fit_fold, subset(rows, rows["game_pk"] % self.folds != k)) for k in folds)
        artifacts = {f"fold_{k}.npz": pack(models[k]) for k in folds}
        probs = self.predict(artifacts, rows)["end_probs"]
        evaluations = []
        for start, chosen in _states(rows):
            ends = np.union1d(np.flatnonzero(probs[chosen].any(axis=0)), rows["end_code"][chosen])
            observed = np.searchsorted(ends, rows["end_code"][chosen])
            names = [END_NAMES[end] for end in ends]
            evaluations.append(evaluate_classes(END_NAMES[start], probs[chosen][:, ends], observed, names))
        return Fitted(artifacts, evaluations)

    def predict(self, artifacts: Artifacts, rows: Columns) -> Columns:
        probs = np.zeros((len(rows["game_pk"]), ENDS), np.float32)
        for k in np.unique(rows["game_pk"] % self.folds):
            in_fold = np.flatnonzero(rows["game_pk"] % self.folds == k)
            # In doubles, so that a ball's result ignores its batch.
            model = {name: values.astype(float) for name, values in unpack(artifacts[f"fold_{k}.npz"]).items()}
            balls = subset(rows, in_fold)
            for start, chosen in _states(balls):
                ends, design, baseline = self._state_terms(model, start, subset(balls, chosen))
                if f"weights_{start}" in model:
                    raw = softmax_probs(model[f"weights_{start}"], design, np.log(baseline))
                    baseline = calibrated(model[f"calibrator_{start}"], raw)
                probs[np.ix_(in_fold[chosen], ends)] = baseline.T
        return {"end_probs": probs}

    def _fit_fold(self, rows: Columns) -> Arrays:
        kinds = self.kind_of(rows)
        counts = np.zeros((STARTS, ENDS, len(self.kinds)), np.float32)
        np.add.at(counts, (rows["start_code"], rows["end_code"], kinds), 1)
        for start, kind in np.ndindex(STARTS, len(self.kinds)):
            counts[start, station_to_station(start, self.kinds[kind])[0], kind] += 1
        model = self.fit_kinds(rows, kinds) | {"endings": counts / counts.sum(axis=1, keepdims=True)}
        for start, chosen in _states(rows):
            ends, design, baseline = self._state_terms(model, start, subset(rows, chosen))
            observed = np.searchsorted(ends, rows["end_code"][chosen])
            offset = np.log(baseline)
            weights = model[f"weights_{start}"] = fit_softmax(design, offset, observed, self.penalty)
            raw = softmax_probs(weights, design, offset)
            model[f"calibrator_{start}"] = fit_calibrator(raw, observed)
        return model

    def _state_terms(self, model: Arrays, start: int, rows: Columns) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """The ends that this state has been seen to reach, the design, and the baseline over those ends."""
        ends = np.flatnonzero(model["endings"][start].any(axis=1))
        return ends, self.design(rows), model["endings"][start, ends] @ (self.kind_probs(model, rows) + 1e-6)


def _states(rows: Columns) -> Iterator[tuple[int, np.ndarray]]:
    for start in np.unique(rows["start_code"]):
        yield int(start), np.flatnonzero(rows["start_code"] == start)

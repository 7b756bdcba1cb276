"""The chances of a ball, called strike, hit batter, whiff, foul and ball in play.

A pitch is followed through five yes-or-no questions. One is the swing sub-model, two make up the
take sub-model and two the swing-result one. Each has a booster per metric and category.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import ClassVar, NamedTuple

import numpy as np
from scipy.special import expit, logit

from sabermart.estimators.base import Artifacts, Columns, Fitted, TooLittleData, pack, subset, unpack
from sabermart.estimators.codes import PITCH_EVENTS
from sabermart.estimators.evaluation import Evaluation, evaluate_binary, evaluate_classes
from sabermart.estimators.pitch_quality.boosters import Booster, PitchModel, contributions, correction
from sabermart.estimators.pitch_quality.inputs import (
    CONTEXT,
    DRIVERS,
    OUTING_AND_PLACE,
    OUTING_AVERAGE,
    PREFIXES,
    STUFF_INPUTS,
    THIS_PITCH,
    by_category,
    category_scales,
    count_cells,
    count_means,
    filled,
)
from sabermart.estimators.pitch_quality.network import event_scores, fit_network
from sabermart.estimators.tasks import run_tasks

BALL, CALLED_STRIKE, HIT_BY_PITCH, WHIFF, FOUL, IN_PLAY = range(len(PITCH_EVENTS))
TAKES, SWINGS = [BALL, CALLED_STRIKE, HIT_BY_PITCH], [WHIFF, FOUL, IN_PLAY]

Task = Callable[[], Artifacts]


class Question(NamedTuple):
    yes: list[int]
    no: list[int]

    def asked_of(self, rows: Columns) -> np.ndarray:
        return np.isin(rows["pitch_event"], self.yes + self.no) & ~rows["is_held_out"]

    def answers(self, rows: Columns) -> np.ndarray:
        return np.isin(rows["pitch_event"], self.yes)


QUESTIONS = {
    "swing": Question(SWINGS, TAKES),
    "called_strike": Question([CALLED_STRIKE], [BALL, HIT_BY_PITCH]),
    "hit_by_pitch": Question([HIT_BY_PITCH], [BALL]),
    "whiff": Question([WHIFF], [FOUL, IN_PLAY]),
    "in_play": Question([IN_PLAY], [FOUL]),
}

_STUFF = (*CONTEXT, *THIS_PITCH)
# How one pitch differs from the rest of the outing's hints at where it went, which all but decides
# swings and calls. StuffPro judges those from the outing's average.
_OUTING = (*CONTEXT, *OUTING_AVERAGE)
BOOSTERS = {
    "stuff_pro": {
        "swing": Booster(_OUTING, 30, 0.35),
        "called_strike": Booster(_OUTING, 50, 0.35),
        "hit_by_pitch": Booster(_OUTING, 10, 0.3, depth=4),
        "whiff": Booster(_STUFF, 100, 0.15, direction=1),
        "in_play": Booster(_STUFF, 50, 0.2, direction=-1),
    },
    "pitch_pro": {
        "swing": Booster(OUTING_AND_PLACE, 20, 0.35, leaf_penalty=30),
        "called_strike": Booster(OUTING_AND_PLACE, 20, 0.35, leaf_penalty=30),
        "hit_by_pitch": Booster(OUTING_AND_PLACE, 5, 0.25, depth=3, leaf_penalty=30),
        "whiff": Booster(OUTING_AND_PLACE, 25, 0.3, leaf_penalty=30),
        "in_play": Booster(OUTING_AND_PLACE, 25, 0.3, leaf_penalty=30),
    },
}


@dataclass(frozen=True)
class PitchEvents(PitchModel):
    name = "pitch_events"
    targets = ("pitch_event", "is_held_out")
    outputs: ClassVar = {f"{prefix}{event}_prob": "float" for prefix in PREFIXES.values() for event in PITCH_EVENTS}

    min_rows: int = 20_000
    network_layers: tuple[int, ...] = (64, 32)
    network_rows_per_pass: int = 750_000

    def fit(self, rows: Columns) -> Fitted:
        if rows["is_held_out"].all():
            raise TooLittleData("needs a game that is not held out")
        scales = category_scales(rows)
        rows = filled(rows, scales)
        counts = {
            name: logit(count_means(rows, question.asked_of(rows), question.answers(rows), prior=0.5))
            for name, question in QUESTIONS.items()
        }
        artifacts = {"scales.npz": pack(scales), "counts.npz": pack(counts)}
        # StuffPro's boosters do not wait for the network, so they share its round.
        network: Task = partial(self._fit_network, rows)
        for fitted in run_tasks([network, *self._tasks("stuff_pro", artifacts, rows)]):
            artifacts |= fitted
        for fitted in run_tasks(self._tasks("pitch_pro", artifacts, rows)):
            artifacts |= fitted
        held_out = rows["is_held_out"]
        return Fitted(artifacts, _evaluations(artifacts, subset(rows, held_out)) if held_out.any() else [])

    def predict(self, artifacts: Artifacts, rows: Columns) -> Columns:
        rows = filled(rows, unpack(artifacts["scales.npz"]))
        predicted: Columns = {}
        for metric, prefix in PREFIXES.items():
            predicted |= _named(prefix, _event_probs(_log_odds(metric, artifacts, rows)))
        return predicted

    def _fit_network(self, rows: Columns) -> Artifacts:
        chosen = np.flatnonzero(~rows["is_held_out"])
        return {"network.npz": pack(fit_network(rows, chosen, self.network_layers, self.network_rows_per_pass))}

    def _tasks(self, metric: str, artifacts: Artifacts, rows: Columns) -> list[Task]:
        largest_first = sorted(by_category(rows).items(), key=lambda item: -len(item[1]))
        return [
            partial(self._fit_category, metric, category, artifacts, rows, chosen) for category, chosen in largest_first
        ]

    def _fit_category(
        self, metric: str, category: str, artifacts: Artifacts, rows: Columns, chosen: np.ndarray
    ) -> Artifacts:
        effort = self.effort_for(rows)
        rows = subset(rows, chosen)
        starts = _starts(metric, artifacts, rows)
        fitted = {}
        for name, question in QUESTIONS.items():
            asked = np.flatnonzero(question.asked_of(rows))
            if booster := BOOSTERS[metric][name].fit(rows, asked, question.answers(rows), starts[name], effort):
                fitted[_file(metric, category, name)] = booster
        return fitted


@dataclass(frozen=True)
class PitchEventDrivers(PitchEvents):
    """Reads the same fit: StuffPro's probabilities, and what they would be without each driver's SHAP values."""

    inputs = STUFF_INPUTS
    outputs: ClassVar = {
        f"{prefix}_{event}_prob": "float"
        for prefix in ("stuff", *(f"without_{driver}" for driver in DRIVERS))
        for event in PITCH_EVENTS
    }

    def predict(self, artifacts: Artifacts, rows: Columns) -> Columns:
        rows = filled(rows, unpack(artifacts["scales.npz"]))
        log_odds = _log_odds("stuff_pro", artifacts, rows)
        shap = {name: np.empty((len(rows["category"]), len(DRIVERS))) for name in QUESTIONS}
        for category, chosen in by_category(rows).items():
            for name in QUESTIONS:
                shap[name][chosen] = contributions(artifacts.get(_file("stuff_pro", category, name)), rows, chosen)
        predicted = _named("stuff_", _event_probs(log_odds))
        for index, driver in enumerate(DRIVERS):
            without = {name: log_odds[name] - shap[name][:, index] for name in QUESTIONS}
            predicted |= _named(f"without_{driver}_", _event_probs(without))
        return predicted


def _file(metric: str, category: str, question: str) -> str:
    return f"{metric}.{category}.{question}.cbm"


def _starts(metric: str, artifacts: Artifacts, rows: Columns) -> Columns:
    """Each question's log odds before boosting: the count's for StuffPro, the network's for PitchPro."""
    if metric == "stuff_pro":
        cells = count_cells(rows)
        return {name: by_count[cells] for name, by_count in unpack(artifacts["counts.npz"]).items()}
    scores = event_scores(unpack(artifacts["network.npz"]), rows)
    return {name: np.log(scores[:, yes].sum(1) / scores[:, no].sum(1)) for name, (yes, no) in QUESTIONS.items()}


def _log_odds(metric: str, artifacts: Artifacts, rows: Columns) -> Columns:
    log_odds = _starts(metric, artifacts, rows)
    for category, chosen in by_category(rows).items():
        for name in QUESTIONS:
            log_odds[name][chosen] += correction(artifacts.get(_file(metric, category, name)), rows, chosen)
    return log_odds


def _event_probs(log_odds: Columns) -> np.ndarray:
    """A row per event."""
    probs = np.ones((len(PITCH_EVENTS), len(log_odds["swing"])))
    for name, (yes, no) in QUESTIONS.items():
        probs[yes] *= expit(log_odds[name])
        probs[no] *= expit(-log_odds[name])
    return probs


def _named(prefix: str, probs: np.ndarray) -> Columns:
    return {f"{prefix}{event}_prob": row for event, row in zip(PITCH_EVENTS, probs.astype(np.float32), strict=True)}


def _evaluations(artifacts: Artifacts, rows: Columns) -> list[Evaluation]:
    evaluations = []
    for metric in PREFIXES:
        all_probs = _event_probs(_log_odds(metric, artifacts, rows)).T
        for category, chosen in by_category(rows).items():
            label, probs, events = f"{metric}.{category}", all_probs[chosen], rows["pitch_event"][chosen]
            swung = np.isin(events, SWINGS)
            evaluations.append(evaluate_binary(f"{label}.swing", probs[:, SWINGS].sum(axis=1), swung, "swing"))
            for submodel, among, codes in (("take", ~swung, TAKES), ("swing_result", swung, SWINGS)):
                if among.any():
                    shares = probs[among][:, codes] / probs[among][:, codes].sum(axis=1, keepdims=True)
                    observed, names = events[among] - codes[0], [PITCH_EVENTS[code] for code in codes]
                    evaluations.append(evaluate_classes(f"{label}.{submodel}", shares, observed, names))
    return evaluations

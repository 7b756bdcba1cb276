"""The second stage of QC+: each kind of hit against outs, with batter and pitcher effects."""

from dataclasses import dataclass
from functools import partial

import numpy as np
from scipy.special import logit, softmax

from sabermart.estimators.base import Artifacts, Columns, Estimator, Fitted, subset
from sabermart.estimators.contact import FIRST_STAGE_PROBS, OUTCOMES, PARKS
from sabermart.estimators.evaluation import SMALLEST_PROBABILITY, Evaluation
from sabermart.estimators.mixed_model import MixedModel, fit_and_evaluate
from sabermart.estimators.tasks import run_tasks

HITS = OUTCOMES[1:]
ROLES = ("batter", "pitcher")


@dataclass(frozen=True)
class ContactPlayers(Estimator):
    name = "contact_players"
    family = "contact"
    inputs = (*FIRST_STAGE_PROBS, "batter_id", "pitcher_id")
    targets = ("outcome",)
    outputs = dict.fromkeys((f"{role}_{name}" for role in ROLES for name in FIRST_STAGE_PROBS), "double")
    earlier_seasons = 0

    def fit(self, rows: Columns) -> Fitted:
        fitted = Fitted({})
        for hit, (model, evaluations) in zip(HITS, run_tasks(partial(fit_hit, rows, hit) for hit in HITS), strict=True):
            fitted.artifacts[f"{hit}.npz"] = model.to_bytes()
            fitted.evaluations += evaluations
            fitted.terms += model.terms(hit)
        return fitted

    def predict(self, artifacts: Artifacts, rows: Columns) -> Columns:
        """A batter's probabilities are against an average pitcher, and a pitcher's against an average batter."""
        models = {hit: MixedModel.from_bytes(artifacts[f"{hit}.npz"]) for hit in HITS}
        predicted = {}
        for park in PARKS:
            offsets, logits = first_stage(rows, park)
            for role in ROLES:
                player = {role: rows[f"{role}_id"]}
                against_out = [models[hit].log_odds(offsets[hit], logits, player) for hit in HITS]
                probs = softmax([np.zeros(len(logits)), *against_out], axis=0)
                predicted |= {f"{role}_{park}{name}_prob": prob for name, prob in zip(OUTCOMES, probs, strict=True)}
        return predicted


def fit_hit(rows: Columns, hit: str) -> tuple[MixedModel, list[Evaluation]]:
    pair = subset(rows, np.isin(rows["outcome"], (0, OUTCOMES.index(hit))))
    offsets, logits = first_stage(pair)
    players = {role: pair[f"{role}_id"] for role in ROLES}
    return fit_and_evaluate(hit, pair["game_pk"], pair["outcome"] > 0, offsets[hit], logits, players)


def first_stage(rows: Columns, park: str = "") -> tuple[Columns, np.ndarray]:
    """Each hit's log odds against an out, which the mixed model starts from, and the five logits that adjust them."""
    probs = {
        outcome: rows[f"{park}{outcome}_prob"].clip(SMALLEST_PROBABILITY, 1 - SMALLEST_PROBABILITY)
        for outcome in OUTCOMES
    }
    return {hit: np.log(probs[hit] / probs["out"]) for hit in HITS}, logit(np.column_stack(list(probs.values())))

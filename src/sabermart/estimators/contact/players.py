"""The second stage of QC+: each kind of hit against outs, with batter and pitcher effects."""

from dataclasses import dataclass
from functools import partial

import numpy as np
from scipy.special import logit

from sabermart.estimators.base import Artifacts, Columns, Estimator, Fitted, pack, subset, unpack
from sabermart.estimators.contact import FIRST_STAGE_PROBS, OUTCOMES, PARKS
from sabermart.estimators.evaluation import SMALLEST_PROBABILITY
from sabermart.estimators.mixed_model import Groups, MixedModel, fit_and_evaluate
from sabermart.estimators.tasks import run_tasks

HITS = OUTCOMES[1:]
ROLES = ("batter", "pitcher")
BALANCE_STEPS = 20


@dataclass(frozen=True)
class ContactPlayers(Estimator):
    name = "contact_players"
    family = "contact"
    inputs = (*FIRST_STAGE_PROBS, "batter_id", "pitcher_id")
    targets = ("outcome",)
    outputs = dict.fromkeys((f"{role}_{name}" for role in ROLES for name in FIRST_STAGE_PROBS), "double")
    earlier_seasons = 0

    def fit(self, rows: Columns) -> Fitted:
        fitted, models = Fitted({}), {}
        fits = run_tasks(partial(fit_and_evaluate, hit, *hit_against_outs(rows, hit)) for hit in HITS)
        for hit, (model, evaluations) in zip(HITS, fits, strict=True):
            models[hit] = model
            fitted.artifacts[f"{hit}.npz"] = model.to_bytes()
            fitted.evaluations += evaluations
            fitted.terms += model.terms(hit)
        balances = {view: _balance(odds, rows["outcome"]) for view, odds in self._odds(models, rows).items()}
        fitted.artifacts["balances.npz"] = pack(balances)
        return fitted

    def impersonal(self, fitted: Fitted) -> Fitted:
        lent = Fitted(dict(fitted.artifacts), fitted.evaluations)
        for hit in HITS:
            model = MixedModel.from_bytes(fitted.artifacts[f"{hit}.npz"]).without_members()
            lent.artifacts[f"{hit}.npz"] = model.to_bytes()
            lent.terms += model.terms(hit)
        return lent

    def predict(self, artifacts: Artifacts, rows: Columns) -> Columns:
        models = {hit: MixedModel.from_bytes(artifacts[f"{hit}.npz"]) for hit in HITS}
        balances = unpack(artifacts["balances.npz"])
        return {
            f"{view}{outcome}_prob": prob
            for view, odds in self._odds(models, rows).items()
            for outcome, prob in zip(OUTCOMES, _probs(odds, balances[view]), strict=True)
        }

    def _odds(self, models: dict[str, MixedModel], rows: Columns) -> Columns:
        """Each outcome's odds against an out, by column prefix. Each role faces an average opponent."""
        odds, out = {}, np.zeros(len(rows["game_pk"]))
        for park in PARKS:
            offsets, logits = _first_stage(rows, park)
            for role in ROLES:
                player = {role: rows[f"{role}_id"]}
                hits = [models[hit].log_odds(offsets[hit], logits, player) for hit in HITS]
                odds[f"{role}_{park}"] = np.exp([out, *hits])
        return odds


def hit_against_outs(rows: Columns, hit: str) -> tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray, Groups]:
    """The games, response, offset, covariates and players of one mixed model."""
    pair = subset(rows, np.isin(rows["outcome"], (0, OUTCOMES.index(hit))))
    offsets, logits = _first_stage(pair)
    players = {role: pair[f"{role}_id"] for role in ROLES}
    return pair["game_pk"], pair["outcome"] > 0, offsets[hit], logits, players


def _first_stage(rows: Columns, park: str = "") -> tuple[Columns, np.ndarray]:
    """Each hit's log odds against an out, which the mixed model starts from, and the five logits that adjust them."""
    probs = {
        outcome: rows[f"{park}{outcome}_prob"].clip(SMALLEST_PROBABILITY, 1 - SMALLEST_PROBABILITY)
        for outcome in OUTCOMES
    }
    return {hit: np.log(probs[hit] / probs["out"]) for hit in HITS}, logit(np.column_stack(list(probs.values())))


def _probs(odds: np.ndarray, balance: np.ndarray) -> np.ndarray:
    return balance[:, None] * odds / (balance @ odds)


def _balance(odds: np.ndarray, outcome: np.ndarray) -> np.ndarray:
    """A factor per outcome that makes the season's expected totals its real ones.

    Four separate fits, each with one role's effects left out, miss those totals by a percent or so.
    """
    counts = np.bincount(outcome.astype(int), minlength=len(OUTCOMES))
    balance = np.ones(len(OUTCOMES))
    for _ in range(BALANCE_STEPS):
        # The half keeps an outcome that has not happened yet possible.
        balance *= np.maximum(counts, 0.5) / _probs(odds, balance).sum(axis=1)
    return balance

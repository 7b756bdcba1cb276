"""Shares the calls that the pitch does not explain among catcher, umpire, pitcher and batter."""

from dataclasses import dataclass

import numpy as np
from scipy.special import expit, logit

from sabermart.estimators.base import Artifacts, Columns, Estimator, Fitted, TooLittleData, subset
from sabermart.estimators.evaluation import Evaluation
from sabermart.estimators.framing import ENOUGH_GAMES
from sabermart.estimators.mixed_model import Groups, MixedModel, fit_and_evaluate

ROLES = ("catcher", "umpire", "pitcher", "batter")
# A call surer than 1 in 1,000 says next to nothing about anyone, and half of all calls are.
CERTAIN_LOG_ODDS = 7.0


@dataclass(frozen=True)
class CallEffects(Estimator):
    name = "framing_effects"
    family = "framing"
    inputs = ("neutral_strike_prob", *(f"{role}_id" for role in ROLES))
    targets = ("is_strike",)
    outputs = dict.fromkeys(
        (
            "average_catcher_strike_prob",
            "average_umpire_strike_prob",
            "catcher_strikes",
            "catcher_strikes_sd",
            "umpire_strikes",
        ),
        "double",
    )
    earlier_seasons = 0
    enough_games = ENOUGH_GAMES
    learns_players = True

    def fit(self, rows: Columns) -> Fitted:
        rows = _in_doubt(rows)
        if not len(rows["is_strike"]):
            raise TooLittleData("needs called pitches near the edge of the zone")
        model, evaluations = fit_and_evaluate("strike", rows["game_pk"], rows["is_strike"], *_inputs(rows))
        return _stored(model, evaluations)

    def impersonal(self, fitted: Fitted) -> Fitted:
        return _stored(MixedModel.from_bytes(fitted.artifacts["effects.npz"]).without_members(), fitted.evaluations)

    def adapted(self, lent: Fitted, rows: Columns) -> Fitted:
        rows = _in_doubt(rows)
        if not len(rows["is_strike"]):
            return lent
        league = MixedModel.from_bytes(lent.artifacts["effects.npz"])
        return _stored(league.with_members(rows["is_strike"], *_inputs(rows)), lent.evaluations)

    def predict(self, artifacts: Artifacts, rows: Columns) -> Columns:
        model = MixedModel.from_bytes(artifacts["effects.npz"])
        log_odds = model.log_odds(*_inputs(rows))
        prob = expit(log_odds)
        catchers, umpires = model.groups["catcher"], model.groups["umpire"]
        with_average_catcher = expit(log_odds - catchers.of(rows["catcher_id"]))
        with_average_umpire = expit(log_odds - umpires.of(rows["umpire_id"]))
        return {
            "average_catcher_strike_prob": with_average_catcher,
            "average_umpire_strike_prob": with_average_umpire,
            "catcher_strikes": np.where(np.isnan(rows["catcher_id"]), np.nan, prob - with_average_catcher),
            # All of a catcher's pitches share one error, his effect's, so these add up to his season's.
            "catcher_strikes_sd": prob * (1 - prob) * catchers.std_error_of(rows["catcher_id"]),
            "umpire_strikes": np.where(np.isnan(rows["umpire_id"]), np.nan, prob - with_average_umpire),
        }


def _stored(model: MixedModel, evaluations: list[Evaluation]) -> Fitted:
    return Fitted({"effects.npz": model.to_bytes()}, evaluations, model.terms("strike"))


def _in_doubt(rows: Columns) -> Columns:
    return subset(rows, np.abs(logit(rows["neutral_strike_prob"])) < CERTAIN_LOG_ODDS)


def _inputs(rows: Columns) -> tuple[np.ndarray, np.ndarray, Groups]:
    """The neutral log odds also get a slope: calls are sharper once it is known who is involved."""
    neutral = logit(rows["neutral_strike_prob"].clip(1e-9, 1 - 1e-9))
    return neutral, neutral[:, None], {role: rows[f"{role}_id"] for role in ROLES}

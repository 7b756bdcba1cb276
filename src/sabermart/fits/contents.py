"""Between what an estimator returns and what its folder holds."""

import json
from dataclasses import asdict

from sabermart.estimators.base import Fitted, Term
from sabermart.estimators.evaluation import CalibrationBin, Evaluation
from sabermart.fits.store import TERMS, Card, Fit


def as_stored(card: Card, fitted: Fitted) -> tuple[Card, dict[str, bytes]]:
    terms = json.dumps([vars(term) for term in fitted.terms], default=lambda number: number.item())
    evaluations = [asdict(evaluation) for evaluation in fitted.evaluations]
    return card | {"evaluations": evaluations}, fitted.artifacts | {TERMS: terms.encode()}


def as_lent(fit: Fit) -> Fitted:
    """What other games may have of it."""
    evaluations = [
        Evaluation(**entry | {"calibration": [CalibrationBin(**row) for row in entry["calibration"]]})
        for entry in fit.card["evaluations"]
    ]
    return fit.estimator.impersonal(Fitted(fit.artifacts, evaluations, [Term(**term) for term in fit.read(TERMS)]))

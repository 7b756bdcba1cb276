"""Logistic regression with crossed random intercepts, as lme4 fits it with `nAGQ = 0`.

Newton steps on all coefficients at once alternate with Fellner-Schall updates of the variances.
A season has under 2,000 players, so one dense Cholesky factorisation per step is the fastest way.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import combinations_with_replacement

import numpy as np
from scipy.linalg import cho_solve, cholesky
from scipy.linalg.lapack import dtrtri
from scipy.special import expit, log_expit

from sabermart.estimators.base import NotConverged, Term, pack, unpack
from sabermart.estimators.evaluation import Evaluation, evaluate_binary

# Weak priors. They keep a fit finite when an outcome never occurs, and a variance from collapsing
# to zero, which would claim certainty about every player. The second is worth one player's data.
FIXED_EFFECT_SD = 2.0
PRIOR_GROUP_SD = 0.1
MAX_STEPS = 60
VARIANCE_TOLERANCE = 0.01
STEP_TOLERANCE = 0.005

# A group's name to each row's id in it. NaN is nobody: the row gets no effect from that group.
Groups = Mapping[str, np.ndarray]


@dataclass(frozen=True)
class GroupEffects:
    """Log odds against the group's average member, each weighted by his share of the information."""

    ids: np.ndarray
    effects: np.ndarray
    std_errors: np.ndarray
    sd: float

    def of(self, ids: np.ndarray) -> np.ndarray:
        return self._look_up(ids, self.effects, 0.0)

    def std_error_of(self, ids: np.ndarray) -> np.ndarray:
        return self._look_up(ids, self.std_errors, self.sd)

    def _look_up(self, ids: np.ndarray, values: np.ndarray, unseen: float) -> np.ndarray:
        position = np.searchsorted(self.ids, ids)
        return np.where(np.append(self.ids, np.nan)[position] == ids, np.append(values, unseen)[position], unseen)


@dataclass(frozen=True)
class MixedModel:
    # The intercept, then one per covariate.
    coefficients: np.ndarray
    groups: dict[str, GroupEffects]

    def log_odds(self, offset: np.ndarray, covariates: np.ndarray, groups: Groups) -> np.ndarray:
        """With the effects of the given groups; a group left out is taken as average."""
        fixed = offset + self.coefficients[0] + covariates @ self.coefficients[1:]
        return fixed + sum(self.groups[name].of(ids) for name, ids in groups.items())

    def without_members(self) -> "MixedModel":
        nobody = np.empty(0)
        groups = {name: GroupEffects(nobody, nobody, nobody, group.sd) for name, group in self.groups.items()}
        return replace(self, groups=groups)

    def with_members(
        self, happened: np.ndarray, offset: np.ndarray, covariates: np.ndarray, groups: Groups
    ) -> "MixedModel":
        """The effects of these rows' members, against this model's league and under its variances."""
        design = _Design(np.empty((0, len(offset))), groups)
        variances = {name: self.groups[name].sd ** 2 for name in groups}
        solution, factor, *_ = _solve(design, happened, self.log_odds(offset, covariates, {}), variances)
        std_errors = np.sqrt(_inverse_diagonal(factor))
        members = {
            name: GroupEffects(design.ids[name], solution[span], std_errors[span], self.groups[name].sd)
            for name, span in design.spans.items()
        }
        return replace(self, groups=members)

    def terms(self, submodel: str) -> list[Term]:
        terms = [Term(submodel, "coefficient", float(value), index) for index, value in enumerate(self.coefficients)]
        for name, group in self.groups.items():
            terms.append(Term(submodel, f"{name}_sd", group.sd))
            terms += [
                Term(submodel, name, float(effect), int(level), float(std_error))
                for level, effect, std_error in zip(group.ids, group.effects, group.std_errors, strict=True)
            ]
        return terms

    def to_bytes(self) -> bytes:
        tables = {name: np.stack([g.ids, g.effects, g.std_errors]) for name, g in self.groups.items()}
        sds = np.array([group.sd for group in self.groups.values()])
        return pack({"coefficients": self.coefficients, "sds": sds, **tables})

    @classmethod
    def from_bytes(cls, contents: bytes) -> "MixedModel":
        tables = unpack(contents)
        coefficients, sds = tables.pop("coefficients"), tables.pop("sds")
        groups = {
            name: GroupEffects(table[0], table[1], table[2], float(sd))
            for (name, table), sd in zip(tables.items(), sds, strict=True)
        }
        return cls(coefficients, groups)


def fit_mixed_model(
    happened: np.ndarray,
    offset: np.ndarray,
    covariates: np.ndarray,
    groups: Groups,
    variances_from: MixedModel | None = None,
) -> MixedModel:
    """`variances_from` fixes the groups' variances at an earlier fit's, which is quicker."""
    design = _Design(np.vstack([np.ones(len(covariates)), covariates.T]), groups)
    variances = {name: (variances_from.groups[name].sd if variances_from else PRIOR_GROUP_SD) ** 2 for name in groups}
    return _centred(design, *_solve(design, happened, offset, variances, learns_variances=variances_from is None))


def _solve(
    design: "_Design",
    happened: np.ndarray,
    offset: np.ndarray,
    variances: dict[str, float],
    learns_variances: bool = False,
) -> tuple[np.ndarray, np.ndarray, np.ndarray, dict[str, float]]:
    """The coefficients, the Cholesky factor of their information, the rows' weights, and the variances."""
    happened = happened.astype(float)
    solution = np.zeros(design.size)
    for _ in range(MAX_STEPS):
        precision = design.precision(variances)
        log_odds = offset + design.times(solution)
        prob = expit(log_odds)
        weights = prob * (1 - prob)
        factor = cholesky(design.information(weights, precision), lower=True, overwrite_a=True, check_finite=False)
        gradient = design.transposed_times(happened - prob) - precision * solution
        step = cho_solve((factor, True), gradient, check_finite=False)
        step *= _step_length(happened, log_odds, design.times(step), precision, solution, step)
        solution += step
        settled = np.abs(step).max() < STEP_TOLERANCE
        if learns_variances:
            uncertainty = _inverse_diagonal(factor)
            updated = {
                name: _updated_variance(solution[span], uncertainty[span], variances[name])
                for name, span in design.spans.items()
            }
            settled &= all(abs(updated[name] / variances[name] - 1) < VARIANCE_TOLERANCE for name in updated)
            variances = updated
        if settled:
            return solution, factor, weights, variances
    raise NotConverged(f"its mixed model did not converge in {MAX_STEPS} steps")


def fit_and_evaluate(
    outcome: str, game_pk: np.ndarray, happened: np.ndarray, offset: np.ndarray, covariates: np.ndarray, groups: Groups
) -> tuple[MixedModel, list[Evaluation]]:
    """The fit on all rows, and how a refit without a fifth of the games does on those."""

    def inputs(rows: np.ndarray) -> tuple[np.ndarray, np.ndarray, Groups]:
        return offset[rows], covariates[rows], {name: ids[rows] for name, ids in groups.items()}

    model = fit_mixed_model(happened, offset, covariates, groups)
    held_out = game_pk % 5 == 0
    if held_out.all() or not held_out.any():
        return model, []
    refit = fit_mixed_model(happened[~held_out], *inputs(~held_out), variances_from=model)
    return model, [evaluate_binary(outcome, expit(refit.log_odds(*inputs(held_out))), happened[held_out], outcome)]


class _Design:
    """The model matrix, never formed: dense covariates, then one indicator per member of each group."""

    def __init__(self, dense: np.ndarray, groups: Groups) -> None:
        self.dense = dense
        self.size = len(self.dense)
        self.ids: dict[str, np.ndarray] = {}
        self.codes: dict[str, np.ndarray] = {}
        self.spans: dict[str, slice] = {}
        for name, ids in groups.items():
            self.ids[name] = np.unique(ids[~np.isnan(ids)]).astype(float)
            # NaN sorts last, so nobody's code is one past the last member's.
            self.codes[name] = np.searchsorted(self.ids[name], ids)
            self.spans[name] = slice(self.size, self.size + len(self.ids[name]))
            self.size = self.spans[name].stop

    def totals(self, name: str, values: np.ndarray) -> np.ndarray:
        return np.bincount(self.codes[name], values, len(self.ids[name]) + 1)[:-1]

    def times(self, solution: np.ndarray) -> np.ndarray:
        effects = (np.append(solution[span], 0)[self.codes[name]] for name, span in self.spans.items())
        return solution[: len(self.dense)] @ self.dense + sum(effects)

    def transposed_times(self, values: np.ndarray) -> np.ndarray:
        return np.concatenate([self.dense @ values, *(self.totals(name, values) for name in self.spans)])

    def precision(self, variances: Mapping[str, float]) -> np.ndarray:
        precision = np.full(self.size, FIXED_EFFECT_SD**-2)
        for name, span in self.spans.items():
            precision[span] = 1 / variances[name]
        return precision

    def information(self, weights: np.ndarray, precision: np.ndarray) -> np.ndarray:
        """The lower triangle of the penalised likelihood's negative Hessian."""
        information = np.zeros((self.size, self.size), order="F")
        for index, column in enumerate(self.dense):
            information[:, index] = self.transposed_times(weights * column)
        for first, second in combinations_with_replacement(self.spans, 2):
            shape = len(self.ids[first]) + 1, len(self.ids[second]) + 1
            meetings = np.bincount(self.codes[first] * shape[1] + self.codes[second], weights, shape[0] * shape[1])
            information[self.spans[second], self.spans[first]] = meetings.reshape(shape)[:-1, :-1].T
        information[np.diag_indices(self.size)] += precision
        return information


def _step_length(
    happened: np.ndarray,
    log_odds: np.ndarray,
    change: np.ndarray,
    precision: np.ndarray,
    solution: np.ndarray,
    step: np.ndarray,
) -> float:
    """Halves a Newton step that overshoots. One that moves no row far cannot, and is not checked."""

    def objective(length: float) -> float:
        likelihood = log_expit((2 * happened - 1) * (log_odds + length * change)).sum()
        return likelihood - precision @ (solution + length * step) ** 2 / 2

    length = 1.0
    while length * np.abs(change).max(initial=0) > 0.5 and objective(length) < objective(0):
        length /= 2
    return length


def _inverse_diagonal(factor: np.ndarray) -> np.ndarray:
    inverse, _ = dtrtri(factor, lower=True)
    return np.einsum("ij,ij->j", inverse, inverse)


def _updated_variance(effects: np.ndarray, uncertainty: np.ndarray, variance: float) -> float:
    """Repeats the update with each member's own evidence held fixed, which saves most of the factorisations."""
    information = (1 / uncertainty - 1 / variance).clip(0)
    evidence = effects / uncertainty
    for _ in range(MAX_STEPS):
        uncertainty = 1 / (information + 1 / variance)
        degrees_of_freedom = information @ uncertainty
        variance = (np.sum((evidence * uncertainty) ** 2) + PRIOR_GROUP_SD**2) / (degrees_of_freedom + 1)
    return variance


def _centred(
    design: _Design, solution: np.ndarray, factor: np.ndarray, weights: np.ndarray, variances: Mapping[str, float]
) -> MixedModel:
    """Moves each group's weighted mean into the intercept, so that a league's effects add up to nothing."""
    uncertainty = _inverse_diagonal(factor)
    coefficients = solution[: len(design.dense)].copy()
    groups = {}
    for name, span in design.spans.items():
        shares = np.zeros(design.size)
        shares[span] = design.totals(name, weights)
        shares /= shares.sum() or 1
        with_mean = cho_solve((factor, True), shares, check_finite=False)
        variance = uncertainty[span] - 2 * with_mean[span] + shares @ with_mean
        coefficients[0] += shares @ solution
        groups[name] = GroupEffects(
            design.ids[name],
            solution[span] - shares @ solution,
            np.sqrt(variance.clip(0)),
            float(np.sqrt(variances[name])),
        )
    return MixedModel(coefficients, groups)

"""Ridge multinomial logistic regression around given log-probabilities.

scikit-learn's has no offset, and the offset is how a rare base-out state borrows from the common ones.
"""

import numpy as np
from scipy.optimize import minimize

from sabermart.estimators.base import NotConverged

MAX_STEPS = 500


def softmax_probs(weights: np.ndarray, design: np.ndarray, offset: np.ndarray) -> np.ndarray:
    """Arrays hold one column per row of data, which keeps the sums over classes contiguous."""
    scores = weights @ design
    scores += offset
    scores -= scores.max(axis=0)
    np.exp(scores, out=scores)
    scores /= scores.sum(axis=0)
    return scores


def fit_softmax(design: np.ndarray, offset: np.ndarray, observed: np.ndarray, penalty: float) -> np.ndarray:
    """Weights by class and term. `design` is terms by rows, and `offset` is classes by rows."""
    shape = len(offset), len(design)
    at_observed = observed * len(observed) + np.arange(len(observed))
    start = softmax_probs(np.zeros(shape, np.float32), design, offset)
    # Each class is searched in coordinates that undo its curvature at the start: tens of steps, not hundreds.
    curvature = np.stack([(design * spread) @ design.T for spread in start * (1 - start)]).astype(float)
    values, vectors = np.linalg.eigh(curvature)
    basis = vectors / np.sqrt(values.clip(0) + penalty)[:, None, :]

    def weights_at(position: np.ndarray) -> np.ndarray:
        return np.einsum("kij,kj->ki", basis, position.reshape(shape)).astype(np.float32)

    def loss_and_gradient(position: np.ndarray) -> tuple[float, np.ndarray]:
        weights = weights_at(position)
        residual = softmax_probs(weights, design, offset)
        loss = penalty / 2 * np.square(weights).sum() - np.log(residual.flat[at_observed] + 1e-30).sum(dtype=float)
        residual.flat[at_observed] -= 1
        return loss, np.einsum("kij,ki->kj", basis, residual @ design.T + penalty * weights).ravel()

    # In these coordinates a gradient of 0.05 is a twentieth of a standard error from the optimum.
    options = {"gtol": 0.05, "ftol": 1e-5, "maxiter": MAX_STEPS}
    found = minimize(loss_and_gradient, np.zeros(shape).ravel(), jac=True, method="L-BFGS-B", options=options)
    # In single precision a line search can stall within a standard error, which is as good as there.
    if not (np.isfinite(found.fun) and (found.success or np.abs(found.jac).max() < 1)):
        raise NotConverged(f"its logistic model did not converge in {found.nit} steps")
    return weights_at(found.x)

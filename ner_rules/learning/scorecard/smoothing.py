"""Smooths a round's answers with a model of all the tests, so that the selection of votes overfits less."""

import numpy as np
from scipy import sparse
from scipy.optimize import minimize

from ner_rules.structures.numpy_columns import Array

_RIDGE = 4.0
_ITERATIONS = 30


def chances_of(passes: sparse.csr_array, is_true: Array, importance: Array) -> Array:
    """Return by row the chance of each class, under a logistic regression on all the tests with an L2 penalty."""
    features = sparse.hstack([np.full((len(is_true), 1), 10, dtype=np.float32), passes], format="csr")
    transposed = features.T.tocsr()
    # The weights are scaled by their rough curvature, which L-BFGS would otherwise spend its iterations on.
    scale = 1 / np.sqrt(transposed @ importance / 20 + _RIDGE)[:, None]

    def chances(weights: Array) -> Array:
        odds = features @ weights.astype(np.float32)
        odds = np.exp(odds - odds.max(axis=1, keepdims=True), dtype=np.float64)
        return np.asarray(odds / odds.sum(axis=1, keepdims=True))

    def loss(scaled: Array) -> tuple[float, Array]:
        weights = scaled.reshape(len(scale), -1) * scale
        found = chances(weights)
        gradient = transposed @ ((found - is_true) * importance[:, None]).astype(np.float32) + _RIDGE * weights
        value = -importance @ np.log((found * is_true).sum(axis=1) + 1e-12) + _RIDGE * (weights**2).sum() / 2
        return float(value), (gradient * scale).ravel()

    start = np.zeros(len(scale) * is_true.shape[1])
    best = minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": _ITERATIONS}).x
    return chances(best.reshape(len(scale), -1) * scale)

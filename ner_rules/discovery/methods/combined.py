"""The default method: self-training of a ridge classifier on all the features that the other methods use.

The labels compete with each other, and with a background class of every candidate not yet labelled. An entry's score is
its mean margin over the rounds. So an entry that is reached only late, when semantic drift may have set in, ranks low.
"""

import functools
from typing import Any

import numpy as np
from scipy import sparse

from ner_rules.discovery.corpus import enumerations
from ner_rules.discovery.corpus.counts import Counts, View, joined
from ner_rules.discovery.methods.inputs import UNKNOWN, MethodInputs, Ranking, margins, scaled, strongest, tf_idf
from ner_rules.structures.numpy_columns import Array

_ROUNDS, _FIRST_STEP, _GROWTH = 8, 10, 1.25  # round `n` labels _FIRST_STEP * _GROWTH**n more candidates for each label
_RIDGE = 0.7  # the L2 penalty
_GUESS = 0.5  # the weight of a self-labelled candidate, against 1 for a seed
_FLOOR = 0.02  # the score that an entry must exceed
_STEPS = 6  # of conjugate gradients in each round, warm-started from the round before


def rank(inputs: MethodInputs) -> Ranking:
    counts, view = inputs.counts, _features(inputs.counts)
    matrix, transposed = view.matrix, view.matrix.T.tocsr()
    is_settled = (inputs.known != UNKNOWN) | inputs.rejected.all(axis=1)
    background = np.minimum(counts.frequency, 10) / np.minimum(counts.frequency, 10).sum()
    most = int(np.count_nonzero(counts.frequency > 1)) // (4 * len(inputs.labels))
    label, taken = inputs.known, 0
    weights = np.zeros((matrix.shape[1], len(inputs.labels)), dtype=np.float32)
    scores = np.zeros(inputs.rejected.shape)
    for turn in range(_ROUNDS):
        importance = np.where(label == UNKNOWN, background * np.count_nonzero(label != UNKNOWN), _GUESS)
        importance[is_settled | inputs.rejected.any(axis=1)] = 1
        weights = _ridge(matrix, transposed, inputs.memberships(label), importance.astype(np.float32), weights)
        scores += margins(matrix @ weights) * counts.confidence[:, None] / _ROUNDS
        open_scores = np.where(is_settled[:, None] | inputs.rejected, 0, scores).round(6)
        label, taken = inputs.known.copy(), min(most, taken + int(_FIRST_STEP * _GROWTH**turn))
        for number, column in enumerate(open_scores.T):
            best = np.argsort(-column, kind="stable")[:taken]
            label[best[(column[best] > 0) & (open_scores[best].argmax(axis=1) == number)]] = number

    def evidence(row: int, number: int) -> str:
        itself = _listed_with(counts, row)
        return strongest(
            View(matrix, lambda feature: "" if (name := view.name(feature)) == itself else name),
            row,
            weights[:, number],
        )

    return Ranking(np.where(scores > _FLOOR, scores, 0), evidence)


def _ridge(matrix: Any, transposed: Any, targets: Array, importance: Array, weights: Array) -> Array:
    """Improve the weights of every label by some conjugate-gradient steps of weighted ridge regression."""

    def curvature(direction: Array) -> Array:
        return np.asarray(transposed @ (importance[:, None] * (matrix @ direction)) + _RIDGE * direction)

    residual = transposed @ (importance[:, None] * targets) - curvature(weights)
    direction, error = residual, np.square(residual).sum(axis=0)
    for _ in range(_STEPS):
        bent = curvature(direction)
        step = error / ((direction * bent).sum(axis=0) + 1e-20)
        weights, residual = weights + step * direction, residual - step * bent
        previous, error = error, np.square(residual).sum(axis=0)
        direction = residual + error / (previous + 1e-20) * direction
    return weights


@functools.lru_cache(maxsize=1)  # a review ranks the same counts again and again
def _features(counts: Counts) -> View:
    """Return the weighted concatenation of all the feature sets, and a bias column."""
    parts = [
        (1.0, tf_idf(counts.contexts, 30)),
        (0.4, tf_idf(counts.window, 30)),
        (1.0, tf_idf(counts.spelling, 20)),
        (1.0, tf_idf(_neighbours(counts), 30)),
        (0.15, View(_surface_features(counts).matrix, lambda _: "")),
        (1.0, View(sparse.csr_array(np.ones((len(counts), 1))), lambda _: "")),
    ]
    return joined([View(scaled(view.matrix, np.full(len(counts), weight)), view.name) for weight, view in parts])


def _neighbours(counts: Counts) -> View:
    """Return as features the candidates that each candidate is coordinated with, and the long lists that have it.

    A candidate is also a neighbour of itself, so that it shares a feature with its neighbours.
    """
    links = enumerations.linked(counts)
    left, right = (counts.candidate[side] for side in links)
    beside = sparse.csr_array((np.ones(len(left)), (left, right)), shape=(len(counts), len(counts)))
    lists = enumerations.members(counts, links)
    long_lists = lists[np.flatnonzero(np.diff(lists.indptr) > 3)]
    matrix = sparse.hstack([(beside + beside.T).sign() + sparse.eye_array(len(counts)), long_lists.T], format="csr")
    return View(matrix, lambda feature: _listed_with(counts, feature) if feature < len(counts) else "in a list")


def _listed_with(counts: Counts, candidate: int) -> str:
    return f"in a list with {counts.phrases[candidate]}"


def _surface_features(counts: Counts) -> View:
    """Return coarse features of length, capitalisation and burstiness, which marks a topical word."""
    bursts = np.minimum(4, 2.5 * np.log2(counts.frequency / counts.spread + 0.01)).astype(int)
    capitals = counts.index.capital_share

    def features(candidate: int) -> list[str]:
        words = counts.words[candidate]
        return [
            f"bursts {bursts[candidate]} {counts.frequency[candidate] > 2}",
            f"letters {min(len(counts.phrases[candidate]) // 3, 5)}",
            f"words {len(words)}",
            f"capitals {int(3.99 * capitals[words].min())}",
        ]

    return counts.binary_view(features)

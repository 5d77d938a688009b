"""DL-CoTrain (Collins and Singer 1999): co-training of two decision lists, on spellings and on contexts."""

import numpy as np

from ner_rules.discovery.methods.cotraining_views import CONTEXT, SPELLING, Views, strongest_rules
from ner_rules.discovery.methods.inputs import UNKNOWN, MethodInputs, Ranking
from ner_rules.structures.numpy_columns import Array

_STEP, _MOST_RULES = 5, 60  # rules added in a round, and in all, for each label and view
_PRECISION = 0.95
_SMOOTHING = 0.1


def rank(inputs: MethodInputs) -> Ranking:
    views = Views(inputs)
    label = views.seed
    strengths = [np.zeros((matrix.shape[1], len(views.inputs.labels))) for matrix in views.matrices]
    for most in range(_STEP, _MOST_RULES + 1, _STEP):
        for view in (CONTEXT, SPELLING):
            strengths[view] = _rules(views, view, label, most)
            label = _labels(views, strongest_rules(views.matrices[view], strengths[view]))
    by_view = [strongest_rules(matrix, strength) for matrix, strength in zip(views.matrices, strengths, strict=True)]
    label = _labels(views, np.maximum(*by_view))
    # The final decision list has every feature, however weak.
    final = [_strengths(views, view, label)[0] for view in (SPELLING, CONTEXT)]
    scores = np.mean(
        [strongest_rules(matrix, strength) for matrix, strength in zip(views.matrices, final, strict=True)], axis=0
    )
    return views.ranking(scores, final, [strength > 0 for strength in strengths])


def _strengths(views: Views, view: int, label: Array) -> tuple[Array, Array, Array]:
    """Return, by feature and label, the smoothed strength, the precision and the count."""
    count = views.transposed[view] @ (views.inputs.memberships(label) * views.balanced(label)[:, None])
    total = count.sum(axis=1, keepdims=True)
    strength = np.where(count > 0, (count + _SMOOTHING) / (total + _SMOOTHING * (count.shape[1] + 1)), 0)
    return strength, count / total.clip(1e-9), count


def _rules(views: Views, view: int, label: Array, most: int) -> Array:
    """Return the strengths of each label's `most` most frequent precise features, and 0 for the other features."""
    strength, precision, count = _strengths(views, view, label)
    rules = np.zeros_like(strength)
    for column in range(count.shape[1]):
        sure = np.flatnonzero(precision[:, column] > _PRECISION)
        kept = sure[np.argsort(-count[sure, column].round(6), kind="stable")[:most]]
        rules[kept, column] = strength[kept, column]
    return rules


def _labels(views: Views, strengths: Array) -> Array:
    """Label each mention by its seed, or else by its strongest rule unless the user rejected that label."""
    guess = np.where(strengths.max(axis=1) > 0, strengths.argmax(axis=1), UNKNOWN)
    guess[views.inputs.rejected[views.candidate, guess]] = UNKNOWN
    return np.where(views.seed != UNKNOWN, views.seed, guess)

"""DL-CoTrain (Collins and Singer 1999): decision lists of spellings and of contexts label examples for each other."""

import numpy as np

from ner_rules.discovery.methods.cotraining_views import CONTEXT, SPELLING, Views, strongest_rules
from ner_rules.discovery.methods.inputs import UNKNOWN, MethodInputs, Ranking
from ner_rules.structures.numpy_columns import Array

_STEP, _MOST_RULES = 5, 60  # of each label and view
_PRECISION = 0.95
_SMOOTHING = 0.1


def rank(problem: MethodInputs) -> Ranking:
    views = Views(problem)
    label = views.seed
    strengths = [np.zeros((matrix.shape[1], len(views.problem.labels))) for matrix in views.matrices]
    for most in range(_STEP, _MOST_RULES + 1, _STEP):
        for view in (CONTEXT, SPELLING):
            strengths[view] = _rules(views, view, label, most)
            label = _labels(views, strongest_rules(views.matrices[view], strengths[view]))
    by_view = [strongest_rules(matrix, own) for matrix, own in zip(views.matrices, strengths, strict=True)]
    label = _labels(views, np.maximum(*by_view))
    # The last list has every feature, however weak.
    final = [_strengths(views, view, label)[0] for view in (SPELLING, CONTEXT)]
    scores = np.mean([strongest_rules(matrix, own) for matrix, own in zip(views.matrices, final, strict=True)], axis=0)
    return views.ranking(scores, final, [own > 0 for own in strengths])


def _strengths(views: Views, view: int, label: Array) -> tuple[Array, Array, Array]:
    """Return, by feature and label, the smoothed strength, the precision and the count."""
    count = views.transposed[view] @ (views.problem.memberships(label) * views.balanced(label)[:, None])
    total = count.sum(axis=1, keepdims=True)
    strength = np.where(count > 0, (count + _SMOOTHING) / (total + _SMOOTHING * (count.shape[1] + 1)), 0)
    return strength, count / total.clip(1e-9), count


def _rules(views: Views, view: int, label: Array, most: int) -> Array:
    strength, precision, count = _strengths(views, view, label)
    rules = np.zeros_like(strength)
    for own in range(count.shape[1]):
        sure = np.flatnonzero(precision[:, own] > _PRECISION)
        kept = sure[np.argsort(-count[sure, own].round(6), kind="stable")[:most]]
        rules[kept, own] = strength[kept, own]
    return rules


def _labels(views: Views, strengths: Array) -> Array:
    guess = np.where(strengths.max(axis=1) > 0, strengths.argmax(axis=1), UNKNOWN)
    guess[views.problem.rejected[views.candidate, guess]] = UNKNOWN
    return np.where(views.seed != UNKNOWN, views.seed, guess)

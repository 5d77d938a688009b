"""CoBoost (Collins and Singer 1999): two boosted classifiers, each of which is taught by what the other says."""

import numpy as np

from ner_rules.discovery.methods.cotraining_views import CONTEXT, SPELLING, Views
from ner_rules.discovery.methods.inputs import UNKNOWN, MethodInputs, Ranking

_ROUNDS = 100  # each adds a rule for each label and view


def rank(problem: MethodInputs) -> Ranking:
    views = Views(problem)
    problem, labels = views.problem, len(views.problem.labels)
    strengths = [np.zeros((matrix.shape[1], labels)) for matrix in views.matrices]
    margins = np.zeros((2, len(views.seed), labels))
    rejected = problem.rejected[views.candidate]
    for _ in range(_ROUNDS):
        for view in (CONTEXT, SPELLING):
            other = margins[1 - view]
            guess = np.where(other.max(axis=1) > 0, other.argmax(axis=1), UNKNOWN)
            label = np.where(views.seed != UNKNOWN, views.seed, guess)
            # One against the rest.
            is_own = (problem.memberships(label) > 0) & ~rejected
            weight = np.maximum(views.balanced(label, 0.7)[:, None], rejected * views.weight[:, None])
            weight *= np.exp(np.where(is_own, -margins[view], margins[view]))
            right, wrong = (views.transposed[view] @ (weight * side) for side in (is_own, ~is_own))
            # This maximum is the minimum of their W0 + 2 sqrt(W+ W-).
            for own, feature in enumerate((np.sqrt(right) - np.sqrt(wrong)).round(9).argmax(axis=0)):
                step = max(0, 0.5 * np.log((right[feature, own] + 0.1) / (wrong[feature, own] + 0.1)))
                strengths[view][feature, own] += step
                fires = slice(*views.transposed[view].indptr[feature : feature + 2])
                margins[view, views.transposed[view].indices[fires], own] += step
    return views.ranking(np.tanh(margins.mean(axis=0)), list(map(np.tanh, strengths)), [own > 0 for own in strengths])

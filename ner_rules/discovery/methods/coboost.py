"""CoBoost (Collins and Singer 1999): AdaBoost on spellings and on contexts, each trained on the other's labels."""

import numpy as np

from ner_rules.discovery.methods.cotraining_views import CONTEXT, SPELLING, Views
from ner_rules.discovery.methods.inputs import UNKNOWN, MethodInputs, Ranking

_ROUNDS = 100  # each adds a rule for each label and view


def rank(inputs: MethodInputs) -> Ranking:
    views = Views(inputs)
    inputs, labels = views.inputs, len(views.inputs.labels)
    strengths = [np.zeros((matrix.shape[1], labels)) for matrix in views.matrices]
    margins = np.zeros((2, len(views.seed), labels))
    rejected = inputs.rejected[views.candidate]
    for _ in range(_ROUNDS):
        for view in (CONTEXT, SPELLING):
            other = margins[1 - view]
            guess = np.where(other.max(axis=1) > 0, other.argmax(axis=1), UNKNOWN)
            label = np.where(views.seed != UNKNOWN, views.seed, guess)
            # One-vs-rest: each label is a binary problem.
            is_positive = (inputs.memberships(label) > 0) & ~rejected
            weight = np.maximum(views.balanced(label, 0.7)[:, None], rejected * views.weight[:, None])
            weight *= np.exp(np.where(is_positive, -margins[view], margins[view]))
            right, wrong = (views.transposed[view] @ (weight * side) for side in (is_positive, ~is_positive))
            # Maximising this minimises the paper's W0 + 2 sqrt(W+ W-).
            for column, feature in enumerate((np.sqrt(right) - np.sqrt(wrong)).round(9).argmax(axis=0)):
                step = max(0, 0.5 * np.log((right[feature, column] + 0.1) / (wrong[feature, column] + 0.1)))
                strengths[view][feature, column] += step
                fires = slice(*views.transposed[view].indptr[feature : feature + 2])
                margins[view, views.transposed[view].indices[fires], column] += step
    rules = [strength > 0 for strength in strengths]
    return views.ranking(np.tanh(margins.mean(axis=0)), list(map(np.tanh, strengths)), rules)

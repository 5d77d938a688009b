"""CoBoost (Collins and Singer 1999): boosting on spellings and on contexts, each trained on the other's labels."""

import numpy as np

from ner_rules.discovery.corpus.counts import Counts
from ner_rules.discovery.methods.cotraining import Classifier, Examples, cotrain
from ner_rules.discovery.methods.cotraining_views import CONTEXT, Views
from ner_rules.discovery.methods.inputs import MethodInputs, Ranking, scaled

_FLOOR = 0.1  # the score that an entry must exceed
_STEPS, _SHRINKAGE = 3, 0.2  # the boosting steps in each round, and the fraction of a full step that each takes
_WORST_MARGIN = 2  # an example that is more wrong than this gets no more weight, since its label is only a guess


def rank(inputs: MethodInputs) -> Ranking:
    return cotrain(inputs, _boost, _FLOOR)


def _boost(counts: Counts, views: Views, examples: Examples) -> Classifier:
    """Lower the exponential loss of each example's label against every other label.

    The paper adds 0.5 ln((W+ + e) / (W- + e)) to one feature at a time. Here every feature takes a fraction of that
    step at once, since thousands of rare features are needed.
    """
    matrix = views[examples.view].matrix
    if examples.view == CONTEXT:
        matrix = scaled(matrix, rows=1 / np.sqrt(matrix.sum(axis=1).clip(1)))
    known, is_own = matrix[examples.rows], examples.memberships
    used = np.unique(known.indices)
    known, smoothing = known[:, used], examples.smoothing[used, None]
    sizes = is_own.sum(axis=0).clip(1)
    weight = examples.weight * (is_own @ (sizes.mean() / sizes)) / max(1, len(sizes) - 1)
    strengths = np.zeros((matrix.shape[1], len(sizes)))
    for _ in range(_STEPS):
        scores = known @ strengths[used]
        lead = scores - (scores * is_own).sum(axis=1, keepdims=True)
        loss = np.exp(np.minimum(lead, _WORST_MARGIN)) * (1 - is_own) * weight[:, None]
        right, wrong = known.T @ (is_own * loss.sum(axis=1, keepdims=True)), known.T @ loss
        strengths[used] += _SHRINKAGE * 0.5 * np.log((right + smoothing) / (wrong + smoothing))
    return Classifier(strengths, matrix @ strengths)

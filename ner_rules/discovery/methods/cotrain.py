"""DL-CoTrain (Collins and Singer 1999): co-training of two decision lists, on spellings and on contexts."""

from typing import Any

import numpy as np

from ner_rules.discovery.corpus.counts import Counts
from ner_rules.discovery.methods.cotraining import Classifier, Examples, cotrain
from ner_rules.discovery.methods.cotraining_views import SPELLING, Views
from ner_rules.discovery.methods.inputs import MethodInputs, Ranking
from ner_rules.structures.numpy_columns import Array

_FLOOR = 0.2  # the score that an entry must exceed
_POOLING = 0.7  # the sum over a candidate's mentions is divided by their number to this power


def rank(inputs: MethodInputs) -> Ranking:
    return cotrain(inputs, _decision_list, _FLOOR)


def _decision_list(counts: Counts, views: Views, examples: Examples) -> Classifier:
    """Make a rule of each feature and label. Each label scores by its strongest rule for a spelling or a mention."""
    count = views[examples.view].matrix[examples.rows].T @ (examples.memberships * examples.weight[:, None])
    # Balance the labels, so that the commonest does not absorb the rest, but give no feature more evidence than it has.
    mass = count.sum(axis=0).clip(1e-9)
    balanced = count * mass.mean() / mass
    count = balanced * np.minimum(1, count.sum(axis=1) / balanced.sum(axis=1).clip(1e-9))[:, None]
    count += examples.smoothing[:, None]
    others = (count.sum(axis=1, keepdims=True) - count) / max(1, count.shape[1] - 1)
    strengths = np.log(count / others.clip(1)).clip(0).astype(np.float32)
    if examples.view == SPELLING:
        return Classifier(strengths, strongest_rules(views.spelling.matrix, strengths))
    pooled = np.add.reduceat(strongest_rules(views.mentions, strengths), counts.first_mention[:-1])
    return Classifier(strengths, pooled / np.diff(counts.first_mention)[:, None] ** _POOLING)


def strongest_rules(matrix: Any, strengths: Array) -> Array:
    """Return, by row and label, the strength of the strongest rule that applies, or 0."""
    found = np.zeros((matrix.shape[0], strengths.shape[1]), dtype=strengths.dtype)
    rows = np.flatnonzero(np.diff(matrix.indptr))
    for label, column in enumerate(strengths.T):
        found[rows, label] = np.maximum.reduceat(column[matrix.indices], matrix.indptr[rows])
    return found

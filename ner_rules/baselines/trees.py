"""Boosted trees over five subsets of the features, which then vote (Szarvas, Farkas and Kocsor 2006)."""

from collections.abc import Iterator

import numpy as np
from sklearn.ensemble import AdaBoostClassifier
from sklearn.tree import DecisionTreeClassifier

from ner_rules.baselines.features import TokenFeature, features
from ner_rules.baselines.task import Task, begin_or_continue
from ner_rules.structures.numpy_columns import Array

_LEFT_OUT = ("word", "spelling", "document", "corpus", "gazetteers")  # the feature group that each voter lacks
_ROUNDS, _VOTES, _FOLDS = 30, 3, 10
_LEAST_RATE = 0.02  # of being in an entity, under which a word is an easy negative
_THINNING = 10


def tag(task: Task) -> Array:
    tags, found = begin_or_continue(task.tags), features(task)
    rates = [np.array(list(_rates(task, feature, tags)), dtype=np.float32) for feature in found]
    # Subsample the easy negatives: most tokens are common words that are never in a name.
    is_easy = (rates[0][:-1, : task.known].sum(axis=0) < _LEAST_RATE) & (tags == 0)
    rows = np.flatnonzero(~is_easy | (np.arange(task.known) % _THINNING == 0))
    votes = np.zeros((task.sample.size - task.known, tags.max() + 1), dtype=np.int64)
    for seed, group in enumerate(_LEFT_OUT):
        matrix = np.vstack([columns for columns, feature in zip(rates, found, strict=True) if feature.group != group]).T
        tree = DecisionTreeClassifier(criterion="entropy", max_depth=14, min_samples_leaf=5, max_features="sqrt")
        model = AdaBoostClassifier(tree, n_estimators=_ROUNDS, random_state=seed).fit(matrix[rows], tags[rows])
        votes[np.arange(len(votes)), model.predict(matrix[task.known :])] += 1
    return np.where(votes.max(axis=1) >= _VOTES, votes.argmax(axis=1), 0)


def _rates(task: Task, feature: TokenFeature, tags: Array) -> Iterator[Array]:
    """Target-encode a feature: yield each tag's rate among the tokens with the same value, and then their number.

    The counts are out-of-fold: a training token's fold is left out.
    """
    values, size = feature.values, feature.values.max() + 1
    known, cell = values[: task.known], values[: task.known] * _FOLDS + task.folds(_FOLDS)

    def elsewhere(holds: Array) -> Array:
        counts = np.bincount(known, holds, size)[values]
        counts[: task.known] -= np.bincount(cell, holds)[cell]
        return np.asarray(counts)

    seen = elsewhere(np.ones(task.known))
    for entity_tag in np.unique(tags[tags > 0]):
        yield (elsewhere(tags == entity_tag) + (tags == entity_tag).mean()) / (seen + 1)
    yield seen

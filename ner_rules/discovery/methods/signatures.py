"""Nearest-centroid classification of TF-IDF vectors, or signatures (Zhang and Elhadad 2013).

A candidate's signature has its own words, and the words within two places of it. A class's signature is the mean of
its seeds'.
"""

import numpy as np

from ner_rules.discovery.corpus.counts import Counts, View, joined
from ner_rules.discovery.methods.inputs import MethodInputs, Ranking, margins, strongest, tf_idf
from ner_rules.structures.numpy_columns import Array

_INNER_WEIGHT = 0.5  # of the half with the candidate's own words, against 1 for the half with its contexts
_UNSHARED = 0.5  # the weight of a feature that only one of several seeds has
_FLOOR = 0.05  # the score that an entry must exceed


def rank(inputs: MethodInputs) -> Ranking:
    view = _signatures(inputs.counts)
    classes = _classes(inputs, view)
    scores = margins(view.matrix @ classes) * inputs.counts.confidence[:, None]
    return Ranking(scores * (scores > _FLOOR), lambda row, label: strongest(view, row, classes[:, label]))


def leads(inputs: MethodInputs) -> Array:
    """Return by candidate and label how much nearer it is to that label's signature than to any other."""
    view = _signatures(inputs.counts)
    return margins(view.matrix @ _classes(inputs, view))


def _signatures(counts: Counts) -> View:
    """Return the signatures. Each half is normalised alone, lest a frequent term's contexts drown its words."""
    types = counts.index.types
    inner = tf_idf(counts.binary_view(lambda row: [f"has {types[word]}" for word in counts.words[row]]), 20)
    return joined([View(_INNER_WEIGHT * inner.matrix, inner.name), tf_idf(counts.contexts, 30)])


def _classes(inputs: MethodInputs, signatures: View) -> Array:
    """Return by feature and label the signatures of the classes.

    A signature has unit length if its seeds share all their features, and is shorter the less they have in common.
    """
    seeds = inputs.memberships(inputs.known)
    classes = signatures.matrix.T @ seeds
    is_shared = signatures.matrix.sign().T @ seeds >= seeds.sum(axis=0).clip(1, 2)
    return np.asarray(classes * np.where(is_shared, 1, _UNSHARED) / np.linalg.norm(classes, axis=0).clip(1e-9))

"""Nearest-centroid classification of IDF-weighted word vectors, or signatures (Zhang and Elhadad 2013).

A candidate's signature has its words and the words near it. A class's signature is the mean of its seeds'.
"""

import numpy as np
from scipy import sparse

from ner_rules.discovery.corpus.counts import View
from ner_rules.discovery.methods.inputs import MethodInputs, Ranking, scaled, strongest, unit_rows

_INNER_WEIGHT = 20  # of a word in the candidate, against 1 for a word in its context
_LEAST_IDF = 1.2  # the mean over a candidate's words
_LEAST_SIMILARITY = 0.005


def rank(inputs: MethodInputs) -> Ranking:
    counts, index = inputs.counts, inputs.counts.index
    lengths = np.array(list(map(len, counts.words)))
    places = np.repeat(np.arange(len(counts)), lengths), np.concatenate(counts.words)
    inner = sparse.csr_array((index.idf[places[1]], places), shape=(len(counts), len(index.types)))
    around = scaled(counts.window.matrix, columns=index.idf[1:])
    signatures = unit_rows(sparse.hstack([_INNER_WEIGHT * inner, around], format="csr"))
    classes = signatures.T @ inputs.memberships(inputs.known)
    classes /= np.linalg.norm(classes, axis=0).clip(1e-9)
    similarity = signatures @ classes
    is_specific = inner.sum(axis=1) / lengths >= min(_LEAST_IDF, index.idf.max() / 2)
    is_offered = is_specific[:, None] & (similarity > _LEAST_SIMILARITY)

    def name(feature: int) -> str:
        return (
            f"has {index.types[feature]}" if feature < inner.shape[1] else counts.window.name(feature - inner.shape[1])
        )

    view = View(signatures, name)
    scores = is_offered * similarity * counts.confidence[:, None]
    return Ranking(scores, lambda row, label: strongest(view, row, classes[:, label]))

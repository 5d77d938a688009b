"""Zhang and Elhadad 2013: a candidate takes the class whose signature, the mean of its seeds', is nearest its own."""

import numpy as np
from scipy import sparse

from ner_rules.discovery.corpus.counts import View
from ner_rules.discovery.methods.inputs import MethodInputs, Ranking, scaled, strongest, unit_rows

_OWN_WORDS = 20  # times the weight of a word in the context
_LEAST_IDF = 1.2  # the mean over a candidate's words
_LEAST_SIMILARITY = 0.005


def rank(problem: MethodInputs) -> Ranking:
    counts, stream = problem.counts, problem.counts.stream
    lengths = np.array(list(map(len, counts.words)))
    places = np.repeat(np.arange(len(counts)), lengths), np.concatenate(counts.words)
    own = sparse.csr_array((stream.idf[places[1]], places), shape=(len(counts), len(stream.types)))
    around = scaled(counts.window.matrix, columns=stream.idf[1:])
    signatures = unit_rows(sparse.hstack([_OWN_WORDS * own, around], format="csr"))
    classes = signatures.T @ problem.memberships(problem.known)
    classes /= np.linalg.norm(classes, axis=0).clip(1e-9)
    similarity = signatures @ classes
    is_offered = (own.sum(axis=1) / lengths >= min(_LEAST_IDF, stream.idf.max() / 2))[:, None] & (
        similarity > _LEAST_SIMILARITY
    )

    def name(feature: int) -> str:
        return f"has {stream.types[feature]}" if feature < own.shape[1] else counts.window.name(feature - own.shape[1])

    view = View(signatures, name)
    scores = is_offered * similarity * counts.confidence[:, None]
    return Ranking(scores, lambda row, label: strongest(view, row, classes[:, label]))

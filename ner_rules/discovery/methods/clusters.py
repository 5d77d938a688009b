"""Clusters candidates by their contexts (after Hasegawa, Sekine and Grishman 2004), for the user to name."""

import numpy as np
from scipy.cluster import hierarchy
from scipy.sparse.linalg import svds

from ner_rules.discovery.corpus.counts import View
from ner_rules.discovery.methods.inputs import UNKNOWN, MethodInputs, Ranking, strongest, tf_idf

_FEWEST_MENTIONS = 3
_MOST_CANDIDATES = 3000  # those of highest confidence, since linkage is quadratic in their number
_DIMENSIONS = 50
_MOST_GROUPS, _SMALLEST_GROUP = 40, 5


def rank(inputs: MethodInputs) -> Ranking:
    """Reduce the TF-IDF context vectors by truncated SVD, and group them by Ward's hierarchical clustering."""
    counts = inputs.counts
    rows = np.argsort(-counts.confidence, kind="stable")[:_MOST_CANDIDATES]
    rows = np.sort(rows[counts.frequency[rows] >= _FEWEST_MENTIONS])
    view = tf_idf(View(counts.contexts.matrix[rows], counts.contexts.name))
    if min(view.matrix.shape) < 2 * _SMALLEST_GROUP:
        return Ranking(np.zeros((len(counts), 0)), lambda row, label: "", groups={})
    dimensions = min(_DIMENSIONS, min(view.matrix.shape) // 3)
    left, values, _ = svds(view.matrix.astype(np.float64), dimensions, v0=np.ones(min(view.matrix.shape)))
    points = left * values
    points = (points / np.linalg.norm(points, axis=1, keepdims=True).clip(1e-9)).round(6)
    wanted = min(_MOST_GROUPS, max(2, len(rows) // 20))
    group = hierarchy.fcluster(hierarchy.linkage(points, "ward"), wanted, "maxclust")
    members = [np.flatnonzero(group == number) for number in np.unique(group)]
    members = [cluster for cluster in members if len(cluster) >= _SMALLEST_GROUP]
    members.sort(key=lambda cluster: -np.linalg.norm(points[cluster].mean(axis=0)).round(4))  # the tightest first

    scores, centres = np.zeros((len(counts), len(members))), [view.matrix[cluster].mean(axis=0) for cluster in members]
    groups = {}
    for number, cluster in enumerate(members):
        scores[rows[cluster], number] = (
            points[cluster] @ points[cluster].mean(axis=0) * counts.confidence[rows[cluster]]
        )
        typical = ", ".join(map(view.name, np.argsort(-centres[number].round(6), kind="stable")[:4]))
        seeds = inputs.known[rows[cluster]]
        seeds = seeds[seeds != UNKNOWN]
        like = f"; has seeds of {inputs.labels[int(np.bincount(seeds).argmax())]}" if len(seeds) else ""
        groups[f"GROUP_{number + 1}"] = typical + like

    def evidence(row: int, label: int) -> str:
        return strongest(view, int(np.searchsorted(rows, row)), centres[label])

    return Ranking(scores, evidence, groups=groups)

"""Groups of candidates with like contexts (after Hasegawa, Sekine and Grishman 2004), for the user to name."""

import numpy as np
from scipy.cluster import hierarchy
from scipy.sparse.linalg import svds

from ner_rules.discovery.corpus.counts import View
from ner_rules.discovery.methods.inputs import UNKNOWN, MethodInputs, Ranking, strongest, tf_idf

_FEWEST_MENTIONS = 3
_MOST_CANDIDATES = 3000  # the surest; linkage takes the square of their number
_DIMENSIONS = 50
_MOST_GROUPS, _SMALLEST_GROUP = 40, 5


def rank(problem: MethodInputs) -> Ranking:
    counts = problem.counts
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
    members = [own for own in members if len(own) >= _SMALLEST_GROUP]
    members.sort(key=lambda own: -np.linalg.norm(points[own].mean(axis=0)).round(4))  # the tightest first

    scores, centres = np.zeros((len(counts), len(members))), [view.matrix[own].mean(axis=0) for own in members]
    groups = {}
    for number, own in enumerate(members):
        scores[rows[own], number] = points[own] @ points[own].mean(axis=0) * counts.confidence[rows[own]]
        typical = ", ".join(map(view.name, np.argsort(-centres[number].round(6), kind="stable")[:4]))
        seeds = problem.known[rows[own]]
        seeds = seeds[seeds != UNKNOWN]
        like = f"; has seeds of {problem.labels[int(np.bincount(seeds).argmax())]}" if len(seeds) else ""
        groups[f"GROUP_{number + 1}"] = typical + like

    def evidence(row: int, label: int) -> str:
        return strongest(view, int(np.searchsorted(rows, row)), centres[label])

    return Ranking(scores, evidence, groups=groups)

"""Collins and Singer's two views of a mention, its spelling and its context, and the rules learned from them."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np
from scipy import sparse

from ner_rules.discovery.corpus.counts import View
from ner_rules.discovery.methods.inputs import UNKNOWN, Clue, MethodInputs, Ranking, leads, strongest, tf_idf
from ner_rules.structures.numpy_columns import Array

SPELLING, CONTEXT = range(2)
_MOST_MENTIONS = 300_000
_FREQUENT = 400  # candidates, of which a quarter seed the background


class Views:
    """`matrices` have a row for each mention that is used. A frequent candidate's mentions weigh less each."""

    def __init__(self, problem: MethodInputs) -> None:
        self.width = len(problem.labels)
        self.problem = problem = problem if problem.is_closed else _with_background(problem)
        counts = problem.counts
        rows = np.union1d(counts.typical, np.arange(0, len(counts.start), len(counts.start) // _MOST_MENTIONS + 1))
        self.candidate = counts.candidate[rows]
        self.weight = 1 / np.sqrt(np.bincount(self.candidate))[self.candidate]
        self.seed = problem.known[self.candidate]
        self.spelling = counts.view_of(self._spelling)
        self.contexts, features = np.unique(counts.contexts_by_mention[:, rows].T, return_inverse=True)
        places = np.repeat(np.arange(len(rows)), len(counts.slots)), features.ravel()
        self.matrices = self.spelling.matrix[self.candidate], sparse.csr_array((np.ones(features.size), places))
        self.transposed = tuple(matrix.T.tocsr() for matrix in self.matrices)
        self.by_candidate = sparse.csr_array((self.weight**2, (self.candidate, np.arange(len(rows)))))

    def _spelling(self, candidate: int) -> list[str]:
        counts = self.problem.counts
        phrase, words = counts.phrases[candidate], [counts.stream.types[word] for word in counts.words[candidate]]
        found = [f"is {phrase}", *(f"has {word}" for word in words if len(words) > 1 and word.isalpha())]
        found += ["all capitals"] * (len(words) == 1 and phrase.isupper())
        # The paper has no endings, since names have few telling ones; terms have little else.
        is_term = phrase.islower() and words[-1][-5:].isalpha()
        return found + [f"ends in -{words[-1][-size:]}" for size in (4, 5) if is_term and size < len(words[-1])]

    def balanced(self, label: Array, degree: float = 1) -> Array:
        """Return weights under which the labels are about equally heavy, or the commonest would swallow the rest."""
        mass = np.bincount(label + 1, self.weight, len(self.problem.labels) + 1)
        return np.asarray(self.weight * np.append(0, (mass[1:].mean() / mass[1:].clip(1)) ** degree)[label + 1])

    def ranking(self, by_mention: Array, strengths: list[Array], rules: list[Array]) -> Ranking:
        """`by_mention` has each mention's scores, and `strengths` and `rules` each view's, by feature and label."""
        counts = self.problem.counts
        contexts = (self.by_candidate @ self.matrices[CONTEXT]).sqrt()
        names: list[Callable[[int], str]] = [self.spelling.name, lambda one: counts.contexts.name(self.contexts[one])]
        views = View(self.spelling.matrix, names[SPELLING]), View(contexts, names[CONTEXT])

        def evidence(row: int, label: int) -> str:
            found = (strongest(view, row, own[:, label], 2) for view, own in zip(views, strengths, strict=True))
            return "; ".join(part for part in "; ".join(found).split("; ") if part and not part.startswith("is "))

        clues = [
            Clue(label, strengths[view][one, label], *((self.contexts[one],) if view else (None, names[view](one))))
            for view in (SPELLING, CONTEXT)
            for one, label in np.argwhere(rules[view][:, : self.width]).tolist()
        ]
        scores = self.by_candidate @ by_mention
        if not self.problem.is_closed:
            scores = (leads(scores) * counts.confidence[:, None])[:, : self.width]
        return Ranking(scores, evidence, clues)


def _with_background(problem: MethodInputs) -> MethodInputs:
    """Their examples are all names of some label, and our candidates are not. So add a label for the rest.

    Its seeds are the frequent candidates whose contexts are least like those of any seed.
    """
    contexts = tf_idf(problem.counts.contexts).matrix
    likeness = (contexts @ (contexts.T @ problem.memberships(problem.known))).max(axis=1)
    frequent = np.argsort(-problem.counts.spread, kind="stable")[: min(_FREQUENT, len(likeness) // 4)]
    frequent = frequent[problem.known[frequent] == UNKNOWN]
    known = problem.known.copy()
    known[frequent[np.argsort(likeness[frequent].round(6), kind="stable")[: len(frequent) // 4]]] = len(problem.labels)
    known[(known == UNKNOWN) & problem.rejected.all(axis=1)] = len(problem.labels)
    rejected = np.column_stack([problem.rejected, np.zeros(len(known), dtype=bool)])
    return replace(problem, labels=[*problem.labels, ""], known=known, rejected=rejected)


def strongest_rules(matrix: Any, strengths: Array) -> Array:
    """Return, by row and label, the strength of the strongest rule that applies."""
    columns = (matrix.multiply(column[None, :]).max(axis=1).toarray().ravel() for column in strengths.T)
    return np.column_stack(list(columns))

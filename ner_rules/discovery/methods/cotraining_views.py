"""Collins and Singer's two views of a mention, its spelling and its context, and the rules learned from them."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np
from scipy import sparse

from ner_rules.discovery.corpus.counts import View
from ner_rules.discovery.methods.inputs import UNKNOWN, Clue, MethodInputs, Ranking, margins, strongest, tf_idf
from ner_rules.structures.numpy_columns import Array

SPELLING, CONTEXT = range(2)
_MOST_MENTIONS = 300_000
_FREQUENT = 400  # candidates, of which a quarter seed the background


class Views:
    """The training data for co-training: a sample of mentions, with their spelling and context features.

    Attributes:
        width: the number of labels, without the background label.
        matrices: by view, a sparse matrix of mentions by features.
        candidate, seed: by mention, its candidate, and that candidate's known label or `UNKNOWN`.
        weight: by mention, a weight that is lower for the mentions of a frequent candidate.
        by_candidate: a matrix that averages the rows of each candidate's mentions.
    """

    def __init__(self, inputs: MethodInputs) -> None:
        self.width = len(inputs.labels)
        self.inputs = inputs = inputs if inputs.is_closed else _with_background(inputs)
        counts = inputs.counts
        rows = np.union1d(counts.typical, np.arange(0, len(counts.start), len(counts.start) // _MOST_MENTIONS + 1))
        self.candidate = counts.candidate[rows]
        self.weight = 1 / np.sqrt(np.bincount(self.candidate))[self.candidate]
        self.seed = inputs.known[self.candidate]
        self.spelling = counts.binary_view(self._spelling)
        self.contexts, features = np.unique(counts.contexts_by_mention[:, rows].T, return_inverse=True)
        places = np.repeat(np.arange(len(rows)), len(counts.slots)), features.ravel()
        self.matrices = self.spelling.matrix[self.candidate], sparse.csr_array((np.ones(features.size), places))
        self.transposed = tuple(matrix.T.tocsr() for matrix in self.matrices)
        self.by_candidate = sparse.csr_array((self.weight**2, (self.candidate, np.arange(len(rows)))))

    def _spelling(self, candidate: int) -> list[str]:
        counts = self.inputs.counts
        phrase, words = counts.phrases[candidate], [counts.index.types[word] for word in counts.words[candidate]]
        found = [f"is {phrase}", *(f"has {word}" for word in words if len(words) > 1 and word.isalpha())]
        if len(words) == 1 and phrase.isupper():
            found.append("all capitals")
        # The paper has no suffix features, since they say little of names; but terms have little else.
        is_term = phrase.islower() and words[-1][-5:].isalpha()
        return found + [f"ends in -{words[-1][-size:]}" for size in (4, 5) if is_term and size < len(words[-1])]

    def balanced(self, label: Array, degree: float = 1) -> Array:
        """Return mention weights that balance the classes, so that the commonest label does not absorb the rest."""
        mass = np.bincount(label + 1, self.weight, len(self.inputs.labels) + 1)
        return np.asarray(self.weight * np.append(0, (mass[1:].mean() / mass[1:].clip(1)) ** degree)[label + 1])

    def ranking(self, by_mention: Array, strengths: list[Array], rules: list[Array]) -> Ranking:
        """Turn the scores of mentions into a ranking of candidates.

        Args:
            by_mention: the score of each mention and label.
            strengths: for each view, the strength of each feature and label.
            rules: for each view, whether each feature and label was chosen as a rule.
        """
        counts = self.inputs.counts
        contexts = (self.by_candidate @ self.matrices[CONTEXT]).sqrt()
        names: list[Callable[[int], str]] = [
            self.spelling.name,
            lambda feature: counts.contexts.name(self.contexts[feature]),
        ]
        views = View(self.spelling.matrix, names[SPELLING]), View(contexts, names[CONTEXT])

        def evidence(row: int, label: int) -> str:
            found = (
                strongest(view, row, strength[:, label], 2) for view, strength in zip(views, strengths, strict=True)
            )
            return "; ".join(part for part in "; ".join(found).split("; ") if part and not part.startswith("is "))

        clues = [
            Clue(label, strengths[SPELLING][feature, label], spelling=self.spelling.name(feature))
            for feature, label in np.argwhere(rules[SPELLING][:, : self.width]).tolist()
        ]
        clues += [
            Clue(label, strengths[CONTEXT][feature, label], context=self.contexts[feature])
            for feature, label in np.argwhere(rules[CONTEXT][:, : self.width]).tolist()
        ]
        scores = self.by_candidate @ by_mention
        if not self.inputs.is_closed:
            scores = (margins(scores) * counts.confidence[:, None])[:, : self.width]
        return Ranking(scores, evidence, clues)


def _with_background(inputs: MethodInputs) -> MethodInputs:
    """Add a background label for the candidates that are no entity. In the paper, every example is an entity.

    Its seeds are the frequent candidates whose contexts are least like those of any seed.
    """
    contexts = tf_idf(inputs.counts.contexts).matrix
    likeness = (contexts @ (contexts.T @ inputs.memberships(inputs.known))).max(axis=1)
    frequent = np.argsort(-inputs.counts.spread, kind="stable")[: min(_FREQUENT, len(likeness) // 4)]
    frequent = frequent[inputs.known[frequent] == UNKNOWN]
    known = inputs.known.copy()
    known[frequent[np.argsort(likeness[frequent].round(6), kind="stable")[: len(frequent) // 4]]] = len(inputs.labels)
    known[(known == UNKNOWN) & inputs.rejected.all(axis=1)] = len(inputs.labels)
    rejected = np.column_stack([inputs.rejected, np.zeros(len(known), dtype=bool)])
    return replace(inputs, labels=[*inputs.labels, ""], known=known, rejected=rejected)


def strongest_rules(matrix: Any, strengths: Array) -> Array:
    """Return, by row and label, the strength of the strongest rule that applies."""
    columns = (matrix.multiply(column[None, :]).max(axis=1).toarray().ravel() for column in strengths.T)
    return np.column_stack(list(columns))

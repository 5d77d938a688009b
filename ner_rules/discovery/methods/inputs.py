"""What every method is given, and what it returns."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from scipy import sparse

from ner_rules.discovery.corpus.counts import Counts, View
from ner_rules.structures.numpy_columns import Array

UNKNOWN = -1


@dataclass(frozen=True)
class MethodInputs:
    """`known` has each candidate's label if it is a seed, and `rejected` whether it is known not to have each."""

    counts: Counts
    labels: Sequence[str]
    known: Array
    rejected: Array
    classes: Mapping[str, Sequence[str]] = field(default_factory=dict)  # by label, nouns for its members
    is_closed: bool = False  # every candidate has one of the labels

    def memberships(self, label: Array) -> Array:
        """Turn a label for each row into a column for each label."""
        return np.asarray(label[:, None] == np.arange(len(self.labels)), dtype=np.float32)


@dataclass(frozen=True)
class Clue:
    """A rule that a method has learned: a feature of `Counts.contexts`, or of a spelling."""

    label: int
    strength: float
    context: int | None = None
    spelling: str = ""


@dataclass(frozen=True)
class Ranking:
    """`scores` are by candidate and label, up to 1; a candidate is offered for its best label if that is above 0."""

    scores: Array
    evidence: Callable[[int, int], str]
    clues: Sequence[Clue] | None = None  # None if the method learns no rules
    groups: Mapping[str, str] | None = None  # the labels with their descriptions, if the method makes its own


def leads(scores: Array) -> Array:
    """Return how far each score lies above the best of the others in its row, and above 0."""
    ranked = np.sort(np.column_stack([scores, np.zeros((len(scores), 2))]), axis=1)
    return np.asarray(scores - np.where(scores == ranked[:, -1:], ranked[:, -2:-1], ranked[:, -1:]))


def scaled(matrix: Any, rows: Array | None = None, columns: Array | None = None) -> Any:
    matrix = sparse.csr_array(matrix, dtype=np.float32, copy=True)
    if rows is not None:
        matrix.data *= np.repeat(rows, np.diff(matrix.indptr))
    if columns is not None:
        matrix.data *= columns[matrix.indices]
    return matrix


def unit_rows(matrix: Any, slack: float = 1e-9) -> Any:
    """With `slack`, a row with little in it stays short."""
    return scaled(matrix, rows=1 / np.sqrt(matrix.multiply(matrix).sum(axis=1) + slack))


def tf_idf(view: View, slack: float = 1e-9) -> View:
    """Weigh the features, and drop those that no two candidates share."""
    spread = np.bincount(view.matrix.indices, minlength=view.matrix.shape[1])
    shared = np.flatnonzero(spread > 1)
    weighted = scaled(view.matrix[:, shared].log1p(), columns=np.log((view.matrix.shape[0] + 1) / spread[shared]))
    return View(unit_rows(weighted, slack), lambda feature: view.name(int(shared[feature])))


def strongest(view: View, row: int, weights: Array, most: int = 3) -> str:
    """Name the features that add most to a row's score."""
    own = slice(*view.matrix.indptr[row : row + 2])
    features = view.matrix.indices[own]
    shares = (view.matrix.data[own] * weights[features]).round(6)
    names = (
        view.name(int(features[place])) for place in np.argsort(-shares, kind="stable")[: 2 * most] if shares[place] > 0
    )
    return "; ".join([name for name in dict.fromkeys(names) if name][:most])

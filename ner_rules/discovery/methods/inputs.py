"""The inputs and the result of every ranking method, and the matrix helpers that the methods share."""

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
    """The candidates to rank, and what is known of their labels.

    Attributes:
        known: by candidate, the index of its label if it is a seed, or else `UNKNOWN`.
        rejected: by candidate and label, whether the user rejected that label for it.
    """

    counts: Counts
    labels: Sequence[str]
    known: Array
    rejected: Array
    classes: Mapping[str, Sequence[str]] = field(default_factory=dict)  # by label, nouns for its members
    is_closed: bool = False  # every candidate has one of the labels

    def memberships(self, label: Array) -> Array:
        """One-hot encode an array of labels. `UNKNOWN` becomes a row of zeros."""
        return np.asarray(label[:, None] == np.arange(len(self.labels)), dtype=np.float32)


@dataclass(frozen=True)
class Clue:
    """A feature that predicts a label: a column of `Counts.contexts`, or else the name of a spelling feature."""

    label: int
    strength: float
    context: int | None = None
    spelling: str = ""


@dataclass(frozen=True)
class Ranking:
    """The result of a ranking method.

    Attributes:
        scores: by candidate and label, a score up to 1. A candidate is offered for its best label if that score is
            above 0.
        evidence: a function that says in words why a candidate has its score for a label.
    """

    scores: Array
    evidence: Callable[[int, int], str]
    clues: Sequence[Clue] = ()  # the spelling rules that the method learned
    groups: Mapping[str, str] | None = None  # the labels with their descriptions, if the method makes its own


def margins(scores: Array) -> Array:
    """Return each score less the best other score in its row, or less 0 if that is greater."""
    ranked = np.sort(np.column_stack([scores, np.zeros((len(scores), 2))]), axis=1)
    return np.asarray(scores - np.where(scores == ranked[:, -1:], ranked[:, -2:-1], ranked[:, -1:]))


def scaled(matrix: Any, rows: Array | None = None, columns: Array | None = None) -> Any:
    """Return a copy of a sparse matrix with its rows and columns multiplied by these factors."""
    matrix = sparse.csr_array(matrix, dtype=np.float32, copy=True)
    if rows is not None:
        matrix.data *= np.repeat(rows, np.diff(matrix.indptr))
    if columns is not None:
        matrix.data *= columns[matrix.indices]
    return matrix


def unit_rows(matrix: Any, slack: float = 1e-9) -> Any:
    """L2-normalise the rows. `slack` is added to each squared norm, so a row with little evidence stays short."""
    return scaled(matrix, rows=1 / np.sqrt(matrix.multiply(matrix).sum(axis=1) + slack))


def tf_idf(view: View, slack: float = 1e-9) -> View:
    """Weight the features by TF-IDF and normalise the rows. Features that no two candidates share are dropped."""
    spread = np.bincount(view.matrix.indices, minlength=view.matrix.shape[1])
    shared = np.flatnonzero(spread > 1)
    weighted = scaled(view.matrix[:, shared].log1p(), columns=np.log((view.matrix.shape[0] + 1) / spread[shared]))
    return View(unit_rows(weighted, slack), lambda feature: view.name(int(shared[feature])))


def strongest(view: View, row: int, weights: Array, most: int = 3) -> str:
    """Name the features that add most to a row's score."""
    cells = slice(*view.matrix.indptr[row : row + 2])
    features = view.matrix.indices[cells]
    shares = (view.matrix.data[cells] * weights[features]).round(6)
    names = (
        view.name(int(features[place])) for place in np.argsort(-shares, kind="stable")[: 2 * most] if shares[place] > 0
    )
    return "; ".join([name for name in dict.fromkeys(names) if name][:most])

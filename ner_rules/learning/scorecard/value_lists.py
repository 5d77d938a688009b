"""Finds lists of words, affixes or shapes that would all correct a model in the same direction, to serve as one clue.

The lists are cross-validated: a candidate is tested against the list that the other folds would have made.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from ner_rules.learning.induction.clues import ClueColumn
from ner_rules.learning.induction.gold_arrays import FOLDS
from ner_rules.structures.numpy_columns import Array

_SHRINKAGE = 1.0  # added to a value's curvature, so that rare values count for less
_LEAST_PULLS = (0.45, 0.9)  # in log odds: the estimated weight that puts a value on a long list, and on a short list


@dataclass(frozen=True)
class ValueList:
    """Values of a column in a slot, which all speak for a class or all against it.

    Attributes:
        target: the class.
        values: the values, as chosen from all the folds.
        by_fold: the values as chosen without each fold.
        passes: by candidate, whether its value is on the list that was made without its fold.
    """

    slot: str
    kind: str
    target: int
    values: list[str]
    by_fold: list[list[str]]
    passes: Array


class ListFinder:
    """Makes the lists for a column in a slot."""

    def __init__(self, slot: str, column: ClueColumn, stretches: Array, fold: Array) -> None:
        self.slot, self.column, self.size = slot, column, len(stretches)
        value = column.of_stretch[stretches]
        self.rows = np.flatnonzero((value > 0) & (np.bincount(value)[value] > 1))
        self.values, value = np.unique(value[self.rows], return_inverse=True)
        cells, self.cell = np.unique(value * FOLDS + fold[self.rows], return_inverse=True)
        self.value_of_cell, self.fold_of_cell = np.divmod(cells, FOLDS)
        ones = np.ones(len(self.rows))
        self.by_cell = sparse.csr_array((ones, (self.cell, self.rows)), shape=(len(cells), self.size))
        self.first_cell = np.searchsorted(self.value_of_cell, np.arange(len(self.values)))

    def best(self, slopes: Array) -> tuple[float, tuple[int, float]]:
        """Return the gain of the best list, with its class and the estimated weight that its values must reach.

        `slopes` has by candidate the gradient of the log likelihood for each class, and then the curvature for each.
        """
        if not len(self.rows):
            return 0, (0, 0)
        cells, totals = self._sums(slopes)
        gradient, curvature = np.hsplit(cells, 2)
        pull = _pull(totals[self.value_of_cell] - cells)
        return max(self._gains(gradient, curvature, pull))

    def listed(self, slopes: Array, target: int, least: float) -> ValueList:
        """Return the list of the values whose estimated weight for a class is `least` or further from 0."""
        cells, totals = self._sums(slopes)

        def values(sums: Array) -> list[str]:
            return sorted(self.column.values[value] for value in self.values[_pull(sums)[:, target] / least >= 1])

        by_fold = []
        for fold in range(FOLDS):
            others, own = totals.copy(), self.fold_of_cell == fold
            others[self.value_of_cell[own]] -= cells[own]
            by_fold.append(values(others))
        passes = np.zeros(self.size, dtype=bool)
        passes[self.rows] = (_pull(totals[self.value_of_cell] - cells)[:, target] / least >= 1)[self.cell]
        return ValueList(self.slot, self.column.kind, target, values(totals), by_fold, passes)

    def _sums(self, slopes: Array) -> tuple[Array, Array]:
        cells = self.by_cell @ slopes
        return cells, np.add.reduceat(cells, self.first_cell)

    def _gains(self, gradient: Array, curvature: Array, pull: Array) -> Iterator[tuple[float, tuple[int, float]]]:
        for least in (*_LEAST_PULLS, *(-least for least in _LEAST_PULLS)):
            is_listed = pull / least >= 1
            total = ((gradient * is_listed).sum(axis=0) * np.sign(least)).clip(0)
            gains = total**2 / ((curvature * is_listed).sum(axis=0) + _SHRINKAGE) / 2
            yield float(gains.max()), (int(gains.argmax()), least)


def _pull(sums: Array) -> Array:
    """Return the weight that a step of Newton's method would give to each value, for each class."""
    gradient, curvature = np.hsplit(sums, 2)
    return np.asarray(gradient / (curvature + _SHRINKAGE))

"""Small operations on NumPy columns of numbers that stand for words."""

from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]


def ranges(start: Array, end: Array) -> Array:
    """Return every number from each start up to its end."""
    lengths = end - start
    return np.asarray(np.arange(lengths.sum()) + np.repeat(start - (lengths.cumsum() - lengths), lengths))


def numbered(values: Sequence[str]) -> tuple[list[str], Array]:
    """Return the distinct values, "" first, and the number of each value among them."""
    numbers = {"": 0}
    column = np.array([numbers.setdefault(value, len(numbers)) for value in values], dtype=np.int64)
    return list(numbers), column


def combinations(first: Array, *others: Array) -> Array:
    """Number the distinct rows of some columns, from 0."""
    combined = first.astype(np.int64)
    for column in others or [np.zeros_like(first)]:
        combined = np.unique(combined * (int(column.max(initial=0)) + 1) + column, return_inverse=True)[1]
    return combined


def select_non_overlapping(ranking: Array, start: Array, end: Array) -> Array:
    """Greedily select non-overlapping spans, in the order of `ranking`, and return their rows."""
    taken, kept = bytearray(int(end.max(initial=0))), []
    for row, low, high in zip(ranking.tolist(), start[ranking].tolist(), end[ranking].tolist(), strict=True):
        if taken.find(1, low, high) < 0:
            taken[low:high] = b"\1" * (high - low)
            kept.append(row)
    return np.array(kept, dtype=np.int64)

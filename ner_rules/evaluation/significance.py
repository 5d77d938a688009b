"""Confidence intervals and significance tests, by resampling whole documents.

Documents with the same counts are interchangeable, so they are drawn as groups, which keeps large corpora cheap.
"""

from collections.abc import Iterator

import numpy as np

from ner_rules.evaluation.matching.span_table import Floats
from ner_rules.evaluation.scores import TRIALS, Difference, Interval

_CELLS = 2_000_000  # drawn at a time


def _batches(groups: int) -> Iterator[int]:
    """Yield the number of trials in each batch, so that memory stays bounded."""
    size = max(1, _CELLS // groups)
    return (min(size, TRIALS - done) for done in range(0, TRIALS, size))


def _ratio(part: Floats, whole: Floats) -> Floats:
    quotient: Floats = np.divide(part, whole, out=np.zeros(np.shape(part)), where=whole != 0)
    return quotient


def _groups(*columns: Floats) -> tuple[Floats, Floats]:
    """Return the distinct rows of counts, and how many documents have each."""
    rows = np.column_stack(columns) if len(columns[0]) else np.zeros((1, len(columns)))
    return np.unique(rows, axis=0, return_counts=True)  # type: ignore[return-value]


def _resampled(seed: int, *columns: Floats) -> Floats:
    """Return each column's total in every bootstrap sample."""
    rows, sizes = _groups(*columns)
    rng = np.random.default_rng(seed)
    draws = (rng.multinomial(int(sizes.sum()), sizes / sizes.sum(), trials) for trials in _batches(len(rows)))
    return np.concatenate([draw @ rows for draw in draws]).T


def _percentile_interval(values: Floats) -> Interval:
    low, high = np.percentile(values, [2.5, 97.5]).tolist()
    return Interval(low, high)


def interval(part: Floats, whole: Floats, seed: int) -> Interval:
    """Return the 95% bootstrap interval of `sum(part) / sum(whole)`, given both by document."""
    return _percentile_interval(_ratio(*_resampled(seed, part, whole)))


def difference(first: tuple[Floats, Floats], second: tuple[Floats, Floats], seed: int) -> Difference:
    """Return the second ratio less the first, with a paired bootstrap and an approximate randomisation test.

    Each ratio is given as its numerators and its denominators, by document.
    """

    def gap(totals: Floats) -> Floats:
        return _ratio(totals[2], totals[3]) - _ratio(totals[0], totals[1])

    rows, sizes = _groups(*first, *second)
    totals = sizes @ rows
    observed = float(gap(totals))
    change = rows[:, [2, 3, 0, 1]] - rows  # if a document's two systems swap
    rng = np.random.default_rng(seed)
    as_large = 0
    for trials in _batches(len(rows)):
        swapped = rng.binomial(sizes.astype(np.int64), 0.5, (trials, len(rows)))
        as_large += int((abs(gap((totals + swapped @ change).T)) >= abs(observed) - 1e-12).sum())
    return Difference(
        observed, _percentile_interval(gap(_resampled(seed, *first, *second))), (1 + as_large) / (TRIALS + 1)
    )

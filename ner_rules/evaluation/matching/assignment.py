"""Maximum-weight one-to-one pairing of overlapping spans (the assignment problem).

The pairs fall into independent chains of overlaps, which are solved apart.
"""

import numpy as np

from ner_rules.errors import InputError
from ner_rules.evaluation.matching.span_table import Floats, Ints, SpanTable
from ner_rules.structures.numpy_columns import ranges

MAX_PAIRS = 10_000_000  # beyond one for each span
MAX_CHAIN = 50_000  # gold spans in one chain of overlaps
_BATCH = 400  # gold spans; the solver's time grows with the square of what it is given


class TooManyOverlaps(InputError):
    """The spans overlap too much for the assignment problem to be solved in reasonable time."""


def overlapping(gold: SpanTable, predicted: SpanTable) -> tuple[Ints, Ints]:
    """Return the gold row and the predicted row of every pair of spans that share a character, sorted."""
    # Of two spans that overlap, the later starts within the earlier.
    first, last = np.searchsorted(predicted.start, gold.start), np.searchsorted(predicted.start, gold.end)
    low, high = np.searchsorted(gold.start, predicted.start, "right"), np.searchsorted(gold.start, predicted.end)
    pairs = int((last - first).sum() + (high - low).sum())
    if pairs > MAX_PAIRS + len(gold) + len(predicted):
        raise _refusal(f"{pairs:,} pairs of gold and predicted spans overlap, and the limit is {MAX_PAIRS:,}")
    gold_rows = np.concatenate([np.repeat(np.arange(len(gold)), last - first), ranges(low, high)])
    predicted_rows = np.concatenate([ranges(first, last), np.repeat(np.arange(len(predicted)), high - low)])
    order = np.argsort(gold_rows * len(predicted) + predicted_rows, kind="stable")
    return gold_rows[order], predicted_rows[order]


def best_pairs(gold_rows: Ints, predicted_rows: Ints, worth: Floats) -> Ints:
    """Return the indices of the one-to-one pairs with the greatest total worth.

    Pair `n` joins `gold_rows[n]` with `predicted_rows[n]`. `gold_rows` must be sorted, and `worth` positive.
    """
    if not len(gold_rows):
        return gold_rows
    # A chain ends where no pair before that point shares a span with a pair after it.
    opens = np.ones(len(gold_rows), bool)
    apart = np.maximum.accumulate(predicted_rows)[:-1] < np.minimum.accumulate(predicted_rows[::-1])[::-1][1:]
    opens[1:] = (gold_rows[1:] > gold_rows[:-1]) & apart
    firsts, chain = np.flatnonzero(opens), np.cumsum(opens) - 1
    golds = np.add.reduceat(np.diff(gold_rows, prepend=-1) > 0, firsts, dtype=np.int64)
    if golds.max() > MAX_CHAIN:
        raise _refusal(f"{golds.max():,} gold spans form one chain of overlaps, and the limit is {MAX_CHAIN:,}")

    # Nearly every chain is one-to-many, and takes its best pair. The rest go to SciPy's solver.
    is_star = (golds == 1) | (
        np.minimum.reduceat(predicted_rows, firsts) == np.maximum.reduceat(predicted_rows, firsts)
    )
    best = np.flatnonzero(is_star[chain] & (worth == np.maximum.reduceat(worth, firsts)[chain]))
    chosen = [best[np.diff(chain[best], prepend=-1) > 0]]

    rest = np.flatnonzero(~is_star[chain])
    if len(rest):
        batch = (np.cumsum(golds * ~is_star) // _BATCH)[chain[rest]]
        for part in np.split(rest, np.flatnonzero(np.diff(batch)) + 1):
            chosen.append(part[_solve(gold_rows[part], predicted_rows[part], worth[part])])
    return np.sort(np.concatenate(chosen))


def _solve(gold_rows: Ints, predicted_rows: Ints, worth: Floats) -> Ints:
    from scipy.sparse import csr_array
    from scipy.sparse.csgraph import min_weight_full_bipartite_matching

    row, column = (np.unique(side, return_inverse=True)[1] for side in (gold_rows, predicted_rows))
    rows, columns = row.max() + 1, column.max() + 1
    # The solver must assign every row, so each row also gets a dummy column, which is worth nothing.
    dummy = np.arange(rows)
    costs = worth.max() + 1 - np.concatenate([worth, np.zeros(rows)])
    places = np.concatenate([row, dummy]).astype(np.int32), np.concatenate([column, columns + dummy]).astype(np.int32)
    partner = min_weight_full_bipartite_matching(csr_array((costs, places)))[1]
    return np.flatnonzero(partner[row] == column)


def _refusal(fact: str) -> TooManyOverlaps:
    return TooManyOverlaps(f"{fact} for muc, ace and error classes; the other criteria have no such limit")

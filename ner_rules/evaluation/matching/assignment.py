"""The best one-to-one pairing of overlapping spans, where pairs are worth different amounts."""

import numpy as np

from ner_rules.errors import InputError
from ner_rules.evaluation.matching.span_table import Floats, Ints, SpanTable
from ner_rules.structures.numpy_columns import ranges

MAX_PAIRS = 10_000_000  # beyond one for each span
MAX_TANGLE = 50_000  # gold spans in one chain of overlaps
_BATCH = 400  # gold spans; the solver's time grows with the square of what it is given


class TooTangled(InputError):
    pass


def overlapping(gold: SpanTable, predicted: SpanTable) -> tuple[Ints, Ints]:
    """Return the rows of every gold and predicted span that share a character, sorted."""
    # Of two spans that overlap, one starts within the other.
    first, last = np.searchsorted(predicted.start, gold.start), np.searchsorted(predicted.start, gold.end)
    low, high = np.searchsorted(gold.start, predicted.start, "right"), np.searchsorted(gold.start, predicted.end)
    pairs = int((last - first).sum() + (high - low).sum())
    if pairs > MAX_PAIRS + len(gold) + len(predicted):
        raise _refusal(f"{pairs:,} pairs of gold and predicted spans overlap, and the limit is {MAX_PAIRS:,}")
    ours = np.concatenate([np.repeat(np.arange(len(gold)), last - first), ranges(low, high)])
    theirs = np.concatenate([ranges(first, last), np.repeat(np.arange(len(predicted)), high - low)])
    order = np.argsort(ours * len(predicted) + theirs, kind="stable")
    return ours[order], theirs[order]


def best_pairs(ours: Ints, theirs: Ints, worth: Floats) -> Ints:
    """Return the indices of the pairs that are worth most together. `ours` is sorted, and `worth` positive."""
    if not len(ours):
        return ours
    # A tangle ends where no pair before it shares a row with a pair after it.
    opens = np.ones(len(ours), bool)
    apart = np.maximum.accumulate(theirs)[:-1] < np.minimum.accumulate(theirs[::-1])[::-1][1:]
    opens[1:] = (ours[1:] > ours[:-1]) & apart
    firsts, tangle = np.flatnonzero(opens), np.cumsum(opens) - 1
    golds = np.add.reduceat(np.diff(ours, prepend=-1) > 0, firsts, dtype=np.int64)
    if golds.max() > MAX_TANGLE:
        raise _refusal(f"{golds.max():,} gold spans form one chain of overlaps, and the limit is {MAX_TANGLE:,}")

    # Nearly every tangle has a single span on one side, which takes its best partner.
    is_star = (golds == 1) | (np.minimum.reduceat(theirs, firsts) == np.maximum.reduceat(theirs, firsts))
    best = np.flatnonzero(is_star[tangle] & (worth == np.maximum.reduceat(worth, firsts)[tangle]))
    chosen = [best[np.diff(tangle[best], prepend=-1) > 0]]

    rest = np.flatnonzero(~is_star[tangle])
    if len(rest):
        batch = (np.cumsum(golds * ~is_star) // _BATCH)[tangle[rest]]
        for part in np.split(rest, np.flatnonzero(np.diff(batch)) + 1):
            chosen.append(part[_solve(ours[part], theirs[part], worth[part])])
    return np.sort(np.concatenate(chosen))


def _solve(ours: Ints, theirs: Ints, worth: Floats) -> Ints:
    from scipy.sparse import csr_array
    from scipy.sparse.csgraph import min_weight_full_bipartite_matching

    row, column = (np.unique(side, return_inverse=True)[1] for side in (ours, theirs))
    rows, columns = row.max() + 1, column.max() + 1
    # The solver must place every row, so each also gets a column of its own, which is worth nothing.
    own = np.arange(rows)
    costs = worth.max() + 1 - np.concatenate([worth, np.zeros(rows)])
    places = np.concatenate([row, own]).astype(np.int32), np.concatenate([column, columns + own]).astype(np.int32)
    partner = min_weight_full_bipartite_matching(csr_array((costs, places)))[1]
    return np.flatnonzero(partner[row] == column)


def _refusal(fact: str) -> TooTangled:
    return TooTangled(f"{fact} for muc, ace and error classes; the other criteria have no such limit")

"""Maximum bipartite matching of gold with predicted spans, for criteria whose credit is 0 or 1."""

import heapq

import numpy as np

from ner_rules.evaluation.matching.span_table import Ints, Mask, SpanTable, keys


def pair_equal(gold: SpanTable, predicted: SpanTable, *fields: str) -> tuple[Ints, Ints]:
    """Pair spans that agree in these fields, and return the paired rows of each side."""
    key = keys(*(np.concatenate([getattr(gold, field), getattr(predicted, field)]) for field in fields))
    gold_keys, predicted_keys = key[: len(gold)], key[len(gold) :]
    gold_order, predicted_order = np.argsort(gold_keys, kind="stable"), np.argsort(predicted_keys, kind="stable")
    gold_keys, predicted_keys = gold_keys[gold_order], predicted_keys[predicted_order]
    # The nth gold span with a key takes the nth prediction with it.
    partner = (
        np.searchsorted(predicted_keys, gold_keys) + np.arange(len(gold_keys)) - np.searchsorted(gold_keys, gold_keys)
    )
    found = partner < len(predicted_keys)
    found[found] = predicted_keys[partner[found]] == gold_keys[found]
    return gold_order[found], predicted_order[partner[found]]


def pair_overlapping(gold: SpanTable, predicted: SpanTable, typed: bool) -> Mask:
    """Return which gold spans are paired in a largest pairing of overlapping spans."""
    start, end = np.concatenate([gold.start, predicted.start]), np.concatenate([gold.end, predicted.end])
    if typed:  # shift each label to a separate range of offsets, so that only spans of the same label overlap
        shift = np.concatenate([gold.label, predicted.label]) * end.max(initial=0)
        start, end = start + shift, end + shift
    order = np.argsort(start, kind="stable")
    start, end, is_gold = start[order], end[order], order < len(gold)

    opens = np.ones(len(order), bool)
    opens[1:] = start[1:] >= np.maximum.accumulate(end)[:-1]
    cluster = np.cumsum(opens) - 1
    golds = np.bincount(cluster, is_gold).astype(np.int64)
    fewer = np.minimum(golds, np.bincount(cluster) - golds)[cluster]

    # Nearly every cluster of overlapping spans has a single span on some side, and so exactly one pair.
    paired = np.zeros(len(gold), bool)
    simple = np.flatnonzero((fewer == 1) & is_gold)
    paired[order[simple[np.diff(cluster[simple], prepend=-1) > 0]]] = True
    many_to_many = np.flatnonzero(fewer > 1)
    paired[
        order[
            many_to_many[
                _sweep(start[many_to_many].tolist(), end[many_to_many].tolist(), is_gold[many_to_many].tolist())
            ]
        ]
    ] = True
    return paired


def _sweep(starts: list[int], ends: list[int], is_gold: list[bool]) -> list[int]:
    """Pair the span that ends first with the overlapping opposite span that ends first, and repeat."""
    begun: dict[bool, list[tuple[int, int]]] = {True: [], False: []}
    done = [False] * len(starts)
    paired_gold = []
    following = 0
    for span in sorted(range(len(starts)), key=ends.__getitem__):
        while following < len(starts) and starts[following] < ends[span]:
            heapq.heappush(begun[is_gold[following]], (ends[following], following))
            following += 1
        opposite = begun[not is_gold[span]]
        while opposite and not done[span]:
            partner = heapq.heappop(opposite)[1]
            if not done[partner]:
                done[span] = done[partner] = True
                paired_gold.append(span if is_gold[span] else partner)
        done[span] = True
    return paired_gold

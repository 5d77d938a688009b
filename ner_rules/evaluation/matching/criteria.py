"""The matching criteria. Each gives the credit that every gold span earns under the best pairing."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from ner_rules.evaluation.matching.assignment import best_pairs, overlapping
from ner_rules.evaluation.matching.bipartite import pair_equal, pair_overlapping
from ner_rules.evaluation.matching.span_table import Floats, SpanTable

Credit = Callable[[SpanTable, SpanTable], Floats]


@dataclass(frozen=True)
class Criterion:
    """A way of matching spans. `gives_halves` allows half credit, and `on_tokens` scores tokens, not spans."""

    credit: Credit
    per_label: bool  # false where pairs cross labels, so that only a micro figure means anything
    gives_halves: bool = False
    on_tokens: bool = False


def _same(*fields: str) -> Credit:
    """Give credit for a prediction that agrees in these fields."""

    def credit(gold: SpanTable, predicted: SpanTable) -> Floats:
        earned = np.zeros(len(gold))
        earned[pair_equal(gold, predicted, *fields)[0]] = 1
        return earned

    return credit


def _overlapping(typed: bool) -> Credit:
    return lambda gold, predicted: pair_overlapping(gold, predicted, typed).astype(float)


def _same_else_half(fields: tuple[str, ...], half: Credit) -> Credit:
    """Give full credit for agreeing in the fields, and half credit by `half` among the remaining spans.

    Fixing the full pairs first is optimal, since breaking a full pair frees at most two half pairs.
    """

    def credit(gold: SpanTable, predicted: SpanTable) -> Floats:
        gold_rows, predicted_rows = pair_equal(gold, predicted, *fields)
        rest = gold.other_rows(gold_rows)
        earned = np.ones(len(gold))
        earned[rest] = half(gold[rest], predicted[predicted.other_rows(predicted_rows)]) / 2
        return earned

    return credit


def _label_or_bounds(gold: SpanTable, predicted: SpanTable) -> Floats:
    """Give credit for an overlapping prediction that has the right label or the right boundaries."""
    gold_rows, predicted_rows = overlapping(gold, predicted)
    fits = gold[gold_rows].same_bounds(predicted[predicted_rows]) | (
        gold.label[gold_rows] == predicted.label[predicted_rows]
    )
    gold_rows, predicted_rows = gold_rows[fits], predicted_rows[fits]
    earned = np.zeros(len(gold))
    earned[gold_rows[best_pairs(gold_rows, predicted_rows, np.ones(len(gold_rows)))]] = 1
    return earned


CRITERIA = {
    "exact": Criterion(_same("start", "end", "label"), per_label=True),
    "exact-untyped": Criterion(_same("start", "end"), per_label=False),
    "overlap": Criterion(_overlapping(typed=True), per_label=True),
    "overlap-untyped": Criterion(_overlapping(typed=False), per_label=False),
    "left": Criterion(_same("start", "label"), per_label=True),
    "right": Criterion(_same("end", "label"), per_label=True),
    "partial": Criterion(_same_else_half(("start", "end"), _overlapping(typed=False)), False, gives_halves=True),
    "muc": Criterion(_same_else_half(("start", "end", "label"), _label_or_bounds), False, gives_halves=True),
    "token": Criterion(_same("start", "label"), per_label=True, on_tokens=True),
}

"""The criteria: each says what credit every gold span earns under the best pairing."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from ner_rules.evaluation.matching import pair_equal, pair_overlapping
from ner_rules.evaluation.table import Floats, SpanTable

Credit = Callable[[SpanTable, SpanTable], Floats]


@dataclass(frozen=True)
class Criterion:
    credit: Credit
    per_label: bool  # false where pairs cross labels, so that only a micro figure means anything


def _same(*fields: str) -> Credit:
    def credit(gold: SpanTable, predicted: SpanTable) -> Floats:
        earned = np.zeros(len(gold))
        earned[pair_equal(gold, predicted, *fields)[0]] = 1
        return earned

    return credit


def _overlapping(typed: bool) -> Credit:
    return lambda gold, predicted: pair_overlapping(gold, predicted, typed).astype(float)


CRITERIA = {
    "exact": Criterion(_same("start", "end", "label"), per_label=True),
    "exact-untyped": Criterion(_same("start", "end"), per_label=False),
    "overlap": Criterion(_overlapping(typed=True), per_label=True),
    "overlap-untyped": Criterion(_overlapping(typed=False), per_label=False),
}

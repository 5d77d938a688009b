"""Sums the credit under a criterion by label, by document and overall."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ner_rules.evaluation.matching import ace
from ner_rules.evaluation.matching.criteria import CRITERIA
from ner_rules.evaluation.matching.span_table import Floats, Mask, Sides
from ner_rules.evaluation.matching.tokens import labelled_tokens
from ner_rules.evaluation.scores import AceValue, Average, Score, Scores
from ner_rules.evaluation.settings import WRONG_ID, AceParameters

Ratios = dict[str, tuple[Floats, Floats]]  # each figure's numerator and denominator, by document; the headline last


class Tally:
    """The credit that each gold span earns under a criterion, from which its scores are summed."""

    def __init__(self, name: str, sides: Sides) -> None:
        self.criterion = CRITERIA[name]
        self.sides = sides
        self.gold, self.predicted = (
            labelled_tokens(sides) if self.criterion.on_tokens else (sides.gold, sides.predicted)
        )
        self.credit = self.criterion.credit(self.gold, self.predicted)

    def scores(self) -> Scores:
        micro = self._score(self.credit.sum(), len(self.gold), len(self.predicted))
        if not self.criterion.per_label:
            return Scores(micro)
        sums: defaultdict[str, Floats] = defaultdict(lambda: np.zeros(3))
        for label, *counts in zip(self.sides.labels, *self._sums("label", len(self.sides.labels)), strict=True):
            sums[label.removesuffix(WRONG_ID)] += counts
        labels = {label: self._score(*counts) for label, counts in sums.items()}
        rows = list(labels.values())
        return Scores(micro, labels, Average.of(rows, [1] * len(rows)), Average.of(rows, [row.gold for row in rows]))

    def within(self, documents: slice) -> Scores:
        """Return the micro score of a range of documents."""
        return Scores(self._score(*(column[documents].sum() for column in self._by_document)))

    def recall_of(self, rows: Mask) -> Score:
        """Return the score of some of the gold spans. Only its recall is meaningful."""
        return self._score(self.credit[rows].sum(), int(rows.sum()), 0)

    def ratios(self) -> Ratios:
        credit, gold, predicted = self._by_document
        return {"precision": (credit, predicted), "recall": (credit, gold), "f1": (2 * credit, gold + predicted)}

    @cached_property
    def _by_document(self) -> tuple[Floats, ...]:
        return self._sums("document", len(self.sides.documents))

    def _sums(self, column: str, size: int) -> tuple[Floats, ...]:
        """Return the credit, the gold count and the predicted count for each value of a column."""
        gold, predicted = getattr(self.gold, column), getattr(self.predicted, column)
        sums = np.bincount(gold, self.credit, size), np.bincount(gold, None, size), np.bincount(predicted, None, size)
        return tuple(counts.astype(float) for counts in sums)

    def _score(self, credit: float, gold: float, predicted: float) -> Score:
        halves = self.criterion.gives_halves
        return Score(float(credit) if halves else int(credit), int(gold), int(predicted), halves)


@dataclass
class AceTally:
    """The counterpart of `Tally` for the ACE value."""

    sides: Sides
    parameters: AceParameters

    def __post_init__(self) -> None:
        self.earned, self.possible = ace.earned_and_possible(self.sides, self.parameters)

    def scores(self) -> AceValue:
        return self.within(slice(None))

    def within(self, documents: slice) -> AceValue:
        return AceValue(float(self.earned[documents].sum()), float(self.possible[documents].sum()), self.parameters)

    def ratios(self) -> Ratios:
        return {"value": (self.earned, self.possible)}

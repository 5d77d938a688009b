"""Puts every span in an error class, by a single pairing that prefers the less serious error."""

import heapq
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from ner_rules.evaluation.matching.assignment import MAX_CHAIN, best_pairs, overlapping
from ner_rules.evaluation.matching.bipartite import pair_equal
from ner_rules.evaluation.matching.span_table import Ints, Sides
from ner_rules.evaluation.mistakes import CLASSES, Errors, Outcome

CORRECT, WRONG_LABEL, WRONG_BOUNDARY, BOTH_WRONG, MISSED, SPURIOUS = range(len(CLASSES))
# A pair of any class outweighs all the pairs of worse classes that a chain of overlaps can have.
_WORTH = np.array([0, (MAX_CHAIN + 1) ** 2, MAX_CHAIN + 1, 1], float)


@dataclass(frozen=True)
class Classified:
    """The error class of every pair, and of every unpaired span, as parallel arrays.

    `kind` has indices into `CLASSES`. `gold` and `predicted` have rows of each side's table, or -1 for no span.
    """

    sides: Sides
    kind: Ints
    gold: Ints
    predicted: Ints

    def summary(self) -> Errors:
        labels = [*self.sides.labels, None]
        gold_labels = np.append(self.sides.gold.label, len(labels) - 1)[self.gold]
        predicted_labels = np.append(self.sides.predicted.label, len(labels) - 1)[self.predicted]
        cells, counts = np.unique(gold_labels * len(labels) + predicted_labels, return_counts=True)
        confusion = Counter(
            {
                (labels[cell // len(labels)], labels[cell % len(labels)]): n
                for cell, n in zip(cells, counts.tolist(), strict=True)
            }
        )
        return Errors(dict(zip(CLASSES, np.bincount(self.kind, None, len(CLASSES)).tolist(), strict=True)), confusion)

    def outcomes(self, with_correct: bool) -> Iterator[Outcome]:
        """Yield the pairs and unpaired spans in text order.

        With `with_correct` every document has an outcome: where neither side has a span, it is correct and has none.
        """
        sides = self.sides
        start = np.where(self.gold >= 0, np.append(sides.gold.start, 0)[self.gold], 0)
        start += np.where(self.gold < 0, np.append(sides.predicted.start, 0)[self.predicted], 0)
        order = np.argsort(start, kind="stable")
        order = order if with_correct else order[self.kind[order] != CORRECT]
        numbers = (np.searchsorted(sides.offsets, start[order], "right") - 1).tolist()
        golds, predictions = sides.gold_at(self.gold[order]), sides.predicted_at(self.predicted[order])
        rows = zip(numbers, self.kind[order].tolist(), golds, predictions, strict=True)
        unmarked = sorted(set(range(len(sides.documents))).difference(numbers)) if with_correct else []
        empty_rows = ((number, CORRECT, None, None) for number in unmarked)
        for number, kind, gold, predicted in heapq.merge(rows, empty_rows, key=lambda row: row[0]):
            yield Outcome(CLASSES[kind], sides.documents[number], gold, predicted)


def classify(sides: Sides) -> Classified:
    gold, predicted = sides.gold, sides.predicted
    correct_gold, correct_predicted = pair_equal(gold, predicted, "start", "end", "label")
    other_gold, other_predicted = gold.other_rows(correct_gold), predicted.other_rows(correct_predicted)
    gold_rows, predicted_rows = overlapping(gold[other_gold], predicted[other_predicted])
    gold_rows, predicted_rows = other_gold[gold_rows], other_predicted[predicted_rows]
    kind = np.where(gold.label[gold_rows] == predicted.label[predicted_rows], WRONG_BOUNDARY, BOTH_WRONG)
    kind[gold[gold_rows].same_bounds(predicted[predicted_rows])] = WRONG_LABEL
    chosen = best_pairs(gold_rows, predicted_rows, _WORTH[kind])
    gold_rows, predicted_rows = (
        np.concatenate([correct_gold, gold_rows[chosen]]),
        np.concatenate([correct_predicted, predicted_rows[chosen]]),
    )
    missed, spurious = gold.other_rows(gold_rows), predicted.other_rows(predicted_rows)
    kinds = [
        np.full(len(correct_gold), CORRECT),
        kind[chosen],
        np.full(len(missed), MISSED),
        np.full(len(spurious), SPURIOUS),
    ]
    return Classified(
        sides,
        np.concatenate(kinds),
        np.concatenate([gold_rows, missed, np.full(len(spurious), -1)]),
        np.concatenate([predicted_rows, np.full(len(missed), -1), spurious]),
    )

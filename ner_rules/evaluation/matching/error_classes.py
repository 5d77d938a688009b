"""Puts every span in one error class, by one pairing that prefers the lesser fault."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from ner_rules.evaluation.matching.assignment import MAX_TANGLE, best_pairs, overlapping
from ner_rules.evaluation.matching.bipartite import pair_equal
from ner_rules.evaluation.matching.span_table import Ints, Sides
from ner_rules.evaluation.mistakes import CLASSES, Errors, Outcome

CORRECT, WRONG_LABEL, WRONG_BOUNDARY, BOTH_WRONG, MISSED, SPURIOUS = range(len(CLASSES))
# One pair of a class outweighs all the pairs of lower classes that a tangle can have.
_WORTH = np.array([0, (MAX_TANGLE + 1) ** 2, MAX_TANGLE + 1, 1], float)


@dataclass(frozen=True)
class Classified:
    """A row is a pair, or a span alone with -1 for the other side's row."""

    sides: Sides
    kind: Ints
    gold: Ints
    predicted: Ints

    def summary(self) -> Errors:
        labels = [*self.sides.labels, None]
        ours = np.append(self.sides.gold.label, len(labels) - 1)[self.gold]
        theirs = np.append(self.sides.predicted.label, len(labels) - 1)[self.predicted]
        cells, counts = np.unique(ours * len(labels) + theirs, return_counts=True)
        confusion = Counter(
            {
                (labels[cell // len(labels)], labels[cell % len(labels)]): n
                for cell, n in zip(cells, counts.tolist(), strict=True)
            }
        )
        return Errors(dict(zip(CLASSES, np.bincount(self.kind, None, len(CLASSES)).tolist(), strict=True)), confusion)

    def outcomes(self, with_correct: bool) -> Iterator[Outcome]:
        """Yield them in text order."""
        sides = self.sides
        start = np.where(self.gold >= 0, np.append(sides.gold.start, 0)[self.gold], 0)
        start += np.where(self.gold < 0, np.append(sides.predicted.start, 0)[self.predicted], 0)
        order = np.argsort(start, kind="stable")
        order = order if with_correct else order[self.kind[order] != CORRECT]
        numbers = (np.searchsorted(sides.offsets, start[order], "right") - 1).tolist()
        golds, predictions = sides.gold_at(self.gold[order]), sides.predicted_at(self.predicted[order])
        for kind, number, gold, predicted in zip(self.kind[order].tolist(), numbers, golds, predictions, strict=True):
            yield Outcome(CLASSES[kind], sides.documents[number], gold, predicted)


def classify(sides: Sides) -> Classified:
    gold, predicted = sides.gold, sides.predicted
    right, their_right = pair_equal(gold, predicted, "start", "end", "label")
    rest, their_rest = gold.other_rows(right), predicted.other_rows(their_right)
    ours, theirs = overlapping(gold[rest], predicted[their_rest])
    ours, theirs = rest[ours], their_rest[theirs]
    kind = np.where(gold.label[ours] == predicted.label[theirs], WRONG_BOUNDARY, BOTH_WRONG)
    kind[gold[ours].same_bounds(predicted[theirs])] = WRONG_LABEL
    chosen = best_pairs(ours, theirs, _WORTH[kind])
    ours, theirs = np.concatenate([right, ours[chosen]]), np.concatenate([their_right, theirs[chosen]])
    missed, spurious = gold.other_rows(ours), predicted.other_rows(theirs)
    kinds = [np.full(len(right), CORRECT), kind[chosen], np.full(len(missed), MISSED), np.full(len(spurious), SPURIOUS)]
    return Classified(
        sides,
        np.concatenate(kinds),
        np.concatenate([ours, missed, np.full(len(spurious), -1)]),
        np.concatenate([theirs, np.full(len(missed), -1), spurious]),
    )

"""The mention-level ACE value: the value of the pairs, less false alarms, as a share of the gold's weight."""

import numpy as np

from ner_rules.evaluation.matching.assignment import best_pairs, overlapping
from ner_rules.evaluation.matching.span_table import Floats, Sides
from ner_rules.evaluation.settings import AceParameters


def earned_and_possible(sides: Sides, parameters: AceParameters) -> tuple[Floats, Floats]:
    """Return for each document the value that the predictions earn, and the value of its gold."""
    gold, predicted = sides.gold, sides.predicted
    types = [parameters.type_of(label) for label in sides.labels]
    type_number = np.unique(types, return_inverse=True)[1]
    weight = np.array([parameters.weight_of(label) for label in sides.labels], float)

    gold_rows, predicted_rows = overlapping(gold, predicted)
    left, right = gold[gold_rows], predicted[predicted_rows]
    shared = np.minimum(left.end, right.end) - np.maximum(left.start, right.start)
    allowed = shared / np.maximum(left.end - left.start, right.end - right.start) >= parameters.min_overlap
    subtypes = np.unique([label[len(kind) :] for label, kind in zip(sides.labels, types, strict=True)], False, True)[1]
    value = (
        np.minimum(weight[left.label], weight[right.label])
        * np.where(type_number[left.label] == type_number[right.label], 1, parameters.wrong_type)
        * np.where(subtypes[left.label] == subtypes[right.label], 1, parameters.wrong_subtype)
    )
    # Every prediction is charged as a false alarm, and a pair refunds that.
    cost = parameters.false_alarm * weight[predicted.label]
    gain = value + cost[predicted_rows]
    usable = np.flatnonzero(allowed & (gain > 0))
    chosen = usable[best_pairs(gold_rows[usable], predicted_rows[usable], gain[usable])]
    cost[predicted_rows[chosen]] = 0
    size = len(sides.documents)
    earned = np.bincount(left.document[chosen], value[chosen], size) - np.bincount(predicted.document, cost, size)
    return earned.astype(float), np.bincount(gold.document, weight[gold.label], size).astype(float)

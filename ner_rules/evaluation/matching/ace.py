"""ACE value at the level of mentions: the value of the pairs, less false alarms, as a share of the gold's weight."""

import numpy as np

from ner_rules.evaluation.matching.assignment import best_pairs, overlapping
from ner_rules.evaluation.matching.span_table import Floats, Sides
from ner_rules.evaluation.settings import AceParameters


def earned_and_possible(sides: Sides, parameters: AceParameters) -> tuple[Floats, Floats]:
    """Return both by document."""
    gold, predicted = sides.gold, sides.predicted
    types = [parameters.type_of(label) for label in sides.labels]
    type_number = np.unique(types, return_inverse=True)[1]
    weight = np.array([parameters.weight_of(label) for label in sides.labels], float)

    ours, theirs = overlapping(gold, predicted)
    one, other = gold[ours], predicted[theirs]
    shared = np.minimum(one.end, other.end) - np.maximum(one.start, other.start)
    allowed = shared / np.maximum(one.end - one.start, other.end - other.start) >= parameters.min_overlap
    subtypes = np.unique([label[len(kind) :] for label, kind in zip(sides.labels, types, strict=True)], False, True)[1]
    value = (
        np.minimum(weight[one.label], weight[other.label])
        * np.where(type_number[one.label] == type_number[other.label], 1, parameters.wrong_type)
        * np.where(subtypes[one.label] == subtypes[other.label], 1, parameters.wrong_subtype)
    )
    # Every prediction is charged as a false alarm, and a pair refunds that.
    cost = parameters.false_alarm * weight[predicted.label]
    gain = value + cost[theirs]
    usable = np.flatnonzero(allowed & (gain > 0))
    chosen = usable[best_pairs(ours[usable], theirs[usable], gain[usable])]
    cost[theirs[chosen]] = 0
    size = len(sides.documents)
    earned = np.bincount(one.document[chosen], value[chosen], size) - np.bincount(predicted.document, cost, size)
    return earned.astype(float), np.bincount(gold.document, weight[gold.label], size).astype(float)

"""The current tagging of the training text, and the objective by which a change to it is scored."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from ner_rules.engine.extractor import Extractor
from ner_rules.engine.tracing.tracer import Tracer
from ner_rules.errors import Location
from ner_rules.evaluation.scores import Score
from ner_rules.evaluation.settings import Settings
from ner_rules.formats.dictionaries.entries import Entries
from ner_rules.learning.induction.gold_arrays import GoldArrays, Spans
from ner_rules.packs.gazetteer import Gazetteer
from ner_rules.packs.model import Pack, Phase, Step
from ner_rules.structures.numpy_columns import Array, select_non_overlapping

RIGHT = 16  # the worth of a true positive. All worths are integers, so sums are exact in any order
_CAUTION = 0.07  # added to the precision at which a rule breaks even
_NEAR = 0.75  # the share of a false positive's cost that a near miss has, since a later rule may correct it


class Objective:
    """Scores spans against the gold: a true positive is worth `RIGHT`, and a false positive loses `cost`.

    Attributes:
        labels: the pack's labels: first a label for each of the gold's, then any others.
        targets: the indices of the labels that stand for the gold's. Rules aim at these.
        scored: by pack label, the index of the gold label that it is scored as, or -1.
    """

    def __init__(self, sample: GoldArrays, base_labels: Sequence[str], settings: Settings) -> None:
        self.sample = sample
        target_labels = [settings.own_label(label, base_labels) for label in sample.labels]
        self.labels = list(dict.fromkeys([*target_labels, *base_labels]))
        self.targets = list(range(len(sample.labels)))
        others = (settings.relabel(label) for label in self.labels[len(self.targets) :])
        other_numbers = [sample.labels.index(label) if label in sample.labels else -1 for label in others]
        self.scored = np.array(self.targets + other_numbers)
        self.cost = RIGHT
        gold = sample.gold
        self.keys = np.sort(self._key(gold.start, gold.end, gold.label))
        self.opens, self.closes = np.zeros((2, len(sample.labels), sample.size + 1), dtype=bool)
        self.opens[gold.label, gold.start] = self.closes[gold.label, gold.end] = True

    def set_error_cost(self, entities: Spans) -> None:
        """Set the cost of a false positive so that a rule gains when it would raise the F1 of these entities.

        New entities raise F1 if their precision is above half the F1. So the lower the F1, the less a mistake costs.
        """
        least_precision = min(0.5, max(0.25, self.f1(entities) / 2 + _CAUTION))
        self.cost = round(RIGHT * least_precision / (1 - least_precision))

    def f1(self, entities: Spans) -> float:
        worth = self.worth(entities)
        return Score(int((worth > 0).sum()), len(self.sample.gold), int((worth != 0).sum())).f1

    def worth(self, spans: Spans) -> Array:
        """Return each span's worth: positive if it is in the gold, negative if not, and 0 if it is not scored."""
        label = self.scored[spans.label]
        opens, closes = self.opens[label, spans.start], self.closes[label, spans.end]
        worth = -np.where(opens | closes, round(_NEAR * self.cost), self.cost)
        both = np.flatnonzero(opens & closes)
        worth[both[np.isin(self._key(spans.start[both], spans.end[both], label[both]), self.keys)]] = RIGHT
        return np.where(label >= 0, worth, 0)

    def _key(self, start: Array, end: Array, label: Array) -> Array:
        return np.asarray((start * (self.sample.size + 1) + end) * len(self.sample.labels) + label)


@dataclass(frozen=True)
class Tagging:
    """The entities that the phases so far have found in the sample.

    Attributes:
        entities: the spans, in text order and without overlaps.
        is_listed: by entity, whether it is a gazetteer hit.
        closed: by label, the tokens on which a veto forbids that label.
    """

    judge: Objective
    entities: Spans
    is_listed: Array
    closed: dict[int, Array] = field(default_factory=dict)

    @classmethod
    def by(cls, judge: Objective, pack: Extractor, earlier: "Tagging | None" = None) -> "Tagging":
        """Tag the sample with a pack. The entities of `earlier`, if given, replace the pack's first phase."""
        cascade = Tracer(pack).cascade
        label_numbers = np.array(
            [judge.labels.index(label) if label in judge.labels else -1 for label in cascade.labels]
        )
        found = [np.zeros((0, 4), dtype=np.int64)]
        for text, first, last in judge.sample.each_document():
            given = earlier._within(first, last) if earlier else None
            found.append(np.array(cascade.standing(text, given), dtype=np.int64).reshape(-1, 4))
            found[-1][:, :2] += first
        start, end, label, is_listed = np.concatenate(found).T
        return cls(judge, Spans(start, end, label_numbers[label]), is_listed != 0, earlier.closed if earlier else {})

    @classmethod
    def of_hits(cls, judge: Objective, hits: Spans) -> "Tagging":
        """Make a tagging of gazetteer hits, resolving their overlaps as the engine does: the longest wins."""
        rows = select_non_overlapping(np.lexsort((hits.start, hits.start - hits.end)), hits.start, hits.end)
        return cls(judge, hits[rows[np.argsort(hits.start[rows])]], np.ones(len(rows), dtype=bool))

    def with_names(self, hits: Spans) -> tuple["Tagging", list[str]]:
        """Add the gazetteer hits on untagged tokens, for each label whose hits do no net harm.

        Returns:
            The new tagging, and the labels whose hits were added.
        """
        is_free = (self.count_before[hits.end] == self.count_before[hits.start]) & ~self.cuts[hits.start]
        found = Tagging.of_hits(self.judge, hits[is_free])
        labels = [label for label in self.judge.targets if found.worth[found.entities.label == label].sum() >= 0]
        found = Tagging.of_hits(self.judge, hits[is_free & np.isin(hits.label, labels)])
        return self.joined(self.span_at >= 0, [found.entities], True), [self.judge.labels[label] for label in labels]

    def joined(self, stays: Array, parts: Sequence[Spans], are_listed: bool) -> "Tagging":
        """Return a tagging with the entities that start on a token in `stays`, and the spans of `parts`."""
        kept = stays[self.entities.start]
        spans = Spans(*np.hstack([(part.start, part.end, part.label) for part in (self.entities[kept], *parts)]))
        is_listed = np.append(self.is_listed[kept], np.full(len(spans) - kept.sum(), are_listed))
        order = np.argsort(spans.start)
        return Tagging(self.judge, spans[order], is_listed[order], self.closed)

    def after_step(self, step: Step) -> "Tagging":
        """Return the tagging after the engine has run a document-level step on it."""
        labels = list(self.judge.labels)
        stand_in = Gazetteer("", Entries("", labels, range(len(labels)), labels), Location(""))
        pack = Pack((Phase("", (), (stand_in,)), Phase("", step=step)), language=self.judge.sample.language)
        return Tagging.by(self.judge, Extractor(pack), self)

    def _within(self, first: int, last: int) -> list[tuple[int, int, int, bool]]:
        """Return the entities in a range of tokens, counted from its start, as the engine takes them."""
        rows = np.arange(*np.searchsorted(self.entities.start, [first, last]))
        spans = self.entities[rows]
        columns = (spans.start - first, spans.end - first, spans.label, self.is_listed[rows])
        return list(zip(*(column.tolist() for column in columns), strict=True))

    @cached_property
    def span_at(self) -> Array:
        """By token, the index of the entity that holds it, or -1."""
        return self.entities.cover(self.judge.sample.size)

    @cached_property
    def worth(self) -> Array:
        return self.judge.worth(self.entities)

    @property
    def f1(self) -> float:
        return self.judge.f1(self.entities)

    @cached_property
    def _worth_before(self) -> Array:
        return np.concatenate([[0], self.worth.cumsum()])

    def worth_within(self, start: Array, end: Array) -> Array:
        """Return the worth of the entities that start in each range of tokens."""
        return np.asarray(self._worth_before[self.count_before[end]] - self._worth_before[self.count_before[start]])

    @cached_property
    def count_before(self) -> Array:
        """By place, the number of entities that start before it."""
        return np.searchsorted(self.entities.start, np.arange(self.judge.sample.size + 1))

    @cached_property
    def cuts(self) -> Array:
        """By place, whether it lies inside an entity."""
        return np.asarray((self.span_at >= 0) & (self.span_at == np.roll(self.span_at, 1)))

"""The entities as the phases so far have left them, and what any span would be worth in their place."""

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
from ner_rules.learning.induction.gold_arrays import Sample, Spans
from ner_rules.packs.gazetteer import Gazetteer
from ner_rules.packs.model import Pack, Phase, Step
from ner_rules.structures.numpy_columns import Array, unopposed

RIGHT = 16  # the worth of a right entity. All worths are whole, so sums are exact and do not depend on their order
_CAUTION = 0.07
_NEAR = 0.75  # the share of a mistake's cost that a near miss has, since a later rule may mend it


class Judge:
    """`labels` are the pack's: first one for each of the gold's, which are the `targets` of rules, then any others."""

    def __init__(self, sample: Sample, base_labels: Sequence[str], settings: Settings) -> None:
        self.sample = sample
        own = [settings.own_label(label, base_labels) for label in sample.labels]
        self.labels = list(dict.fromkeys([*own, *base_labels]))
        self.targets = list(range(len(sample.labels)))
        others = (settings.relabel(label) for label in self.labels[len(self.targets) :])
        self.scored = np.array(self.targets + [sample.labels.index(o) if o in sample.labels else -1 for o in others])
        self.cost = RIGHT  # of a wrong entity
        gold = sample.gold
        self.keys = np.sort(self._key(gold.start, gold.end, gold.label))
        self.opens, self.closes = np.zeros((2, len(sample.labels), sample.size + 1), dtype=bool)
        self.opens[gold.label, gold.start] = self.closes[gold.label, gold.end] = True

    def aim_above(self, entities: Spans) -> None:
        """Entities raise F1 if their precision is above half of it, so the lower it is, the less a mistake costs."""
        worth = self.worth(entities)
        f1 = Score(int((worth > 0).sum()), len(self.sample.gold), int((worth != 0).sum())).f1
        least_precision = min(0.5, max(0.25, f1 / 2 + _CAUTION))
        self.cost = round(RIGHT * least_precision / (1 - least_precision))

    def worth(self, spans: Spans) -> Array:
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
    """`entities` are in text order. `closed` has, by label, the tokens that vetoes have closed to it."""

    judge: Judge
    entities: Spans
    is_listed: Array
    closed: dict[int, Array] = field(default_factory=dict)

    @classmethod
    def by(cls, judge: Judge, pack: Extractor, earlier: "Tagging | None" = None) -> "Tagging":
        """Run a pack. With `earlier`, those entities stand in for its first phase."""
        cascade = Tracer(pack).cascade
        ours = np.array([judge.labels.index(label) if label in judge.labels else -1 for label in cascade.labels])
        found = [np.zeros((0, 4), dtype=np.int64)]
        for text, first, last in judge.sample.each_document():
            given = earlier._within(first, last) if earlier else None
            found.append(np.array(cascade.standing(text, given), dtype=np.int64).reshape(-1, 4))
            found[-1][:, :2] += first
        start, end, label, is_listed = np.concatenate(found).T
        return cls(judge, Spans(start, end, ours[label]), is_listed != 0, earlier.closed if earlier else {})

    @classmethod
    def of_hits(cls, judge: Judge, hits: Spans) -> "Tagging":
        """Settle the overlaps as the engine does."""
        rows = unopposed(np.lexsort((hits.start, hits.start - hits.end)), hits.start, hits.end)
        return cls(judge, hits[rows[np.argsort(hits.start[rows])]], np.ones(len(rows), dtype=bool))

    def with_names(self, hits: Spans) -> tuple["Tagging", list[str]]:
        """Add the hits that lie on free tokens, for each label whose hits do no harm; and say which those are."""
        is_free = (self.count_before[hits.end] == self.count_before[hits.start]) & ~self.cuts[hits.start]
        found = Tagging.of_hits(self.judge, hits[is_free])
        labels = [label for label in self.judge.targets if found.worth[found.entities.label == label].sum() >= 0]
        found = Tagging.of_hits(self.judge, hits[is_free & np.isin(hits.label, labels)])
        return self.joined(self.holder >= 0, [found.entities], True), [self.judge.labels[label] for label in labels]

    def joined(self, stays: Array, parts: Sequence[Spans], are_listed: bool) -> "Tagging":
        """Return the entities on the tokens that stay, with some more."""
        kept = stays[self.entities.start]
        spans = Spans(*np.hstack([(one.start, one.end, one.label) for one in (self.entities[kept], *parts)]))
        is_listed = np.append(self.is_listed[kept], np.full(len(spans) - kept.sum(), are_listed))
        order = np.argsort(spans.start)
        return Tagging(self.judge, spans[order], is_listed[order], self.closed)

    def after_step(self, step: Step) -> "Tagging":
        labels = list(self.judge.labels)
        stand_in = Gazetteer("", Entries("", labels, range(len(labels)), labels), Location(""))
        return Tagging.by(self.judge, Extractor(Pack((Phase("", (), (stand_in,)), Phase("", step=step)))), self)

    def _within(self, first: int, last: int) -> list[tuple[int, int, int, bool]]:
        rows = np.arange(*np.searchsorted(self.entities.start, [first, last]))
        own = self.entities[rows]
        columns = (own.start - first, own.end - first, own.label, self.is_listed[rows])
        return list(zip(*(column.tolist() for column in columns), strict=True))

    @cached_property
    def holder(self) -> Array:
        return self.entities.cover(self.judge.sample.size)

    @cached_property
    def worth(self) -> Array:
        return self.judge.worth(self.entities)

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
        return np.asarray((self.holder >= 0) & (self.holder == np.roll(self.holder, 1)))

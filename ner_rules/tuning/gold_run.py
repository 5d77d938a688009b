"""Caches a pack's results on the gold, so that a change is scored incrementally."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import groupby

from ner_rules.document import Document, Span
from ner_rules.engine.extractor import Extractor
from ner_rules.engine.tracing.tracer import Tracer
from ner_rules.evaluation.scores import Score
from ner_rules.evaluation.settings import Settings
from ner_rules.learning.leakage import Folds
from ner_rules.packs.pattern.nodes import Regex
from ner_rules.tuning.excerpts import Excerpts, Key, block_starts

LONG_PASSAGE = 6000  # characters, past which a change is measured on excerpts

Place = tuple[int, int, int]  # the number of a passage, and a start and end in it


@dataclass(frozen=True)
class Passage:
    """A part of a document that can be tagged by itself. The offsets in `gold` count from the start of the passage."""

    document: int
    offset: int
    text: str
    gold: frozenset[Key]


@dataclass(frozen=True)
class Effect:
    """What a change does under exact match.

    `fixed` and `broken` count the errors that it removes and adds. A document improves if it has more fixed than
    broken.
    """

    gain: float  # in micro F1
    fixed: int
    broken: int
    documents: int  # that improve


class GoldRun:
    """A pack's traced run on the gold, cut into passages, against which changes are measured.

    With `folds`, the run is cross-validated: each fold is tagged without the gazetteer entries that only that fold
    gave.
    """

    def __init__(
        self, gold: Sequence[Document], extractor: Extractor, settings: Settings, folds: Folds | None = None
    ) -> None:
        self.folds = folds
        self.documents = gold
        self.extractor = extractor
        self.settings = settings
        self.tracer = Tracer(extractor)
        self.scored = cache(settings.relabel)  # gives the label that a label is scored under, or None
        pack = self.tracer.pack
        self._needs_whole_documents = any(
            [*pack.steps, *(isinstance(rule.pattern, Regex) or rule.needs_tagger for rule in pack.rules)]
        )
        self.passages = [passage for number in range(len(gold)) for passage in self._split(number)]
        self.traces = [
            self.tracer.trace(self.passages[number].text)
            for number in self.each(self.tracer, range(len(self.passages)))
        ]
        self.predicted = [self.keys(trace.spans) for trace in self.traces]
        right = sum(len(found & passage.gold) for found, passage in zip(self.predicted, self.passages, strict=True))
        self.score = Score(right, sum(len(passage.gold) for passage in self.passages), sum(map(len, self.predicted)))

    @cached_property
    def _excerpts(self) -> dict[int, Excerpts]:
        """The blocks of each long passage."""
        steps = {step.kind for step in self.tracer.pack.steps if not step.traits.only_annotates}
        found = {}
        for number, (passage, trace) in enumerate(zip(self.passages, self.traces, strict=True)):
            if len(passage.text) > LONG_PASSAGE:
                spans = [(proposal.span.start, proposal.span.end) for proposal in trace.proposals]
                starts = block_starts(self.tracer.sentence_starts(passage.text), spans)
                found[number] = Excerpts(passage.text, starts, trace, steps)
        return found

    @cached_property
    def _unchanged(self) -> Tracer:
        return Tracer(self.extractor)

    def keys(self, spans: Iterable[Span], offset: int = 0) -> set[Key]:
        """Return the bounds, counted from `offset`, and the scored label of each span that is scored."""
        scored = self.scored
        return {(span.start - offset, span.end - offset, label) for span in spans if (label := scored(span.label))}

    def effect(self, tracer: Tracer, affected: Iterable[Place]) -> Effect:
        """Measure a changed pack by running its tracer around the `affected` places, where the change matches."""
        right = predicted = fixed = broken = 0
        balance: defaultdict[int, int] = defaultdict(int)
        places = defaultdict(list)
        for number, start, end in affected:
            places[number].append((start, end))
        for number in self.each(tracer, places):
            passage, (gone, added) = self.passages[number], self._changes(tracer, number, places[number])
            if gone or added:
                found, lost = len(added & passage.gold), len(gone & passage.gold)
                false_positives_added, false_positives_gone = len(added) - found, len(gone) - lost
                good, bad = found + false_positives_gone, lost + false_positives_added
                right += found - lost
                predicted += len(added) - len(gone)
                fixed += good
                broken += bad
                balance[passage.document] += good - bad
        score = Score(self.score.credit + right, self.score.gold, self.score.predicted + predicted)
        return Effect(score.f1 - self.score.f1, fixed, broken, sum(change > 0 for change in balance.values()))

    def _changes(self, tracer: Tracer, number: int, places: list[tuple[int, int]]) -> tuple[set[Key], set[Key]]:
        """Return the scored spans of a passage that a changed pack loses, and those that it gains."""
        old = self.predicted[number]
        if excerpts := self._excerpts.get(number):
            if self.folds:
                fold = self.folds.of(self.passages[number].document)
                self._unchanged.cascade.hits.muted = self.folds.hidden(self._unchanged, fold)
            if changes := excerpts.changes(places, self._unchanged.cascade.run, tracer.cascade.run):
                gone, added = (
                    {(start, end, scored) for start, end, label in keys if (scored := self.scored(label))}
                    for keys in changes
                )
                return (gone - added) & old, added - old
        new = self.keys(tracer.cascade.run(self.passages[number].text))
        return old - new, new - old

    def each(self, tracer: Tracer, numbers: Iterable[int]) -> Iterator[int]:
        """Yield the passages' numbers, with the tracer set to hide the entries of each passage's fold."""
        if (folds := self.folds) is None:
            yield from numbers
            return
        muted = tracer.cascade.hits.muted
        for fold, members in groupby(sorted(numbers), lambda number: folds.of(self.passages[number].document)):
            tracer.cascade.hits.muted = muted | folds.hidden(tracer, fold)
            yield from members
        tracer.cascade.hits.muted = muted

    def _split(self, number: int) -> Iterator[Passage]:
        """Cut a document into passages at the blank lines that no gold span crosses.

        Only a regex, a step or spaCy sees past a blank line, so a pack that has any of them runs on whole documents.
        """
        document = self.documents[number]
        spans = sorted(document.spans, key=lambda span: span.start)
        cuts = [] if self._needs_whole_documents else [blank.end() for blank in re.finditer(r"\n\r?\n", document.text)]
        start = first = last = reach = 0
        for cut in [*cuts, len(document.text)]:
            while last < len(spans) and spans[last].start < cut:
                reach = max(reach, spans[last].end)
                last += 1
            if reach <= cut and start < cut:
                yield Passage(number, start, document.text[start:cut], frozenset(self.keys(spans[first:last], start)))
                start, first = cut, last

"""Caches a pack's results on the gold, so that a change is scored incrementally."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from ner_rules.document import Document, Span
from ner_rules.engine.extractor import Extractor
from ner_rules.engine.tracing.tracer import Tracer
from ner_rules.evaluation.scores import Score
from ner_rules.evaluation.settings import Settings
from ner_rules.learning.leakage import Folds
from ner_rules.packs.pattern.nodes import Regex

Key = tuple[int, int, str]  # a span's bounds, and the label that it is scored under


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
        self._scored = {label: settings.relabel(label) for label in extractor.labels}
        pack = self.tracer.pack
        self._needs_whole_documents = any(
            [*pack.steps, *(isinstance(rule.pattern, Regex) or rule.needs_tagger for rule in pack.rules)]
        )
        self.passages = [passage for number in range(len(gold)) for passage in self._split(number)]
        self.traces = [
            self.tracer.trace(self.passages[number].text)
            for number in self._each(self.tracer, range(len(self.passages)))
        ]
        self.predicted = [self.keys(trace.spans) for trace in self.traces]
        right = sum(len(found & passage.gold) for found, passage in zip(self.predicted, self.passages, strict=True))
        self.score = Score(right, sum(len(passage.gold) for passage in self.passages), sum(map(len, self.predicted)))

    def scored(self, label: str) -> str | None:
        """Return the label that a label is scored under, or None if it is not scored."""
        if label not in self._scored:
            self._scored[label] = self.settings.relabel(label)
        return self._scored[label]

    def keys(self, spans: Iterable[Span], offset: int = 0) -> set[Key]:
        """Return the bounds, counted from `offset`, and the scored label of each span that is scored."""
        return {(span.start - offset, span.end - offset, label) for span in spans if (label := self.scored(span.label))}

    def effect(self, tracer: Tracer, affected: Iterable[int]) -> Effect:
        """Measure a changed pack by running its tracer on the `affected` passages.

        These must include every passage that the change could tag differently.
        """
        right = predicted = fixed = broken = 0
        balance: defaultdict[int, int] = defaultdict(int)
        for number in self._each(tracer, affected):
            passage, old = self.passages[number], self.predicted[number]
            new = self.keys(tracer.cascade.run(passage.text))
            if new != old:
                found, lost = len((new - old) & passage.gold), len((old - new) & passage.gold)
                false_positives_added, false_positives_gone = len(new - old) - found, len(old - new) - lost
                good, bad = found + false_positives_gone, lost + false_positives_added
                right += found - lost
                predicted += len(new) - len(old)
                fixed += good
                broken += bad
                balance[passage.document] += good - bad
        score = Score(self.score.credit + right, self.score.gold, self.score.predicted + predicted)
        return Effect(score.f1 - self.score.f1, fixed, broken, sum(change > 0 for change in balance.values()))

    def _each(self, tracer: Tracer, numbers: Iterable[int]) -> Iterator[int]:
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

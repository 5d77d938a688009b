"""Finds every match of a pattern, even inside entities, and on gold measures how good a rule it would make."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any

from ner_rules.document import Document, Span, labels_in
from ner_rules.engine.extractor import Extractor
from ner_rules.engine.tracing.tracer import Tracer
from ner_rules.errors import Location
from ner_rules.evaluation.samples import HELD_OUT, sample_of
from ner_rules.evaluation.scores import ratio
from ner_rules.evaluation.settings import Settings
from ner_rules.formats.corpora.jsonl import span_record
from ner_rules.packs.editing.rewrite import pattern_in
from ner_rules.packs.model import Phase, Rule
from ner_rules.packs.pattern.nodes import Entity
from ner_rules.tuning.scoring import scoped


@dataclass(frozen=True, slots=True)
class Match:
    """A match of the pattern, compared with the gold.

    `gold` is the label of a gold span with the same bounds, and `is_missed` says that the pack does not find that span.
    """

    document: Document
    span: Span
    gold: str | None = None
    is_missed: bool = False
    overlaps_gold: bool = False


@dataclass(frozen=True)
class Concordance:
    """All matches of a pattern.

    Attributes:
        on_gold: whether the documents have gold spans.
        labels_left_out: the labels of a shipped pack that are not scored, because the gold never uses them.
        held_out: the number of held-out documents, which were not searched.
    """

    matches: list[Match]
    on_gold: bool
    labels_left_out: list[str] = field(default_factory=list)
    held_out: int = 0

    @property
    def precision(self) -> dict[str, float]:
        """By label, the best first: the precision that a rule would have with this pattern and that label."""
        counts = Counter(match.gold for match in self.matches if match.gold)
        return {label: ratio(count, len(self.matches)) for label, count in counts.most_common()}

    @property
    def recovered(self) -> Counter[str]:
        """By label, the number of the pack's false negatives that the pattern matches."""
        return Counter(match.gold for match in self.matches if match.gold and match.is_missed)

    def to_dict(self) -> dict[str, Any]:
        """Return what `search -f json` prints."""
        matches = [
            {
                "id": match.document.id,
                **{key: value for key, value in span_record(match.span).items() if key != "label"},
                **({"gold": match.gold, "missed": match.is_missed} if self.on_gold else {}),
            }
            for match in self.matches
        ]
        figures = {"precision": self.precision, "recovered": dict(self.recovered)} if self.on_gold else {}
        omitted = {"labels_left_out": self.labels_left_out, "held_out": self.held_out}
        return {"version": 1, **figures, **{key: value for key, value in omitted.items() if value}, "matches": matches}


def search(source: str, documents: Iterable[Document], extractor: Extractor, settings: Settings) -> Concordance:
    """Find the pattern `source` in all but held-out documents. It may name the extractor's lists and labels."""
    pack = extractor.pack
    # A veto may match anywhere. The phases before it are needed only if the pattern tests for their entities.
    rule = Rule("search", Location("pattern"), pattern_in(pack, source, Location("pattern", 1)), "veto")
    earlier = pack.phases if any(isinstance(node, Entity) for node in rule.nodes()) else ()
    tracer = Tracer(Extractor(replace(pack, phases=(*earlier, Phase("search", (rule,)))), extractor.overlaps))
    rule_number, proposals = tracer.program.sources.index(rule), tracer.cascade.proposals
    matches: list[Match] = []
    gold: list[Document] = []
    held_out = 0
    for document in documents:
        if document.spans:
            gold.append(document)
        if sample_of(document) == HELD_OUT:
            held_out += 1
            continue
        tracer.cascade.run(document.text)
        found = [tracer.cascade.span(row) for row in range(1, proposals.count) if proposals.source[row] == rule_number]
        if found:
            matches += _judged(document, found, extractor, settings)
    settings.warn_unused(labels_in(gold))
    return Concordance(matches, bool(gold), list(scoped(settings, gold, extractor).left_out or ()), held_out)


def _judged(document: Document, found: list[Span], extractor: Extractor, settings: Settings) -> list[Match]:
    """Compare the matches in a document with its gold spans and with the extractor's predictions."""
    found = [span.replace(rule=None, origin=None) for span in found]
    gold = {(span.start, span.end): label for span in document.spans if (label := settings.relabel(span.label))}
    if not gold:
        return [Match(document, span) for span in found]
    predicted = {(span.start, span.end, settings.relabel(span.label)) for span in extractor(document.text)}
    covered = bytearray(len(document.text))
    for start, end in gold:
        covered[start:end] = b"\1" * (end - start)
    matches = []
    for span in found:
        gold_label = gold.get((span.start, span.end))
        is_missed = bool(gold_label) and (span.start, span.end, gold_label) not in predicted
        matches.append(Match(document, span, gold_label, is_missed, overlaps_gold=1 in covered[span.start : span.end]))
    return matches

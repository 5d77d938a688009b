"""Every match of a pattern, whether or not an entity holds it; on gold, also how good a rule it would make."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

from ner_rules.document import Document, Span
from ner_rules.engine.extractor import Extractor
from ner_rules.engine.tracing.tracer import Tracer
from ner_rules.errors import Location
from ner_rules.evaluation.scores import ratio
from ner_rules.evaluation.settings import Settings
from ner_rules.formats.corpora.jsonl import span_record
from ner_rules.packs.editing.rewrite import pattern_in
from ner_rules.packs.model import Phase, Rule
from ner_rules.packs.pattern.nodes import Entity


@dataclass(frozen=True, slots=True)
class Match:
    """`gold` is the label of a gold span with the same bounds, and `is_missed` says that the pack lacks that span."""

    document: Document
    span: Span
    gold: str | None = None
    is_missed: bool = False
    overlaps_gold: bool = False


@dataclass(frozen=True)
class Concordance:
    matches: list[Match]
    on_gold: bool

    @property
    def precision(self) -> dict[str, float]:
        """By label, the best first: the precision that a rule would have with this pattern and that label."""
        counts = Counter(match.gold for match in self.matches if match.gold)
        return {label: ratio(count, len(self.matches)) for label, count in counts.most_common()}

    @property
    def recovered(self) -> Counter[str]:
        """By label, the gold spans that it matches and that the pack misses."""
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
        return {"version": 1, **figures, "matches": matches}


def search(source: str, documents: Iterable[Document], extractor: Extractor, settings: Settings) -> Concordance:
    pack = extractor.pack
    # A veto may match anywhere. The phases before it are needed only if the pattern tests for their entities.
    rule = Rule("search", Location("pattern"), pattern_in(pack, source, Location("pattern", 1)), "veto")
    earlier = pack.phases if any(isinstance(node, Entity) for node in rule.nodes()) else ()
    tracer = Tracer(Extractor(replace(pack, phases=(*earlier, Phase("search", (rule,)))), extractor.overlaps))
    number, board = tracer.program.sources.index(rule), tracer.cascade.proposals
    matches: list[Match] = []
    written: set[str] = set()
    for document in documents:
        tracer.cascade.run(document.text)
        found = [tracer.cascade.span(one) for one in range(1, board.count) if board.source[one] == number]
        written.update(span.label for span in document.spans)
        matches += _judged(document, found, extractor, settings) if found else ()
    settings.warn_unused(sorted(written))
    return Concordance(matches, bool(written))


def _judged(document: Document, found: list[Span], extractor: Extractor, settings: Settings) -> list[Match]:
    found = [span.replace(rule=None, origin=None) for span in found]
    gold = {(s.start, s.end): label for s in document.spans if (label := settings.relabel(s.label))}
    if not gold:
        return [Match(document, span) for span in found]
    predicted = {(span.start, span.end, settings.relabel(span.label)) for span in extractor(document.text)}
    covered = bytearray(len(document.text))
    for start, end in gold:
        covered[start:end] = b"\1" * (end - start)
    labels = [gold.get((span.start, span.end)) for span in found]
    return [
        Match(
            document, s, label, bool(label) and (s.start, s.end, label) not in predicted, 1 in covered[s.start : s.end]
        )
        for s, label in zip(found, labels, strict=True)
    ]

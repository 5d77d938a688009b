"""Counts the hits of each gazetteer entry in a corpus; on gold, also how many of them are correct."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from ner_rules.display.excerpts import in_context
from ner_rules.document import Document, Span
from ner_rules.engine.constants import FATES, STANDS
from ner_rules.engine.extractor import Extractor
from ner_rules.engine.tracing.tracer import Tracer
from ner_rules.errors import Location, option, warn
from ner_rules.evaluation.settings import Settings
from ner_rules.formats.dictionaries.entries import Entries, Term
from ner_rules.packs.gazetteer import Gazetteer
from ner_rules.packs.model import GAZETTEERS_PHASE, Pack, Phase


@dataclass
class EntryHits:
    """The hits of one entry. It stands for all the `rows` of the gazetteer that match the same text."""

    term: Term
    rows: list[int]
    is_judged: bool  # the gold has its label
    example: tuple[Document, Span]  # a wrong hit, if there is one
    hits: int = 0
    correct: int = 0

    @property
    def precision(self) -> float:
        return self.correct / self.hits

    @property
    def example_in_context(self) -> str:
        document, span = self.example
        return in_context(document.text, span.start, span.end)


@dataclass
class Coverage:
    """What a gazetteer finds in a corpus. `judged` counts the hits whose label the gold has."""

    entries: int
    documents: int
    gold: int  # entities with a label that the gazetteer has
    documents_hit: int = 0
    by_entry: dict[int, EntryHits] = field(default_factory=dict)  # by entry in the trie

    @property
    def hits(self) -> int:
        return sum(counts.hits for counts in self.by_entry.values())

    @property
    def correct(self) -> int:
        return sum(counts.correct for counts in self.by_entry.values())

    @property
    def judged(self) -> int:
        return sum(counts.hits for counts in self.by_entry.values() if counts.is_judged)

    def commonest(self) -> list[EntryHits]:
        return sorted(self.by_entry.values(), key=lambda counts: (-counts.hits, counts.rows[0]))


class Survey:
    """Runs a gazetteer on documents, compiled once so that pruning can run it again with entries switched off."""

    def __init__(self, terms: Sequence[Term], case: str, documents: Sequence[Document], settings: Settings) -> None:
        self.terms, self.documents = terms, documents
        gazetteer = Gazetteer("dictionary", Entries.of("dictionary", terms), Location("dictionary"), case=case)
        self.tracer = Tracer(Extractor(Pack((Phase(GAZETTEERS_PHASE, (), (gazetteer,)),))))
        self.gold = [
            {(span.start, span.end, settings.relabel(span.label)) for span in document.spans} for document in documents
        ]
        in_gold = {label for spans in self.gold for _, _, label in spans if label}
        self.labels = in_gold.intersection(gazetteer.labels)
        if in_gold and (unknown := [label for label in gazetteer.labels if label not in in_gold]):
            warn(
                f"the gold has no {', '.join(unknown[:5])}, so such entries are not judged; it has "
                f"{', '.join(sorted(in_gold)[:10])}. Give the list a label with LABEL=FILE, "
                f"or use {option('label_map')}"
            )

    def run(self) -> Coverage:
        gold_count = sum(label in self.labels for spans in self.gold for _, _, label in spans)
        coverage = Coverage(len(self.tracer.entries), len(self.documents), gold_count)
        for document, gold in zip(self.documents, self.gold, strict=True):
            hits = [hit for hit in self.tracer.trace(document.text).proposals if hit.fate == FATES[STANDS]]
            coverage.documents_hit += bool(hits)
            for hit in hits:
                span, rows = hit.span, self.tracer.entries[hit.entry].rows
                if (counts := coverage.by_entry.get(hit.entry)) is None:
                    counts = EntryHits(self.terms[rows[0]], rows, span.label in self.labels, (document, span))
                    coverage.by_entry[hit.entry] = counts
                if (span.start, span.end, span.label) in gold:
                    counts.correct += 1
                elif counts.correct == counts.hits:
                    counts.example = document, span
                counts.hits += 1
        return coverage

    def imprecise(self, min_precision: float) -> list[EntryHits]:
        """Return the entries that are too imprecise. Dropping an entry uncovers shorter ones, so this takes rounds."""
        dropped: dict[int, EntryHits] = {}
        while bad := {
            entry: counts
            for entry, counts in self.run().by_entry.items()
            if counts.is_judged and counts.precision < min_precision
        }:
            dropped |= bad
            self.tracer.mute(entries=dropped)
        self.tracer.mute()
        return sorted(dropped.values(), key=lambda counts: counts.correct - counts.hits)

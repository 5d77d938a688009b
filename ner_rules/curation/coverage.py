"""What a dictionary finds in a corpus, entry by entry; on gold, also how often that is right."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from ner_rules.document import Document, Span
from ner_rules.engine.constants import FATES, STANDS
from ner_rules.engine.extractor import Extractor
from ner_rules.engine.tracing.tracer import Tracer
from ner_rules.errors import Location, warn
from ner_rules.evaluation.settings import Settings
from ner_rules.formats.dictionaries.entries import Entries, Term
from ner_rules.packs.gazetteer import Gazetteer
from ner_rules.packs.model import LISTS_PHASE, Pack, Phase


@dataclass
class Use:
    """The hits of one entry, which stands for all the `rows` that are the same to the engine."""

    term: Term
    rows: list[int]
    is_judged: bool  # the gold has its label
    example: tuple[Document, Span]  # a wrong hit, if there is one
    hits: int = 0
    correct: int = 0

    @property
    def precision(self) -> float:
        return self.correct / self.hits


@dataclass
class Coverage:
    entries: int
    documents: int
    gold: int  # entities with a label of the dictionary's
    documents_hit: int = 0
    uses: dict[int, Use] = field(default_factory=dict)  # by entry in the trie

    @property
    def hits(self) -> int:
        return sum(use.hits for use in self.uses.values())

    @property
    def correct(self) -> int:
        return sum(use.correct for use in self.uses.values())

    @property
    def judged(self) -> int:
        return sum(use.hits for use in self.uses.values() if use.is_judged)

    def commonest(self) -> list[Use]:
        return sorted(self.uses.values(), key=lambda use: (-use.hits, use.rows[0]))


class Survey:
    """A dictionary, compiled once to be run on the same documents with more and more entries left out."""

    def __init__(self, terms: Sequence[Term], case: str, documents: Sequence[Document], settings: Settings) -> None:
        self.terms, self.documents = terms, documents
        gazetteer = Gazetteer("dictionary", Entries.of("dictionary", terms), Location("dictionary"), case=case)
        self.tracer = Tracer(Extractor(Pack((Phase(LISTS_PHASE, (), (gazetteer,)),))))
        self.gold = [{(s.start, s.end, settings.relabel(s.label)) for s in one.spans} for one in documents]
        in_gold = {label for spans in self.gold for _, _, label in spans if label}
        self.labels = in_gold.intersection(gazetteer.labels)
        if in_gold and (unknown := [label for label in gazetteer.labels if label not in in_gold]):
            warn(
                f"the gold has no {', '.join(unknown[:5])}, so such entries are not judged; it has "
                f"{', '.join(sorted(in_gold)[:10])}. Give the list a label with LABEL=FILE, or use --map"
            )

    def run(self) -> Coverage:
        gold_count = sum(label in self.labels for spans in self.gold for _, _, label in spans)
        coverage = Coverage(len(self.tracer.entries), len(self.documents), gold_count)
        for document, gold in zip(self.documents, self.gold, strict=True):
            hits = [one for one in self.tracer.trace(document.text).proposals if one.fate == FATES[STANDS]]
            coverage.documents_hit += bool(hits)
            for hit in hits:
                span, rows = hit.span, self.tracer.entries[hit.entry].rows
                if (use := coverage.uses.get(hit.entry)) is None:
                    use = Use(self.terms[rows[0]], rows, span.label in self.labels, (document, span))
                    coverage.uses[hit.entry] = use
                if (span.start, span.end, span.label) in gold:
                    use.correct += 1
                elif use.correct == use.hits:
                    use.example = document, span
                use.hits += 1
        return coverage

    def imprecise(self, least: float) -> list[Use]:
        """Return the entries to drop. Dropping one uncovers the shorter ones within it, so this takes rounds."""
        dropped: dict[int, Use] = {}
        while bad := {entry: use for entry, use in self.run().uses.items() if use.is_judged and use.precision < least}:
            dropped |= bad
            self.tracer.mute(entries=dropped)
        self.tracer.mute()
        return sorted(dropped.values(), key=lambda use: use.correct - use.hits)

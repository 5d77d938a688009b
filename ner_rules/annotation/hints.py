"""Points at the likely misses in a passage, since whoever corrects pre-filled spans tends to overlook them."""

import threading
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from ner_rules.annotation.passages import Context
from ner_rules.document import Span
from ner_rules.engine.extractor import Extractor
from ner_rules.engine.tracing.tracer import Tracer
from ner_rules.errors import excerpt
from ner_rules.packs.model import is_hidden
from ner_rules.text.folding import one_line
from ner_rules.text.tokenizer.tokens import Tokens
from ner_rules.tuning.explain.lookalikes import Lookalikes
from ner_rules.tuning.suggest.changes import is_own

Extent = tuple[int, int]

_MOST_TOKENS = 12  # in a name that is looked for
_SHORTEST_MISSPELT = 7  # letters
_MOST_ENTRIES_TO_SPELL = 30_000


class Hint(NamedTuple):
    """An untagged stretch of text that may be an entity. `label` is "" if there is no telling which."""

    start: int
    end: int
    label: str
    reason: str


def tokens_of(text: str) -> list[Extent]:
    tokens = Tokens()
    tokens.scan(text)
    return [(tokens.start[token], tokens.end[token]) for token in range(tokens.count)]


def stretches(text: str, tokens: Sequence[Extent]) -> Iterator[Extent]:
    """Yield every short run of tokens that neither starts nor ends inside a word, the longest first at each start."""
    for first, (start, _) in enumerate(tokens):
        if is_edge(text, start):
            yield from ((start, end) for _, end in reversed(tokens[first : first + _MOST_TOKENS]) if is_edge(text, end))


def is_edge(text: str, offset: int) -> bool:
    """Is this offset outside any word?"""
    pair = text[max(0, offset - 1) : offset + 1]
    return len(pair) < 2 or not pair.isalnum() or max(pair) >= "\u0e00"  # unspaced scripts have no edges to see


def repeats(text: str, tokens: Sequence[Extent], names: Mapping[str, str]) -> Iterator[Hint]:
    """Yield each occurrence of some names, which map to their labels. A capital that starts a sentence is ignored."""
    for start, end in stretches(text, tokens):
        written = one_line(text[start:end])
        if label := names.get(written) or (len(written) > 3 and names.get(written.lower())):
            yield Hint(start, end, label, f"it is tagged {label} elsewhere")


def beside(hints: Iterable[Hint], taken: Iterable[Extent]) -> list[Hint]:
    """Return, in the order of the text, the hints that overlap neither `taken` nor an earlier hint."""
    covered = {offset for start, end in taken for offset in range(start, end)}
    kept = []
    for hint in hints:
        if covered.isdisjoint(range(hint.start, hint.end)):
            covered.update(range(hint.start, hint.end))
            kept.append(hint)
    return sorted(kept)


class PackHints:
    """What a pack says of a passage: its entities, its undecided candidates, and near matches of entries."""

    def __init__(self, extractor: Extractor) -> None:
        self.extractor = extractor
        self.tracer = Tracer(extractor)
        self.found: dict[str, list[Span]] = {}  # by passage
        self.lock = threading.Lock()
        pack = extractor.pack
        gazetteers = [gazetteer for phase in pack.phases for gazetteer in phase.gazetteers if is_own(gazetteer)]
        self.lookalikes = Lookalikes(gazetteers)
        self.spells = 0 < sum(len(gazetteer.entries.phrases) for gazetteer in gazetteers) <= _MOST_ENTRIES_TO_SPELL
        self.has_votes = any(rule.weight for rule in pack.rules)

    def entities(self, text: str, context: Context | None) -> list[Span]:
        """Return the entities of a passage as they are found in its document."""
        if text not in self.found:
            around, offset = context or (text, 0)
            self.found[text] = [
                Span(span.start - offset, span.end - offset, span.label, span.text)
                for span in self.extractor(around)
                if offset <= span.start and span.end <= offset + len(text)
            ]
        return self.found[text]

    def of(self, text: str, tokens: Sequence[Extent]) -> list[Hint]:
        return [*self._near_entries(text, tokens), *self._candidates(text)]

    def _near_entries(self, text: str, tokens: Sequence[Extent]) -> Iterator[Hint]:
        for start, end in stretches(text, tokens):
            written = text[start:end]
            if len(written) <= 3 or not (written[0].isalnum() and written[-1].isalnum()):
                continue
            entries = self.lookalikes.of(written)
            if not entries and self.spells and written.isalpha() and len(written) >= _SHORTEST_MISSPELT:
                entries = self.lookalikes.misspelt(written)
            if entries and (label := entries[0].label) and not is_hidden(label):
                yield Hint(start, end, label, f"{entries[0].gazetteer.name} has {excerpt(entries[0].phrase)}")

    def _candidates(self, text: str) -> Iterator[Hint]:
        with self.lock:
            proposals = self.tracer.trace(text).proposals
        for proposal in proposals:
            span = proposal.span
            if proposal.fate == "stands" and proposal.action != "veto" and is_hidden(span.label):
                sums: Counter[str] = Counter()
                for vote in proposal.votes:
                    sums[vote.span.label] += vote.weight
                leading = [label for label, weight in sums.most_common(1) if weight > 0]
                is_voted_out = proposal.is_decision or any(map(is_hidden, leading))
                if not is_voted_out and (proposal.votes or not self.has_votes):
                    yield Hint(span.start, span.end, "".join(leading), "a candidate that got no label")

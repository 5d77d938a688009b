"""Numbers the distinct entities of each label in a document or row, for the field `{n}`. Aliases share a number."""

from collections import defaultdict
from collections.abc import Hashable

from ner_rules.document import Span
from ner_rules.masking.words import folded, is_person, without_designators

_Words = tuple[str, ...]


class Numbers:
    """Gives numbers in the order in which they are asked for. All the entities must be added first."""

    def __init__(self) -> None:
        self.concepts: dict[tuple[str, _Words], str] = {}
        self.people: defaultdict[tuple[str, str], set[_Words]] = defaultdict(set)  # by label and word
        self.run_together: dict[str, _Words] = {}  # people's names, as in `anareyes`
        self.by_initials: defaultdict[tuple[str, str], set[_Words]] = defaultdict(set)
        self.numbers: defaultdict[str, dict[Hashable, int]] = defaultdict(dict)  # by label and entity
        self.known: dict[tuple[str, str, str | None], int] = {}

    def add(self, span: Span) -> None:
        written = without_designators(span.text)
        words = tuple(map(folded, written))
        if span.kb_id:
            self.concepts.setdefault((span.label, words), span.kb_id)
        if is_person(span):
            self.run_together.setdefault("".join(words), words)
            for word in words:
                self.people[span.label, word].add(words)
        elif len(words) > 1:
            for counted in (written, [word for word in written if not word.islower()]):
                self.by_initials[span.label, "".join(folded(word[0]) for word in counted)].add(words)

    def of(self, span: Span) -> int:
        """Return the number of a span's entity among those of its label, counted from 1."""
        mention = (span.label, span.text, span.kb_id)
        if mention not in self.known:
            words = self._full_name(span)
            spelling = frozenset(words) if is_person(span) else "".join(words)  # `BERG, ANNA` is `Anna Berg`
            concept = span.kb_id or self.concepts.get((span.label, words))
            numbers = self.numbers[span.label]
            self.known[mention] = numbers.setdefault(("id", concept) if concept else spelling, len(numbers) + 1)
        return self.known[mention]

    def _full_name(self, span: Span) -> _Words:
        """Return the words of the name that a span is short for. If several names fit, it stands for itself."""
        words = tuple(map(folded, without_designators(span.text)))
        if is_person(span):
            words = self.run_together.get("".join(words), words)
            sharing = [self.people[span.label, word] for word in words if len(word) > 1]
            fuller = [name for name in min(sharing, key=len, default=()) if _is_short_for(words, name)]
            fullest = max(fuller, key=lambda name: (len("".join(name)), name), default=words)
            return fullest if all(_is_short_for(name, fullest) for name in fuller) else words
        names = self.by_initials.get((span.label, "".join(words)), ()) if span.text.isupper() else ()
        return next(iter(names)) if len(names) == 1 else words


def _is_short_for(short: _Words, full: _Words) -> bool:
    """Is each word of the short name a word of the full name, or the initial of one?"""
    return all(word in full or any(word == other[0] for other in full) for word in short)

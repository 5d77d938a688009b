"""Finds the other occurrences of the names that were found once in a document or row."""

from bisect import bisect_left
from collections.abc import Iterator
from typing import NamedTuple

from ner_rules.document import Span
from ner_rules.masking.words import WORD, common_words, folded, is_person, without_designators

_MOST_WORDS = 32
_LONGEST_GAP = 3  # characters between two words of a name, not counting whitespace
_FEWEST_DIGITS = 5  # a shorter number recurs by chance
_SHORTEST_GLUED = 6  # letters, for `anareyes` to count as `Ana Reyes`


class _Name(NamedTuple):
    """An entity, or a part of a person's name, with its spelling and its number of words."""

    span: Span
    spelling: str
    words: int


class Repeats:
    """The names found so far. They are compared by their letters and digits alone."""

    def __init__(self) -> None:
        self.names: dict[str, _Name] = {}
        self.keys: list[str] = []  # sorted, for prefixes

    def add(self, span: Span) -> None:
        """Remember an entity, also without its `Ltd` or `Jr`, and for a person each part of the name."""
        self._add(WORD.findall(span.text), span)
        bare = without_designators(span.text)
        if len(bare) != 1 or folded(bare[0]) not in common_words():
            self._add(bare, span)
        if is_person(span):
            for word in bare:
                if not word.islower() or span.text.islower():  # leave out the `van` of `van Dijk`
                    self._add([word], span)

    def _add(self, words: list[str], span: Span) -> None:
        key = "".join(map(folded, words))
        if len(key) >= (_FEWEST_DIGITS if key.isdecimal() else 2) and len(words) <= _MOST_WORDS:
            self.names.setdefault(key, _Name(span, "".join(words), len(words)))

    def find(self, text: str) -> Iterator[Span]:
        """Yield the longest occurrence of a name that starts at each word of a text."""
        if not self.names:
            return
        if len(self.keys) != len(self.names):
            self.keys = sorted(self.names)
        can_start: dict[str, bool] = {}
        for word in WORD.finditer(text):
            spelling = word[0]
            if spelling not in can_start:
                can_start[spelling] = self._is_prefix(folded(spelling))
            if can_start[spelling] and (span := self._longest_from(text, word.start())):
                yield span

    def _is_prefix(self, key: str) -> bool:
        place = bisect_left(self.keys, key)
        return place < len(self.keys) and self.keys[place].startswith(key)

    def _longest_from(self, text: str, start: int) -> Span | None:
        longest, key, end = None, "", start
        for count, word in enumerate(WORD.finditer(text, start), 1):
            key += folded(word[0])
            if not self._is_prefix(key) or len("".join(text[end : word.start()].split())) > _LONGEST_GAP:
                break
            end = word.end()
            if (name := self.names.get(key)) and _is_alike(name, key, text[start:end], count):
                longest = name.span, end
        return longest and longest[0].replace(start=start, end=longest[1], text=text[start : longest[1]])


def _is_alike(name: _Name, key: str, text: str, words: int) -> bool:
    """Is a text with a name's letters and digits really that name? `will` is not `Will`, nor `Who` the `WHO`."""
    if not key.isalpha() or text == name.spelling:
        return True
    if words > 1:
        return words <= name.words
    if name.words > 1:
        return len(key) >= _SHORTEST_GLUED
    if len(key) > 2 and key not in common_words():
        return True
    return not text.islower() and (is_person(name.span) or not name.spelling.isupper())

"""Finds the other occurrences of the names that were found once in a document or row."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import accumulate
from typing import NamedTuple

from ner_rules.document import Span
from ner_rules.masking.words import WORD, common_words, folded, function_words, is_person, without_designators

_SENTENCE_END = re.compile(r"\w{2}[.!?]\s")
_HUMP = re.compile(r"^[A-Za-z][a-z]{2,}(?=[A-Z])|(?<=[A-Za-z])[A-Z][a-z]{2,}")
_MOST_WORDS = 32
_LONGEST_GAP = 3  # characters between two words of a name, not counting whitespace at their ends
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
        self.prefixes: set[str] = set()  # of the names' keys
        self.long_names: defaultdict[str, list[str]] = defaultdict(list)  # people's, by their first letters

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
        parts = list(map(folded, words))
        key = "".join(parts)
        is_distinctive = len(key) >= (_FEWEST_DIGITS if key.isdecimal() else 2) and len(words) <= _MOST_WORDS
        if is_distinctive and key not in self.names and (len(words) > 1 or key not in function_words()):
            self.names[key] = _Name(span, "".join(words), len(words))
            if is_person(span) and len(words) == 1 and len(key) >= _SHORTEST_GLUED and key not in common_words():
                self.long_names[key[:_SHORTEST_GLUED]].append(key)
            # A number may be grouped anew anywhere.
            is_number = len(key) <= _MOST_WORDS and not key.isalpha()
            self.prefixes.update(accumulate(key if is_number else parts))

    def find(self, text: str, found: Iterable[Span]) -> Iterator[Span]:
        """Yield the longest occurrence of a name that starts at each word of a text, but not the spans `found`."""
        if not self.names:
            return
        known = {(span.start, span.end) for span in found}
        within: dict[str, list[tuple[_Name, int, int]]] = {}  # by word
        for word in WORD.finditer(text):
            spelling, start = word[0], word.start()
            if folded(spelling) in self.prefixes:
                name, end = self._longest_from(text, start)
                if name:
                    if (start, end) not in known:
                        yield name.span.replace(start=start, end=end, text=text[start:end])
                    continue
            if len(spelling) > _SHORTEST_GLUED or not spelling[1:].islower():
                if spelling not in within:
                    within[spelling] = list(self._within(spelling))
                for name, first, last in within[spelling]:
                    yield name.span.replace(start=start + first, end=start + last, text=spelling[first:last])

    def _within(self, word: str) -> Iterator[tuple[_Name, int, int]]:
        """Yield the people within a longer word: a long name anywhere (`mkowalczyk`), and any in `camelCase`."""
        lower = word.lower()
        for hump in _HUMP.finditer(word):
            name = self.names.get(key := hump[0].lower())
            if name and is_person(name.span) and key not in common_words():
                yield name, *hump.span()
        if self.long_names and len(lower) == len(word) and lower not in common_words():
            for start in range(len(word) - _SHORTEST_GLUED + 1):
                for key in self.long_names.get(lower[start : start + _SHORTEST_GLUED], ()):
                    if lower.startswith(key, start):
                        yield self.names[key], start, start + len(key)

    def _longest_from(self, text: str, start: int) -> tuple[_Name | None, int]:
        """Return the longest name that occurs at an offset, and where it ends."""
        longest: tuple[_Name | None, int] = (None, start)
        key, end = "", start
        for count, word in enumerate(WORD.finditer(text, start), 1):
            key += folded(word[0])
            if key not in self.prefixes or len(text[end : word.start()].strip()) > _LONGEST_GAP:
                break
            end = word.end()
            if (name := self.names.get(key)) and _is_alike(name, key, text[start:end], count):
                longest = name, end
        return longest


def _is_alike(name: _Name, key: str, text: str, words: int) -> bool:
    """Is a text with a name's letters and digits really that name? `will` is not `Will`, nor `Who` the `WHO`."""
    if not key.isalpha() or text == name.spelling:
        return True
    if words > 1:
        return words <= name.words and (text in name.span.text or not _SENTENCE_END.search(text))
    if name.words > 1:
        return len(key) >= _SHORTEST_GLUED
    if len(key) > 2 and key not in common_words():
        return True
    return not text.islower() and (is_person(name.span) or not name.spelling.isupper())

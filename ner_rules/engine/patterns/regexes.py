"""Searches a text's characters for a `regex:` rule."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from ner_rules.packs.pattern.nodes import Regex
from ner_rules.text import regex_boundaries
from ner_rules.text.regex import RegexSet, compile_regex, has_boundaries, utf8


class RegexSearch:
    """The search for a `regex:` rule. Its group `entity`, or else the whole match, is the span."""

    def __init__(self, regex: Regex) -> None:
        self.regex = regex

    def find(self, text: str) -> Iterator[tuple[int, int, dict[str, str]]]:
        """Yield the offsets and the named groups of each hit, leftmost first, without overlaps."""
        if text.isascii() or not has_boundaries(self.regex.source):
            yield from self._search(compile_regex(self.regex.source, self.regex.ignore_case), text)
            return
        width, compiled = (
            regex_boundaries.WIDTH,
            compile_regex(self.regex.source, self.regex.ignore_case, is_padded=True),
        )
        for start, end, groups in self._search(compiled, regex_boundaries.padded(text)):
            if start % width == 0:
                yield start // width, end // width, {name: group[1::width] for name, group in groups.items()}

    def _search(self, compiled: Any, text: str) -> Iterator[tuple[int, int, dict[str, str]]]:
        numbers = {name.decode(): number for name, number in compiled.groupindex.items()}
        entity = numbers.pop("entity", 0)
        data = utf8(text)
        resume = decoded = offset = 0
        while resume < len(data) and (match := compiled.search(data, resume)):
            start, end = match.span(entity)
            if start >= end:
                resume = max(match.end(), resume + 1)
                continue
            # Resuming at the entity's end lets the next hit share this hit's right context.
            resume = end
            first = offset + _characters(data[decoded:start])
            decoded, offset = end, first + _characters(data[start:end])
            groups = {name: match.group(number) for name, number in numbers.items()}
            yield (first, offset, {name: group.decode(errors="ignore") for name, group in groups.items() if group})


def presence(searches: Sequence[RegexSearch]) -> Callable[[str], Sequence[int]]:
    """Return a function that gives, in order, the indexes of the searches that may have a hit in a text."""
    if len(searches) < 2:
        return lambda _: range(len(searches))
    regexes = RegexSet(((search.regex.source, search.regex.ignore_case) for search in searches), whole=False)
    return lambda text: sorted(regexes.of_ascii(text.encode()) if text.isascii() else regexes.of_any(utf8(text)))


def _characters(data: bytes) -> int:
    return len(data.decode(errors="ignore"))

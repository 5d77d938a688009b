"""Searches a text's characters for a `regex:` rule."""

from collections.abc import Iterator

from ner_rules.packs.patterns import Regex
from ner_rules.text.regex import compile_regex, utf8


class RegexSearch:
    def __init__(self, regex: Regex) -> None:
        self.compiled = compile_regex(regex.source, regex.ignore_case)
        groups = {name.decode(): number for name, number in self.compiled.groupindex.items()}
        self.entity = groups.pop("entity", 0)
        self.groups = groups

    def find(self, text: str) -> Iterator[tuple[int, int, dict[str, str]]]:
        """Yield the offsets and the named groups of each hit, leftmost first, without overlaps."""
        data = utf8(text)
        resume = decoded = offset = 0
        while resume < len(data) and (match := self.compiled.search(data, resume)):
            start, end = match.span(self.entity)
            if start >= end:
                resume = max(match.end(), resume + 1)
                continue
            # Resuming at the entity's end lets the next hit share this one's right context.
            resume = end
            first = offset + _characters(data[decoded:start])
            decoded, offset = end, first + _characters(data[start:end])
            groups = {name: match.group(number) for name, number in self.groups.items()}
            yield (first, offset, {name: group.decode(errors="ignore") for name, group in groups.items() if group})


def _characters(data: bytes) -> int:
    return len(data.decode(errors="ignore"))

"""The `sections` step: finds a document's headings, so that each entity knows the section that it is in.

Headings are recognised by the layout of their lines. The first token and the title of each section go to
`Proposals.section_starts` and `section_titles`, from which spans and pattern rules read them.
"""

from collections.abc import Iterator
from typing import NamedTuple

from ner_rules.engine.steps.base import DocumentStep
from ner_rules.text.folding import one_line
from ner_rules.text.tokenizer.flags import (
    DIGITS,
    HARD_BREAK,
    LETTERS,
    LIST_ITEM,
    NEW_COLUMN,
    NEW_LINE,
    NEW_PARAGRAPH,
    NEW_WORD,
)

LONGEST_HEADING = 8  # words


class SectionHeading(NamedTuple):
    """A heading, whose title is the tokens from `start` up to `end`, without a leading number or mark or a colon."""

    line: int  # the first token of its line
    start: int
    end: int


class Sections(DocumentStep):
    def propose(self) -> None:
        found = Headings(self).find()
        self.proposals.section_starts = [heading.line for heading in found]
        self.proposals.section_titles = [one_line(self.tokens.slice(start, end)) for _, start, end in found]


class Headings:
    """Finds the headings for a step. Text under any of the step's entities is content, however it is laid out."""

    def __init__(self, step: DocumentStep) -> None:
        self.tokens = step.tokens
        self.lines = step.mentions.lines
        self.proposals = step.proposals
        self.applies = step.applies
        self.small_words = step.language.small_words

    def find(self) -> list[SectionHeading]:
        found: list[SectionHeading] = []
        flags = self.tokens.flags
        starts = [token for token in range(self.tokens.count) if flags[token] & NEW_LINE] + [self.tokens.count]
        for number in range(len(starts) - 1):
            line, end = starts[number], starts[number + 1]
            # A line that ends in a colon runs on into the next, which may still be a heading.
            if flags[line] & HARD_BREAK or self.tokens.starts_with(line - 1, ":"):
                # A label that is indented under a heading is a part of that section.
                is_nested = found and self._indentation(line) > self._indentation(found[len(found) - 1].line)
                found += [heading for heading in self._heading(line, end) if not is_nested or heading.end + 1 >= end]
        return found

    def _indentation(self, line: int) -> int:
        before = self.tokens.text[self.tokens.end[line - 1] if line else 0 : self.tokens.start[line]]
        return len(before) - len(before.rstrip(" \t"))

    def _heading(self, line: int, line_end: int) -> Iterator[SectionHeading]:
        """Yield the heading of a line, if it has any: a marked line, a label before a colon, or a bare short line."""
        flags = self.tokens.flags
        is_bulleted = (
            flags[line] & LIST_ITEM and not flags[line] & DIGITS and not self.tokens.starts_with(line + 1, "*")
        )
        start = next((token for token in range(line, min(line + 8, line_end)) if flags[token] & LETTERS), -1)
        if is_bulleted or start < 0 or self.tokens.text[self.tokens.start[start]].islower():
            return
        end = line_end
        while self.tokens.starts_with(end - 1, "*_#=-"):
            end -= 1
        is_marked = (
            self.tokens.starts_with(line, "#") or self.tokens.starts_with(end - 1, ":") or self._is_underlined(line_end)
        )
        title_end = end - self.tokens.starts_with(end - 1, ":")
        words = [
            self.tokens.slice(token, token + 1)
            for token in range(start, min(title_end, start + 64))
            if flags[token] & NEW_WORD
        ]
        is_short = len(words) <= LONGEST_HEADING and ":" not in words
        if is_marked and is_short:
            yield SectionHeading(line, start, title_end)
        elif (colon := self.lines.label_end(start)) >= 0:
            while self.tokens.starts_with(colon - 1, "*_"):
                colon -= 1
            if not any(flags[token] & DIGITS for token in range(line + 2, start)) and not self._is_entity(start, colon):
                yield SectionHeading(line, start, colon)
        elif is_short and self._is_bare_heading(line, start, end, words):
            yield SectionHeading(line, start, end)

    def _is_bare_heading(self, line: int, start: int, end: int, words: list[str]) -> bool:
        """Is a short line of nothing but words a heading? It must be in capitals, or open a paragraph in title case."""
        flags = self.tokens.flags
        if not flags[end] & HARD_BREAK or end == self.tokens.count or self._has_entity(start, end):
            return False
        if any(flags[token] & NEW_COLUMN for token in range(start + 1, end)):
            return False
        if not all(word.isalpha() or word in "&/'’" for word in words):
            return False
        is_titled = len(words) <= 3 or all(not word.islower() or word in self.small_words for word in words)
        return "".join(words).isupper() or (is_titled and flags[line] & NEW_PARAGRAPH != 0)

    def _is_underlined(self, following: int) -> bool:
        is_next_line = not self.tokens.flags[following] & NEW_PARAGRAPH
        return is_next_line and all(self.tokens.starts_with(following + offset, "=-") for offset in range(3))

    def _is_entity(self, start: int, end: int) -> bool:
        """Does an entity of the step's cover these tokens? The finding in `Fever: no` is no heading."""
        proposals, entity = self.proposals, self.proposals.holder[start]
        return entity != 0 and proposals.end[entity] >= end and self.applies[proposals.label[entity]] != 0

    def _has_entity(self, start: int, end: int) -> bool:
        holders = [self.proposals.holder[token] for token in range(start, end)]
        return any(entity and self.applies[self.proposals.label[entity]] for entity in holders)

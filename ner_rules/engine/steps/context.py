"""Marks entities as negated, possible and so on, by the cues in their sentence or heading (after NegEx and ConText)."""

from bisect import bisect_left
from typing import NamedTuple

from ner_rules.engine.board import Board
from ner_rules.engine.codes import LINE, LISTING
from ner_rules.engine.program import Program
from ner_rules.engine.steps.mentions import DocumentStep, Mentions
from ner_rules.engine.steps.sections import Headings
from ner_rules.errors import Location
from ner_rules.text.flags import HARD_BREAK, LIST_ITEM, NEW_COLUMN, NEW_LINE, NEW_SENTENCE, NEW_WORD, TOUCHES

SCOPE = 40  # tokens; a long list of findings fits, and work stays linear
_PARTED = NEW_SENTENCE | NEW_COLUMN


class Cue(NamedTuple):
    start: int
    end: int
    entry: int  # in the trie
    meanings: list[tuple[str, str]]  # each of its attributes, with a kind


class Context(DocumentStep):
    def __init__(self, program: Program, source: int, mentions: Mentions, board: Board) -> None:
        DocumentStep.__init__(self, program, source, mentions, board)
        cues = self.step.cues
        assert cues is not None
        self.listing = [listing.gazetteer for listing in program.listings].index(cues)
        self.meanings = self.step.meanings
        self.file = cues.entries.file

    def propose(self) -> None:
        cues = self._cues()
        for place, cue in enumerate(cues):
            answers = [attribute for attribute, kind in cue.meanings if kind == "answer" and self._is_answer(cue)]
            for attribute in answers:
                self._mark(attribute, cue, self._question(cue))
            for attribute, kind in () if answers else cue.meanings:
                if kind in ("forward", "both"):
                    self._mark(attribute, cue, self._ahead(cue, attribute, cues[place + 1 : place + SCOPE]))
                if kind in ("backward", "both"):
                    self._mark(attribute, cue, self._behind(cue, attribute, cues[max(0, place - SCOPE) : place]))
        if for_sections := [cue for cue in cues if any(kind == "section" for _, kind in cue.meanings)]:
            self._mark_sections(for_sections)

    def _cues(self) -> list[Cue]:
        """Return them in order. Of two that overlap, the one that ends later counts, and then the longer.

        So `no increase` hides `no`, and `negative for` hides `was negative`.
        """
        hits, flags = self.mentions.hits, self.tokens.flags
        found = []
        for hit in range(hits.count):
            start, end = hits.start[hit], hits.end[hit]
            is_cue = (
                hits.trie.entries[hits.entry[hit] + LISTING] == self.listing and flags[start] & flags[end] & NEW_WORD
            )
            # A word of a name, as in `non-Hodgkin lymphoma` or `mother liquor`, is no cue.
            if (
                is_cue
                and not self.board.holder[start]
                and not any(flags[token] & (HARD_BREAK | NEW_COLUMN) for token in range(start + 1, end))
            ):
                found.append((-end, start, hits.entry[hit]))
        cues: list[Cue] = []
        for negated_end, start, entry in sorted(found):
            if not cues or -negated_end <= cues[len(cues) - 1].start:
                cues.append(Cue(start, -negated_end, entry, [self.meanings[row] for row in hits.trie.rows_of(entry)]))
        return cues[::-1]

    def _ahead(self, cue: Cue, attribute: str, later: list[Cue]) -> range:
        """A cue before a colon, as in `Denies:`, goes on over the list below it."""
        flags = self.tokens.flags
        limit = min([self.tokens.count, cue.end + SCOPE] + [other.start for other in later if _ends(other, attribute)])
        leads_list = self.tokens.starts_with(cue.end, ":") and flags[cue.end + 1] & LIST_ITEM
        end = cue.end
        while end < limit and (not flags[end] & _PARTED or (leads_list and self._opens_item(end))):
            end += 1
        return range(cue.end, end)

    def _opens_item(self, token: int) -> bool:
        """Is this a list's bullet, or the first word after that or after a number such as `2.`?"""
        flags = self.tokens.flags
        return bool(
            flags[token] & LIST_ITEM if flags[token] & HARD_BREAK else (flags[token - 1] | flags[token - 2]) & LIST_ITEM
        )

    def _behind(self, cue: Cue, attribute: str, earlier: list[Cue]) -> range:
        limit = max([0, cue.start - SCOPE] + [other.end for other in earlier if _ends(other, attribute)])
        start = cue.start
        # The next cell may be what a row says of its first: `Fever⇥absent`.
        while start > limit and not self.tokens.flags[start] & (NEW_SENTENCE if start == cue.start else _PARTED):
            start -= 1
        return range(start, cue.start)

    def _is_answer(self, cue: Cue) -> bool:
        """Is the cue the whole of what follows a colon, dash, question mark or column gap?"""
        flags = self.tokens.flags
        is_dash = self.tokens.starts_with(cue.start - 1, "-–—") and not flags[cue.start - 1] & LIST_ITEM
        is_asked = flags[cue.start] & NEW_COLUMN or is_dash or self.tokens.starts_with(cue.start - 1, ":=?")
        is_all = flags[cue.end] & (HARD_BREAK | NEW_COLUMN) or self.tokens.starts_with(cue.end, ",;(|")
        is_all = is_all or (self.tokens.starts_with(cue.end, ".") and not flags[cue.end + 1] & TOUCHES)
        return bool(is_asked and is_all) and not flags[cue.start] & flags[cue.start - 1] & NEW_LINE

    def _question(self, cue: Cue) -> range:
        """Return what is asked: back to the start of the line or cell, or to the answer before it."""
        flags = self.tokens.flags
        start = comma = cue.start - 1
        while (
            start > max(0, cue.start - SCOPE)
            and not flags[start] & _PARTED
            and not self.tokens.starts_with(start - 1, ";|")
        ):
            if self.tokens.starts_with(start - 1, ":="):
                return range(comma if self.tokens.starts_with(comma - 1, ",") else start, cue.start)
            start -= 1
            comma = start if self.tokens.starts_with(start - 1, ",") else comma
        return range(start, cue.start)

    def _mark_sections(self, cues: list[Cue]) -> None:
        headings = Headings(self).find()
        ends = [heading.line for heading in headings[1:]] + [self.tokens.count]
        starts = [cue.start for cue in cues]
        for heading, end in zip(headings, ends, strict=False):
            for cue in cues[bisect_left(starts, heading.start) : bisect_left(starts, heading.end)]:
                for attribute in [attribute for attribute, kind in cue.meanings if kind == "section"]:
                    self._mark(attribute, cue, range(heading.end, end))

    def _mark(self, attribute: str, cue: Cue, scope: range) -> None:
        board = self.board
        for entity in {board.holder[token] for token in scope}:
            if entity and self.applies[board.label[entity]]:
                notes = board.notes.setdefault(entity, {})
                notes.setdefault("context", {})[attribute] = True
                where = Location(self.file, self.mentions.hits.trie.entries[cue.entry + LINE])
                notes.setdefault("cues", {}).setdefault(attribute, (self.tokens.slice(cue.start, cue.end), where))


def _ends(cue: Cue, attribute: str) -> bool:
    return any(kind == "end" and other in (attribute, "all") for other, kind in cue.meanings)

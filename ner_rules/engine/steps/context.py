"""The `context` step: marks entities as negated, possible and so on, after NegEx and ConText.

A cue is a hit of the step's gazetteer, such as `no` or `ruled out`. Its kind gives its scope: the tokens after it or
before it, the question that it answers, or the section under its heading. Each entity in that scope gets the cue's
attribute. The step proposes no spans.
"""

from bisect import bisect_left
from typing import NamedTuple

from ner_rules.engine.compile.program import Program
from ner_rules.engine.constants import GAZETTEER_ID, LINE
from ner_rules.engine.proposals import Proposals
from ner_rules.engine.steps.base import DocumentStep
from ner_rules.engine.steps.mentions import Mentions
from ner_rules.engine.steps.sections import Headings
from ner_rules.errors import Location
from ner_rules.text.tokenizer.flags import (
    DIGITS,
    HARD_BREAK,
    LIST_ITEM,
    NEW_COLUMN,
    NEW_LINE,
    NEW_PARAGRAPH,
    NEW_SENTENCE,
    NEW_WORD,
    TOUCHES,
)

SCOPE = 40  # tokens; a long list of findings fits, and work stays linear
_PARTED = NEW_SENTENCE | NEW_COLUMN
_TICKS = "[☒☑"


class Cue(NamedTuple):
    """An occurrence of a cue, on the tokens from `start` up to `end`."""

    start: int
    end: int
    entry: int  # in the trie
    meanings: list[tuple[str, str]]  # each of its attributes, with a kind


class Context(DocumentStep):
    def __init__(self, program: Program, source: int, mentions: Mentions, proposals: Proposals) -> None:
        DocumentStep.__init__(self, program, source, mentions, proposals)
        cues = self.step.cues
        assert cues is not None
        self.gazetteer_id = [indexed.gazetteer for indexed in program.indexed_gazetteers].index(cues)
        self.meanings = self.step.meanings
        self.conjunctions = (*self.language.conjunctions, "&")
        self.file = cues.entries.file

    def propose(self) -> None:
        cues = self._cues()
        for place, cue in enumerate(cues):
            answers = [attribute for attribute, kind in cue.meanings if kind == "answer" and self._is_answer(cue)]
            for attribute in answers:
                self._mark(attribute, cue, self._question(cue))
            if answers:
                continue
            for attribute, kind in cue.meanings:
                if kind in ("forward", "both"):
                    self._mark(attribute, cue, self._ahead(cue, attribute, cues[place + 1 : place + SCOPE]))
                if kind in ("backward", "both"):
                    self._mark(attribute, cue, self._behind(cue, attribute, cues[max(0, place - SCOPE) : place]))
        self._mark_sections(cues)

    def _cues(self) -> list[Cue]:
        """Return the text's cues in order. Of two that overlap, the cue that ends later counts, and then the longer.

        So `no increase` hides `no`, and `negative for` hides `was negative`.
        """
        hits, flags = self.mentions.hits, self.tokens.flags
        found = []
        for hit in range(hits.count):
            start, end = hits.start[hit], hits.end[hit]
            is_cue = (
                hits.trie.entries[hits.entry[hit] + GAZETTEER_ID] == self.gazetteer_id
                and flags[start] & flags[end] & NEW_WORD
            )
            # A word of a name, as in `non-Hodgkin lymphoma` or `mother liquor`, is no cue.
            if (
                is_cue
                and not self.proposals.holder[start]
                and not any(flags[token] & (HARD_BREAK | NEW_COLUMN) for token in range(start + 1, end))
            ):
                found.append((-end, start, hits.entry[hit]))
        cues: list[Cue] = []
        for negated_end, start, entry in sorted(found):
            if not cues or -negated_end <= cues[len(cues) - 1].start:
                cues.append(Cue(start, -negated_end, entry, [self.meanings[row] for row in hits.trie.rows_of(entry)]))
        return cues[::-1]

    def _ahead(self, cue: Cue, attribute: str, later: list[Cue]) -> range:
        """Return the tokens in a cue's forward scope.

        A cue before a colon, as in `Denies:`, goes on over the list below it. A cue in brackets stays within them.
        """
        tokens = self.tokens
        limit = min([tokens.count, cue.end + SCOPE] + [other.start for other in later if _ends(other, attribute)])
        leads_list = tokens.starts_with(cue.end, ":") and tokens.flags[cue.end + 1] & NEW_LINE != 0
        if self._numbers_something(cue):
            return range(0)
        depth = 0
        for end in range(cue.end, limit):
            depth += tokens.starts_with(end, "(") - tokens.starts_with(end, ")")
            is_dash = tokens.starts_with(end, "-–—") and not (tokens.flags[end] | tokens.flags[end + 1]) & (
                TOUCHES | LIST_ITEM
            )
            is_parted = tokens.flags[end] & _PARTED != 0 and not (leads_list and self._opens_item(end))
            if is_parted or depth < 0 or (is_dash and end > cue.end):
                return range(cue.end, end)
        return range(cue.end, limit)

    def _numbers_something(self, cue: Cue) -> bool:
        """Is the cue the `No` of `Bed No. 4` or `Claim No 12345`?"""
        tokens = self.tokens
        if tokens.starts_with(cue.end, "."):
            return tokens.flags[cue.end + 1] & DIGITS != 0
        return tokens.flags[cue.end] & DIGITS != 0 and len(tokens.slice(cue.end, cue.end + 1)) > 3

    def _opens_item(self, token: int) -> bool:
        """Is the token a list's bullet, the first word after a bullet or `2.`, or an entity alone on its line?"""
        flags, entity = self.tokens.flags, self.proposals.holder[token]
        if not flags[token] & HARD_BREAK:
            return (flags[token - 1] | flags[token - 2]) & LIST_ITEM != 0
        is_alone = (
            entity != 0 and flags[self.proposals.end[entity]] & HARD_BREAK != 0 and not flags[token] & NEW_PARAGRAPH
        )
        return is_alone or flags[token] & LIST_ITEM != 0

    def _behind(self, cue: Cue, attribute: str, earlier: list[Cue]) -> range:
        """Return the tokens in a cue's backward scope, which passes a comma only within a list such as `a, b and c`."""
        tokens = self.tokens
        limit = max([0, cue.start - SCOPE] + [other.end for other in earlier if _ends(other, attribute)])
        start, in_list = cue.start, False
        # A cue in a table may be about the cell before it: `Fever⇥absent`.
        while start > limit and not tokens.flags[start] & (NEW_SENTENCE if start == cue.start else _PARTED):
            is_comma = tokens.starts_with(start - 1, ",") and not self.proposals.holder[start - 1]
            if is_comma and not in_list and any(self.proposals.holder[token] for token in range(start, cue.start)):
                break
            start -= 1
            in_list |= tokens.slice(start, start + 1).lower() in self.conjunctions
        return range(start, cue.start)

    def _is_answer(self, cue: Cue) -> bool:
        """Is the cue a ticked box, or the whole of what follows a colon, dash, question mark or column gap?"""
        tokens, flags = self.tokens, self.tokens.flags
        is_dash = tokens.starts_with(cue.start - 1, "-–—") and not flags[cue.start - 1] & LIST_ITEM
        is_asked = flags[cue.start] & NEW_COLUMN or is_dash or tokens.starts_with(cue.start - 1, ":=?|")
        is_all = flags[cue.end] & (HARD_BREAK | NEW_COLUMN) or tokens.starts_with(cue.end, ",;(|")
        is_all = is_all or (tokens.starts_with(cue.end, ".") and not flags[cue.end + 1] & TOUCHES)
        is_all = is_all or self.mentions.lines.label_end(cue.end) >= 0
        return bool(is_asked and is_all) or tokens.starts_with(cue.start, _TICKS)

    def _question(self, cue: Cue) -> range:
        """Return the tokens that a cue answers: back to the start of the line or cell, or to the answer before."""
        tokens = self.tokens
        limit, end = max(0, cue.start - SCOPE), cue.start - 1
        if tokens.starts_with(cue.start, _TICKS):  # go back over the other boxes
            while end > limit and not tokens.starts_with(end, ":?") and not tokens.flags[end] & HARD_BREAK:
                end -= 1
            end = end if tokens.starts_with(end, ":?") else cue.start - 1
        start = comma = end
        while start > limit and not tokens.flags[start] & _PARTED and not tokens.starts_with(start - 1, ";|"):
            if tokens.starts_with(start - 1, ":="):
                return range(comma if tokens.starts_with(comma - 1, ",") else start, cue.start)
            start -= 1
            comma = start if tokens.starts_with(start - 1, ",") else comma
        return range(max(start, 0), cue.start)

    def _mark_sections(self, cues: list[Cue]) -> None:
        """Apply each `section` cue in a heading to the whole section under the heading."""
        if not any(kind == "section" for cue in cues for _, kind in cue.meanings):
            return
        headings = Headings(self).find()
        ends = [heading.line for heading in headings[1:]] + [self.tokens.count]
        starts = [cue.start for cue in cues]
        # `Family history: none` is the whole of its section.
        answers = {
            cue.start for cue in cues if any(kind == "answer" for _, kind in cue.meanings) and self._is_answer(cue)
        }
        for heading, end in zip(headings, ends, strict=False):
            if heading.end + 1 in answers:
                continue
            for cue in cues[bisect_left(starts, heading.start) : bisect_left(starts, heading.end)]:
                for attribute in [attribute for attribute, kind in cue.meanings if kind == "section"]:
                    self._mark(attribute, cue, range(heading.end, end))

    def _mark(self, attribute: str, cue: Cue, scope: range) -> None:
        """Set the attribute on the step's entities within `scope`, and note the cue for explanations."""
        proposals = self.proposals
        for entity in {proposals.holder[token] for token in scope}:
            if entity and self.applies[proposals.label[entity]]:
                self.set_attribute(entity, attribute, True)
                notes = proposals.notes[entity]
                where = Location(self.file, self.mentions.hits.trie.entries[cue.entry + LINE])
                notes.setdefault("cues", {}).setdefault(attribute, (self.tokens.slice(cue.start, cue.end), where))


def _ends(cue: Cue, attribute: str) -> bool:
    """Does this cue end the scope of earlier cues for the attribute, as `but` does?"""
    return any(kind == "end" and other in (attribute, "all") for other, kind in cue.meanings)

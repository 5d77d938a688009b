"""Marks entities as negated, possible and so on, by the cues in their sentence (after NegEx and ConText)."""

from ner_rules.engine.board import Board
from ner_rules.engine.codes import LISTING
from ner_rules.engine.program import Program
from ner_rules.engine.steps.mentions import DocumentStep, Mentions
from ner_rules.text.flags import NEW_SENTENCE, NEW_WORD

_Cue = tuple[int, int, list[tuple[str, str]]]  # its tokens, and each of its attributes with a kind

SCOPE = 40  # tokens; a long list of findings fits, and work stays linear


class Context(DocumentStep):
    def __init__(self, program: Program, source: int, mentions: Mentions, board: Board) -> None:
        DocumentStep.__init__(self, program, source, mentions, board)
        cues = self.step.cues
        assert cues is not None
        self.listing = [listing.gazetteer for listing in program.listings].index(cues)
        self.meanings = self.step.meanings

    def propose(self) -> None:
        cues = self._cues()
        for place, (start, end, meanings) in enumerate(cues):
            for attribute, kind in meanings:
                if kind in ("forward", "both"):
                    self._mark(
                        attribute, end, self._limit(cues[place + 1 : place + SCOPE], attribute, end + SCOPE, 0), 1
                    )
                if kind in ("backward", "both"):
                    earlier = cues[max(0, place - SCOPE) : place][::-1]
                    self._mark(attribute, start - 1, self._limit(earlier, attribute, start - SCOPE, 1) - 1, -1)

    def _cues(self) -> list[_Cue]:
        """Return them in order. Of two that overlap the longer counts, so `no increase` hides `no`."""
        hits, flags = self.mentions.hits, self.tokens.flags
        found = []
        for hit in range(hits.count):
            start, end = hits.start[hit], hits.end[hit]
            if hits.trie.entries[hits.entry[hit] + LISTING] == self.listing and flags[start] & flags[end] & NEW_WORD:
                found.append((start, -end, hits.entry[hit]))
        cues: list[_Cue] = []
        reach = 0
        for first, negated_end, entry in sorted(found):
            # A word of a name, as in `non-Hodgkin lymphoma` or `mother liquor`, is no cue.
            if first >= reach and not self.board.holder[first]:
                reach = -negated_end
                cues.append((first, reach, [self.meanings[row] for row in hits.trie.rows_of(entry)]))
        return cues

    def _limit(self, others: list[_Cue], attribute: str, furthest: int, edge: int) -> int:
        for cue in others:
            for other, kind in cue[2]:
                if kind == "end" and other in (attribute, "all"):
                    return max(cue[1], furthest) if edge else min(cue[0], furthest)
        return furthest

    def _mark(self, attribute: str, token: int, limit: int, step: int) -> None:
        board = self.board
        while token != limit and token >= 0 and not self.tokens.flags[token + (step < 0)] & NEW_SENTENCE:
            entity = board.holder[token]
            if entity and self.applies[board.label[entity]]:
                board.notes.setdefault(entity, {}).setdefault("context", {})[attribute] = True
            token += step

"""Finds stemmed, fuzzy and reordered matches of a gazetteer's entries.

The text's tokens and a loose `Index` go in, and the matches are added to the exact hits in `Hits`. Stemmed and fuzzy
matches come from walking the index's trie, and reordered matches from looking up the words from each token on as a bag.
`readings` caches the spelling corrections of each unknown lexeme, which start at `first_reading[lexeme]`.
"""

from ner_rules.engine.compile.loose_index import LONGEST_BAG, Index, mixed
from ner_rules.engine.compile.loose_words import Words
from ner_rules.engine.compile.speller import LONG_WORD
from ner_rules.engine.constants import COMMA, FUZZY, NUMBER, REORDERED, STEMMED
from ner_rules.engine.gazetteers.hits import Hits
from ner_rules.structures.arrays import grown, ints
from ner_rules.text.tokenizer.flags import GLUED, LETTERS, NEW_PARAGRAPH, TOUCHES

SHORTEST_NAME = 6  # letters, for a fuzzy match; a letter fewer in the text, where the edit may be a deletion
_ADJECTIVE_ENDINGS = ("al", "ic", "ive", "ous", "ar")
_MOST_FILLERS = 3  # in a row


class Finder:
    """Adds the hits of a gazetteer that is matched with `stem`, `fuzzy` or `reorder`."""

    def __init__(self, index: Index, hits: Hits) -> None:
        self.index = index
        self.hits = hits
        self.tokens = hits.tokens
        self.words = Words(
            self.tokens, self.index.vocabulary, self.index.form, self.index.stem, self.index.fillers, False
        )
        self.first_reading = ints(256, -1)  # by lexeme
        self.readings = ints(256)  # triples of a key, its edits and the letters they restore; -1 ends a run
        self.reading_count = 0
        self.bag = ints(LONGEST_BAG)

    def find(self) -> None:
        for start in range(self.tokens.count):
            if self.index.has_phrases:
                self._follow(0, start, start, 0, 0)
            if self.index.has_bags and self.words.role(start) <= NUMBER:
                self._fill_bag(start)

    def _follow(self, node: int, start: int, token: int, edits: int, letters: int) -> None:
        """Walk the trie on from `node`, which took `edits` corrections and `letters` of the entry to reach."""
        tokens, index = self.tokens, self.index
        while token == start or not tokens.flags[token] & NEW_PARAGRAPH:
            key = self.words.key(token)
            glued = 1 if token > start and tokens.flags[token] & GLUED else 0
            letters += tokens.end[token] - tokens.start[token] if tokens.flags[token] & LETTERS else 0
            if key < 0:
                if edits < index.most_edits and tokens.flags[token] & LETTERS:
                    self._correct(node, glued, start, token, edits, letters)
                return
            node = index.children.get(node, 2 * key + glued)
            if node < 0:
                return
            token += 1
            self._arrive(node, start, token, edits, letters)

    def _correct(self, node: int, glued: int, start: int, token: int, edits: int, letters: int) -> None:
        """Walk on with each spelling correction of an unknown token."""
        at = self._readings_of(token)
        while self.readings[at] >= 0:
            child = self.index.children.get(node, 2 * self.readings[at] + glued)
            spent, restored = edits + self.readings[at + 1], letters + self.readings[at + 2]
            if child >= 0 and spent <= self.index.most_edits:
                self._arrive(child, start, token + 1, spent, restored)
                self._follow(child, start, token + 1, spent, restored)
            at += 3

    def _arrive(self, node: int, start: int, end: int, edits: int, letters: int) -> None:
        """Record the entry that ends at `node`, if there is any and it is long enough for its edits."""
        entry = self.index.entries.get(node, 0)
        if entry >= 0 and (edits == 0 or letters >= (SHORTEST_NAME if edits == 1 else LONG_WORD)):
            self.hits.record_loose(entry, start, end, FUZZY if edits else STEMMED)

    def _readings_of(self, token: int) -> int:
        """Return the index in `readings` of the token's first correction."""
        lexeme = self.tokens.lexeme[token]
        if lexeme >= len(self.first_reading):
            self.first_reading = grown(self.first_reading, 2 * lexeme, -1)
        if self.first_reading[lexeme] < 0:
            self.first_reading[lexeme] = self.reading_count
            spelling = self.tokens.lexemes.string(lexeme)
            word = self.words.fold(spelling)
            assert self.index.speller is not None
            if not spelling.isupper() or len(word) > SHORTEST_NAME:  # an acronym is never corrected
                for edits, other in self.index.speller.corrections(word):
                    if (key := self.words.number(self.words.normal(other))) >= 0:
                        self._note([key, edits, len(other) - len(word)])
            self._note([-1])
        return self.first_reading[lexeme]

    def _note(self, numbers: list[int]) -> None:
        if self.reading_count + len(numbers) > len(self.readings):
            self.readings = grown(self.readings, 2 * len(self.readings))
        for number in numbers:
            self.readings[self.reading_count] = number
            self.reading_count += 1

    def _fill_bag(self, start: int) -> None:
        """Add the words from `start` on to a bag, and after each word look the bag up."""
        tokens = self.tokens
        size = digest = 0
        previous = -1
        token = start
        while size < LONGEST_BAG and (token == start or not tokens.flags[token] & NEW_PARAGRAPH):
            role = self.words.role(token)
            if role <= NUMBER:
                self.bag[size] = element = self.words.element(token, previous)
                if element < 0:
                    return
                size += 1
                digest = mixed(digest, element)
                previous = token
                if self.index.digests.get(digest, size) >= 0 and not self.hits.has(
                    self.index.gazetteer_id, start, token + 1
                ):
                    self._check_bag(size, start, token + 1)
            elif token - previous > _MOST_FILLERS or (role == COMMA and not self._inverts(token)):
                return
            token += 1

    def _inverts(self, comma: int) -> bool:
        """Does this comma lie within a name, as in `Cancer, Breast` or `1,2`? Other commas part two names."""
        tokens = self.tokens
        return comma + 1 < tokens.count and (
            tokens.flags[comma + 1] & TOUCHES != 0 or tokens.slice(comma + 1, comma + 2).istitle()
        )

    def _check_bag(self, size: int, start: int, end: int) -> None:
        entry = self.index.entry_with([self.bag[place] for place in range(size)])
        text = self.tokens.slice(start, end)
        # In `loss of visual acuity`, the last word of `visual loss` belongs to the next word.
        if entry >= 0 and not (" of " in text and text.endswith(_ADJECTIVE_ENDINGS)):
            self.hits.record_loose(entry, start, end, REORDERED)

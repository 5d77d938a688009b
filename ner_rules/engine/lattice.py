"""The text as patterns see it: edges over the tokens, each with the set of atomic tests that it passes.

A stretch of a word, a gazetteer hit and an entity are all edges, and those with the same ends are one
edge. The edges at a place are worked out when an automaton first gets there, and kept for later phases
unless the entity there changes.
"""

from ner_rules.engine.board import Board
from ner_rules.engine.codes import LISTING
from ner_rules.engine.hits import Hits
from ner_rules.engine.nfa import SENTENCE_END, SENTENCE_START, TOUCHING, WORD_EDGE
from ner_rules.engine.program import Program
from ner_rules.engine.sets import Sets
from ner_rules.packs.patterns import MAX_TOKENS, Entity, WordClass
from ner_rules.text.arrays import grown, ints
from ner_rules.text.flags import FIRST, NEW_SENTENCE, NEW_WORD, TOUCHES
from ner_rules.text.folding import unwrapped
from ner_rules.text.segments import Segmenter
from ner_rules.text.tables import Strings

MAX_STRETCH = 16  # tokens; a word of n has up to 16 n stretches


class Lattice:
    """A slot is twice a place between tokens, plus 1 for the edges that lead backward from it."""

    def __init__(self, program: Program, segmenter: Segmenter, hits: Hits, board: Board) -> None:
        self.tokens = hits.tokens
        self.segmenter = segmenter
        self.hits = hits
        self.board = board
        alphabet = program.alphabet
        self.of_word = alphabet.of_word
        self.cuts_words = program.cuts_words

        self.symbols = Sets()
        self.first = self.symbols.of(alphabet.bit(WordClass("First")))
        self.initial = self.symbols.of(alphabet.bit(WordClass("Initial")))
        self.of_lexeme = ints(256, -1)
        self.stretches = Strings()  # of several tokens
        self.of_stretch = ints(256, -1)
        self.of_tags = ints(0)  # by token; empty unless a tagger fills it
        self.of_entity = ints(len(program.labels))
        self.of_inside = ints(len(program.labels))
        for label, number in program.labels.items():
            self.of_entity[number] = self.symbols.of(alphabet.bit(Entity(label)))
            self.of_inside[number] = self.symbols.of(alphabet.bit(Entity(label, inside=True)))
        self.of_listing = ints(len(program.listings))
        self.whole_words = ints(len(program.listings))
        for number, listing in enumerate(program.listings):
            self.of_listing[number] = self.symbols.of(listing.atom)
            self.whole_words[number] = listing.gazetteer.edges == "word"

        self.low = self.high = 0  # the sentence being matched
        self.first_hit = ints(0)  # by slot
        self.only_symbol = ints(0)  # where no entity is, the symbol of a slot whose one edge is a whole word; else -1
        self.first_edge = ints(0)
        self.built_under = ints(0)  # the entity there when the edges were built, or -1
        self.next_hit = ints(0)  # by twice the hit, plus 1 for backward
        self.edge_count = 0
        self.length = ints(2 * MAX_TOKENS)  # by edge; 0 ends a slot's run of edges
        self.symbol = ints(2 * MAX_TOKENS)
        self.by_length = ints(MAX_TOKENS + 1)
        self.longest = 0

    def reset(self, is_untagged: bool) -> None:
        slots = 2 * self.tokens.count + 2
        if slots > len(self.first_hit):
            self.first_hit = ints(2 * slots)
            self.first_edge = ints(2 * slots)
            self.built_under = ints(2 * slots)
            self.only_symbol = ints(2 * slots)
        for slot in range(slots):
            self.first_hit[slot] = self.built_under[slot] = self.only_symbol[slot] = -1
        self.edge_count = 0
        if 2 * self.hits.count > len(self.next_hit):
            self.next_hit = ints(4 * self.hits.count)
        for hit in range(self.hits.count):
            self._index(hit)
        if is_untagged:
            self._find_simple_slots()

    def size(self) -> int:
        return self.symbols.size() + self.stretches.size()

    def _find_simple_slots(self) -> None:
        flags = self.tokens.flags
        for token in range(self.tokens.count):
            if flags[token] & flags[token + 1] & NEW_WORD and not flags[token] & FIRST:
                symbol = self._of_token(token)
                # An initial is an edge too, forward from its letter and backward from its dot.
                if self.first_hit[2 * token] < 0 and not (
                    flags[token + 1] & TOUCHES and self.segmenter.is_initial(token)
                ):
                    self.only_symbol[2 * token] = symbol
                if self.first_hit[2 * token + 3] < 0 and not (
                    flags[token] & TOUCHES and self.segmenter.is_initial(token - 1)
                ):
                    self.only_symbol[2 * token + 3] = symbol

    def enter_sentence(self, token: int) -> int:
        """Confine matching to the sentence that this token is in, and return its end."""
        self.low = token
        while self.low and not self.tokens.flags[self.low] & NEW_SENTENCE:
            self.low -= 1
        high = token + 1
        while not self.tokens.flags[high] & NEW_SENTENCE:
            high += 1
        self.high = high
        return high

    def gap(self, place: int) -> int:
        flags = self.tokens.flags[place]
        return (
            (TOUCHING if flags & TOUCHES else 0)
            | (WORD_EDGE if flags & NEW_WORD else 0)
            | (SENTENCE_START if place == self.low else 0)
            | (SENTENCE_END if place == self.high else 0)
        )

    def edges(self, place: int, backward: int) -> int:
        """Return the first of the edges from a place. Some may leave the sentence."""
        slot = 2 * place + backward
        entity = self.board.holder[place - backward]
        if self.built_under[slot] != entity:
            self.built_under[slot] = entity
            self.first_edge[slot] = self.edge_count
            self._build(place, backward, entity)
        return self.first_edge[slot]

    def listed_edges(self, place: int, backward: int) -> list[tuple[int, int]]:
        """Return the edges as lengths and atoms, for code outside the kernels."""
        found = []
        edge = self.edges(place, backward)
        while self.length[edge]:
            found.append((self.length[edge], self.symbols.bits[self.symbol[edge]]))
            edge += 1
        return found

    def _index(self, hit: int) -> None:
        listing = self.hits.trie.entries[self.hits.entry[hit] + LISTING]
        start = self.hits.start[hit]
        end = self.hits.end[hit]
        if self.of_listing[listing] == 0 or end - start > MAX_TOKENS:
            return
        if self.whole_words[listing] and not self.tokens.flags[start] & self.tokens.flags[end] & NEW_WORD:
            return
        self.next_hit[2 * hit] = self.first_hit[2 * start]
        self.next_hit[2 * hit + 1] = self.first_hit[2 * end + 1]
        self.first_hit[2 * start] = self.first_hit[2 * end + 1] = hit

    def _build(self, place: int, backward: int, entity: int) -> None:
        self.longest = 0
        for length in range(1, MAX_STRETCH + 1):
            start = place - length if backward else place
            at_word_edge = self.tokens.flags[start if backward else start + length] & NEW_WORD
            if at_word_edge or self.cuts_words:
                self._merge(length, self._of_stretch(start, start + length))
            if at_word_edge:
                break
        hit = self.first_hit[2 * place + backward]
        while hit >= 0:
            listing = self.hits.trie.entries[self.hits.entry[hit] + LISTING]
            self._merge(self.hits.end[hit] - self.hits.start[hit], self.of_listing[listing])
            hit = self.next_hit[2 * hit + backward]
        if self.initial and self.segmenter.is_initial(place - 2 * backward):
            self._merge(2, self.initial)
        if entity and place == (self.board.end[entity] if backward else self.board.start[entity]):
            self._merge(self.board.end[entity] - self.board.start[entity], self.of_entity[self.board.label[entity]])
        self._emit()

    def _of_token(self, token: int) -> int:
        lexeme = self.tokens.lexeme[token]
        if lexeme >= len(self.of_lexeme) or self.of_lexeme[lexeme] < 0:
            self._learn(lexeme)
        return self.of_lexeme[lexeme]

    def _learn(self, lexeme: int) -> None:
        if lexeme >= len(self.of_lexeme):
            self.of_lexeme = grown(self.of_lexeme, 2 * lexeme, -1)
        atoms = self.of_word(self.tokens.lexemes.string(lexeme))
        for listing in self.hits.unrecorded(lexeme):
            atoms |= self.symbols.bits[self.of_listing[listing]]
        self.of_lexeme[lexeme] = self.symbols.of(atoms)

    def _of_tokens(self, start: int, end: int) -> int:
        stretch = self.stretches.intern(self.tokens.text, self.tokens.start[start], self.tokens.end[end - 1])
        if stretch >= len(self.of_stretch):
            self.of_stretch = grown(self.of_stretch, 2 * stretch, -1)
        if self.of_stretch[stretch] < 0:
            self.of_stretch[stretch] = self.symbols.of(self.of_word(unwrapped(self.stretches.string(stretch))))
        return self.of_stretch[stretch]

    def _of_stretch(self, start: int, end: int) -> int:
        symbol = self._of_token(start) if end == start + 1 else self._of_tokens(start, end)
        if self.tokens.flags[start] & FIRST:
            symbol = self.symbols.either(symbol, self.first)
        if len(self.of_tags):
            symbol = self.symbols.either(symbol, self.of_tags[start])
        entity = self.board.holder[start]
        if entity and end <= self.board.end[entity]:
            symbol = self.symbols.either(symbol, self.of_inside[self.board.label[entity]])
        return symbol

    def _merge(self, length: int, symbol: int) -> None:
        if symbol and length <= MAX_TOKENS:
            known = self.by_length[length]
            self.by_length[length] = self.symbols.either(known, symbol) if known else symbol
            self.longest = max(self.longest, length)

    def _emit(self) -> None:
        if self.edge_count + MAX_TOKENS >= len(self.length):
            self.length = grown(self.length, 2 * len(self.length))
            self.symbol = grown(self.symbol, len(self.length))
        for length in range(1, self.longest + 1):
            if self.by_length[length]:
                self.length[self.edge_count] = length
                self.symbol[self.edge_count] = self.by_length[length]
                self.by_length[length] = 0
                self.edge_count += 1
        self.length[self.edge_count] = 0
        self.edge_count += 1

"""The text as patterns see it: a lattice of edges over the tokens.

A word or part of a word (a stretch), a number, a chunk, a gazetteer hit and an entity are all edges, and edges with the
same ends are merged. An edge has a `length` in tokens and a `symbol`, which is the interned set of the atomic tests
that it passes. The `of_...` arrays cache the symbol of each lexeme, label, gazetteer and so on. The edges at a place
are worked out when an automaton first gets there, and kept for later phases unless the entity there changes.
"""

from ner_rules.engine.compile.program import Program
from ner_rules.engine.compile.word_tests import WordTests
from ner_rules.engine.constants import COLUMN_EDGE, GAZETTEER_ID, LINE_EDGE, NEXT, SENTENCE_EDGE, TOUCHING, WORD_EDGE
from ner_rules.engine.gazetteers.hits import Hits
from ner_rules.engine.proposals import Proposals
from ner_rules.packs.pattern.nodes import MAX_TOKENS, Entity, WordClass
from ner_rules.structures.arrays import grown, ints
from ner_rules.structures.hash_tables import Strings
from ner_rules.structures.interned_sets import InternedSets
from ner_rules.text.folding import unwrapped
from ner_rules.text.segmenter.segments import Segmenter
from ner_rules.text.tokenizer.flags import (
    FIRST,
    GLUED,
    IN_AMOUNT,
    IN_NUMBER,
    NEW_COLUMN,
    NEW_LINE,
    NEW_PARAGRAPH,
    NEW_SENTENCE,
    NEW_WORD,
    TOUCHES,
)

LONGEST_CUT = 16  # tokens in a stretch that ends between a letter and a digit; a hash would have thousands


class Lattice:
    """The edges of the current text, by slot: twice a place between tokens, plus 1 for the edges that lead backward."""

    def __init__(self, program: Program, segmenter: Segmenter, hits: Hits, proposals: Proposals) -> None:
        self.tokens = hits.tokens
        self.segmenter = segmenter
        self.hits = hits
        self.proposals = proposals
        alphabet = program.alphabet
        self.alphabet = alphabet
        self.cuts_words = program.cuts_words

        self.symbols = InternedSets()
        self.word_tests = WordTests(alphabet.word_atoms, self.symbols)
        self.chunk_tests = WordTests(alphabet.chunk_atoms, self.symbols)
        self.first = self.symbols.of(alphabet.bit(WordClass("First")))
        self.initial = self.symbols.of(alphabet.bit(WordClass("Initial")))
        self.chunk = self.symbols.of(alphabet.bit(WordClass("Chunk")))
        self.number = self.symbols.of(alphabet.bit(WordClass("Num")))
        self.all_but_number = self.symbols.of(alphabet.all_but(WordClass("Num")))
        self.chunks = Strings()
        self.of_chunk = ints(256, -1)
        self.of_sections = ints(0)  # by token; empty unless a rule tests sections and they are known
        self.of_lexeme = ints(256, -1)
        self.stretches = Strings()  # of several tokens
        self.of_stretch = ints(256, -1)
        self.of_tags = ints(0)  # by token; empty unless a tagger fills it
        self.of_entity = ints(len(program.labels))
        self.of_inside = ints(len(program.labels))
        for label, number in program.labels.items():
            self.of_entity[number] = self.symbols.of(alphabet.bit(Entity(label)))
            self.of_inside[number] = self.symbols.of(alphabet.bit(Entity(label, inside=True)))
        self.of_gazetteer = ints(len(program.indexed_gazetteers))
        self.whole_words = ints(len(program.indexed_gazetteers))
        for number, indexed in enumerate(program.indexed_gazetteers):
            self.of_gazetteer[number] = self.symbols.of(indexed.atom)
            self.whole_words[number] = indexed.gazetteer.edges == "word"

        # Each automaton that scans the text has a bit, which is set where it has learned that no match starts.
        self.scanners = 0
        self.idle_symbol = ints(256)
        self.idle_token = ints(0)

        self.gaps = ints(0)  # by place
        self.first_hit = ints(0)  # by slot
        self.only_symbol = ints(0)  # where no entity is, the symbol of a slot whose only edge is a whole word; else -1
        self.first_edge = ints(0)
        self.built_under = ints(0)  # the entity there when the edges were built, or -1
        self.next_hit = ints(0)  # by twice the hit, plus 1 for backward
        self.edge_count = 0
        self.length = ints(4 * MAX_TOKENS)  # by edge; 0 ends a slot's run of edges
        self.symbol = ints(4 * MAX_TOKENS)
        self.by_length = ints(MAX_TOKENS + 2)  # the last stands for any edge too long to be taken
        self.longest = 0

    def reset(self, is_untagged: bool) -> None:
        """Drop the edges, and index the gazetteer hits of the current text. `is_untagged` is true without spaCy."""
        slots = 2 * self.tokens.count + 2
        if slots > len(self.first_hit):
            self.gaps = ints(slots)
            self.idle_token = ints(slots)
            self.first_hit = ints(2 * slots)
            self.first_edge = ints(2 * slots)
            self.built_under = ints(2 * slots)
            self.only_symbol = ints(2 * slots)
        for slot in range(slots):
            self.first_hit[slot] = self.built_under[slot] = self.only_symbol[slot] = -1
        for place in range(self.tokens.count + 1):
            self.gaps[place] = self.gap(place)
            self.idle_token[place] = 0
        self.edge_count = 0
        if 2 * self.hits.count > len(self.next_hit):
            self.next_hit = ints(4 * self.hits.count)
        for hit in range(self.hits.count):
            self._index(hit)
        if len(self.of_sections):
            self.of_sections = ints(0)
        if is_untagged and not self.chunk:
            self._find_simple_slots()

    def enter_sections(self) -> None:
        """Let every edge from now on pass the tests of the section in which it lies."""
        if not self.alphabet.tests_sections or not self.proposals.section_starts:
            return
        self.reset(False)
        self.of_sections = ints(self.tokens.count + 1)
        starts = [*self.proposals.section_starts, self.tokens.count]
        for number, title in enumerate(self.proposals.section_titles):
            symbol = self.symbols.of(self.alphabet.of_tag("section", title))
            for token in range(starts[number], starts[number + 1]):
                self.of_sections[token] = symbol

    def new_scanner(self) -> int:
        """Return a bit of `idle_token` for an automaton, or 0 if they are all taken."""
        self.scanners += 1
        return 1 << self.scanners - 1 if self.scanners < 32 else 0

    def note_idle(self, symbol: int, scanner: int) -> None:
        """Record that an automaton starts no match with a symbol."""
        if symbol >= len(self.idle_symbol):
            self.idle_symbol = grown(self.idle_symbol, 2 * symbol)
        self.idle_symbol[symbol] |= scanner

    def size(self) -> int:
        return self.symbols.size() + self.stretches.size() + self.chunks.size()

    def _find_simple_slots(self) -> None:
        """Fill `only_symbol` for plain single-token words, which the DFA then crosses without building edges."""
        flags = self.tokens.flags
        for token in range(self.tokens.count):
            is_word = flags[token] & flags[token + 1] & NEW_WORD
            if is_word and not (flags[token] | flags[token + 1]) & IN_AMOUNT:
                symbol = self._of_token(token)
                if flags[token] & FIRST:
                    symbol = self.symbols.either(symbol, self.first)
                # An initial is an edge too, forward from its letter and backward from its dot.
                if self.first_hit[2 * token] < 0 and not (
                    flags[token + 1] & TOUCHES and self.segmenter.is_initial(token)
                ):
                    self.only_symbol[2 * token] = symbol
                    self.idle_token[token] = self.idle_symbol[symbol] if symbol < len(self.idle_symbol) else 0
                if self.first_hit[2 * token + 3] < 0 and not (
                    flags[token] & TOUCHES and self.segmenter.is_initial(token - 1)
                ):
                    self.only_symbol[2 * token + 3] = symbol

    def gap(self, place: int) -> int:
        """Return the kind of the gap before the token at `place`, in the bits that `constants.py` defines."""
        flags = self.tokens.flags[place]
        return (
            (TOUCHING if flags & TOUCHES else 0)
            | (WORD_EDGE if flags & NEW_WORD else 0)
            | (SENTENCE_EDGE if flags & NEW_SENTENCE else 0)
            | (LINE_EDGE if flags & (NEW_LINE | NEW_PARAGRAPH) else 0)
            | (COLUMN_EDGE if flags & NEW_COLUMN else 0)
        )

    def edges(self, place: int, backward: int) -> int:
        """Return the first edge from a place. The others follow it, up to an edge of length 0."""
        slot = 2 * place + backward
        entity = self.proposals.holder[place - backward]
        if self.built_under[slot] != entity:
            self.built_under[slot] = entity
            self.first_edge[slot] = self.edge_count
            self._build(place, backward, entity)
        return self.first_edge[slot]

    def edge_list(self, place: int, backward: int) -> list[tuple[int, int]]:
        """Return the edges as lengths and symbols, for code outside the kernels."""
        found = []
        edge = self.edges(place, backward)
        while self.length[edge]:
            found.append((self.length[edge], self.symbol[edge]))
            edge += 1
        return found

    def outline(self, start: int, end: int) -> list[int]:
        """Return all that a pattern can see of some tokens: their gaps, and the edges among them."""
        found = [self.gaps[end]]
        for place in range(start, end):
            found.append(-1 - self.gaps[place])
            edge = self.edges(place, 0)
            while 0 < self.length[edge] <= end - place:
                found += (self.length[edge], self.symbol[edge])
                edge += 1
        return found

    def entries_on(self, start: int, end: int) -> list[tuple[int, int]]:
        """Return the gazetteer id and trie entry of each hit on exactly these tokens, the closest match first."""
        found = []
        hit = self.first_hit[2 * start]
        while hit >= 0:
            entry = self.hits.entry[hit]
            if self.hits.end[hit] == end:
                found.append((self.hits.kind[hit], self.hits.trie.entries[entry + GAZETTEER_ID], entry))
            hit = self.next_hit[2 * hit]
        return [(gazetteer_id, entry) for _, gazetteer_id, entry in sorted(found)]

    def _index(self, hit: int) -> None:
        """Link a gazetteer hit into the slots at its two ends, if a pattern tests its gazetteer."""
        gazetteer_id = self.hits.trie.entries[self.hits.entry[hit] + GAZETTEER_ID]
        start = self.hits.start[hit]
        end = self.hits.end[hit]
        if self.of_gazetteer[gazetteer_id] == 0 or end - start > MAX_TOKENS:
            return
        if self.whole_words[gazetteer_id] and not self.tokens.flags[start] & self.tokens.flags[end] & NEW_WORD:
            return
        self.next_hit[2 * hit] = self.first_hit[2 * start]
        self.next_hit[2 * hit + 1] = self.first_hit[2 * end + 1]
        self.first_hit[2 * start] = self.first_hit[2 * end + 1] = hit

    def _build(self, place: int, backward: int, entity: int) -> None:
        self.longest = 0
        self._add_stretches(place, backward)
        if self.tokens.flags[place - 1 if backward else place + 1] & IN_AMOUNT:
            self._add_numbers(place, backward)
        if self.chunk:
            self._add_chunks(place, backward)
        hit = self.first_hit[2 * place + backward]
        while hit >= 0:
            gazetteer_id = self.hits.trie.entries[self.hits.entry[hit] + GAZETTEER_ID]
            self._merge(self.hits.end[hit] - self.hits.start[hit], self.of_gazetteer[gazetteer_id])
            hit = self.next_hit[2 * hit + backward]
        if self.initial and self.segmenter.is_initial(place - 2 * backward):
            self._merge(2, self.initial)
        if entity and place == (self.proposals.end[entity] if backward else self.proposals.start[entity]):
            self._merge(
                self.proposals.end[entity] - self.proposals.start[entity], self.of_entity[self.proposals.label[entity]]
            )
        self._emit(self.of_sections[place - backward] if len(self.of_sections) else 0)

    def _add_stretches(self, place: int, backward: int) -> None:
        """Add an edge to the end of the word, and, if any pattern has a `~`, to the token edges within the word."""
        flags, step = self.tokens.flags, -1 if backward else 1
        other = place + step
        while not flags[other] & NEW_WORD:
            length = abs(other - place)
            if length > MAX_TOKENS and not flags[place] & NEW_WORD:
                return
            is_tried = length <= LONGEST_CUT or (length <= MAX_TOKENS and not flags[max(place, other)] & GLUED)
            if self.cuts_words and is_tried:
                self._merge(length, self._of_stretch(min(place, other), max(place, other)))
            other += step
        self._merge(abs(other - place), self._of_stretch(min(place, other), max(place, other)))

    def _add_numbers(self, place: int, backward: int) -> None:
        """Add an edge over each number of several words, so that the number is tested as a single word too."""
        flags, step = self.tokens.flags, -1 if backward else 1
        other = place + step
        while flags[other] & IN_AMOUNT and abs(other - place) < MAX_TOKENS:
            other += step
            start, end = min(place, other), max(place, other)
            if self.segmenter.numbers.is_whole(start, end):
                self._merge(end - start, self.symbols.either(self.number, self._of_stretch(start, end)))

    def _add_chunks(self, place: int, backward: int) -> None:
        """Add the edges of chunks. A chunk starts anywhere, and ends at the next space."""
        flags = self.tokens.flags
        if backward:
            start = place - 1
            while not flags[place] & TOUCHES and place - start <= MAX_TOKENS:
                self._merge(place - start, self._of_chunk(start, place))
                if not flags[start] & TOUCHES:
                    break
                start -= 1
            return
        end = place + 1
        while flags[end] & TOUCHES and end - place <= MAX_TOKENS:
            end += 1
        self._merge(end - place, self._of_chunk(place, end))

    def _of_chunk(self, start: int, end: int) -> int:
        chunk = self.chunks.intern(self.tokens.text, self.tokens.start[start], self.tokens.end[end - 1])
        if chunk >= len(self.of_chunk):
            self.of_chunk = grown(self.of_chunk, 2 * chunk, -1)
        if self.of_chunk[chunk] < 0:
            self.chunk_tests.add_passed(self.chunks.string(chunk))
            self.of_chunk[chunk] = self.symbols.finish()
        return self.symbols.either(self.chunk, self.of_chunk[chunk])

    def _of_token(self, token: int) -> int:
        lexeme = self.tokens.lexeme[token]
        if lexeme >= len(self.of_lexeme) or self.of_lexeme[lexeme] < 0:
            self._learn(lexeme)
        return self.of_lexeme[lexeme]

    def _learn(self, lexeme: int) -> None:
        if lexeme >= len(self.of_lexeme):
            self.of_lexeme = grown(self.of_lexeme, 2 * lexeme, -1)
        self.word_tests.add_passed(self.tokens.lexemes.string(lexeme))
        hits = self.hits
        for form in range(len(hits.forms)):  # `Hits` does not record the one-word entries that only patterns test
            entry = hits.first_entry(form, lexeme)
            while entry >= 0:
                gazetteer_id = hits.trie.entries[entry + GAZETTEER_ID]
                if hits.is_test_only[gazetteer_id]:
                    self.symbols.add_set(self.symbols, self.of_gazetteer[gazetteer_id])
                entry = hits.trie.entries[entry + NEXT]
        self.of_lexeme[lexeme] = self.symbols.finish()

    def _of_tokens(self, start: int, end: int) -> int:
        stretch = self.stretches.intern(self.tokens.text, self.tokens.start[start], self.tokens.end[end - 1])
        if stretch >= len(self.of_stretch):
            self.of_stretch = grown(self.of_stretch, 2 * stretch, -1)
        if self.of_stretch[stretch] < 0:
            self.word_tests.add_passed(unwrapped(self.stretches.string(stretch)))
            self.of_stretch[stretch] = self.symbols.finish()
        return self.of_stretch[stretch]

    def _of_stretch(self, start: int, end: int) -> int:
        symbol = self._of_token(start) if end == start + 1 else self._of_tokens(start, end)
        if len(self.of_sections):
            symbol = self.symbols.either(symbol, self.of_sections[start])
        if (self.tokens.flags[start] | self.tokens.flags[end]) & IN_NUMBER:
            symbol = self.symbols.both(symbol, self.all_but_number)
        if self.tokens.flags[start] & FIRST:
            symbol = self.symbols.either(symbol, self.first)
        if len(self.of_tags):
            symbol = self.symbols.either(symbol, self.of_tags[start])
        entity = self.proposals.holder[start]
        if entity and end <= self.proposals.end[entity]:
            symbol = self.symbols.either(symbol, self.of_inside[self.proposals.label[entity]])
        return symbol

    def _merge(self, length: int, symbol: int) -> None:
        """Add a symbol to the edge of this length in the slot that is being built."""
        if symbol:
            length = min(length, MAX_TOKENS + 1)
            known = self.by_length[length]
            self.by_length[length] = self.symbols.either(known, symbol) if known else symbol
            self.longest = max(self.longest, length)

    def _emit(self, common: int) -> None:
        """Store the edges that were merged, shortest first, each with the symbol `common` added."""
        if self.edge_count + MAX_TOKENS + 2 >= len(self.length):
            self.length = grown(self.length, 2 * len(self.length))
            self.symbol = grown(self.symbol, len(self.length))
        for length in range(1, self.longest + 1):
            if self.by_length[length]:
                self.length[self.edge_count] = length
                self.symbol[self.edge_count] = (
                    self.symbols.either(self.by_length[length], common) if common else self.by_length[length]
                )
                self.by_length[length] = 0
                self.edge_count += 1
        self.length[self.edge_count] = 0
        self.edge_count += 1

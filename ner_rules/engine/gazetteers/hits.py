"""Finds every occurrence of every entry in the trie. Which of them count is decided later."""

from ner_rules.engine.compile.program import Program
from ner_rules.engine.compile.trie import Keys, Trie
from ner_rules.engine.constants import EXACT, GAZETTEER_ID, NEXT, TIGHT
from ner_rules.structures.arrays import Ints, grown, ints
from ner_rules.structures.hash_tables import PairMap
from ner_rules.text.tokenizer.flags import NEW_PARAGRAPH, TOUCHES, WRAPPED
from ner_rules.text.tokenizer.tokens import Tokens

# No real list has so many entries inside each other. Without a limit, each token would cost as much as the list.
CROWD, KEPT_OF_A_CROWD = 64, 8


class Hits:
    """Hit `n` is the trie's entry `entry[n]`, on the tokens from `start[n]` up to `end[n]`."""

    def __init__(self, program: Program, tokens: Tokens) -> None:
        self.trie = trie = program.trie
        self.tokens = tokens
        self.is_test_only = ints(len(program.listings))
        for number, listing in enumerate(program.listings):
            self.is_test_only[number] = listing.is_test_only
        self.forms = [_Form(trie, tokens, form, self.is_test_only) for form in sorted(trie.forms)]
        self.muted: set[int] = set()  # for trying the pack without some of its entries
        self.count = 0
        self.start = ints(64)
        self.end = ints(64)
        self.entry = ints(64)
        self.kind = ints(64)
        self.places = PairMap()  # the start, length and listing of the first so many hits
        self.placed = 0

    def find(self) -> None:
        tokens = self.tokens
        self.count = 0
        if self.placed:
            self.places.clear()
            self.placed = 0
        for form in self.forms:
            form.update()
            start = self._next_start(form, 0)
            while start < tokens.count:
                first = self.count
                self._follow(form, form.first_node[tokens.lexeme[start]], start, start + 1)
                if self.count - first > CROWD and self.end[self.count - 1] - start > CROWD:
                    self._keep_longest(first)
                if tokens.flags[start] & WRAPPED:
                    self._follow_unwrapped(form, form.keys.form, start, start)
                start = self._next_start(form, start + 1)

    def _keep_longest(self, first: int) -> None:
        for place in range(KEPT_OF_A_CROWD):
            hit = self.count - KEPT_OF_A_CROWD + place
            self.end[first + place] = self.end[hit]
            self.entry[first + place] = self.entry[hit]
        self.count = first + KEPT_OF_A_CROWD

    def unrecorded(self, lexeme: int) -> list[int]:
        """Return the listings that have this one token as an entry, and whose hits on it are not recorded."""
        listings = []
        for form in self.forms:
            entry = self.trie.first_entry(form.first_node[lexeme]) if form.first_node[lexeme] >= 0 else -1
            while entry >= 0:
                if self.is_test_only[self.trie.entries[entry + GAZETTEER_ID]]:
                    listings.append(self.trie.entries[entry + GAZETTEER_ID])
                entry = self.trie.entries[entry + NEXT]
        return listings

    def has(self, listing: int, start: int, end: int) -> bool:
        while self.placed < self.count:
            hit = self.placed
            place = self._place(self.trie.entries[self.entry[hit] + GAZETTEER_ID], self.end[hit] - self.start[hit])
            if self.places.get(self.start[hit], place) < 0:
                self.places.put(self.start[hit], place, 0)
            self.placed += 1
        return self.places.get(start, self._place(listing, end - start)) >= 0

    def record_loose(self, entry: int, start: int, end: int, kind: int) -> None:
        """Add a hit, unless its list has a nearer one on the same tokens."""
        if not self.has(self.trie.entries[entry + GAZETTEER_ID], start, end):
            self._record(entry, start, end, kind)

    def _place(self, listing: int, length: int) -> int:
        return listing << 10 | min(length, 1023)

    def _next_start(self, form: "_Form", token: int) -> int:
        tokens = self.tokens
        while token < tokens.count and not tokens.has_wrapped:
            if form.hints[tokens.lexeme[token]] & form.hints[tokens.lexeme[token + 1]] >> 16:
                break
            token += 1
        return token

    def _follow(self, form: "_Form", node: int, start: int, token: int) -> None:
        """Go on from `node`, which the tokens from `start` up to `token` have led to."""
        trie = self.trie
        tokens = self.tokens
        while node >= 0:
            entry = trie.first_entry(node)
            while entry >= 0:
                if token > start + 1 or not self.is_test_only[trie.entries[entry + GAZETTEER_ID]]:
                    self._record(entry, start, token, EXACT)
                entry = trie.entries[entry + NEXT]
            flags = tokens.flags[token]
            if flags & NEW_PARAGRAPH:
                return
            if flags & WRAPPED:
                self._follow_unwrapped(form, node, start, token)
            node = trie.child(node, form.keys.of[tokens.lexeme[token]], flags)
            token += 1

    def _follow_unwrapped(self, form: "_Form", node: int, start: int, token: int) -> None:
        lexeme = self.tokens.unwrapped(token)
        form.update()
        flags = self.tokens.flags[token] if token > start else 0
        self._follow(form, self.trie.child(node, form.keys.of[lexeme], flags), start, token + 3)

    def _record(self, entry: int, start: int, end: int, kind: int) -> None:
        if self.muted and entry in self.muted:
            return
        for token in range(start + 1, min(end, start + 1 + self.trie.entries[entry + TIGHT])):
            if not self.tokens.flags[token] & TOUCHES:
                return
        if self.count == len(self.entry):
            self.start = grown(self.start, 2 * self.count)
            self.end = grown(self.end, 2 * self.count)
            self.entry = grown(self.entry, 2 * self.count)
            self.kind = grown(self.kind, 2 * self.count)
        self.kind[self.count] = kind
        self.start[self.count] = start
        self.end[self.count] = end
        self.entry[self.count] = entry
        self.count += 1


class _Form:
    """Keeps each lexeme's first step in the trie, so that most tokens cost one small read.

    `hints` has two sets of 16 bits a lexeme: the keys that it awaits as a phrase's first token, and above those
    what it offers as a second. A phrase can start at a token only if that and the next share a bit.
    """

    def __init__(self, trie: Trie, tokens: Tokens, form: int, is_test_only: Ints) -> None:
        self.is_test_only = is_test_only
        self.trie = trie
        self.keys = Keys(tokens.lexemes, trie.vocabulary, form)
        self.first_node = ints(0)
        self.hints = ints(0)

    def update(self) -> None:
        keys = self.keys
        known = keys.known
        if known == keys.lexemes.count:
            return
        keys.update(False)
        if len(self.hints) < len(keys.of):
            self.first_node = grown(self.first_node, len(keys.of))
            self.hints = grown(self.hints, len(keys.of))
        for lexeme in range(known, keys.known):
            key = keys.of[lexeme]
            self.first_node[lexeme] = node = self.trie.child(keys.form, key, 0)
            # The lowest bit stands for any token at all.
            offers = 1 | (2 << key % 31 % 14 if key >= 0 else 0)
            awaits = 0 if node < 0 else 1 if self._ends_a_hit(node) else self._folded(node)
            self.hints[lexeme] = offers << 16 | awaits

    def _ends_a_hit(self, node: int) -> bool:
        entry = self.trie.first_entry(node)
        while entry >= 0 and self.is_test_only[self.trie.entries[entry + GAZETTEER_ID]]:
            entry = self.trie.entries[entry + NEXT]
        return entry >= 0

    def _folded(self, node: int) -> int:
        bits = self.trie.child_keys(node)
        return ((bits | bits >> 14 | bits >> 28) & 0x3FFF) << 1

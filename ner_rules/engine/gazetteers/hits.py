"""Finds every occurrence of every gazetteer entry in a text, by walking the trie from each token.

The text's tokens go in, and hits come out in parallel arrays. Hit `n` is the trie's entry `entry[n]` on the tokens from
`start[n]` up to `end[n]`, and `kind[n]` says whether it is exact or loose. Hits may overlap: the stages decide later
which of them become entities.
"""

from ner_rules.engine.compile.program import Program
from ner_rules.engine.compile.trie import Keys, Trie
from ner_rules.engine.constants import EXACT, GAZETTEER_ID, NEXT, TIGHT
from ner_rules.structures.arrays import Ints, grown, ints
from ner_rules.structures.hash_tables import PairMap
from ner_rules.text.tokenizer.flags import NEW_PARAGRAPH, TOUCHES, WRAPPED
from ner_rules.text.tokenizer.tokens import Tokens

# Where more than CROWD hits start at a token, only the longest are kept. No real gazetteer has so many entries inside
# each other, and without a limit each token could cost as much as the whole gazetteer.
CROWD, KEPT_OF_A_CROWD = 64, 8


class Hits:
    """The gazetteer hits of the current text."""

    def __init__(self, program: Program, tokens: Tokens) -> None:
        self.trie = trie = program.trie
        self.tokens = tokens
        self.is_test_only = ints(len(program.indexed_gazetteers))
        for number, indexed in enumerate(program.indexed_gazetteers):
            self.is_test_only[number] = indexed.is_test_only
        self.forms = [_Form(trie, tokens, form, self.is_test_only) for form in sorted(trie.forms)]
        self.muted: set[int] = set()  # for trying the pack without some of its entries
        self.count = 0
        self.start = ints(64)
        self.end = ints(64)
        self.entry = ints(64)
        self.kind = ints(64)
        self.places = PairMap()  # the start, length and gazetteer of the first `placed` hits, for `has`
        self.placed = 0

    def find(self) -> None:
        """Replace the hits with the exact hits in the tokens scanned last."""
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

    def first_entry(self, form: int, lexeme: int) -> int:
        """Return the first entry that is just this lexeme under `forms[form]`, or -1."""
        known: _Form = self.forms[form]
        return self.trie.first_entry(known.first_node[lexeme]) if known.first_node[lexeme] >= 0 else -1

    def has(self, gazetteer_id: int, start: int, end: int) -> bool:
        """Does the gazetteer have a hit on exactly these tokens?"""
        while self.placed < self.count:
            hit = self.placed
            place = self._place(self.trie.entries[self.entry[hit] + GAZETTEER_ID], self.end[hit] - self.start[hit])
            if self.places.get(self.start[hit], place) < 0:
                self.places.put(self.start[hit], place, 0)
            self.placed += 1
        return self.places.get(start, self._place(gazetteer_id, end - start)) >= 0

    def record_loose(self, entry: int, start: int, end: int, kind: int) -> None:
        """Add a loose hit, unless its gazetteer already has a nearer hit on the same tokens."""
        if not self.has(self.trie.entries[entry + GAZETTEER_ID], start, end):
            self._record(entry, start, end, kind)

    def _place(self, gazetteer_id: int, length: int) -> int:
        return gazetteer_id << 10 | min(length, 1023)

    def _next_start(self, form: "_Form", token: int) -> int:
        """Return the first token from `token` on at which an entry may start, or the number of tokens."""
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
        """Go on over a word that is hyphenated at a line end, as if its three tokens were a single word."""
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
    """Caches each lexeme's first step in the trie under a form, so that most tokens cost a single small read.

    `hints` has two filters of 16 bits for each lexeme. The low filter holds the keys that may follow the lexeme as a
    phrase's first token, and the high filter holds the lexeme's key as a second token. A phrase can start at a token
    only if its low filter shares a bit with the next token's high filter.
    """

    def __init__(self, trie: Trie, tokens: Tokens, form: int, is_test_only: Ints) -> None:
        self.is_test_only = is_test_only
        self.trie = trie
        self.keys = Keys(tokens.lexemes, trie.vocabulary, form)
        self.first_node = ints(0)
        self.hints = ints(0)

    def update(self) -> None:
        """Catch up with the lexemes that the tokenizer has added."""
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
        """Return the node's 31-bit filter of child keys, folded into bits 1 to 14 of a hint."""
        bits = self.trie.child_keys(node)
        return ((bits | bits >> 14 | bits >> 28) & 0x3FFF) << 1

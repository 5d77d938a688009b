"""Finds every occurrence of every entry in the trie. Which of them count is decided later."""

from ner_rules.engine.trie import Keys, Trie
from ner_rules.text.arrays import grown, ints
from ner_rules.text.flags import NEW_PARAGRAPH, TOUCHES, WRAPPED
from ner_rules.text.tokens import Tokens


class Hits:
    """Hit `n` is the trie's entry `entry[n]`, on the tokens from `start[n]` up to `end[n]`."""

    def __init__(self, trie: Trie, tokens: Tokens) -> None:
        self.trie = trie
        self.tokens = tokens
        self.forms = [_Form(trie, tokens, form) for form in sorted(trie.forms)]
        self.count = 0
        self.start = ints(64)
        self.end = ints(64)
        self.entry = ints(64)

    def find(self) -> None:
        tokens = self.tokens
        self.count = 0
        for form in self.forms:
            form.update()
            for start in range(tokens.count):
                node = form.first_node[tokens.lexeme[start]]
                if node >= 0:
                    self._follow(form, node, start, start + 1)
                if tokens.flags[start] & WRAPPED:
                    self._follow_unwrapped(form, form.keys.form, start, start)

    def _follow(self, form: "_Form", node: int, start: int, token: int) -> None:
        """Go on from `node`, which the tokens from `start` up to `token` have led to."""
        trie = self.trie
        tokens = self.tokens
        while node >= 0:
            entry = trie.first_entry[node]
            while entry >= 0:
                self._record(entry, start, token)
                entry = trie.next_entry[entry]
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

    def _record(self, entry: int, start: int, end: int) -> None:
        for token in range(start + 1, start + 1 + self.trie.tight[entry]):
            if not self.tokens.flags[token] & TOUCHES:
                return
        if self.count == len(self.entry):
            self.start = grown(self.start, 2 * self.count)
            self.end = grown(self.end, 2 * self.count)
            self.entry = grown(self.entry, 2 * self.count)
        self.start[self.count] = start
        self.end[self.count] = end
        self.entry[self.count] = entry
        self.count += 1


class _Form:
    """Keeps each lexeme's first step in the trie, so that most tokens cost one array read."""

    def __init__(self, trie: Trie, tokens: Tokens, form: int) -> None:
        self.trie = trie
        self.keys = Keys(tokens.lexemes, trie.vocabulary, form)
        self.first_node = ints(0)

    def update(self) -> None:
        keys = self.keys
        known = keys.known
        if known == keys.lexemes.count:
            return
        keys.update(False)
        if len(self.first_node) < len(keys.of):
            self.first_node = grown(self.first_node, len(keys.of))
        for lexeme in range(known, keys.known):
            self.first_node[lexeme] = self.trie.child(keys.form, keys.of[lexeme], 0)

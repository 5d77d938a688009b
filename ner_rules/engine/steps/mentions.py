"""What the document steps share: each word's case and caseless key, and a trie of the names in the text.

`keys` and `cases` are indexed by lexeme, and last from text to text. The trie is over caseless keys, and each step
clears and fills it. At a node that ends a name, `entity` holds the entity that the name came from. `model` holds the
name's first token in the text, or -1 for a name that was made up, such as initials.
"""

from ner_rules.engine.constants import CAPITALISED, LOWER, UNCASED, UPPER
from ner_rules.engine.gazetteers.hits import Hits
from ner_rules.structures.arrays import grown, ints
from ner_rules.structures.hash_tables import PairMap, Strings
from ner_rules.text.folding import caseless
from ner_rules.text.segmenter.lines import Lines

LONGEST_NAME = 32  # tokens; it keeps a look-up from every token linear
ONE = 1  # of 64 bits when compiled


class Mentions:
    """The trie of names, with the caseless keys that it is built on."""

    def __init__(self, hits: Hits, lines: Lines) -> None:
        self.hits = hits
        self.lines = lines
        self.tokens = hits.tokens
        self.spellings = Strings()
        self.keys = ints(256, -1)  # by lexeme
        self.cases = ints(256)
        self.children = PairMap()
        self.openers = 0  # a filter of 64 bits for the keys with which names start
        self.node_count = 1
        self.entity = ints(64)
        self.model = ints(64)

    def key(self, token: int) -> int:
        lexeme = self.tokens.lexeme[token]
        if lexeme >= len(self.keys) or self.keys[lexeme] < 0:
            self._learn(lexeme)
        return self.keys[lexeme]

    def case(self, token: int) -> int:
        """Return UNCASED, LOWER, CAPITALISED or UPPER."""
        lexeme = self.tokens.lexeme[token]
        if lexeme >= len(self.keys) or self.keys[lexeme] < 0:
            self._learn(lexeme)
        return self.cases[lexeme]

    def key_of(self, word: str) -> int:
        return self.spellings.add(word.lower() if word.isascii() and "`" not in word else caseless(word))

    def next_start(self, token: int) -> int:
        """Return the first token from this one on with which a name in the trie starts, or the number of tokens."""
        while token < self.tokens.count:
            key = self.key(token)
            if self.openers >> (key & 63) & 1 and self.children.get(0, key) >= 0:
                break
            token += 1
        return token

    def clear(self) -> None:
        if self.node_count > 1:
            self.children.clear()
            self.openers = 0
            self.node_count = 1

    def add(self, start: int, end: int, entity: int) -> int:
        """Add a name and return its node, or 0 if the name is too long. The first entity to claim a node keeps it."""
        if end - start > LONGEST_NAME:
            return 0
        node = 0
        for token in range(start, end):
            node = self.child(node, self.key(token))
        if self.entity[node] == 0:
            self.entity[node] = entity
            self.model[node] = start
        return node

    def child(self, node: int, key: int) -> int:
        """Return the node that a key leads to, adding it if it is new."""
        child = self.children.get(node, key)
        if child < 0:
            child = self.node_count
            self.node_count += 1
            if child == len(self.entity):
                self.entity = grown(self.entity, 2 * child)
                self.model = grown(self.model, 2 * child)
            self.entity[child] = 0
            self.model[child] = -1
            self.children.put(node, key, child)
            if node == 0:
                self.openers |= ONE << (key & 63)
        return child

    def _learn(self, lexeme: int) -> None:
        if lexeme >= len(self.keys):
            self.keys = grown(self.keys, 2 * lexeme, -1)
            self.cases = grown(self.cases, 2 * lexeme)
        word = self.tokens.lexemes.string(lexeme)
        self.keys[lexeme] = self.key_of(word)
        first = word[0]
        self.cases[lexeme] = (
            LOWER
            if first.islower()
            else UPPER
            if word.isupper()
            else CAPITALISED
            if first.isupper() or first.istitle()
            else UNCASED
        )

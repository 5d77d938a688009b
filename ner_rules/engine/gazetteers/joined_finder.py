"""Finds gazetteer entries whether their words are parted by a hyphen, a space or nothing.

So `health care` matches `health-care` and `healthcare`. The text's tokens and a `JoinedIndex` go in, and loose hits are
added to `Hits`. The finder walks a trie of the prefixes that texts have reached so far, which it builds as it goes;
`prefixes` holds the string of each node, and node 0 is the root.
"""

from ner_rules.engine.compile.joined_index import JoinedIndex, joined
from ner_rules.engine.compile.trie import FORMS
from ner_rules.engine.constants import JOINED, STEMMED
from ner_rules.engine.gazetteers.hits import Hits
from ner_rules.structures.hash_tables import PairMap
from ner_rules.text.tokenizer.flags import NEW_PARAGRAPH

MOST_STEPS = 500_000  # cached transitions; past this they are forgotten, which costs only time


class JoinedFinder:
    """Adds the hits of a gazetteer that is matched with `joined`."""

    def __init__(self, index: JoinedIndex, hits: Hits) -> None:
        self.index = index
        self.fold, self.normal = FORMS[index.form], index.normaliser()
        self.hits = hits
        self.tokens = hits.tokens
        self._forget()

    def _forget(self) -> None:
        self.prefixes = [""]
        self.children = PairMap()  # from a node and a lexeme; 0 where no entry continues with the lexeme
        self.matches = PairMap()  # from the same, to twice the entry that ends there, plus 1 if it was stemmed

    def find(self) -> None:
        if self.children.count > MOST_STEPS:
            self._forget()
        tokens = self.tokens
        for start in range(tokens.count):
            node, token = 0, start
            while True:
                lexeme = tokens.lexeme[token]
                child = self.children.get(node, lexeme)
                if child < 0:
                    child = self._learn(node, lexeme)
                match = self.matches.get(node, lexeme)
                if match >= 0:
                    self.hits.record_loose(match >> 1, start, token + 1, STEMMED if match & 1 else JOINED)
                token += 1
                is_repeated_hyphen = child == node and token > start + 2 and tokens.lexeme[token - 2] == lexeme
                if child == 0 or is_repeated_hyphen or tokens.flags[token] & NEW_PARAGRAPH:
                    break
                node = child

    def _learn(self, node: int, lexeme: int) -> int:
        """Work out and cache the transition from a node over a lexeme, and return the child."""
        index, prefix = self.index, self.prefixes[node]
        spelling = self.tokens.lexemes.string(lexeme)
        word = self.fold(spelling)
        key = joined(prefix, word)
        if (entry := index.entries.get(key)) >= 0:
            self.matches.put(node, lexeme, 2 * entry)
        elif index.stem and (entry := index.stemmed.get(joined(prefix, self.normal(spelling)))) >= 0:
            self.matches.put(node, lexeme, 2 * entry + 1)
        child = 0
        if word == "-" and node:
            child = node
        elif index.entries.has_prefix(key):
            child = len(self.prefixes)
            self.prefixes.append(key)
        self.children.put(node, lexeme, child)
        return child

"""Matches entries whatever parts their words: a hyphen, a space or nothing, as in `health-care` and `healthcare`."""

from ner_rules.engine.compile.joined_index import JoinedIndex, joined
from ner_rules.engine.constants import JOINED, STEMMED
from ner_rules.engine.gazetteers.hits import Hits
from ner_rules.structures.hash_tables import PairMap
from ner_rules.text.tokenizer.flags import NEW_PARAGRAPH

MOST_STEPS = 500_000  # remembered; past this they are forgotten, which costs only time


class JoinedFinder:
    """Walks a trie of the prefixes that the text has reached, which it builds as it goes. Its root is node 0."""

    def __init__(self, index: JoinedIndex, hits: Hits) -> None:
        self.index = index
        self.hits = hits
        self.tokens = hits.tokens
        self._forget()

    def _forget(self) -> None:
        self.prefixes = [""]
        self.children = PairMap()  # from a node and a lexeme; 0 where no entry goes on so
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
        index, prefix = self.index, self.prefixes[node]
        word = index.fold(self.tokens.lexemes.string(lexeme))
        key = joined(prefix, word)
        if key in index.entries:
            self.matches.put(node, lexeme, 2 * index.entries[key])
        elif index.stem is not None and (stemmed := joined(prefix, index.stem(word))) in index.stemmed:
            self.matches.put(node, lexeme, 2 * index.stemmed[stemmed] + 1)
        child = 0
        if word == "-" and node:
            child = node
        elif index.can_start(key):
            child = len(self.prefixes)
            self.prefixes.append(key)
        self.children.put(node, lexeme, child)
        return child

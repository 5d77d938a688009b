"""Indexes a gazetteer's entries for stemmed, fuzzy and reordered matching.

The entries' phrases go in, and `gazetteers/loose_finder.py` reads the result. `children` is a trie over the keys of
normalised words, and `entries` maps a node to the first entry that ends there. Phrases, for `stem` and `fuzzy`, start
at node 0. Sorted bags of words, for `reorder` (after ProMiner), start at node 1. `digests` holds each bag's hash and
size, so that most look-ups need no sorting.
"""

from typing import Any

from ner_rules.engine.compile.loose_words import Words
from ner_rules.engine.compile.speller import Speller
from ner_rules.engine.constants import NUMBER
from ner_rules.packs.gazetteer import Gazetteer
from ner_rules.structures.hash_tables import PairMap, Strings
from ner_rules.text.language import Language
from ner_rules.text.tokenizer.flags import GLUED
from ner_rules.text.tokenizer.tokens import Tokens

LONGEST_BAG = 12  # words
_BAGS = 1  # their root
_STORED = (
    *("gazetteer_id", "form", "stem", "fillers", "most_edits", "has_phrases", "has_bags"),
    *("vocabulary", "children", "entries", "digests", "speller"),
)


def mixed(digest: int, element: int) -> int:
    """Add an element to a hash that does not depend on the order of its elements."""
    spread = element + 1
    spread = spread * 0x4F6CDD1D >> 7 & 0xFFFFF
    return (digest + spread * (spread | 1 << 10)) & 0x3FFFFFFF


class Index:
    """The loose index of a gazetteer's entries in a single form (see `trie.FORMS`). `phrases` is by trie entry."""

    def __init__(
        self, gazetteer: Gazetteer, gazetteer_id: int, form: int, phrases: dict[int, str], language: Language
    ) -> None:
        self.gazetteer_id = gazetteer_id
        self.form = form
        self.stem = gazetteer.stem
        self.fillers = language.fillers
        self.most_edits = gazetteer.fuzzy
        self.has_phrases = bool(gazetteer.stem or gazetteer.fuzzy)
        self.has_bags = gazetteer.reorder
        self.vocabulary = Strings()
        self.children = PairMap()
        self.entries = PairMap()
        self.digests = PairMap()
        tokens = Tokens()
        words = Words(tokens, self.vocabulary, form, self.stem, self.fillers, True)
        for entry, phrase in phrases.items():
            tokens.scan(phrase)
            if self.has_phrases:
                self._add_phrase(tokens, words, entry)
            if self.has_bags and "(" not in phrase:  # brackets hold a remark or a locant, which cannot move
                self._add_bag(tokens, words, entry)
        spellings = (words.fold(tokens.lexemes.string(lexeme)) for lexeme in range(tokens.lexemes.count))
        self.speller = Speller({*spellings}, self.most_edits, language) if self.most_edits else None

    def __getstate__(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in _STORED}

    def entry_with(self, bag: list[int]) -> int:
        """Return the first entry that has just these words, in any order, or -1."""
        node = _BAGS
        for element in sorted(bag):
            node = self.children.get(node, element)
            if node < 0:
                return -1
        return self.entries.get(node, 0)

    def _child(self, node: int, edge: int) -> int:
        """Return the node that an edge leads to, adding it if it is missing."""
        if self.children.get(node, edge) < 0:
            self.children.put(node, edge, _BAGS + 1 + self.children.count)
        return self.children.get(node, edge)

    def _add_entry(self, node: int, entry: int) -> None:
        if self.entries.get(node, 0) < 0:
            self.entries.put(node, 0, entry)

    def _add_phrase(self, tokens: Tokens, words: Words, entry: int) -> None:
        node = 0
        for token in range(tokens.count):
            node = self._child(node, 2 * words.key(token) + (1 if tokens.flags[token] & GLUED else 0))
        self._add_entry(node, entry)

    def _add_bag(self, tokens: Tokens, words: Words, entry: int) -> None:
        bag = []
        digest = 0
        previous = -1
        for token in range(tokens.count):
            if words.role(token) <= NUMBER:
                element = words.element(token, previous)
                bag.append(element)
                digest = mixed(digest, element)
                previous = token
        # Without its small words, `Down's` or `The Who` would be a common word.
        is_one_word = len(bag) == tokens.count == 1 and words.role(0) != NUMBER
        if is_one_word or 1 < len(bag) <= LONGEST_BAG:
            node = _BAGS
            for element in sorted(bag):
                node = self._child(node, element)
            self._add_entry(node, entry)
            if self.digests.get(digest, len(bag)) < 0:
                self.digests.put(digest, len(bag), 0)

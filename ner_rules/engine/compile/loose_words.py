"""Normalises words for loose matching, once for each distinct spelling (lexeme).

A token goes in, and the number of its folded and stemmed word (its key) comes out. The arrays are indexed by lexeme.
`keys` holds the key in a phrase, or -2 until it is known; `bag_keys` the key in a bag of words, where `II` is `2`; and
`roles` whether the word is content, a number or a filler.
"""

from ner_rules.engine.compile.trie import FORMS
from ner_rules.engine.constants import COMMA, CONTENT, FILLER, NUMBER, POSSESSIVE
from ner_rules.structures.arrays import grown, ints
from ner_rules.structures.hash_tables import Strings
from ner_rules.text.folding import fold
from ner_rules.text.stems import keeps_its_ending, singular_acronym, spelt_out, stemmer
from ner_rules.text.tokenizer.flags import TOUCHES
from ner_rules.text.tokenizer.tokens import Tokens

_ROLES = {"-": FILLER, "'": FILLER, ",": COMMA, "s": POSSESSIVE}


class Words:
    """The keys of a tokenizer's lexemes in a loose index's vocabulary.

    If `learns` is set, new words enter the vocabulary; otherwise an unknown word has the key -1.
    """

    def __init__(
        self,
        tokens: Tokens,
        vocabulary: Strings,
        form: int,
        stem: str | None,
        fillers: tuple[str, ...],
        learns: bool,
    ) -> None:
        self.tokens = tokens
        self.vocabulary = vocabulary
        self.learns = learns
        self.role_of = dict.fromkeys(fillers, FILLER) | _ROLES
        self.fold = FORMS[form]
        self.stem = stemmer(stem)
        self.stems_acronyms = stem is not None
        self.keys = ints(256, -2)  # by lexeme
        self.bag_keys = ints(256)
        self.roles = ints(256)

    def key(self, token: int) -> int:
        lexeme = self.tokens.lexeme[token]
        if lexeme >= len(self.keys) or self.keys[lexeme] == -2:
            self._learn(lexeme)
        return self.keys[lexeme]

    def role(self, token: int) -> int:
        """Return CONTENT, NUMBER, FILLER or COMMA. An `s` is a filler only after an apostrophe."""
        self.key(token)
        role = self.roles[self.tokens.lexeme[token]]
        if role != POSSESSIVE:
            return role
        follows_apostrophe = (
            token and self.tokens.flags[token] & TOUCHES and self.tokens.slice(token - 1, token) in "'’"
        )
        return FILLER if follows_apostrophe else CONTENT

    def element(self, token: int, previous: int) -> int:
        """Return the key that a token adds to a bag, or -1. A number is tied to the word before it, so both move."""
        key = self.bag_keys[self.tokens.lexeme[token]]
        if key >= 0 and previous >= 0 and self.roles[self.tokens.lexeme[token]] == NUMBER:
            tie = self.bag_keys[self.tokens.lexeme[previous]]
            return self.number(f"{tie} {key}")
        return key

    def normal(self, spelling: str) -> str:
        """Return a word folded and stemmed."""
        word = singular_acronym(spelling) if self.stems_acronyms else spelling
        return self.fold(word) if keeps_its_ending(word) else self.stem(self.fold(word))

    def number(self, word: str) -> int:
        """Return the key of a normalised word."""
        return self.vocabulary.add(word) if self.learns else self.vocabulary.find(word)

    def _learn(self, lexeme: int) -> None:
        if lexeme >= len(self.keys):
            self.keys = grown(self.keys, 2 * lexeme, -2)
            self.bag_keys = grown(self.bag_keys, 2 * lexeme)
            self.roles = grown(self.roles, 2 * lexeme)
        spelling = self.tokens.lexemes.string(lexeme)
        word = fold(spelling)
        variant = spelt_out(word) if len(word) <= 4 else None
        self.keys[lexeme] = self.number(self.normal(spelling))
        self.bag_keys[lexeme] = self.number(self.normal(variant)) if variant else self.keys[lexeme]
        self.roles[lexeme] = NUMBER if (variant or word).isdecimal() else self.role_of.get(word, CONTENT)

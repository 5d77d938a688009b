"""Looks up the traits of a token, such as being a comma or an abbreviation.

A token's index goes in, with bits from `traits.py` to test. The bits are worked out once for each distinct spelling,
and kept in `by_lexeme`, where -1 means that they are not known yet.
"""

from ner_rules.structures.arrays import grown, ints
from ner_rules.text.segmenter.traits import CONTINUES, TITLE_CASE, traits_of
from ner_rules.text.tokenizer.flags import TOUCHES
from ner_rules.text.tokenizer.tokens import Tokens


class TokenTraits:
    """The traits of the tokens scanned last."""

    def __init__(self, tokens: Tokens, listed: dict[str, int]) -> None:
        self.tokens = tokens
        self.listed = listed
        self.by_lexeme = ints(256, -1)

    def has(self, token: int, traits: int) -> bool:
        """Does the token exist, and have any of these traits?"""
        if token < 0 or token >= self.tokens.count:
            return False
        lexeme = self.tokens.lexeme[token]
        if lexeme >= len(self.by_lexeme) or self.by_lexeme[lexeme] < 0:
            self._learn(lexeme)
        return self.by_lexeme[lexeme] & traits != 0

    def touching(self, token: int, kinds: int) -> bool:
        """Does the token exist, touch the token before it, and have any of these flags?"""
        if token >= self.tokens.count:
            return False
        return self.tokens.flags[token] & TOUCHES != 0 and self.tokens.flags[token] & kinds != 0

    def length(self, token: int) -> int:
        return self.tokens.end[token] - self.tokens.start[token]

    def character(self, token: int) -> int:
        """Return the code of the token's first character, or 0 if there is no such token."""
        return ord(self.tokens.text[self.tokens.start[token]]) if 0 <= token < self.tokens.count else 0

    def _learn(self, lexeme: int) -> None:
        if lexeme >= len(self.by_lexeme):
            self.by_lexeme = grown(self.by_lexeme, 2 * lexeme, -1)
        word = self.tokens.lexemes.string(lexeme)
        if len(word) == 1 or word in self.listed or not word.isascii():
            self.by_lexeme[lexeme] = traits_of(word, self.listed)
        elif "a" <= word[0] <= "z":
            self.by_lexeme[lexeme] = CONTINUES
        else:
            self.by_lexeme[lexeme] = TITLE_CASE if "a" <= word[1] <= "z" else 0

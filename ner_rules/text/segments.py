"""Groups tokens into words and sentences, by setting their flags."""

from ner_rules.text.arrays import grown, ints
from ner_rules.text.flags import (
    DIGITS,
    FIRST,
    GLUED,
    LETTERS,
    NEW_PARAGRAPH,
    NEW_SENTENCE,
    NEW_WORD,
    PUNCTUATION,
    TOUCHES,
    WRAPPED,
)
from ner_rules.text.tokens import Tokens
from ner_rules.text.traits import (
    ABBREVIATION,
    APOSTROPHE,
    CAPITAL,
    CLOSER,
    COMMA,
    CONTINUES,
    DOT,
    JOINER,
    LETTER_S,
    LISTED,
    NUMBERING,
    ONE_LETTER,
    OPENER,
    PREFIX,
    STOP,
    WIDE_STOP,
    traits_of,
)


class Segmenter:
    def __init__(self, tokens: Tokens, no_break_after: frozenset[str] = frozenset()) -> None:
        self.tokens = tokens
        self.no_break_after = no_break_after
        self.traits = ints(256)
        self.known = 0

    def mark(self) -> None:
        """Set NEW_WORD, NEW_SENTENCE and FIRST on the tokens scanned last."""
        self._learn_new_lexemes()
        tokens = self.tokens
        token = 0
        while token < tokens.count:
            tokens.flags[token] |= NEW_WORD
            token = self._end_of_word(token)
        awaiting_first = False
        for token in range(tokens.count):
            if tokens.flags[token] & (NEW_PARAGRAPH | NEW_SENTENCE):
                tokens.flags[token] |= NEW_SENTENCE
                awaiting_first = True
            if tokens.flags[token] & PUNCTUATION:
                if self._has(token, STOP):
                    self._break_after(token)
            elif awaiting_first:
                tokens.flags[token] |= FIRST
                awaiting_first = False

    def is_initial(self, token: int) -> bool:
        """Is this token a capital letter, and the next a dot that touches it?"""
        return self._has(token, CAPITAL) and self._touching(token + 1, PUNCTUATION) and self._has(token + 1, DOT)

    def _learn_new_lexemes(self) -> None:
        lexemes = self.tokens.lexemes
        if lexemes.count > len(self.traits):
            self.traits = grown(self.traits, 2 * lexemes.count)
        for lexeme in range(self.known, lexemes.count):
            word = lexemes.string(lexeme)
            if len(word) > 1 and word not in LISTED and word not in self.no_break_after and word.isascii():
                self.traits[lexeme] = CONTINUES if "a" <= word[0] <= "z" else 0
            else:
                self.traits[lexeme] = traits_of(word, self.no_break_after)
        self.known = lexemes.count

    def _has(self, token: int, traits: int) -> bool:
        return 0 <= token < self.tokens.count and self.traits[self.tokens.lexeme[token]] & traits != 0

    def _touching(self, token: int, kinds: int) -> bool:
        flags = self.tokens.flags[token]
        return flags & TOUCHES != 0 and flags & kinds != 0

    def _end_of_word(self, first: int) -> int:
        if not self.tokens.flags[first] & (LETTERS | DIGITS):
            return first + 2 if self._is_possessive(first) else first + 1
        token = first + 1
        while self.tokens.flags[token] & TOUCHES:
            if self.tokens.flags[token] & GLUED:
                token += 1
            elif self._wraps(token) or (self._touching(token + 1, LETTERS | DIGITS) and self._joins(token)):
                token += 2
            elif token - first > 2 and self._closes_acronym(token):
                return token + 1
            else:
                break
        return token

    def _wraps(self, hyphen: int) -> bool:
        """Before a capital, a hyphen at a line end is as often a dash, as in `Thanks-` above a name."""
        return self.tokens.flags[hyphen - 1] & WRAPPED != 0 and self._has(hyphen + 1, CONTINUES)

    def _joins(self, token: int) -> bool:
        if not self._has(token, COMMA):
            return self._has(token, JOINER) and not self._is_possessive(token)
        return 0 < self._digits(token - 1) <= 3 and self._digits(token + 1) == 3

    def _digits(self, token: int) -> int:
        return self.tokens.end[token] - self.tokens.start[token] if self.tokens.flags[token] & DIGITS else 0

    def _is_possessive(self, token: int) -> bool:
        return (
            self._has(token, APOSTROPHE)
            and self._has(token + 1, LETTER_S)
            and self._touching(token + 1, LETTERS)
            and not self.tokens.flags[token + 2] & GLUED
        )

    def _closes_acronym(self, token: int) -> bool:
        """Is this the last dot of `U.S.` or `Ph.D.`?"""
        return self._has(token, DOT) and self._has(token - 1, ONE_LETTER) and self._has(token - 2, DOT)

    def _break_after(self, stop: int) -> None:
        flags = self.tokens.flags
        following = stop + 1
        while self._touching(following, PUNCTUATION) and self._has(following, CLOSER):
            following += 1
        if self._has(following, STOP) or not flags[following] & NEW_WORD:
            return
        if not self._has(stop, WIDE_STOP):
            if flags[following] & TOUCHES or self._has(following, CONTINUES):
                return
            if following == stop + 1 and self._has(stop, DOT) and self._abbreviates(stop):
                return
        flags[following] |= NEW_SENTENCE

    def _abbreviates(self, dot: int) -> bool:
        """Does this dot belong to the word before it, with the sentence going on?"""
        if not self.tokens.flags[dot] & TOUCHES:
            return False
        if self._has(dot - 1, PREFIX):
            return True
        if self._has(dot - 1, NUMBERING) and self.tokens.flags[dot + 1] & DIGITS:
            return True
        # The capital of an initial stands alone, or after a hyphen as in `J.-P.`; that of `3M.` does not.
        initial = self._has(dot - 1, CAPITAL) and not (
            self.tokens.flags[dot - 1] & GLUED or self._has(dot - 2, APOSTROPHE)
        )
        shortened = initial or self._has(dot - 1, ABBREVIATION) or not self.tokens.flags[dot] & NEW_WORD
        return shortened and not self._has(dot + 1, OPENER)

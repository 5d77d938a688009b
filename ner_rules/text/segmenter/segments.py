"""Groups tokens into words and sentences.

The tokens of a text go in, and the result is written to their `flags`: NEW_WORD on a word's first token, NEW_SENTENCE
on a sentence's, and FIRST on a sentence's first token that is not punctuation. Lines and numbers are marked before
that, by `lines.py` and `numbers.py`.
"""

from ner_rules.text.language import Language, english
from ner_rules.text.segmenter.lines import Lines
from ner_rules.text.segmenter.numbers import Numbers
from ner_rules.text.segmenter.token_traits import TokenTraits
from ner_rules.text.segmenter.traits import (
    ABBREVIATION,
    APOSTROPHE,
    CAPITAL,
    CLOSER,
    COLON,
    COMMA,
    CONTINUES,
    DOT,
    ELIDED,
    JOINER,
    LETTER_S,
    NUMBERING,
    ONE_LETTER,
    OPENER,
    PREFIX,
    STOP,
    TITLE_CASE,
    WIDE_STOP,
    listed_traits,
)
from ner_rules.text.tokenizer.flags import (
    DIGITS,
    ENTRY_DOT,
    FIRST,
    GLUED,
    HARD_BREAK,
    IN_NUMBER,
    LAID_OUT,
    LETTERS,
    NEW_SENTENCE,
    NEW_WORD,
    PUNCTUATION,
    TOUCHES,
    WRAPPED,
)
from ner_rules.text.tokenizer.tokens import Tokens


class Segmenter:
    """Marks the text that `tokens` scanned last.

    `language` is by default English. `no_break_after` holds more abbreviations whose dot never ends a sentence, and
    `line_breaks` is the mode of `Lines`.
    """

    def __init__(
        self,
        tokens: Tokens,
        language: Language | None = None,
        no_break_after: frozenset[str] = frozenset(),
        line_breaks: str = "auto",
    ) -> None:
        language = language or english()
        self.tokens = tokens
        self.has_dotted_ordinals = language.ordinal_mark == "dot"
        self.traits = TokenTraits(tokens, listed_traits(language, no_break_after))
        self.lines = Lines(self.traits, line_breaks)
        self.numbers = Numbers(self.traits)

    def lay_out(self) -> None:
        """Mark the lines and numbers of the tokens scanned last, unless that is done."""
        if not self.tokens.flags[self.tokens.count] & LAID_OUT:
            self.tokens.flags[self.tokens.count] |= LAID_OUT
            self.lines.mark()
            self.numbers.mark()

    def mark(self) -> None:
        """Mark the lines, numbers, words and sentences of the tokens scanned last."""
        self.lay_out()
        tokens = self.tokens
        token = 0
        while token < tokens.count:
            tokens.flags[token] |= NEW_WORD
            token = self._end_of_word(token)
        awaiting_first = False
        for token in range(tokens.count):
            if tokens.flags[token] & (HARD_BREAK | NEW_SENTENCE):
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
        return (
            token >= 0
            and self._touching(token + 1, PUNCTUATION)
            and self._has(token, CAPITAL)
            and self._has(token + 1, DOT)
        )

    def _has(self, token: int, traits: int) -> bool:
        return self.traits.has(token, traits)

    def _touching(self, token: int, kinds: int) -> bool:
        flags = self.tokens.flags[token]
        return flags & TOUCHES != 0 and flags & kinds != 0

    def _end_of_word(self, first: int) -> int:
        if not self.tokens.flags[first] & (LETTERS | DIGITS):
            return first + 2 if self._is_possessive(first) else first + 1
        token = first + 1
        if self.tokens.flags[token] & TOUCHES and self._is_elided(first):
            return first + 2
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

    def _is_elided(self, token: int) -> bool:
        """Is this the `l` of `l'Europe`?"""
        return self._has(token + 1, APOSTROPHE) and self._has(token, ELIDED)

    def _wraps(self, hyphen: int) -> bool:
        """Is this the hyphen of a word that is wrapped onto the next line?"""
        return self.tokens.flags[hyphen - 1] & WRAPPED != 0 and not self.tokens.flags[hyphen + 1] & HARD_BREAK

    def _joins(self, token: int) -> bool:
        """Does this mark hold a word together, as in `1,000`, `a.b` or `well-known`?"""
        if self._has(token, COMMA):
            return 0 < self._digits(token - 1) <= 3 and self._digits(token + 1) == 3
        if self._has(token, DOT):
            return not self._lacks_space(token)
        return self._has(token, JOINER) and not self._is_possessive(token)

    def _lacks_space(self, dot: int) -> bool:
        """Does this dot end a word, as in `Dr.Baxter`, `clear.No` and `Fig.3`, and not join as in `java.util.List`?"""
        flags, traits = self.tokens.flags, self.traits
        if flags[dot + 1] & DIGITS:
            return (
                self._has(dot - 1, NUMBERING | ABBREVIATION)
                and not flags[dot - 1] & GLUED
                and traits.length(dot - 1) > 1
            )
        if traits.length(dot - 1) == 1 and flags[dot - 1] & LETTERS:  # J.Smith, but M.Sc
            return self._has(dot - 1, CAPITAL) and self._has(dot + 1, TITLE_CASE) and traits.length(dot + 1) > 2
        if self._has(dot - 1, PREFIX):
            return self._has(dot + 1, TITLE_CASE | CAPITAL)
        is_pronoun = traits.character(dot + 1) == ord("I") and traits.length(dot + 1) == 1
        if not self._has(dot + 1, TITLE_CASE) and not (is_pronoun and self._has(dot - 1, CONTINUES)):
            return False
        after = traits.character(dot + 2) if flags[dot + 2] & TOUCHES else 0
        before = traits.character(dot - 2) if flags[dot - 1] & TOUCHES else 0
        in_path = before in (ord("/"), ord("@"), ord("_")) or (before == ord(".") and not flags[dot - 1] & NEW_WORD)
        goes_on = after in (ord("("), ord("/"), ord("@"), ord("_")) or (
            after == ord(".") and self._touching(dot + 3, LETTERS) and self._has(dot + 3, CONTINUES)
        )
        return not in_path and not goes_on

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
        """Start a new sentence after this stop and any closing quotes or brackets, if the stop ends a sentence."""
        flags = self.tokens.flags
        following = stop + 1
        while self._touching(following, PUNCTUATION) and self._has(following, CLOSER):
            following += 1
        if self._has(following, STOP) or flags[following] & (NEW_WORD | IN_NUMBER) != NEW_WORD:
            return
        if not self._has(stop, WIDE_STOP):
            is_glued = flags[following] & TOUCHES != 0
            opens = flags[stop] & TOUCHES != 0 and self._has(following, TITLE_CASE | CAPITAL)
            if (is_glued and not opens) or self._has(following, CONTINUES):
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
        # The capital of an initial stands alone, or after a hyphen as in `J.-P.`; the M of `3M.` does not.
        initial = self._has(dot - 1, CAPITAL) and not (
            self.tokens.flags[dot - 1] & GLUED or self._has(dot - 2, APOSTROPHE)
        )
        is_in_word = self.tokens.flags[dot] & (NEW_WORD | ENTRY_DOT) != NEW_WORD
        shortened = initial or is_in_word or self._has(dot - 1, ABBREVIATION) or self._is_ordinal(dot - 1)
        return shortened and not self._has(dot + 1, OPENER)

    def _is_ordinal(self, token: int) -> bool:
        """May these digits be an ordinal by the dot after them, as in `3. Mai` and `1.-3. Mai`, but not `2:1.`?"""
        if not self.has_dotted_ordinals or not 0 < self._digits(token) <= 3:
            return False
        flags = self.tokens.flags[token]
        return not flags & (GLUED | IN_NUMBER) and not (flags & TOUCHES and self._has(token - 1, COLON))

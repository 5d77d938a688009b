"""Keeps spans from holding a fragment of a number, a unit or a word.

A match's first and last tokens go in. A rule's match is widened to the whole by `start_of` and `end_of`, as far as a
level from `widening.py` allows. A gazetteer hit is dropped instead, if `is_fragment` says so. Both read the flags
IN_NUMBER and IN_AMOUNT, which `numbers.py` sets.
"""

from ner_rules.text.segmenter.segments import Segmenter
from ner_rules.text.segmenter.traits import (
    APOSTROPHE,
    CAPITAL,
    CLITIC,
    DECIMAL_MARK,
    DOT,
    GROUP_MARK,
    MULTIPLIER,
    ONE_LETTER,
    PER_UNIT,
    SUPERSCRIPT,
    TIMES,
)
from ner_rules.text.segmenter.widening import TO_AMOUNT, TO_UNIT
from ner_rules.text.tokenizer.characters import WIDE
from ner_rules.text.tokenizer.flags import (
    DIGITS,
    GLUED,
    HARD_BREAK,
    IN_AMOUNT,
    IN_NUMBER,
    LETTERS,
    NEW_COLUMN,
    PUNCTUATION,
    TOUCHES,
)

LONGEST_NUMBER = 64  # tokens; it keeps the work on a run of digits and commas linear


class Fragments:
    """Tests and widens the edges of matches in the segmenter's current text."""

    def __init__(self, segmenter: Segmenter) -> None:
        self.segmenter = segmenter
        self.tokens = segmenter.tokens
        self.traits = segmenter.traits

    def start_of(self, start: int, level: int) -> int:
        """Return where a match starts once it has the whole of its first number."""
        limit = start - LONGEST_NUMBER
        while self.tokens.flags[start] & _bound(level) and start > limit:
            start -= 1
        return start

    def end_of(self, start: int, end: int, level: int) -> int:
        """Return where a match ends once it has the whole of its last number or unit."""
        tokens, limit = self.tokens, end + LONGEST_NUMBER
        while tokens.flags[end] & _bound(level) and end < limit:
            end += 1
        if level < TO_UNIT or tokens.flags[end] & (HARD_BREAK | NEW_COLUMN):
            return end
        if tokens.flags[end - 1] & DIGITS and self.traits.has(end, MULTIPLIER):
            return end + 1
        whole = self._end_of_unit(end) if tokens.flags[end] & TOUCHES else end
        return whole if whole > end and self._ends_in_unit(start, end) else end

    def is_fragment(self, start: int, end: int) -> bool:
        """Is this a part of a number, a unit or a word, as `5` is of `2.5`, `mg` of `5 mg/kg` and `Don` of `Don't`?"""
        tokens = self.tokens
        if tokens.flags[start] & TOUCHES and tokens.flags[start - 1] & TOUCHES and self._cuts_word_before(start):
            return True
        is_followed = tokens.flags[end] & TOUCHES != 0 and (
            tokens.flags[end + 1] & TOUCHES != 0 or tokens.narrow[tokens.start[end]] == ord("#")
        )
        if is_followed and self._cuts_word_after(start, end):
            return True
        if not self._may_be_in_number(start) and not self._may_be_in_number(end) and not self._may_go_on(end):
            return False
        self.segmenter.lay_out()
        return tokens.flags[start] & IN_NUMBER != 0 or self.end_of(start, end, TO_UNIT) > end

    def _may_be_in_number(self, place: int) -> bool:
        """Could `place` lie inside a number? This quick test spares most texts the search for lines and numbers."""
        before, after = self.tokens.flags[place - 1] if place else 0, self.tokens.flags[place]
        if not (before | after) & DIGITS or not place:
            return False
        if before & after & DIGITS:
            return True
        other = place - 1 if after & DIGITS else place
        if (before | after) & LETTERS:
            return self.traits.length(other) == 1  # the `e` or `x` before an exponent
        return self.traits.has(other, DECIMAL_MARK | GROUP_MARK | SUPERSCRIPT | TIMES) or self.traits.character(
            other
        ) == ord("^")

    def _may_go_on(self, end: int) -> bool:
        """Could a multiplier or the rest of a unit follow at `end`?"""
        if self.tokens.flags[end - 1] & DIGITS:
            return self.traits.has(end, MULTIPLIER)
        mark = self.tokens.narrow[self.tokens.start[end]] if self.tokens.flags[end] & TOUCHES else 0
        return mark in (ord("/"), ord("^"), WIDE) and self._end_of_unit(end) > end

    def _ends_in_unit(self, start: int, end: int) -> bool:
        """Is there a number just before the letters that end the match, or before the `mg/` of `mg/kg`?"""
        flags = self.tokens.flags
        token = end - 1
        if not flags[token] & LETTERS or self.traits.length(token) > 5:
            return False
        while token > start and flags[token] & TOUCHES and not flags[token - 1] & DIGITS:
            token -= 1
        return token > 0 and flags[token - 1] & DIGITS != 0 and not flags[token] & (HARD_BREAK | NEW_COLUMN)

    def _end_of_unit(self, end: int) -> int:
        """Return the token after any `/kg`, `^2` or `²` that continues a unit at `end`."""
        traits, limit = self.traits, end + LONGEST_NUMBER
        while end < limit:
            if traits.touching(end, PUNCTUATION) and traits.has(end, SUPERSCRIPT):
                end += 1
            elif not traits.touching(end, PUNCTUATION) or not traits.touching(end + 1, LETTERS | DIGITS):
                break
            elif traits.character(end) == ord("^") and traits.touching(end + 1, DIGITS):
                end += 2
            elif traits.character(end) in (ord("/"), ord("·")) and traits.has(end + 1, PER_UNIT):
                end += 3 if self.tokens.flags[end + 2] & GLUED and traits.length(end + 2) == 1 else 2
            else:
                break
        return end

    def _cuts_word_before(self, start: int) -> bool:
        """Does a match start inside a word or number, as after the mark in `don't`, `O'Neil` or `1.2`?"""
        traits, flags = self.traits, self.tokens.flags
        if flags[start] & flags[start - 2] & DIGITS:
            return traits.has(start - 1, DOT)
        # After the elided article of `l'Europe`, a name is whole.
        is_ending = traits.has(start, CLITIC) or self._is_letter(start, ord("t"))
        is_bound = is_ending or (traits.has(start - 2, CAPITAL) and self._is_letter(start - 2, ord("o")))
        return is_bound and flags[start - 2] & LETTERS != 0 and traits.has(start - 1, APOSTROPHE)

    def _cuts_word_after(self, start: int, end: int) -> bool:
        """Does a match end inside a word or number, as before the mark in `don't`, `C#`, `C++` or `1.2`?"""
        traits, flags = self.traits, self.tokens.flags
        mark = traits.character(end)
        if flags[end - 1] & DIGITS:
            return mark == ord(".") and traits.touching(end + 1, DIGITS)
        is_letter = end == start + 1 and traits.length(start) == 1 and traits.has(start, ONE_LETTER)
        if mark == ord("#"):
            return is_letter and not traits.touching(end + 1, LETTERS | DIGITS)
        if mark == ord("+"):
            is_ion = traits.length(end - 1) == 2  # Ca++
            return not is_ion and traits.touching(end + 1, PUNCTUATION) and traits.character(end + 1) == mark
        if not traits.touching(end + 1, LETTERS) or not traits.has(end, APOSTROPHE):
            return False
        return self._is_letter(end + 1, ord("t")) or (is_letter and not traits.has(end + 1, CLITIC))

    def _is_letter(self, token: int, lower_case: int) -> bool:
        """Is the token this ASCII letter, in either case? Bit 0x20 makes a capital small."""
        return self.traits.length(token) == 1 and self.traits.character(token) | 0x20 == lower_case


def _bound(level: int) -> int:
    """Return the flag that binds a token to the token before it, at this level of widening."""
    return IN_AMOUNT if level == TO_AMOUNT else IN_NUMBER if level else 0

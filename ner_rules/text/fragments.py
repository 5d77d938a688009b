"""The law that no span holds a fragment of a number, a unit or a word, for every rule and list."""

from ner_rules.text.flags import (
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
from ner_rules.text.segments import Segmenter
from ner_rules.text.traits import (
    APOSTROPHE,
    CAPITAL,
    CLITIC,
    DOT,
    MULTIPLIER,
    ONE_LETTER,
    PER_UNIT,
    SUPERSCRIPT,
)
from ner_rules.text.widening import TO_AMOUNT, TO_UNIT

LONGEST_NUMBER = 64  # tokens; it keeps the work on a run of digits and commas linear


class Fragments:
    """A rule's match is widened to the whole, and a list's hit on a fragment is no hit."""

    def __init__(self, segmenter: Segmenter) -> None:
        self.segmenter = segmenter
        self.tokens = segmenter.tokens
        self.traits = segmenter.traits

    def start_of(self, start: int, level: int) -> int:
        """Return where a match starts once it has the whole of its first number."""
        flags, bound, limit = self.tokens.flags, _bound(level), start - LONGEST_NUMBER
        while flags[start] & bound and start > limit:
            start -= 1
        return start

    def end_of(self, start: int, end: int, level: int) -> int:
        """Return where a match ends once it has the whole of its last number or unit."""
        flags, bound, limit = self.tokens.flags, _bound(level), end + LONGEST_NUMBER
        while flags[end] & bound and end < limit:
            end += 1
        if level < TO_UNIT:
            return end
        if flags[end - 1] & DIGITS and not flags[end] & (HARD_BREAK | NEW_COLUMN) and self.traits.has(end, MULTIPLIER):
            return end + 1
        return self._end_of_unit(end) if flags[end] & TOUCHES and self._ends_in_unit(start, end) else end

    def is_fragment(self, start: int, end: int) -> bool:
        """Is this a part of a number, a unit or a word, as `5` is of `2.5`, `mg` of `5 mg/kg` and `Don` of `Don't`?"""
        flags = self.tokens.flags
        if flags[start] & TOUCHES and flags[start - 1] & PUNCTUATION and self._cuts_word_before(start):
            return True
        if flags[end] & TOUCHES and flags[end] & PUNCTUATION and self._cuts_word_after(start, end):
            return True
        if not (flags[max(start - 1, 0)] | flags[start] | flags[end - 1] | flags[end]) & DIGITS:
            return False
        self.segmenter.lay_out()
        return flags[start] & IN_NUMBER != 0 or self.end_of(start, end, TO_UNIT) > end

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
        traits, limit = self.traits, end + LONGEST_NUMBER
        while end < limit:
            if traits.touching(end, PUNCTUATION) and traits.has(end, SUPERSCRIPT):
                end += 1
            elif not traits.touching(end, PUNCTUATION) or not traits.touching(end + 1, LETTERS | DIGITS):
                break
            elif traits.character(end) == ord("^") and traits.touching(end + 1, DIGITS):
                end += 2
            elif traits.character(end) in (0x2F, 0xB7) and traits.has(end + 1, PER_UNIT):
                end += 3 if self.tokens.flags[end + 2] & GLUED and traits.length(end + 2) == 1 else 2
            else:
                break
        return end

    def _cuts_word_before(self, start: int) -> bool:
        traits, flags = self.traits, self.tokens.flags
        if not flags[start - 1] & TOUCHES:
            return False
        if flags[start] & flags[start - 2] & DIGITS:
            return traits.has(start - 1, DOT)
        # After the elided article of `l'Europe`, a name is whole.
        is_ending = traits.has(start, CLITIC) or self._is_letter(start, ord("t"))
        is_bound = is_ending or (traits.has(start - 2, CAPITAL) and self._is_letter(start - 2, ord("o")))
        return is_bound and flags[start - 2] & LETTERS != 0 and traits.has(start - 1, APOSTROPHE)

    def _cuts_word_after(self, start: int, end: int) -> bool:
        traits, flags = self.traits, self.tokens.flags
        mark = traits.character(end)
        if flags[end - 1] & DIGITS:
            return mark == ord(".") and traits.touching(end + 1, DIGITS)
        is_letter = traits.has(end - 1, ONE_LETTER) and end == start + 1
        if mark == ord("#"):
            return is_letter and not traits.touching(end + 1, LETTERS | DIGITS)
        if mark == ord("+"):
            is_ion = traits.length(end - 1) == 2  # Ca++
            return not is_ion and traits.touching(end + 1, PUNCTUATION) and traits.character(end + 1) == mark
        if not traits.touching(end + 1, LETTERS) or not traits.has(end, APOSTROPHE):
            return False
        return self._is_letter(end + 1, ord("t")) or (is_letter and not traits.has(end + 1, CLITIC))

    def _is_letter(self, token: int, lower_case: int) -> bool:
        return self.traits.length(token) == 1 and self.traits.character(token) | 0x20 == lower_case


def _bound(level: int) -> int:
    return IN_AMOUNT if level == TO_AMOUNT else IN_NUMBER if level else 0

"""Finds the extent of each number written in figures: `1,200.5`, `1 200,5`, `.5`, `-3`, `2 x 10^6`, `4 ± 1`.

The tokenizer splits such a number into several tokens. This module sets a flag on each token after the first: IN_NUMBER
where the tokens are surely the same number, and IN_AMOUNT also where they are so only in an amount, as with a sign, a
fraction or a tolerance.
"""

from ner_rules.text.segmenter.token_traits import TokenTraits
from ner_rules.text.segmenter.traits import (
    CLOSER,
    COMMA,
    CONTINUES,
    CURRENCY,
    DECIMAL_MARK,
    DOT,
    GROUP_MARK,
    LEADS_IN,
    NUMBERED,
    NUMBERING,
    SIGN,
    SUPERSCRIPT,
    TIMES,
)
from ner_rules.text.tokenizer.flags import (
    DIGITS,
    GLUED,
    HARD_BREAK,
    IN_AMOUNT,
    IN_NUMBER,
    LETTERS,
    LIST_ITEM,
    NEW_COLUMN,
    NEW_LINE,
    PUNCTUATION,
    TOUCHES,
)

MOST_GROUPS = 7  # a longer run of threes is a row of numbers


class Numbers:
    """Marks the numbers of the current text.

    A method that is named after a part of a number takes the token at which the part may start, and returns the token
    after the part.
    """

    def __init__(self, traits: TokenTraits) -> None:
        self.tokens = traits.tokens
        self.traits = traits

    def mark(self) -> None:
        """Set IN_NUMBER and IN_AMOUNT on the tokens scanned last."""
        token = 0
        while token < self.tokens.count:
            token = self._mark_number(token) if self.tokens.flags[token] & DIGITS else token + 1

    def is_whole(self, start: int, end: int) -> bool:
        """Are these tokens, with no gap outside an amount between them, a number that is part of no other?"""
        flags = self.tokens.flags
        opens = not flags[start] & IN_AMOUNT or flags[start] & DIGITS or flags[start + 1] & IN_NUMBER
        closes = flags[end - 1] & (DIGITS | IN_NUMBER) or self._fraction(end - 1) == end
        return bool(opens and closes and not (flags[start] | flags[end]) & IN_NUMBER)

    def _is_sign(self, token: int) -> bool:
        """Is this a plus or minus sign on what it touches, as against a bullet, a hyphen or the dash of `5$-10$`?"""
        flags, traits = self.tokens.flags, self.traits
        if not traits.has(token, SIGN) or not flags[token + 1] & TOUCHES or flags[token] & LIST_ITEM:
            return False
        if not flags[token] & TOUCHES or traits.has(token - 1, LEADS_IN):
            return True
        return traits.has(token - 1, CURRENCY) and not (flags[token - 1] & TOUCHES and flags[token - 2] & DIGITS)

    def _mark_number(self, first: int) -> int:
        """Flag the number whose digits start at `first`, and return the token after its digits and exponent."""
        start = first - 1 if self._is_leading_point(first - 1) else first
        whole = first + 1 if start < first else self._groups(first)
        end = whole + 2 if start == first and self._has_decimals(first, whole) else whole
        if self._is_joint(end):  # a version, a date or a list: 1.2.3, 5,10,20
            while self._is_joint(end):
                end += 2
            return end
        self._bind(start, end, IN_AMOUNT if self._is_doubtful(first, whole) else IN_NUMBER | IN_AMOUNT)
        power = self._exponent(first, end)
        self._bind(end - 1, power, IN_NUMBER | IN_AMOUNT)
        opening = self._start_of_currency(start)
        if self._is_sign(opening - 1) and self._stands_alone(power):
            self._bind(opening - 1, opening + 1, IN_AMOUNT)
        self._bind(
            power - 1, max(self._tolerance(power), self._denominator(start, power), self._fraction(power)), IN_AMOUNT
        )
        return power

    def _start_of_currency(self, number: int) -> int:
        """Go back over any `$`, `US$`, `EUR` or `Rs`, since the number's sign may stand before that."""
        flags, traits = self.tokens.flags, self.traits
        token = number - traits.has(number - 1, CURRENCY)
        is_near = token > 0 and (token == number or flags[token] & TOUCHES != 0)
        is_code = is_near and flags[token - 1] & LETTERS != 0 and traits.length(token - 1) <= 3
        return token - (is_code and not traits.has(token - 1, CONTINUES)) if self._goes_on(number) else number

    def _bind(self, start: int, end: int, flags: int) -> None:
        """Set flags on the gaps between the tokens from `start` up to `end`."""
        for token in range(start + 1, end):
            self.tokens.flags[token] |= flags

    def _digits(self, token: int) -> int:
        """Return the token's number of digits, which is 0 for any other kind of token."""
        return self.traits.length(token) if self.tokens.flags[token] & DIGITS else 0

    def _is_joint(self, token: int) -> bool:
        """Is this a point or comma with digits touching it on both sides?"""
        traits = self.traits
        return (
            traits.touching(token, PUNCTUATION)
            and traits.touching(token + 1, DIGITS)
            and traits.has(token, DECIMAL_MARK)
        )

    def _is_leading_point(self, token: int) -> bool:
        traits = self.traits
        if not traits.has(token, DOT) or not traits.touching(token + 1, DIGITS):
            return False
        return not self.tokens.flags[token] & TOUCHES or traits.has(token - 1, LEADS_IN | CURRENCY | SIGN)

    # Groups of digits

    def _groups(self, first: int) -> int:
        if self._digits(first) > 3 or self.traits.character(first) == ord("0"):
            return first + 1
        if self._is_spaced_group(first + 1):
            return self._spaced_groups(first)
        mark = self.traits.character(first + 1)
        end = first + 1
        while mark == ord(",") and self._digits(first) < 3 and self._is_marked_group(end, mark, 2):  # lakhs
            end += 2
        if not self._is_marked_group(end, mark, 3):
            return first + 1
        while self._is_marked_group(end, mark, 3):
            end += 2
        return end

    def _is_marked_group(self, token: int, mark: int, size: int) -> bool:
        traits = self.traits
        return (
            traits.touching(token, PUNCTUATION)
            and traits.touching(token + 1, DIGITS)
            and traits.length(token + 1) == size
            and traits.character(token) == mark
            and traits.has(token, GROUP_MARK)
        )

    def _is_spaced(self, token: int) -> bool:
        """Are these digits one space, of any kind, after other digits?"""
        flags = self.tokens.flags
        if not token or not flags[token] & flags[token - 1] & DIGITS or flags[token] & (HARD_BREAK | NEW_COLUMN):
            return False
        return flags[token] & NEW_LINE != 0 or self.tokens.start[token] - self.tokens.end[token - 1] == 1

    def _is_spaced_group(self, token: int) -> bool:
        return self._is_spaced(token) and self._digits(token) == 3

    def _spaced_groups(self, first: int) -> int:
        tokens = self.tokens
        end = first + 1
        while self._is_spaced_group(end):
            end += 1
            if end - first > MOST_GROUPS:
                return first + 1
        if tokens.narrow[tokens.end[first]] > ord(" ") or self.traits.character(first + 1) == ord("0"):
            return end  # a no-break space, or a group that could not stand alone
        is_phone = self._is_spaced(end) and self._digits(end) > 3
        is_other_number = self._is_joint(end) and self._digits(end + 1) == 3 and self._is_joint(end + 2)
        return first + 1 if is_phone or is_other_number or self._is_label(first, end) else end

    def _is_label(self, first: int, end: int) -> bool:
        """Do these digits belong to what is before them, as in `May 5`, `A4`, `COVID-19` and `10:30`?"""
        flags, traits = self.tokens.flags, self.traits
        if flags[first] & GLUED:  # but `R1 234,56` is a sum
            return not (self._is_joint(end) and traits.has(end, COMMA))
        if not flags[first] & TOUCHES:
            before = first - 2 if traits.has(first - 1, DOT) else first - 1
            return traits.has(before, NUMBERED | NUMBERING) and not flags[first] & (HARD_BREAK | NEW_COLUMN)
        if not flags[first - 1] & TOUCHES or not flags[first - 2] & (LETTERS | DIGITS):
            return False
        if traits.has(first - 1, SIGN) and flags[first - 2] & DIGITS:  # a range, unless it ends a date
            return flags[first - 2] & TOUCHES != 0 and traits.has(first - 3, SIGN)
        return flags[first - 2] & DIGITS != 0 or traits.has(first - 1, SIGN)

    def _has_decimals(self, first: int, mark: int) -> bool:
        traits = self.traits
        if not self._is_joint(mark) or (mark > first + 1 and traits.character(first + 1) == traits.character(mark)):
            return False
        if not traits.has(mark, COMMA):
            return True
        in_row = traits.touching(first, DIGITS) and traits.has(first - 1, COMMA)
        in_row |= traits.has(mark + 2, COMMA) and self.tokens.flags[mark + 3] & TOUCHES != 0
        return not in_row and not (self._digits(first) == 4 and self._digits(mark + 1) == 4)

    def _is_doubtful(self, first: int, whole: int) -> bool:
        """Could these be several numbers, as in `BRCA1,2` or the end of a phone number?"""
        flags = self.tokens.flags
        if whole > first + 1 and flags[first + 1] & DIGITS:
            return self._is_spaced(first) or flags[first] & GLUED != 0
        if not self.traits.has(first + 1, COMMA) or not flags[first] & TOUCHES:
            return False
        return flags[first] & GLUED != 0 or (flags[first - 1] & TOUCHES != 0 and flags[first - 2] & LETTERS != 0)

    # What follows the digits

    def _exponent(self, first: int, end: int) -> int:
        flags, traits = self.tokens.flags, self.traits
        if flags[end] & GLUED and traits.length(end) == 1 and traits.character(end) | 0x20 == ord("e"):
            power = self._signed_digits(end + 1)
            is_in_word = flags[first] & GLUED or flags[power] & GLUED
            return power if power > end + 1 and self._digits(power - 1) <= 3 and not is_in_word else end
        if end == first + 1 and self._is_ten(first):
            return self._power(end, False)
        if self._goes_on(end) and traits.has(end, TIMES) and self._goes_on(end + 1) and self._is_ten(end + 1):
            power = self._power(end + 2, True)
            return power if power > end + 2 else end
        return end

    def _goes_on(self, token: int) -> bool:
        """Is the token in the same line and cell as the token before it?"""
        return not self.tokens.flags[token] & (HARD_BREAK | NEW_COLUMN)

    def _is_ten(self, token: int) -> bool:
        return self._digits(token) == 2 and self.tokens.slice(token, token + 1) == "10"

    def _power(self, token: int, is_multiplied: bool) -> int:
        """Pass `^6`, `**6` or `⁶`; after `x 10`, also `-6` and `(6)`, which is all that plain text keeps of a power."""
        traits = self.traits
        end = token
        while traits.touching(end, PUNCTUATION) and traits.has(end, SUPERSCRIPT):
            end += 1
        if end > token or not traits.touching(token, PUNCTUATION):
            return end
        mark = traits.character(token)
        if mark == ord("^") or (is_multiplied and mark == ord("(")):
            digits = token + 1
        elif mark == ord("*") and traits.character(token + 1) == mark:
            digits = token + 2
        elif is_multiplied and traits.has(token, SIGN):
            digits = token
        else:
            return token
        end = self._signed_digits(digits)
        return token if end == digits else end + (mark == ord("(") and traits.has(end, CLOSER))

    def _signed_digits(self, token: int) -> int:
        digits = token + (self.traits.touching(token, PUNCTUATION) and self.traits.has(token, SIGN))
        return digits + 1 if self.traits.touching(digits, DIGITS) else token

    def _stands_alone(self, end: int) -> bool:
        """Does the number end its word? The numbers in `-5-HT` and `-05:00` do not, and so have no sign."""
        traits = self.traits
        if not traits.touching(end, PUNCTUATION) or not traits.touching(end + 1, LETTERS | DIGITS):
            return True
        return traits.character(end) != ord(":") and not (traits.has(end, SIGN) and traits.touching(end + 1, LETTERS))

    def _tolerance(self, end: int) -> int:
        """Pass a `±` or `+/-` and the first token of the number after it. That number is marked in its turn."""
        traits = self.traits
        if traits.character(end) == ord("±"):
            other = end + 1
        elif traits.character(end) == ord("+"):
            other = end + 2 + (traits.character(end + 1) == ord("/"))
            if not traits.has(other - 1, SIGN):
                return end
        else:
            return end
        is_number = self.tokens.flags[other] & DIGITS or self._is_leading_point(other)
        return other + 1 if is_number and self._goes_on(end) and self._goes_on(other) else end

    def _denominator(self, start: int, end: int) -> int:
        """Pass the denominator of `1/2` or `120/80`. A date (`3/4/2021`) and a price (`$5/100 g`) have none."""
        traits = self.traits
        if not self._is_slash(end) or self._is_slash(end + 2) or self._is_slash(start - 1):
            return end
        return end if traits.has(start - 1, CURRENCY) else end + 2

    def _fraction(self, end: int) -> int:
        """Return the token after the `½` of `5½`, or after the numerator of `5 1/2` or `5-1/2`."""
        traits = self.traits
        if self._goes_on(end) and (
            ord("¼") <= traits.character(end) <= ord("¾") or ord("⅐") <= traits.character(end) <= ord("⅞")
        ):
            return end + 1
        above = end + (traits.touching(end, PUNCTUATION) and traits.has(end, SIGN) and traits.touching(end + 1, DIGITS))
        if (
            not self._goes_on(above)
            or self._digits(above) != 1
            or not self._is_slash(above + 1)
            or self._is_slash(above + 3)
        ):
            return end
        return above + 1 if self._digits(end - 1) <= 3 and self._digits(above + 2) <= 2 else end

    def _is_slash(self, token: int) -> bool:
        traits = self.traits
        is_slash = traits.character(token) in (ord("/"), ord("\N{FRACTION SLASH}"))
        return is_slash and traits.touching(token, PUNCTUATION) and traits.touching(token + 1, DIGITS)

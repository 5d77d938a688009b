"""Reads numbers in words, alone or with figures: `two hundred and five`, `3.5 million`, `three tenths`."""

from collections.abc import Sequence
from decimal import Decimal

from ner_rules.values.conventions import Conventions
from ner_rules.values.figures import read_figure

_ZEROS = ("oh", "nought")


def read(number: Sequence[str], conventions: Conventions) -> Decimal | None:
    """Return the number that these lower-case words spell, or None unless all of them together spell a number."""
    reader, split = _Reader(conventions), conventions.vocabulary.parts
    match [part for word in number for part in split(word)]:
        case ["-" | "minus" | "negative", *rest]:
            amount = reader.scaled(rest)
            return None if amount is None else -amount
        case ["+" | "plus", *rest]:
            return reader.scaled(rest)
        case [*whole, "and", cents] if cents.endswith("/100"):  # as cheques have it
            return _sum(reader.scaled(whole), Decimal(cents[:-4]) / 100 if cents[:-4].isdecimal() else None)
        case [*spelled, "(", figure, ")"]:  # as contracts have it: thirty (30)
            amount = reader.scaled(spelled)
            return amount if amount == read_figure(figure, conventions.decimal_mark) else None
        case parts:
            return reader.scaled(parts)


class _Reader:
    """Reads numbers without a sign."""

    def __init__(self, conventions: Conventions) -> None:
        vocabulary = conventions.vocabulary
        self.numbers, self.scales, self.fractions = vocabulary.numbers, vocabulary.scales, vocabulary.fractions
        self.mark = conventions.decimal_mark

    def scaled(self, number: Sequence[str]) -> Decimal | None:
        """Read a number by splitting it at its largest scale word: the words before multiply, and those after add."""
        scales = [(self.scales[word], place) for place, word in enumerate(number) if word in self.scales]
        if not scales:
            return self._unscaled(number)
        scale, place = max(scales)
        before, after = list(number[:place]), list(number[place + 1 :])
        is_one = before == ["a"] or (not before and number[place] in self.numbers)  # a hundred; hundert
        times = Decimal(1) if is_one else self.scaled(before)
        if after == ["and", "a", "half"]:  # a million and a half
            return None if times is None else (times + Decimal("0.5")) * scale
        rest = self.scaled(after[1:] if after[0] == "and" else after) if after else Decimal(0)
        if times is None or rest is None or rest >= scale:
            return None
        return times * scale + rest

    def _unscaled(self, number: Sequence[str]) -> Decimal | None:
        match number:
            case [word] if word in self.numbers:
                return self.numbers[word]
            case [tens, unit] | [tens, "and", unit] if self._are_tens_and_unit(tens, unit):
                return self.numbers[tens] + self.numbers[unit]
            case [unit, "and", tens] if self._are_tens_and_unit(tens, unit):  # dreiundzwanzig
                return self.numbers[tens] + self.numbers[unit]
            case [whole, fraction] if whole.isdecimal() and "/" in fraction:
                return _sum(Decimal(whole), read_figure(fraction))
            case [figure] if not figure.isalpha():
                return read_figure(figure, self.mark)
        if "point" in number:
            place = number.index("point")
            whole_number = self._unscaled(number[:place]) if place and number[0] != "nought" else Decimal(0)
            return _sum(whole_number, self._decimals(number[place + 1 :]))
        if "and" in number:
            place = number.index("and")
            return _sum(self._unscaled(number[:place]), self._fraction(number[place + 1 :]))
        return self._fraction(number)

    def _are_tens_and_unit(self, tens: str, unit: str) -> bool:
        return self.numbers.get(tens) in range(20, 100, 10) and self.numbers.get(unit) in range(1, 10)

    def _decimals(self, words: Sequence[str]) -> Decimal | None:
        """Read what follows `point`: `two five`, or `twenty-five`."""
        digits = [0 if word in _ZEROS else self.numbers.get(word) for word in words]
        if digits and all(digit in range(10) for digit in digits):
            return Decimal("0." + "".join(map(str, digits)))
        pair = self._unscaled(words) if all(word in self.numbers for word in words) else None
        return None if pair is None else pair / 100

    def _fraction(self, number: Sequence[str]) -> Decimal | None:
        """Read `half`, `three quarters` and the like, with any `of a` or `of one` that leads on to a scale or unit."""
        match number:
            case [*head, "of", "a" | "an" | "one"] | [*head, "a" | "an"] if head:
                return self._fraction(head)
            case ["half" | "quarter" as part] if part in self.fractions:
                return 1 / Decimal(self.fractions[part])
            case [count, part] if below := self.fractions.get(part) or self.fractions.get(part.removesuffix("s")):
                above = 1 if count in ("a", "an") else self.numbers.get(count, 0)
                return Decimal(above) / below if 0 < above < below else None
        return None


def _sum(whole: Decimal | None, part: Decimal | None) -> Decimal | None:
    return None if whole is None or part is None else whole + part

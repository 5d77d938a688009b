"""Parses an amount with its unit, and any tolerance or range. Money, percentages and quantities build on it."""

from collections.abc import Callable
from decimal import Decimal
from typing import NamedTuple

from ner_rules.document import Value
from ner_rules.values.conventions import Conventions
from ner_rules.values.figures import simplest, words
from ner_rules.values.numbers import read

# From the words before and after a number to its unit: "" if there are none, and None if they name no unit.
UnitOf = Callable[[list[str], list[str]], str | None]

_LONGEST_PREFIX = 3  # words before the number, as in `U S $`
_LONGEST_NUMBER = 24
_STEEPEST_FALL = 10  # from the first end of a range to the second
_TO = ("-", "~", "to", "through", "and")
_GIVE_OR_TAKE = ("±", "+/-", "+-")


class _Amount(NamedTuple):
    number: Decimal
    scale: int  # of the word that it ends in, such as `million`, or 1
    unit: str


def parse_number(text: str, conventions: Conventions) -> Value | None:
    """Read "1,200.5", "3.5 million" or "two hundred and five"."""
    return _bare(measure(words(text), lambda before, after: None if before or after else "", conventions))


def parse_percent(text: str, conventions: Conventions) -> Value | None:
    """Read "5%" or "five per cent" as 5."""

    def unit_of(before: list[str], after: list[str]) -> str | None:
        name = " ".join(before + after).lower()
        return "%" if name in conventions.vocabulary.percent else None if name else ""

    found = measure(words(text), unit_of, conventions)
    return _bare(found) if found and found[1] else None


def _bare(found: tuple[dict[str, str | float], str] | None) -> Value | None:
    """Return the amount of a measure alone, or for a range its `min` and `max`."""
    return None if found is None else found[0].get("amount", found[0])


def measure(parts: list[str], unit_of: UnitOf, conventions: Conventions) -> tuple[dict[str, str | float], str] | None:
    """Read an amount, an amount with a tolerance, or a range.

    Args:
        parts: the text, as `figures.words` splits it.
        unit_of: reads the unit from the words around a number.
        conventions: gives the decimal mark and the number words.

    Returns:
        The numbers (`amount` and any `tolerance`, or `min` and `max`) and the unit; or None if the words are no
            measure.
    """
    opening = parts[0].lower() if parts else ""
    if opening not in ("from", "between") and (alone := _amount(parts, unit_of, conventions)):
        return {"amount": simplest(alone.number)}, alone.unit
    parts = parts[1:] if opening in ("from", "between") else parts
    for place, part in enumerate(parts):
        if part.lower() not in _TO + _GIVE_OR_TAKE or (part.lower() == "and") != (opening == "between"):
            continue
        first, second = _amount(parts[:place], unit_of, conventions), _amount(parts[place + 1 :], unit_of, conventions)
        if not first or not second or len({first.unit, second.unit} - {""}) > 1:
            continue
        # The 2 of `2 to 3 billion` takes the other's multiplier, and the 500,000 of `500,000 to 3 million` does not.
        shares_scale = first.scale == 1 < second.scale and abs(first.number) < 1000
        number, unit = first.number * second.scale if shares_scale else first.number, first.unit or second.unit
        if part in _GIVE_OR_TAKE:
            return {"amount": simplest(number), "tolerance": simplest(second.number)}, unit
        if shares_scale and number > _STEEPEST_FALL * abs(second.number):
            return None  # `900 to 1.2 million` may start at 900 or at 900,000
        low, high = sorted((number, second.number))
        return {"min": simplest(low), "max": simplest(high)}, unit
    return None


def _amount(parts: list[str], unit_of: UnitOf, conventions: Conventions) -> _Amount | None:
    """Read the first and longest number among the words, and take the words around it as its unit."""
    lowered = [part.lower() for part in parts]
    for start in range(min(len(parts), _LONGEST_PREFIX + 2)):
        for end in range(min(len(parts), start + _LONGEST_NUMBER), start, -1):
            if (number := read(lowered[start:end], conventions)) is None:
                continue
            # A sign may stand before the currency, as in -$5.
            sign = lowered[0] if start and lowered[0] in ("-", "+", "minus") else ""
            before = parts[1:start] if sign else parts[:start]
            unit = unit_of(before, parts[end:])
            if unit is None or (sign and number < 0):
                return None
            scale = conventions.vocabulary.scales.get(lowered[end - 1], 1)
            return _Amount(-number if sign in ("-", "minus") else number, scale, unit)
    return None

"""Parses measurements into an amount and the usual symbol of its unit. Nothing is converted."""

import re
from functools import partial

from ner_rules.document import Value
from ner_rules.values.conventions import Conventions
from ner_rules.values.figures import words
from ner_rules.values.measures import measure
from ner_rules.values.numbers import read

_POWERS = {"square": "²", "sq": "²", "cubic": "³"}
_RAISED = str.maketrans("-123", "⁻¹²³")
# The units that may be given per some amount: `250 mg/5 mL` is a single measure, but `8 oz/250 mL` is two.
_DISSOLVED = ("μg", "mg", "g", "mmol", "mEq", "IU", "kcal", "kJ", "L")


def parse_quantity(text: str, conventions: Conventions) -> Value | None:
    """Read "five kilometres" as 5 km. A unit that is not known here is returned as it is written."""
    found = measure([word for word in words(text) if word != "."], partial(_compound_unit, conventions), conventions)
    return {**found[0], "unit": found[1]} if found and found[1] else None


def _compound_unit(conventions: Conventions, before: list[str], after: list[str]) -> str | None:
    if before:
        return None
    written = re.sub(r"(?i) (per|an?) ", " / ", " ".join(after))
    first, *others = [_unit(part.split(), conventions) for part in written.split("/")]
    for place, part in enumerate(written.split("/")[1:]):
        count, _, name = part.strip().partition(" ")
        unit = _unit(name.split(), conventions)
        if count.isdecimal() and first in _DISSOLVED and unit in ("mL", "L", "g", "h", "km"):
            others[place] = f"{count} {unit}"
    if first is None or not all(others):
        return None
    compound = "/".join([first, *filter(None, others)])
    return conventions.vocabulary.units.get(compound, compound)


def _unit(parts: list[str], conventions: Conventions) -> str | None:
    power = ""
    if len(parts) > 1 and parts[0].lower() in _POWERS:
        parts, power = parts[1:], _POWERS[parts[0].lower()]
    elif raised := re.fullmatch(r"(.*[^\W\d]) (?:\^ )?((?<=\^ )- [123]|[23])", " ".join(parts)):
        parts, power = raised[1].split(), raised[2].replace(" ", "").translate(_RAISED)
    # A second number makes it a range, or two measures.
    if any(word in "-±~^+/-" or read([word.lower()], conventions) is not None for word in parts):
        return None
    written = " ".join(parts).replace("° ", "°").replace(" · ", "·")
    symbols, name = conventions.vocabulary.units, re.sub(r"(?<=met|lit)er", "re", written.lower())
    return (symbols.get(written.lower()) or symbols.get(name) or symbols.get(name.removesuffix("s"), written)) + power

"""Parses measurements into an amount and the usual symbol of its unit. Nothing is converted."""

import re

from ner_rules.document import Value
from ner_rules.values.conventions import Conventions
from ner_rules.values.figures import words
from ner_rules.values.measures import measure
from ner_rules.values.numbers import read

# Each symbol's other spellings. A plural in -s and the American -er for -re need no entry.
_SPELLINGS = {
    "nm": "nanometre",
    "μm": "micrometre, micron",
    "mm": "millimetre",
    "cm": "centimetre",
    "m": "metre",
    "km": "kilometre, kms",
    "in": "inch, inches",
    "ft": "foot, feet",
    "yd": "yard, yds",
    "mi": "mile",
    "nmi": "nautical mile",
    "ly": "light year",
    "ha": "hectare",
    "acre": "acre",
    "mL": "millilitre, ml",
    "dL": "decilitre, dl",
    "L": "litre, l",
    "gal": "gallon",
    "pt": "pint",
    "bbl": "barrel",
    "μg": "microgram, mcg",
    "mg": "milligram",
    "g": "gram, gramme",
    "kg": "kilogram, kilo, kgs",
    "t": "tonne, metric ton",
    "ton": "ton",
    "oz": "ounce",
    "lb": "pound, lbs",
    "km/h": "kph, kmh",
    "mph": "mi/h",
    "kn": "knot",
    "°": "degree",
    "°C": "degree celsius, degrees celsius, degrees centigrade, degrees c, celsius",
    "°F": "degree fahrenheit, degrees fahrenheit, degrees f, fahrenheit",
    "W": "watt",
    "kW": "kilowatt",
    "MW": "megawatt",
    "GW": "gigawatt",
    "kWh": "kilowatt hour",
    "MWh": "megawatt hour",
    "hp": "horsepower",
    "V": "volt",
    "J": "joule",
    "cal": "calorie",
    "Hz": "hertz",
    "dB": "decibel",
    "B": "byte",
    "kB": "kilobyte, kb",
    "MB": "megabyte",
    "GB": "gigabyte",
    "TB": "terabyte",
    "s": "second, sec",
    "min": "minute",
    "h": "hour, hr",
}
_SYMBOLS = {spelling: symbol for symbol, spellings in _SPELLINGS.items() for spelling in spellings.split(", ")}
_POWERS = {"square": "²", "sq": "²", "cubic": "³"}
_RAISED = str.maketrans("-123", "⁻¹²³")
# The units that may be given per some amount: `250 mg/5 mL` is a single measure, but `8 oz/250 mL` is two.
_DISSOLVED = ("μg", "mg", "g", "mmol", "mEq", "IU", "kcal", "kJ", "L")


def parse_quantity(text: str, conventions: Conventions) -> Value | None:
    """Read "five kilometres" as 5 km. A unit that is not known here is returned as it is written."""
    found = measure([word for word in words(text) if word != "."], _compound_unit, conventions)
    return {**found[0], "unit": found[1]} if found and found[1] else None


def _compound_unit(before: list[str], after: list[str]) -> str | None:
    if before:
        return None
    written = re.sub(r"(?i) (per|an?) ", " / ", " ".join(after))
    first, *others = [_unit(part.split()) for part in written.split("/")]
    for place, part in enumerate(written.split("/")[1:]):
        count, _, name = part.strip().partition(" ")
        if count.isdecimal() and first in _DISSOLVED and (unit := _unit(name.split())) in ("mL", "L", "g", "h", "km"):
            others[place] = f"{count} {unit}"
    if first is None or not all(others):
        return None
    compound = "/".join([first, *filter(None, others)])
    return _SYMBOLS.get(compound, compound)


def _unit(parts: list[str]) -> str | None:
    power = ""
    if len(parts) > 1 and parts[0].lower() in _POWERS:
        parts, power = parts[1:], _POWERS[parts[0].lower()]
    elif raised := re.fullmatch(r"(.*[^\W\d]) (?:\^ )?((?<=\^ )- [123]|[23])", " ".join(parts)):
        parts, power = raised[1].split(), raised[2].replace(" ", "").translate(_RAISED)
    # A second number makes it a range, or two measures.
    if any(word in "-±~^+/-" or read([word.lower()]) is not None for word in parts):
        return None
    written = " ".join(parts).replace("° ", "°").replace(" · ", "·")
    name = re.sub(r"(?<=met|lit)er", "re", written.lower())
    return (_SYMBOLS.get(name) or _SYMBOLS.get(name.removesuffix("s"), written)) + power

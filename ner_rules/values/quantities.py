"""Measurements: an amount and the usual symbol of its unit. Nothing is converted."""

import re

from ner_rules.values.numbers import read, simplest, words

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
    "L": "litre",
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
}
_SYMBOLS = {spelling: symbol for symbol, spellings in _SPELLINGS.items() for spelling in spellings.split(", ")}
_POWERS = {"square": "²", "sq": "²", "cubic": "³", "2": "²", "3": "³"}
_RATES = {"per hour": "/h", "an hour": "/h", "/ h": "/h", "per second": "/s", "/ s": "/s"}


def parse_quantity(text: str) -> dict[str, str | float] | None:
    """Read "five kilometres" as 5 km. A unit that is not known here is returned as it is written."""
    parts = [word for word in words(text) if word != "."]
    lowered = [word.lower() for word in parts]
    for end in range(len(parts) - 1, 0, -1):
        if (amount := read(lowered[:end])) is not None:
            unit = _unit(parts[end:])
            return {"amount": simplest(amount), "unit": unit} if unit else None
    return None


def _unit(parts: list[str]) -> str | None:
    power = rate = ""
    if (ending := " ".join(parts[-2:]).lower()) in _RATES:
        parts, rate = parts[:-2], _RATES[ending]
    if len(parts) > 1 and parts[0].lower() in _POWERS:
        parts, power = parts[1:], _POWERS[parts[0].lower()]
    elif len(parts) > 1 and parts[-1] in _POWERS:
        parts, power = parts[:-1], _POWERS[parts[-1]]
    written = " ".join(parts).replace("° ", "°").replace(" / ", "/")
    # A second number makes it a range.
    if not written or any(word == "-" or read([word.lower()]) is not None for word in parts):
        return None
    name = re.sub(r"(?<=met|lit)er", "re", written.lower())
    unit = (_SYMBOLS.get(name) or _SYMBOLS.get(name.removesuffix("s"), written)) + power + rate
    return _SYMBOLS.get(unit, unit)

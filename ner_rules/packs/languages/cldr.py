"""What Unicode CLDR says of a language, by way of Babel, in the keys of a language file."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from babel import Locale, UnknownLocaleError
from babel.core import get_global
from babel.numbers import get_territory_currencies

from ner_rules.text.stems import languages
from ner_rules.values.durations import TIME_UNITS

_UNITS = {
    "length": {"millimeter": "mm", "centimeter": "cm", "meter": "m", "kilometer": "km", "mile": "mi"},
    "area": {"square-meter": "m²", "square-kilometer": "km²", "hectare": "ha"},
    "volume": {"milliliter": "mL", "liter": "L", "cubic-meter": "m³"},
    "mass": {"milligram": "mg", "gram": "g", "kilogram": "kg", "tonne": "t"},
    "speed": {"kilometer-per-hour": "km/h"},
    "temperature": {"celsius": "°C", "fahrenheit": "°F"},
    "power": {"watt": "W", "kilowatt": "kW", "megawatt": "MW"},
    "energy": {"kilowatt-hour": "kWh"},
    "digital": {"megabyte": "MB", "gigabyte": "GB", "terabyte": "TB"},
}
# CLDR has no word for "dollar" alone, so it is taken to be the word that the names of these currencies share.
_FAMILIES = {
    "dollar": ("AUD", "CAD"),
    "pound": ("GBP", "EGP"),
    "franc": ("CHF", "RWF"),
    "crown": ("SEK", "NOK"),
    "peso": ("MXN", "CLP"),
    "rupee": ("INR", "PKR"),
    "rouble": ("RUB", "BYN"),
}
_DAY_PERIODS = {
    **dict.fromkeys(["am", "morning"], "in the morning"),
    **dict.fromkeys(["pm", "afternoon"], "in the afternoon"),
    "evening": "in the evening",
    "night": "at night",
}
_NO_COUNTRIES = ("001", "EU", "EZ", "UN", "QO", "XA", "XB", "ZZ")
_SPACES = re.compile(r"\s+")


def locale_of(code: str) -> Locale | None:
    try:
        return Locale.parse(code, sep="-")
    except (UnknownLocaleError, ValueError):
        return None


def codes_by_name() -> dict[str, str]:
    """Return each language's code by its English name in lower case."""
    return {name.lower(): code.replace("_", "-") for code, name in Locale("en").languages.items()}


def language_in(country: str) -> str | None:
    """Return the main language of a country, whose code people often write for it: `da` for `dk`."""
    likely: str = get_global("likely_subtags").get(f"und_{country.upper()}", "")
    return likely.partition("_")[0] or None


def habits(locale: Locale) -> dict[str, Any]:
    """Return the settings in which the regions of a language may differ."""
    order = "".join(dict.fromkeys(re.findall("[dMy]", locale.date_formats["short"].pattern))).lower()
    return {
        "date_order": order if order in ("dmy", "mdy", "ymd") else None,
        "decimal_mark": "comma" if locale.number_symbols["latn"]["decimal"] == "," else "point",
        "clock": "24" if "H" in locale.time_formats["short"].pattern else "12",
    }


def keys_of(locale: Locale) -> dict[str, Any]:
    """Return the language's words for dates, amounts and countries, and its habits."""
    months = _calendar_names(locale.months, 0)
    every_month = [name for names in months.values() for name in names]
    taken = {name.lower().rstrip(".") for name in every_month}  # the Spanish `mar` is March, and not Tuesday
    weekdays = {
        day: [name for name in names if name.lower().rstrip(".") not in taken]
        for day, names in _calendar_names(locale.days, 1).items()
    }
    periods = {unit: _unit_names(locale, f"duration-{unit}") for unit in TIME_UNITS}
    scales = list(_scales(locale))
    patterns = [locale.date_formats[length].pattern for length in ("full", "long", "medium")]
    in_dates = [word for pattern in patterns for word in re.findall(r"'([^\W\d]+)[ .]*'", pattern)]
    dotted = (*every_month, *(name for names in weekdays.values() for name in names), *(word for word, _ in scales))
    return {
        **habits(locale),
        "stemmer": name if (name := (locale.english_name or "").partition(" ")[0].lower()) in languages() else None,
        "ordinal_mark": "dot" if "d. " in patterns[1] else None,
        "abbreviations": [word[:-1] for word in dotted if word.endswith(".")] + _dotted_in(patterns),
        "numbered": [name.rstrip(".") for name in every_month],
        "numberings": [name.rstrip(".") for name in locale.months["format"]["abbreviated"].values()],
        "multipliers": [word.rstrip(".") for word, _ in scales if len(word.rstrip(".")) > 1],
        "countries": [name for code, name in locale.territories.items() if code not in _NO_COUNTRIES],
        "months": months,
        "weekdays": weekdays,
        "scales": _by_meaning(pair for pair in scales if len(pair[0].rstrip(".")) > 1),
        "money_scales": _by_meaning(pair for pair in scales if len(pair[0].rstrip(".")) == 1),
        "periods": periods,
        "glosses": _by_meaning(pair for pair in _day_periods(locale) if pair[0] not in periods["day"]),  # 3 дня
        "units": {
            symbol: _unit_names(locale, f"{kind}-{unit}") for kind in _UNITS for unit, symbol in _UNITS[kind].items()
        },
        "currencies": _by_meaning(_currencies(locale).items()),
        "percent": [name for name in _unit_names(locale, "concentr-percent") if "%" not in name],
        "ignored": in_dates,
    }


def _by_meaning(pairs: Iterable[tuple[str, str]]) -> dict[str, list[str]]:
    forms = defaultdict(list)
    for form, meaning in pairs:
        forms[meaning].append(form)
    return forms


def _dotted_in(patterns: list[str]) -> list[str]:
    """Return the abbreviations in date patterns, such as the Russian `г.` after a year."""
    return [word for pattern in patterns for word in re.findall(r"'([^\W\d]+)'?\.", pattern)]


def _calendar_names(names: Any, shift: int) -> dict[str, list[str]]:
    """Return the full and short names of months or days, as they stand in a date and alone, by their number."""
    pairs = (
        (_SPACES.sub(" ", name), str(number + shift))
        for use in ("format", "stand-alone")
        for width in ("wide", "abbreviated")
        for number, name in names[use][width].items()
    )
    return _by_meaning(pair for pair in dict.fromkeys(pairs) if not re.search(r"\d", pair[0]))


def _day_periods(locale: Locale) -> Iterator[tuple[str, str]]:
    """Yield the phrases that follow a time of day, such as `de la tarde`, each with its gloss."""
    for width in ("wide", "abbreviated"):
        for period, name in locale.day_periods["format"][width].items():
            if (gloss := _DAY_PERIODS.get(period.rstrip("12"))) and name not in ("AM", "PM"):
                yield _SPACES.sub(" ", name), gloss


def _scales(locale: Locale) -> Iterator[tuple[str, str]]:
    """Yield the words of patterns such as `00 Millionen`, each with its value."""
    for length in ("long", "short"):
        for patterns in locale.compact_decimal_formats.get(length, {}).values():
            for size, pattern in patterns.items():
                if found := re.fullmatch(r"(0+)\s?([^\W\d]+\.?)", pattern.pattern.replace("'", "")):
                    yield found[2], str(int(size) // 10 ** (len(found[1]) - 1))


def _unit_names(locale: Locale, unit: str) -> list[str]:
    """Return a unit's names after each kind of number, the singular first. Babel has no public way to list them."""
    patterns = dict(locale._data["unit_patterns"].get(unit, {}).get("long", {}))
    ordered = (patterns[count] for count in sorted(patterns, key=lambda count: count != "one"))
    return [_SPACES.sub(" ", pattern[3:]).strip() for pattern in ordered if pattern.startswith("{0}")]


def _currencies(locale: Locale) -> dict[str, str]:
    """Return the code of each name and sign that means one currency, and a family's word for each that is shared."""
    real = {code for code, territories in get_global("all_currencies").items() if set(territories) - {"ZZ"}}
    names = {code: _currency_names(locale, code) for code in sorted(real)}
    signs = {code: [sign] for code, sign in locale.currency_symbols.items() if code in real and len(sign) > 1}
    codes = defaultdict(set)
    for code, forms in (*names.items(), *signs.items()):
        for form in forms:
            codes[_SPACES.sub(" ", form)].add(code)
    meanings = {form: min(found) for form, found in codes.items() if len(found) == 1 and form not in real}
    for code in _home_currency(locale):  # `złotych`, from `złotych polskich`
        country = locale.territories.get(_territory(locale), "")[:3].lower()
        for words in map(str.split, names.get(code, ())):
            if len(words) == 2 and len(rest := [word for word in words if word[:3].lower() != country]) == 1:
                meanings[rest[0]] = meanings[rest[0][:3] + "."] = code  # and `руб.`
    for family, pair in _FAMILIES.items():
        first, second = (set(re.findall(r"[^\W\d]{4,}", " ".join(names[code]))) for code in pair)
        meanings |= dict.fromkeys(sorted(first & second), family)
    return meanings


def _currency_names(locale: Locale, code: str) -> list[str]:
    names = [locale.currencies.get(code, ""), *locale._data["currency_names_plural"].get(code, {}).values()]
    return [name for name in dict.fromkeys(names) if name and not re.search(r"[(\d]", name)]


def _territory(locale: Locale) -> str:
    likely: str = get_global("likely_subtags").get(locale.language, "")
    return locale.territory or likely.rpartition("_")[2]


def _home_currency(locale: Locale) -> list[str]:
    return get_territory_currencies(_territory(locale))[:1]

"""Calendar dates, as ISO 8601 text to the precision given."""

import datetime
import re

from ner_rules.values.numbers import CARDINALS, plain, read

_MONTH_NAMES = "january february march april may june july august september october november december"
_MONTHS = {form: n for n, name in enumerate(_MONTH_NAMES.split(), start=1) for form in (name, name[:3])} | {"sept": 9}
_ORDINAL_NAMES = (
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth "
    "thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"
)
_ORDINALS = {word: n for n, word in enumerate(_ORDINAL_NAMES.split(), start=1)} | {"thirtieth": 30}
_WEEKDAY = r"^(mon|tues?|wed(nes|s)?|thu(rs?)?|fri|sat(ur)?|sun)(day)?\b"
_FILLERS = {"the", "of", "in", "day", "year", "ad", "ce"}
_LEAP_YEAR = 2000


def parse_date(text: str, order: str | None = None) -> str | None:
    """Return "2021-05-03", "2021-05", "2021", "--05-03" or "--05"; None unless the text names just one of these.

    `order`, "dmy" or "mdy", settles a date in figures that can be read both ways.
    """
    text = re.sub(_WEEKDAY, "", plain(text).lower()).strip(" ,.")
    if re.fullmatch(r"\d+([-/.]\d+){1,2}", text):
        return _from_figures(re.split(r"[-/.]", text), order)
    if re.search(r"\d(st|nd|rd|th)? ?[-~] ?\d\d?(?!\d)", text):  # a range, as in "May 10-12"
        return None
    parts = re.findall(r"\d+|[^\W\d]+", re.sub(r"(?<=\d)(st|nd|rd|th)\b|\ba\.d\b|\bc\.e\b", "", text))
    parts = [part for part in parts if part not in _FILLERS]
    for place, part in enumerate(parts):
        if part in _MONTHS:
            return _around_month(parts[:place], _MONTHS[part], parts[place + 1 :], dashed=" " not in text)
    return _iso(year) if (year := _year(parts)) else None


def _from_figures(parts: list[str], order: str | None) -> str | None:
    if len(parts[0]) == 4:
        return _iso(*map(int, parts))
    if len(parts) == 2 and len(parts[1]) == 4:
        return _iso(int(parts[1]), int(parts[0]))
    first, second, *rest = parts
    year = _short_year(rest) or _year(rest)
    if rest and not year:
        return None
    readings = {"dmy": _iso(year, int(second), int(first)), "mdy": _iso(year, int(first), int(second))}
    possible = {reading for reading in readings.values() if reading}
    return possible.pop() if len(possible) == 1 else readings.get(order or "")


def _around_month(before: list[str], month: int, after: list[str], *, dashed: bool) -> str | None:
    """`dashed` is for the likes of 3-May-21, the only form with a month's name whose year may have two digits."""
    if not before and not after:
        return _iso(None, month)
    if not before and (year := _year(after)):
        return _iso(year, month)
    if (year := _year(before)) and (day := _day(after)):
        return _iso(year, month, day)
    splits = [(before, after)] if before else [(after[:n], after[n:]) for n in (2, 1)]
    for day_words, year_words in splits:
        year = _year(year_words) or (_short_year(year_words) if dashed else None)
        if (day := _day(day_words)) and (year or not year_words):
            return _iso(year, month, day)
    return None


def _day(parts: list[str]) -> int | None:
    match parts:
        case [figure] if figure.isdecimal():
            return int(figure)
        case [word]:
            return _ORDINALS.get(word) or CARDINALS.get(word)
        case ["twenty" | "thirty" as tens, word] if 0 < (unit := _ORDINALS.get(word) or CARDINALS.get(word, 0)) < 10:
            return CARDINALS[tens] + unit
    return None


def _year(parts: list[str]) -> int | None:
    match parts:
        case [figure] if figure.isdecimal() and len(figure) == 4:
            return int(figure)
        case ["nineteen" | "twenty" as century, *rest] if (years := read(rest)) and 10 <= years < 100:
            return CARDINALS[century] * 100 + int(years)
        case ["two", "thousand", *_] if (year := read(parts)) and year < 2100:
            return int(year)
    return None


def _short_year(parts: list[str]) -> int | None:
    """Two digits mean 1969 to 2068, as in POSIX."""
    match parts:
        case [figure] if figure.isdecimal() and len(figure) == 2:
            return int(figure) + (1900 if int(figure) >= 69 else 2000)
    return None


def _iso(year: int | None, month: int | None = None, day: int | None = None) -> str | None:
    try:
        datetime.date(_LEAP_YEAR if year is None else year, 1 if month is None else month, 1 if day is None else day)
    except (ValueError, OverflowError):
        return None
    return "-".join(["-" if year is None else f"{year:04}", *(f"{part:02}" for part in (month, day) if part)])

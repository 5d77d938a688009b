"""Parses calendar dates and date ranges into ISO 8601 text, to the precision given."""

import datetime
import re
from typing import NamedTuple

from ner_rules.values.conventions import Conventions
from ner_rules.values.numbers import read
from ner_rules.values.relative import STEPS, relative_date
from ner_rules.values.vocabulary import any_of

_TO = r" ?[-~] ?| (?:to|through|thru|till|until|and) "
_FILLERS = {"the", "of", "in", "day", "year", "ad", "ce"}
_LEAP_YEAR = 2000


class _Date(NamedTuple):
    year: int | None = None
    month: int | None = None
    day: int | None = None

    def iso(self) -> str | None:
        """Return the date in ISO 8601, or None if there is no such date or too little is known of it."""
        year, month, day = self
        try:
            datetime.date(
                _LEAP_YEAR if year is None else year, 1 if month is None else month, 1 if day is None else day
            )
        except (ValueError, OverflowError):
            return None
        if month is None and (year is None or day is not None):
            return None
        return "-".join(["-" if year is None else f"{year:04}", *(f"{part:02}" for part in (month, day) if part)])


def parse_date(text: str, conventions: Conventions) -> str | None:
    """Return "2021-05-03", "2021-05", "2021", "--05-03" or "--05", or for a range two of them around a slash."""
    text = text.lower()
    if conventions.today:
        year = int(conventions.today[:4])
        text = re.sub(r"(?<=\w )(last|this|next) year$", lambda found: str(year + STEPS[found[1]]), text)
    text = re.sub(r"(\d.*) (?:last|next)$", r"\1", text)  # le 3 mai dernier
    date = _read(text, conventions)
    return (date and date.iso()) or relative_date(text, conventions) or _range(text, conventions)


def _range(text: str, conventions: Conventions) -> str | None:
    text = re.sub("^(from|between) ", "", text)
    for mark in re.finditer(_TO, text):
        first, last = _read(text[: mark.start()], conventions), _read(text[mark.end() :], conventions)
        if first and last and (interval := _interval(first, last)):
            return interval
    return None


def _interval(first: _Date, last: _Date) -> str | None:
    """Join two dates as a range, or return None if they make none.

    Each end takes what it lacks from the other: `4-6 June 2019`, `May 10-12`, `28 December to 3 January 2020`.
    """
    if bool(first.day) != bool(last.day):
        return None
    start = _Date(first.year or last.year, first.month or (last.month if first.day else None), first.day)
    end = _Date(last.year or first.year, last.month or (first.month if last.day else None), last.day)
    if (start.month or 0) > (end.month or 0) and last.year and not first.year:
        start = start._replace(year=last.year - 1)
    starts, ends = start.iso(), end.iso()
    is_in_order = starts and ends and (starts < ends or (not start.year and start.month != end.month))
    return f"{starts}/{ends}" if is_in_order else None


def _read(text: str, conventions: Conventions) -> _Date | None:
    vocabulary = conventions.vocabulary
    ending = any_of(vocabulary.language.ordinal_endings)
    text = re.sub(rf"^(?:{any_of(vocabulary.weekdays)})\b", "", text).strip(" ,.")
    if re.fullmatch(r"\d+([-/.]|\. )\d+(\1\d+)?", text):
        return _from_figures(re.findall(r"\d+", text), conventions.date_order)
    if re.search(rf"\d(?:{ending})? ?[-~] ?\d\d?(?!\d)", text):  # a range, as in "May 10-12"
        return None
    parts = re.findall(r"'?\d+|[^\W\d]+", re.sub(rf"(?<=\d)(?:{ending})\b|\ba\.d\b|\bc\.e\b", "", text))
    parts = [part for part in parts if part not in _FILLERS]
    for place, part in enumerate(parts):
        if month := vocabulary.months.get(part):
            return _around_month(parts[:place], month, parts[place + 1 :], conventions, dashed=" " not in text)
    if year := _year(parts, conventions):
        return _Date(year)
    if day := _day(parts, conventions):
        return _Date(day=day)
    year, day = _year(parts[-1:], conventions), _day(parts[:-1], conventions)
    return _Date(year, None, day) if year and day else None


def _from_figures(parts: list[str], order: str | None) -> _Date | None:
    """Read a date in figures. `order` decides only if day and month could be either way round."""
    if len(parts[0]) == 4:
        return _Date(*map(int, parts)) if len(parts[1]) <= 2 else None
    if len(parts) == 2 and len(parts[1]) == 4:
        return _Date(int(parts[1]), int(parts[0]))
    first, second, *rest = parts
    if order == "ymd" and rest and len(rest[0]) <= 2:
        return _Date(year, int(second), int(rest[0])) if (year := _short_year([first])) else None
    year = int(rest[0]) if rest and len(rest[0]) == 4 else _short_year(rest)
    if rest and not year:
        return None
    readings = {"dmy": _Date(year, int(second), int(first)), "mdy": _Date(year, int(first), int(second))}
    possible = {reading for reading in readings.values() if reading.iso()}
    return possible.pop() if len(possible) == 1 else readings.get(order or "")


def _around_month(
    before: list[str], month: int, after: list[str], conventions: Conventions, *, dashed: bool
) -> _Date | None:
    """Read the day and year from the words before and after a month's name.

    A year may have two digits after an apostrophe, after `3 May`, or if the date is `dashed`, as May-3-21 is.
    """
    if not before and not after:
        return _Date(None, month)
    if not before and (year := _year(after, conventions)):
        return _Date(year, month)
    if (year := _year(before, conventions)) and (day := _day(after, conventions)):
        return _Date(year, month, day)
    splits = [(before, after)] if before else [(after[:n], after[n:]) for n in (2, 1)]
    for day_words, year_words in splits:
        year = _year(year_words, conventions) or (_short_year(year_words) if dashed or before else None)
        if (day := _day(day_words, conventions)) and (year or not year_words):
            return _Date(year, month, day)
    return None


def _day(parts: list[str], conventions: Conventions) -> int | None:
    vocabulary = conventions.vocabulary
    match [int(vocabulary.ordinals.get(part) or vocabulary.numbers.get(part, 0)) for part in parts]:
        case [number]:
            return int(parts[0]) if parts[0].isdecimal() else number or None
        case [20 | 30 as tens, unit] if 0 < unit < 10 and parts[0] in vocabulary.numbers:
            return tens + unit
    return None


def _year(parts: list[str], conventions: Conventions) -> int | None:
    numbers = conventions.vocabulary.numbers
    match parts:
        case [figure] if figure.isdecimal() and len(figure) == 4:
            return int(figure)
        case [figure] if figure.startswith("'"):
            return _short_year([figure[1:]])
        case [century, *rest] if numbers.get(century) in (19, 20) and read(rest, conventions) in range(10, 100):
            return int(numbers[century] * 100 + (read(rest, conventions) or 0))
        case [first, *_] if numbers.get(first) == 2 and (year := read(parts, conventions)) and 2000 <= year < 2100:
            return int(year)
    return None


def _short_year(parts: list[str]) -> int | None:
    """Read a year of two digits as 1969 to 2039. From 40 to 68 it is as likely a birth as a date far ahead."""
    match parts:
        case [figure] if figure.isdecimal() and len(figure) == 2 and not 40 <= int(figure) <= 68:
            return int(figure) + (1900 if int(figure) >= 69 else 2000)
    return None

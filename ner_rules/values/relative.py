"""Parses dates that are counted from the day of writing: `yesterday`, `last month`, `in two weeks`."""

import datetime

from ner_rules.values.conventions import Conventions
from ner_rules.values.durations import read_length
from ner_rules.values.figures import words

_NEAR_DAYS = {"yesterday": -1, "today": 0, "tomorrow": 1, "tmrw": 1}
# `The following week` is counted from another date than today, so it is not here.
STEPS = {"last": -1, "this": 0, "next": 1}


def relative_date(text: str, conventions: Conventions) -> str | None:
    """Return the date to the precision of its unit: a day, an ISO week such as "2024-W11", a month or a year.

    Return None if `conventions.today` is not set, or the text is no relative date.
    """
    if conventions.today is None:
        return None
    try:
        return _relative(words(text.lower()), datetime.date.fromisoformat(conventions.today), conventions)
    except (OverflowError, ValueError):  # beyond the calendar
        return None


def _relative(parts: list[str], today: datetime.date, conventions: Conventions) -> str | None:
    vocabulary = conventions.vocabulary
    months, weekdays, periods = vocabulary.months, vocabulary.weekdays, vocabulary.periods
    if len(parts) == 2 and parts[1] in STEPS:  # lundi prochain
        parts = parts[::-1]
    match parts:
        case [day] | ["earlier" | "later", day] if day in _NEAR_DAYS:
            return _shifted(today, "day", _NEAR_DAYS[day])
        case [*article, "day", "before", "yesterday"] | [*article, "day", "after", "tomorrow"] if article in (
            [],
            ["the"],
        ):
            return _shifted(today, "day", 2 * _NEAR_DAYS[parts[-1]])
        case [step, unit] if step in STEPS and periods.get(unit) in (("week", 1), ("month", 1), ("year", 1)):
            return _shifted(today, periods[unit][0], STEPS[step])
        case [step, weekday] if step in STEPS and weekday in weekdays:
            days = _nearest(STEPS[step], today.isoweekday(), weekdays[weekday], 7)
            return None if days is None else _shifted(today, "day", days)
        case [step, month] if step in STEPS and month in months:
            count = _nearest(STEPS[step], today.month, months[month], 12)
            return None if count is None else _shifted(today, "month", count)
        case [weekday, step, "week"] | [weekday, "of", step, "week"] | [step, "week", "on", weekday] if (
            step in STEPS and weekday in weekdays
        ):
            return _shifted(today, "day", 7 * STEPS[step] + weekdays[weekday] - today.isoweekday())
        case [*length, "ago"] | ["ago", *length]:
            return _counted(length, -1, today, conventions)
        case (
            ["in", *length, "'", "time"]
            | ["in", *length, "'", "s", "time"]
            | ["in", *length]
            | [*length, "from", "now" | "today"]
        ):
            return _counted(length, 1, today, conventions)
    return None


def _nearest(step: int, now: int, wanted: int, cycle: int) -> int | None:
    """Return the days or months from `now` to the last, this or next `wanted`, or None if that is ambiguous.

    On a Monday, people differ on whether `next Friday` is four days off or eleven; on a Saturday they agree.
    """
    ahead = wanted - now
    if step == 0:
        return ahead if ahead >= 0 else None
    return ahead + step * cycle if ahead * step <= 0 else None


def _counted(parts: list[str], direction: int, today: datetime.date, conventions: Conventions) -> str | None:
    length = read_length(parts, conventions) or {}
    if len(length) != 1 or any(amount % 1 for amount in length.values()):
        return None
    [(unit, amount)] = length.items()
    if unit == "week":
        return _shifted(today, "day", direction * 7 * int(amount))
    return _shifted(today, unit, direction * int(amount)) if unit in ("day", "month", "year") else None


def _shifted(today: datetime.date, unit: str, count: int) -> str:
    if unit == "day":
        return (today + datetime.timedelta(days=count)).isoformat()
    if unit == "week":
        year, week, _ = (today + datetime.timedelta(weeks=count)).isocalendar()
        return f"{year:04}-W{week:02}"
    year, month = divmod(12 * today.year + today.month - 1 + count * (12 if unit == "year" else 1), 12)
    return datetime.date(year, month + 1, 1).isoformat()[: 4 if unit == "year" else 7]

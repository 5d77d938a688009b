"""Parses times of day and time ranges into the 24-hour clock."""

import re

from ner_rules.values.conventions import Conventions
from ner_rules.values.figures import words
from ner_rules.values.numbers import read
from ner_rules.values.vocabulary import any_of

# Only the names that mean the same offset all year and everywhere. CST, IST and `Eastern time` do not.
_OFFSETS = {
    "+00:00": "z utc gmt",
    "+01:00": "bst cet",
    "+02:00": "cest eet",
    "+03:00": "eest",
    "+09:00": "jst",
    "+10:00": "aest",
    "+11:00": "aedt",
    "-04:00": "edt",
    "-05:00": "est cdt",
    "-06:00": "mdt",
    "-07:00": "mst pdt",
    "-08:00": "pst",
}
_OFFSET_OF = {name: offset for offset, names in _OFFSETS.items() for name in names.split()}
_ZONE_NAME = (
    r"(?<![a-z])(z|utc|gmt|(?!past)[a-z]{1,3}[sd]t|[ce]et|[ecmp]t"
    r"|(?:local|eastern|central|mountain|pacific)(?: standard| daylight)? time(?: ?zone)?)"
)
# A bare minus is an offset only after seconds, or after a space and before four digits: 10:00-11:00 is a range.
_OFFSET = r"(?:utc|gmt) ?[-+]|\+|(?<=:\d\d:\d\d)-|(?<=:\d\d:\d\d )-|(?<=[.,]\d{3})-|(?<=[.,]\d{6})-|(?<= )-(?=\d{4})"
_ZONE = re.compile(rf" ?\(?(?:({_OFFSET})(\d\d?)(?::?(\d\d))?(?: \([a-z]+\))?|{_ZONE_NAME})\)?$")
_DAY_PART = r"(?:(?:in the|at|this|that|last) )?(?:early |late )?(morning|afternoon|evening|night|tonight)"
_HALF_OF_DAY = rf" ?(?:([ap])\.? ?m\.?(?: {_DAY_PART})?|{_DAY_PART})$"
_NAMED = {"noon": 12, "midday": 12, "mid-day": 12, "12 noon": 12, "midnight": 0, "12 midnight": 0}
_PARTS_OF_HOUR = {"half": 30, "quarter": 15, "a quarter": 15}
_TO = r" ?[-~] ?| (?:to|through|thru|till|until|and) "


def parse_time(text: str, conventions: Conventions) -> str | None:
    """Return "15:30", with any seconds, fraction and offset; or for a range two times around a slash.

    It is None if the half of the day is unclear.
    """
    text, offset = _without_zone(_without_hour_marks(text.lower(), conventions))
    if time := _time(text, conventions):
        return time + offset
    if re.match("(five|ten|twenty|twenty-five) to ", text):  # minutes to the hour, or a range
        return None
    text = re.sub("^(from|between) ", "", text)
    for mark in re.finditer(_TO, text):
        first, last = text[: mark.start()], text[mark.end() :]
        if (end := _time(last, conventions)) and (start := _start(first, last, end, conventions)):
            return f"{start}{offset}/{end}{offset}"
    return None


def _without_hour_marks(text: str, conventions: Conventions) -> str:
    """Turn `14 h 30` into `14:30`, and `14.30 Uhr` into `14.30`."""
    language = conventions.vocabulary.language
    marks = language.hour_marks or (language.phrases("hour") if language.clock == "24" else ())
    mark = rf"(?<=\d) ?(?:{any_of(map(str.lower, marks))})(?![^\W\d])"
    return re.sub(mark, "", re.sub(mark + r" ?(?=\d\d(?!\d))", ":", text))


def _without_zone(text: str) -> tuple[str, str]:
    zone = _ZONE.search(text)
    if zone is None:
        return text, ""
    sign, hours, minutes, name = zone.groups()
    return text[: zone.start()], f"{sign[-1]}{int(hours):02}:{minutes or '00'}" if sign else _OFFSET_OF.get(name, "")


def _start(first: str, last: str, end: str, conventions: Conventions) -> str | None:
    """Read the start of a range. The 9 of `9-11am` and the 11 of `11-1pm` are the last such hour before the end."""
    if not re.search(_HALF_OF_DAY, last) and last not in _NAMED:
        return _time(first, conventions)
    if re.search(_HALF_OF_DAY, first) or first in _NAMED:
        return _time(first, conventions)
    readings = [time for half in ("am", "pm") if (time := _time(f"{first} {half}", conventions))]
    return max((time for time in readings if time < end), default=readings[-1] if readings else None)


def _time(text: str, conventions: Conventions) -> str | None:
    text = re.sub(rf"^({_DAY_PART}) at (.+)", r"\3 \1", text)
    text, *fraction = re.split(r"(?<=:\d\d:\d\d)[.,](\d+)", text, maxsplit=1)
    text += fraction[1] if fraction else ""
    offset: int | None = 0
    if match := re.fullmatch(r"(.+?)(?: minutes)? (past|after|(?<=quarter )to|(?<=minutes )to|before) (.+)", text):
        offset = _PARTS_OF_HOUR.get(match[1]) or _whole_number(match[1], conventions)
        if offset and match[2] in ("to", "before"):
            offset = -offset
        text = match[3]
    clock = [_NAMED[text], 0] if text in _NAMED else _on_24_hours(text, conventions)
    if clock is None or offset is None or abs(offset) >= 60:
        return None
    hour, minute, *seconds = clock
    hour, minute = divmod(hour * 60 + minute + offset, 60)
    hour = 24 if clock[0] == hour == 24 else hour % 24
    time = ":".join(f"{part:02}" for part in (hour, minute, *seconds))
    return f"{time}.{fraction[0]}" if fraction else time


def _on_24_hours(text: str, conventions: Conventions) -> list[int] | None:
    half = re.search(_HALF_OF_DAY, text)
    clock = _clock(text[: half.start()] if half else text, conventions)
    if clock is None or max(clock[1:]) >= 60 or clock > [24, 0, 0]:
        return None
    hour, *rest = clock
    if half is None:
        # 3:30 may be in the afternoon, but nobody writes 03:30, 3:30:10 or 1130 for that.
        is_plain = r"\d" if conventions.vocabulary.language.clock == "24" else r"0|\d\d:?\d\d|\d:\d\d:"
        return clock if hour > 12 or re.match(is_plain, text) else None
    name = half[1] or half[3]
    if name in ("night", "tonight"):
        return clock if hour > 12 else [hour % 12 + (12 if hour % 12 >= 5 else 0), *rest]
    if name in ("a", "morning"):
        return [hour % 12, *rest] if hour <= 12 else None
    return [hour % 12 + 12, *rest]


def _clock(text: str, conventions: Conventions) -> list[int] | None:
    """Return the hour and minute as written, and the second if there is one."""
    if match := re.fullmatch(r"(\d\d?)[:.]?(\d\d)(?::(\d\d))?(?: hours| hrs)?", text):
        return [int(part) for part in match.groups() if part]
    first, _, rest = text.removesuffix(" o'clock").partition(" ")
    hour, minute = _whole_number(first, conventions), _whole_number(rest, conventions) if rest else 0
    return None if hour is None or minute is None else [hour, minute]


def _whole_number(text: str, conventions: Conventions) -> int | None:
    number = read(words(text), conventions)
    return int(number) if number is not None and 0 <= number == int(number) else None

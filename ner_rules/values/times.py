"""Times of day, on the 24-hour clock."""

import re

from ner_rules.values.numbers import parse_number, plain

_ZONE = (
    r" (utc|gmt|[a-z]{1,2}[sd]t|[ce]et|[ecp]t"
    r"|(local|eastern|central|mountain|pacific)( standard| daylight)? time( ?zone)?)$"
)
_HALF_OF_DAY = r" ?(?:([ap])\.? ?m\.?|(?:in the|at) (?:early |late )?(morning|afternoon|evening|night))$"
_NAMED = {"noon": 12, "midday": 12, "mid-day": 12, "12 noon": 12, "midnight": 0, "12 midnight": 0}
_PARTS_OF_HOUR = {"half": 30, "quarter": 15, "a quarter": 15}


def parse_time(text: str) -> str | None:
    """Return "15:30", or "15:30:10" if seconds are given; None if the half of the day is unclear. Zones are ignored."""
    text = re.sub(_ZONE, "", plain(text).lower())
    offset: float | None = 0
    if match := re.fullmatch(r"(.+?)(?: minutes)? (past|after|(?<=quarter )to|(?<=minutes )to|before) (.+)", text):
        offset = _PARTS_OF_HOUR.get(match[1]) or parse_number(match[1])
        if offset and match[2] in ("to", "before"):
            offset = -offset
        text = match[3]
    clock = [_NAMED[text], 0] if text in _NAMED else _on_24_hours(text)
    if clock is None or not isinstance(offset, int) or abs(offset) >= 60:
        return None
    hour, minute, *seconds = clock
    hour, minute = divmod(hour * 60 + minute + offset, 60)
    return ":".join(f"{part:02}" for part in (hour % 24, minute, *seconds))


def _on_24_hours(text: str) -> list[int] | None:
    half = re.search(_HALF_OF_DAY, text)
    clock = _clock(text[: half.start()] if half else text)
    if clock is None or max(clock[1:]) >= 60 or clock > [24, 0, 0]:
        return None
    hour, *rest = clock
    if half is None:
        # 3:30 may be in the afternoon, but nobody writes 03:30, 3:30:10 or 1130 for that.
        return clock if hour > 12 or re.match(r"0|\d\d:?\d\d|\d:\d\d:", text) else None
    name = half[1] or half[2]
    if name == "night":
        return [hour % 12 + (12 if hour % 12 >= 6 else 0), *rest]
    if name in ("a", "morning"):
        return [hour % 12, *rest] if hour <= 12 else None
    return [hour % 12 + 12, *rest]


def _clock(text: str) -> list[int] | None:
    """Return the hour and minute as written, and the second if there is one."""
    if match := re.fullmatch(r"(\d\d?)[:.]?(\d\d)(?::(\d\d))?(?: hours| hrs)?", text):
        return [int(part) for part in match.groups() if part]
    first, _, rest = text.removesuffix(" o'clock").partition(" ")
    hour, minute = parse_number(first), parse_number(rest) if rest else 0
    return [hour, minute] if isinstance(hour, int) and isinstance(minute, int) and min(hour, minute) >= 0 else None

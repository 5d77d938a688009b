"""Parses lengths of time into ISO 8601 durations."""

from decimal import Decimal

from ner_rules.document import Value
from ner_rules.values.conventions import Conventions
from ner_rules.values.figures import simplest, words
from ner_rules.values.numbers import read

_LONGEST = 10**15
TIME_UNITS = ("year", "month", "week", "day", "hour", "minute", "second")
# These leave the length as it is. `More than` and `working` do not, and so give no value.
_FILLERS = {"the", "about", "approximately", "roughly", "just", "only", "calendar", "consecutive", "full", "straight"}
_FILLERS |= {",", "long", "period"}

Length = dict[str, Decimal]  # by unit, the largest first


def parse_duration(text: str, conventions: Conventions) -> Value | None:
    """Read "two hours and 5 minutes" as "PT2H5M", and "2-3 days" as its `min` and `max`."""
    parts = [word for word in words(text.lower()) if word not in _FILLERS]
    if length := read_length(parts, conventions):
        return None if _may_be_a_time(length, conventions) else _iso(length)
    for place, part in enumerate(parts):
        if part in ("-", "to", "or") and place:
            low = read_length([*parts[:place], parts[-1]], conventions)
            high = read_length(parts[place + 1 :], conventions)
            if low and high and len(high) == 1 and list(low.values()) < list(high.values()):
                return {"min": _iso(low), "max": _iso(high)}
    return None


def _may_be_a_time(length: Length, conventions: Conventions) -> bool:
    """Could this be a time of day? The Dutch `9 uur` is both, and only a language's `hour_marks` tell them apart."""
    language = conventions.vocabulary.language
    return (
        language.clock == "24" and not language.hour_marks and list(length) == ["hour"] and length["hour"] in range(25)
    )


def read_length(parts: list[str], conventions: Conventions) -> Length | None:
    """Return the length that these lower-case words name."""
    periods = conventions.vocabulary.periods
    length: Length = {}
    count: list[str] = []
    for part in parts:
        if part not in periods:
            if count or part != "and":
                count.append(part)
            continue
        unit, times = periods[part]
        is_singular = part == next(name for name in periods if periods[name] == periods[part]) and part[-1] != "s"
        is_one = count in (["a"], ["an"]) or (len(parts) == 1 and is_singular)  # or `week-long`
        amount = Decimal(1) if is_one else read(count, conventions)
        if amount is None and count[:1] in (["a"], ["an"]):  # `a six-week period`
            amount = read(count[1:], conventions)
        if (
            amount is None
            or not 0 <= amount < _LONGEST
            or any(TIME_UNITS.index(earlier) >= TIME_UNITS.index(unit) for earlier in length)
        ):
            return None
        length[unit], count = amount * times, []
    if count == ["a", "half"] and len(length) == 1:
        return {unit: length[unit] + Decimal(times) / 2}
    return None if count else length


def _iso(length: Length) -> str:
    # A part of a year or an hour is more usually written in months or minutes.
    for unit, smaller, ratio in (("year", "month", 12), ("hour", "minute", 60), ("minute", "second", 60)):
        if unit in length and smaller not in length and length[unit] % 1 and length[unit] * ratio % 1 == 0:
            whole, part = divmod(length[unit], 1)
            length = {name: amount for name, amount in {**length, unit: whole, smaller: part * ratio}.items() if amount}
    date, time = (
        "".join(f"{simplest(length[unit])}{unit[0].upper()}" for unit in units if unit in length)
        for units in (TIME_UNITS[:4], TIME_UNITS[4:])
    )
    return f"P{date}T{time}" if time else f"P{date}"

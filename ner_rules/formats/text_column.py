"""Which column of a table, or key of a record, holds the text to tag."""

from collections.abc import Mapping, Sequence
from statistics import mean
from typing import Any

from ner_rules.errors import InputError, excerpt, suggest, warn

USUAL = ("text", "content", "body", "document")
SAMPLE = 200  # rows
_PROSE = 3  # words a cell, on average
_RESERVED = ("text", "spans")


def find_column(samples: Mapping[str, Sequence[str]], where: object, asked: str | None) -> str:
    """Return the one that is asked for, or has a usual name, or is the only one, or has by far the most words."""
    names = list(samples)
    if asked is not None:
        found = [name for name in names if name == asked] or [name for name in names if name.lower() == asked.lower()]
        found = found or (names[int(asked) - 1 : int(asked)] if asked.isdecimal() and len(asked) < 9 else [])
        if not found:
            raise InputError(f"{where}: no column of text is named {asked}; {suggest(asked, names)}")
        return found[0]
    if likely := [name for usual in USUAL for name in names if name.lower() == usual]:
        return likely[0]
    words = {name: mean(len(text.split()) for text in samples[name] or [""]) for name in names if name.lower() != "id"}
    ranked = sorted(words, key=words.__getitem__, reverse=True)
    first, second, *_ = [*map(words.__getitem__, ranked), 0, 0]
    if len(words) != 1 and first < max(_PROSE, 2 * second):
        raise InputError(f"{where}: which column has the text? Give --text-column and one of {', '.join(names)}")
    if second >= _PROSE:
        warn(f"{where}: the text is taken from {excerpt(ranked[0])}, not {excerpt(ranked[1])}; --text-column chooses")
    return ranked[0]


def without_clashes(fields: dict[str, Any]) -> dict[str, Any]:
    """Rename the fields whose names the output needs for itself."""
    return {f"input_{name}" if name in _RESERVED else name: value for name, value in fields.items()}

"""Which column of a table, or key of a record, holds the text to tag."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from ner_rules.errors import InputError, Place, excerpt, option, suggest, warn

USUAL = ("text", "content", "body", "document")
SAMPLE = 1_000  # records, of a file that may be streamed
_PROSE = 3  # words a cell, on average
_RESERVED = ("text", "spans")
_UNSPACED_WORD = re.compile("[\u3040-\u9fff]{2}|[\u0e00-\u0eff]{5}")  # of Chinese, Japanese, Thai or Lao, roughly


def count_words(text: str) -> int:
    return len(text.split()) + (0 if text.isascii() else len(_UNSPACED_WORD.findall(text)))


def holds_prose(cells: Sequence[str]) -> bool:
    """Have the filled cells enough words, on average, to be sentences?"""
    return count_words(" ".join(cells)) >= _PROSE * max(1, sum(map(bool, cells)))


def has_usual_prose(record: Mapping[str, object]) -> bool:
    """Has the record prose under one of the `USUAL` keys?"""
    return any(key in USUAL and isinstance(text, str) and holds_prose([text]) for key, text in record.items())


def find_column(samples: Mapping[str, Sequence[str]], where: Place, asked: str | None) -> str:
    """Return the column of the text, given a sample of each column's cells by its name.

    The choice is, in order: the column `asked` for by name or number, the heading `text`, another usual heading, and
    the column with by far the most words. A usual heading, such as `document`, gives way if its column holds no prose
    and another does.
    """
    names = list(samples)
    if asked is not None:
        found = [name for name in names if name == asked] or [name for name in names if name.lower() == asked.lower()]
        found = found or (names[int(asked) - 1 : int(asked)] if asked.isdecimal() and len(asked) < 9 else [])
        if not found:
            raise InputError(f"no column of text is named {asked}; {suggest(asked, names)}", where)
        return found[0]
    usual = [name for heading in USUAL for name in names if name.lower() == heading]
    if usual and usual[0].lower() == "text":
        return usual[0]
    words = {name: count_words(" ".join(samples[name])) for name in names if name.lower() != "id"}
    ranked = sorted(words, key=words.__getitem__, reverse=True)
    prose = [name for name in ranked if holds_prose(samples[name])]
    if likely := [name for name in usual if name in prose or not prose]:
        chosen = likely[0]
        rivals = [name for name in prose if words[name] > words[chosen]]
    elif len(ranked) == 1 or (prose[:1] == ranked[:1] != [] and words[ranked[0]] >= 2 * words[ranked[1]]):
        chosen, rivals = ranked[0], prose[1:]
    else:
        raise InputError(
            f"which column has the text? Give {option('text_column')} and one of {', '.join(names)}; "
            f"or, to tag the whole file, {option('format', 'text')}",
            where,
        )
    if rivals:
        warn(
            f"the text is taken from {excerpt(chosen)}, not {excerpt(rivals[0])}; {option('text_column')} chooses",
            where,
        )
    return chosen


def without_clashes(fields: dict[str, Any]) -> dict[str, Any]:
    """Rename the fields whose names the output needs for itself."""
    return {f"input_{name}" if name in _RESERVED else name: value for name, value in fields.items()}

"""Splits a text into the words by which masking compares names, so that `Ana Reyes` is like `ana_reyes`."""

import functools
import re
import unicodedata

from ner_rules.document import Span
from ner_rules.text.names import DESIGNATORS, PEOPLE
from ner_rules.text.shipped_data import DATA

_UNSPACED = "\u0e00-\u0eff\u3040-\u9fff\uac00-\ud7af"  # in these scripts a name may stand anywhere in a run of letters
_MARKS = "\u0300-\u036f\u00ad\u200b-\u200d"  # accents, and invisible characters
WORD = re.compile(rf"[{_UNSPACED}]|(?:[^\W\d_{_UNSPACED}]+[{_MARKS}]*)+|\d+")
_DESIGNATORS = {word.casefold() for word in DESIGNATORS}


def folded(word: str) -> str:
    """Return a word without its case and accents."""
    if word.isascii():
        return word.lower()
    return re.sub(f"[{_MARKS}]", "", unicodedata.normalize("NFKD", word.casefold()))


def without_designators(text: str) -> list[str]:
    """Return the words of a name, without a legal form or a `Jr` at its end."""
    words = WORD.findall(text)
    while len(words) > 1 and folded(words[-1]) in _DESIGNATORS:
        words.pop()
    return words


def is_person(span: Span) -> bool:
    return span.label.upper() in PEOPLE


@functools.cache
def common_words() -> frozenset[str]:
    """Return the English words that in lower case are no names, such as `will` and `brown`."""
    return _listed("derived/common_words") | _listed("derived/ambiguous_words")


@functools.cache
def function_words() -> frozenset[str]:
    return _listed("function_words")


def _listed(name: str) -> frozenset[str]:
    return frozenset((DATA / f"gazetteers/en/{name}.txt").read_text(encoding="utf-8").lower().splitlines())

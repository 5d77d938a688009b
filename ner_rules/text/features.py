"""What a pattern can ask of a folded word: its class, its value and its shape."""

import re
import string
import unicodedata
from collections.abc import Callable

from ner_rules.text.tokenizer.characters import is_unspaced

_NUMBER = re.compile(r"\d+(,\d{3})*(\.\d+)?")
_WHOLE_NUMBER = re.compile(r"\d{1,100}(,\d\d){0,30}([,'\s]\d{3}){0,30}(?<!,\d\d)")
_ASCII_SHAPES = str.maketrans(string.ascii_letters + string.digits, "x" * 26 + "X" * 26 + "d" * 10)
_FIFTH_IN_A_ROW = re.compile(r"(.)(?=\1{4})")

CLASSES: dict[str, Callable[[str], bool]] = {
    "Cap": lambda word: word[:1].istitle(),
    "Upper": str.isupper,
    "Lower": str.islower,
    "Word": lambda word: any(map(str.isalpha, word)),
    "Digits": str.isdecimal,
    "Num": lambda word: _NUMBER.fullmatch(word) is not None,
    "Punct": lambda word: all(unicodedata.category(character)[0] == "P" for character in word),
    "Cjk": lambda word: is_unspaced(word[:1]),
    "Any": lambda word: True,
}


def value_of(word: str) -> int | None:
    """Return the value of a whole number in figures, such as `1,200`, or None for any other word."""
    return int("".join(filter(str.isdecimal, word))) if _WHOLE_NUMBER.fullmatch(word) else None


def shape_of(word: str) -> str:
    """Return a word's shape as spaCy does: X for a capital, x for another letter, d for a digit.

    No run in the shape is longer than four.
    """
    if word.isascii():
        shape = word.translate(_ASCII_SHAPES)
    else:
        shape = "".join("X" if c.isupper() else "x" if c.isalpha() else "d" if c.isdecimal() else c for c in word)
    return _FIFTH_IN_A_ROW.sub("", shape)

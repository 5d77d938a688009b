"""Reads numbers in figures, however they are grouped, and splits a text into the words that the parsers read."""

import math
import re
import unicodedata
from decimal import Decimal

from ner_rules.text.folding import is_invisible, one_line

# No longer text is a single value. The limit also keeps every parser quick.
_LONGEST = 200
_LARGEST_EXPONENT = 99
_PLAIN = str.maketrans("−–‐‑‒’ʼ⁄٫٬٪", "-----''/.'%")
_SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺"
_EXPONENT = r"[eE][-+]?\d+(?![^\W\d])| ?[xX×*·⋅] ?10(?:(?:\^|\*\*|(?=-))[-+]?\d+|\([-+]?\d+\))"
_MANTISSA = r"\d{1,3}(?: \d{3})+(?:[.,]\d+)?(?![\d/])|\d+(?:[,.']\d+)*|(?<![^\W\d])\.\d+"
_WORD = re.compile(
    rf"10(?:\^|\*\*)[-+]?\d+|\d+/\d+(?![.,]\d)|(?:{_MANTISSA})(?:{_EXPONENT})?|[^\W\d]+|^-|-(?![^\W\d])|\+/?-|[^\s-]"
)
_USUAL_DENOMINATORS = (2, 3, 4, 8, 16, 32, 64)


def plain(text: str) -> str:
    """Normalise the digits, dashes and spaces of a text. Return "" if the text is too long to be a value."""
    if not text.isascii() and len(text) <= 10 * _LONGEST:
        # Unicode would turn 1½ into 11/2, and 10⁶ into 106.
        text = re.sub(f"[{_SUPERSCRIPTS}]+", r"^\g<0>", re.sub("(?=[¼-¾⅐-⅞])", " ", text))
        text = "".join(c for c in unicodedata.normalize("NFKC", text).translate(_PLAIN) if not is_invisible(c))
    text = one_line(re.sub(r"(?<=[\r\n])[> ]+", " ", text))  # as a quoted reply wraps
    return text if len(text) <= _LONGEST else ""


def words(text: str) -> list[str]:
    """Split into numbers, runs of letters and single signs. A hyphen between a word and a letter counts as a space."""
    text = re.sub(r"(?<=\d)-(?=\d/\d)", " ", plain(text))  # 2-1/2
    # `10 -15` is a range to some, and two numbers to others.
    return [] if re.search(r"\d -\d", text) else _WORD.findall(text)


def simplest(amount: Decimal) -> float:
    """Return an int if the amount is whole and fits the 64 bits of JSON readers and Parquet, or else a float."""
    return int(amount) if amount == int(amount) and abs(amount) < 2**63 else float(amount)


def read_figure(word: str, decimal_mark: str | None = None) -> Decimal | None:
    """Return the value of a word from `words`, or None unless the word is a number in figures."""
    if fraction := re.fullmatch(r"(\d+)/(\d+)", word):
        # 120/80 is a blood pressure, and 5/10 a pair of doses.
        above, below = int(fraction[1]), int(fraction[2])
        return Decimal(above) / below if above < below in _USUAL_DENOMINATORS and math.gcd(above, below) == 1 else None
    if power := re.fullmatch(rf"10(?:\^|\*\*)[-+]?\d+|({_MANTISSA})(?:{_EXPONENT})", word):
        exponent = int(re.findall(r"[-+]?\d+", word)[-1])
        mantissa = _decimal(power[1] or "1", decimal_mark)
        return None if mantissa is None or abs(exponent) > _LARGEST_EXPONENT else mantissa.scaleb(exponent)
    return _decimal(word, decimal_mark)


def _decimal(word: str, decimal_mark: str | None) -> Decimal | None:
    """Read a number with the usual decimal mark, or failing that the other. So the usual mark settles `1,234`."""
    for mark, other in (",.", ".,") if decimal_mark == "comma" else (".,", ",."):
        whole, has_mark, decimals = word.partition(mark)
        grouped = rf"(?!0)\d{{1,3}}([{other} '])\d{{3}}(\1\d{{3}})*|(?!0)\d\d?(,\d\d)+,\d{{3}}"
        if re.fullmatch(rf"\d*|{grouped}", whole) and (decimals.isdecimal() if has_mark else whole):
            return Decimal("".join(filter(str.isdecimal, whole)) + "." + (decimals or "0"))
    return None

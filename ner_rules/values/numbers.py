"""Numbers in figures or in words, and the words of a text as every parser here sees them."""

import re
import unicodedata
from decimal import Decimal

from ner_rules.text.folding import one_line

_SMALL = (
    "zero one two three four five six seven eight nine ten "
    "eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
CARDINALS = {word: n for n, word in enumerate(_SMALL.split())} | {
    word: 10 * n for n, word in enumerate(_TENS.split(), start=2)
}
SCALES = {
    "hundred": 100,
    "thousand": 10**3,
    **dict.fromkeys(["lakh", "lakhs"], 10**5),
    **dict.fromkeys(["million", "mn", "mln"], 10**6),
    **dict.fromkeys(["crore", "crores"], 10**7),
    **dict.fromkeys(["billion", "bn", "bln"], 10**9),
    **dict.fromkeys(["trillion", "tn"], 10**12),
}
_PARTS = {"half": Decimal("0.5"), "quarter": Decimal("0.25")}

# Nothing longer is one value. The limit also keeps every number within a float, and every parser quick.
_LONGEST = 200
_PLAIN = str.maketrans({"−": "-", "–": "-", "‐": "-", "’": "'", "⁄": "/", "\N{SOFT HYPHEN}": None})


def plain(text: str) -> str:
    """Return the text with one form of each digit, dash and space, or nothing if it is too long to be a value."""
    # Unicode would turn 1½ into 11/2.
    text = unicodedata.normalize("NFKC", re.sub("(?=[¼½¾])", " ", text)).translate(_PLAIN)
    text = one_line(text)
    return text if len(text) <= _LONGEST else ""


def words(text: str) -> list[str]:
    """Split into numbers, runs of letters and single signs. A hyphen before a letter counts as a space."""
    return re.findall(r"\d+/\d+|\d+(?:[,.]\d+)*|\.\d+|[^\W\d]+|-(?![^\W\d])|[^\s-]", plain(text))


def parse_number(text: str) -> float | None:
    """Read "1,200.5", "3.5 million" or "two hundred and five". A whole number is returned as an int."""
    amount = read(words(text.lower()))
    return None if amount is None else simplest(amount)


def parse_percent(text: str) -> float | None:
    """Read "5%" or "five per cent" as 5."""
    match = re.fullmatch(r"(.+?)[ -]?(%|per ?cent|pct|percentage( points?)?)", plain(text).lower())
    return parse_number(match[1]) if match else None


def simplest(amount: Decimal) -> float:
    return int(amount) if amount == int(amount) else float(amount)


def read(number: list[str]) -> Decimal | None:
    """Return what these lower-case words say, if all of them together say one number."""
    match number:
        case ["-" | "minus", *rest]:
            amount = _scaled(rest)
            return None if amount is None else -amount
        case ["+", *rest]:
            return _scaled(rest)
    return _scaled(number)


def _scaled(number: list[str]) -> Decimal | None:
    """Split at the largest scale word: what is before it multiplies it, and what is after it is added."""
    scales = [(SCALES[word], place) for place, word in enumerate(number) if word in SCALES]
    if not scales:
        return _unscaled(number)
    scale, place = max(scales)
    before, after = number[:place], number[place + 1 :]
    times = Decimal(1) if before == ["a"] else _scaled(before)
    rest = _scaled(after[1:] if after[0] == "and" else after) if after else Decimal(0)
    if times is None or rest is None or rest >= scale:
        return None
    return times * scale + rest


def _unscaled(number: list[str]) -> Decimal | None:
    match number:
        case [word] if word in CARDINALS:
            return Decimal(CARDINALS[word])
        case [tens, unit] if CARDINALS.get(tens, 0) >= 20 and 0 < CARDINALS.get(unit, 0) < 10:
            return Decimal(CARDINALS[tens] + CARDINALS[unit])
        case ["a", part, *rest] | [part, *rest] if part in _PARTS and rest in ([], ["a"], ["of", "a"]):
            return _PARTS[part]
        case [*whole, "and", "a", "half"]:
            amount = _unscaled(whole)
            return None if amount is None else amount + _PARTS["half"]
        case [whole, fraction] if whole.isdecimal() and "/" in fraction:
            amount = _figure(fraction)
            return None if amount is None else int(whole) + amount
        case [figure]:
            return _figure(figure)
    return None


def _figure(word: str) -> Decimal | None:
    if fraction := re.fullmatch(r"(\d+)/([1-9]\d*)", word):
        return Decimal(fraction[1]) / Decimal(fraction[2])
    # Commas must group as in 1,200,000 or, in India, 12,00,000. "1,5" is not English.
    if re.fullmatch(r"(\d+|\d{1,3}(,\d{2,3})*,\d{3})(\.\d+)?|\.\d+", word):
        return Decimal(word.replace(",", ""))
    return None

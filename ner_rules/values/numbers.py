"""Reads numbers in English words, alone or with figures: `two hundred and five`, `3.5 million`, `three tenths`."""

from collections.abc import Sequence
from decimal import Decimal

from ner_rules.values.figures import read_figure

_SMALL = (
    "zero one two three four five six seven eight nine ten "
    "eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
CARDINALS = {word: n for n, word in enumerate(_SMALL.split())} | {
    word: 10 * n for n, word in enumerate(_TENS.split(), start=2)
}
SCALES = {
    "dozen": 12,
    "hundred": 100,
    "thousand": 10**3,
    **dict.fromkeys(["lakh", "lakhs", "lac", "lacs"], 10**5),
    **dict.fromkeys(["million", "millions", "mn", "mln", "mil", "mio"], 10**6),
    **dict.fromkeys(["crore", "crores", "cr"], 10**7),
    **dict.fromkeys(["billion", "billions", "bn", "bln", "bil", "mrd"], 10**9),
    **dict.fromkeys(["trillion", "tn", "trn"], 10**12),
}
_PART_NAMES = "half third quarter fifth sixth seventh eighth ninth tenth"
_PARTS = {word: n for n, word in enumerate(_PART_NAMES.split(), start=2)}
_PARTS |= {"fourth": 4, "sixteenth": 16, "hundredth": 100, "thousandth": 1000}
_DIGITS = {word: n for word, n in CARDINALS.items() if n < 10} | {"oh": 0, "nought": 0}


def read(number: Sequence[str], decimal_mark: str | None = None) -> Decimal | None:
    """Return the number that these lower-case words spell, or None unless all of them together spell a number."""
    match number:
        case ["-" | "minus" | "negative", *rest]:
            amount = _scaled(rest, decimal_mark)
            return None if amount is None else -amount
        case ["+" | "plus", *rest]:
            return _scaled(rest, decimal_mark)
        case [*whole, "and", cents] if cents.endswith("/100"):  # as cheques have it
            return _sum(_scaled(whole, decimal_mark), Decimal(cents[:-4]) / 100 if cents[:-4].isdecimal() else None)
        case [*spelled, "(", figure, ")"]:  # as contracts have it: thirty (30)
            amount = _scaled(spelled, decimal_mark)
            return amount if amount == read_figure(figure, decimal_mark) else None
    return _scaled(number, decimal_mark)


def _scaled(number: Sequence[str], mark: str | None) -> Decimal | None:
    """Read a number by splitting it at its largest scale word: the words before multiply, and those after add."""
    scales = [(SCALES[word], place) for place, word in enumerate(number) if word in SCALES]
    if not scales:
        return _unscaled(number, mark)
    scale, place = max(scales)
    before, after = list(number[:place]), list(number[place + 1 :])
    times = Decimal(1) if before == ["a"] else _scaled(before, mark)
    if after == ["and", "a", "half"]:  # a million and a half
        return None if times is None else (times + Decimal("0.5")) * scale
    rest = _scaled(after[1:] if after[0] == "and" else after, mark) if after else Decimal(0)
    if times is None or rest is None or rest >= scale:
        return None
    return times * scale + rest


def _unscaled(number: Sequence[str], mark: str | None) -> Decimal | None:
    match number:
        case [word] if word in CARDINALS:
            return Decimal(CARDINALS[word])
        case [tens, unit] if CARDINALS.get(tens, 0) >= 20 and 0 < CARDINALS.get(unit, 0) < 10:
            return Decimal(CARDINALS[tens] + CARDINALS[unit])
        case [whole, fraction] if whole.isdecimal() and "/" in fraction:
            return _sum(Decimal(whole), read_figure(fraction))
        case [figure] if not figure.isalpha():
            return read_figure(figure, mark)
    if "point" in number:
        place = number.index("point")
        whole_number = _unscaled(number[:place], mark) if place and number[0] != "nought" else Decimal(0)
        return _sum(whole_number, _decimals(number[place + 1 :]))
    if "and" in number:
        place = number.index("and")
        return _sum(_unscaled(number[:place], mark), _fraction(number[place + 1 :]))
    return _fraction(number)


def _sum(whole: Decimal | None, part: Decimal | None) -> Decimal | None:
    return None if whole is None or part is None else whole + part


def _decimals(digits: Sequence[str]) -> Decimal | None:
    """Read what follows `point`: `two five`, or `twenty-five`."""
    if digits and all(word in _DIGITS for word in digits):
        return Decimal("0." + "".join(str(_DIGITS[word]) for word in digits))
    pair = _unscaled(digits, None) if all(word in CARDINALS for word in digits) else None
    return None if pair is None else pair / 100


def _fraction(number: Sequence[str]) -> Decimal | None:
    """Read `half`, `three quarters` and the like, with any `of a` or `of one` that leads on to a scale or unit."""
    match number:
        case [*head, "of", "a" | "an" | "one"] | [*head, "a" | "an"] if head:
            return _fraction(head)
        case ["half" | "quarter" as part]:
            return 1 / Decimal(_PARTS[part])
        case [count, part] if part.removesuffix("s") in _PARTS:
            above, below = 1 if count in ("a", "an") else CARDINALS.get(count, 0), _PARTS[part.removesuffix("s")]
            return Decimal(above) / below if 0 < above < below else None
    return None

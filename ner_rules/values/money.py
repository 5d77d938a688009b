"""Parses sums of money into an amount and a currency. The currency is no more exact than the text names it."""

import functools
import re
from decimal import Decimal

from ner_rules.document import Value
from ner_rules.text.shipped_data import DATA
from ner_rules.values.conventions import Conventions
from ner_rules.values.figures import simplest, words
from ner_rules.values.measures import measure
from ner_rules.values.numbers import read
from ner_rules.values.vocabulary import Vocabulary

_HUNDREDTHS = ("cent", "cents", "pence")
# A letter for a scale, before a code (TEUR, MSEK) or before a leading euro sign (T€ 12).
_SCALED_CODE = re.compile(r"(?<![A-Za-z])[kKTM][A-Z]{3}(?![A-Za-z])|(?:^|(?<=^\W))[kKTM]€")


def parse_money(text: str, conventions: Conventions) -> Value | None:
    """Read "US$3.5m" as 3500000 USD. A sign or word that several currencies share is returned as it is."""
    if re.search(r"\d ?CR\b|[,.]\d+[,.]\d+ ?[Cc]r\b", text):  # this CR marks a credit, and does not mean crores
        return None
    if scaled := [code for code in _SCALED_CODE.findall(text) if code[1:].lower() in _codes(conventions.vocabulary)]:
        return _scaled(text, scaled[0], conventions) if len(set(scaled)) == 1 else None
    text = re.sub(r"(?<=\d)[.,]-+(?!\d)", "", text)  # 5,- has no cents
    # Accounts mark a loss with brackets or a last minus.
    text = re.sub(r"^(\D{0,4})\((\D{0,4}[\d.,' ]+\W?)\)|^(\D{0,4}[\d.,' ]+)-(?=\s*[A-Z€£$]{0,3}$)", r"-\1\2\3", text)
    text = re.sub(r"^(\d+) ?([^\W\d]+|€) ?(\d\d)$", r"\1.\3 \2", text)  # 12€50
    parts = _with_scale_words(_words(text), conventions.vocabulary)
    if len(parts) == 2 and parts[0].lower() == "a":  # "a dollar"
        parts[0] = "one"
    if len(parts) > 2 and parts[-1].lower() in _HUNDREDTHS and (found := _with_cents(parts[:-1], conventions)):
        return found
    found_alone = measure(parts, functools.partial(_currency, conventions), conventions)
    return {**found_alone[0], "currency": found_alone[1]} if found_alone and found_alone[1] else None


def _scaled(text: str, code: str, conventions: Conventions) -> Value | None:
    """Read a sum whose code starts with a letter for thousands or millions."""
    money = parse_money(text.replace(code, code[1:]), conventions)
    if not isinstance(money, dict):
        return None
    factor = 10**6 if code[0] == "M" else 1000
    return {key: part if key == "currency" else simplest(Decimal(str(part)) * factor) for key, part in money.items()}


def _words(text: str) -> list[str]:
    return [word for word in words(re.sub(r"(?i)\bU\.S\.", "US", text)) if word != "."]


def _with_scale_words(parts: list[str], vocabulary: Vocabulary) -> list[str]:
    """Spell out a letter that stands for a scale after a number, as in `$5m`."""
    names = {scale: word for word, scale in vocabulary.scales.items()}
    return [
        names.get(vocabulary.money_scales.get(part.lower(), 0), part)
        if before[-1:].isdecimal() or before in vocabulary.scales
        else part
        for before, part in zip(["", *parts], parts, strict=False)
    ]


def _with_cents(parts: list[str], conventions: Conventions) -> Value | None:
    """Read `two dollars and fifty` or `50 euro`, after which `cents` stood."""
    for place in range(2, len(parts) + 1):
        whole = measure(parts[:place], functools.partial(_currency, conventions), conventions)
        if not whole or not whole[1] or "amount" not in whole[0]:
            continue
        amount, change = Decimal(str(whole[0]["amount"])), [part.lower() for part in parts[place:] if part != "and"]
        if not change:
            return {"amount": simplest(amount / 100), "currency": "USD" if whole[1] == "US" else whole[1]}
        if (cents := read(change, conventions)) is not None:
            return {"amount": simplest(amount + (cents / 100).copy_sign(amount)), "currency": whole[1]}
    return None


@functools.lru_cache(16)
def _codes(vocabulary: Vocabulary) -> dict[str, str]:
    """Return the currency of each spelling that can mean no other."""
    rows = (DATA / "gazetteers/shared/derived/currency_meanings.tsv").read_text(encoding="utf-8").splitlines()[1:]
    codes = {" ".join(_words(phrase)).lower(): code for phrase, code in (row.split("\t") for row in rows)}
    return codes | {vocabulary.key(name): code for name, code in vocabulary.language.currencies.items()}


@functools.lru_cache(16)
def _qualifiers(vocabulary: Vocabulary) -> set[str]:
    """Return the words that may stand before a currency's name. Any other might be a scale that is not known."""
    return {*" ".join(_codes(vocabulary)).split(), *map(str.lower, vocabulary.language.function_words)}


def _currency(conventions: Conventions, before: list[str], after: list[str]) -> str | None:
    """Return the currency that the words around a number name: "" if there are none, or None if they name none."""
    codes = _codes(conventions.vocabulary)
    if not before and (code := codes.get(" ".join(after).lower())):
        return code
    if any(word in "-±~()" or read([word.lower()], conventions) is not None for word in before + after):
        return None
    sides = [side for side in (after, before) if side]
    for side in sides:
        name, first, last = " ".join(side).lower(), side[0].lower(), side[-1].lower()
        # The whole name, the yen of "Japanese yen", or the code of "NZD$". The £ of "E£" is not the British one.
        last = last if last.isalpha() and _qualifiers(conventions.vocabulary).issuperset(name.split()[:-1]) else ""
        for form in (name, name.removesuffix("s"), last, last.removesuffix("s"), first if len(first) == 3 else ""):
            if form in codes:
                return codes[form]
    if not sides:
        return ""
    if len(after) > 1 and not all(map(str.isalpha, after)):
        return None
    if before or not all(word.isalpha() and len(word) > 2 for word in after):
        return "".join(sides[-1]).replace("rs", "Rs").replace("RS", "Rs")
    return " ".join(after).lower().removesuffix("s")

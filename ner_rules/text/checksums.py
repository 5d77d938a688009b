"""The checks that a rule can name under `validate`."""

import re
from collections.abc import Callable

_SEPARATORS = re.compile(r"[\s\-‐‑–]")


def iban(text: str) -> bool:
    """ISO 13616: with its first four characters moved to the end, the number leaves 1 modulo 97."""
    compact = _SEPARATORS.sub("", text).upper()
    if not re.fullmatch(r"[A-Z]{2}[0-9]{2}[A-Z0-9]{11,30}", compact):
        return False
    return int("".join(str(int(character, 36)) for character in compact[4:] + compact[:4])) % 97 == 1


def luhn(text: str) -> bool:
    """The check digit of card numbers: every second digit from the right counts double."""
    compact = _SEPARATORS.sub("", text)
    if len(compact) < 2 or not compact.isdecimal():
        return False
    products = (int(digit) * (1 + place % 2) for place, digit in enumerate(reversed(compact)))
    return sum(product // 10 + product % 10 for product in products) % 10 == 0


CHECKS: dict[str, Callable[[str], bool]] = {"iban": iban, "luhn": luhn}

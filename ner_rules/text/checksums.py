"""The checks that a rule can name under `validate`."""

import ipaddress
import re
from collections.abc import Callable

_SEPARATORS = re.compile(r"[\s\-‐‑–]")
_COUNTRIES_BY_LENGTH = {
    15: "NO",
    16: "BE",
    18: "DK FI FK FO GL NL SD",
    19: "MK SI",
    20: "AT BA EE KZ LT LU MN XK",
    21: "CH HR LI LV",
    22: "BG BH CR DE GB GE IE ME RS VA",
    23: "AE GI IL IQ OM SO TL",
    24: "AD CZ ES MD PK RO SA SE SK TN VG",
    25: "LY PT ST",
    26: "IS TR",
    27: "BI DJ FR GR IT MC MR SM",
    28: "AL AZ BY CY DO GT HN HU LB NI PL SV",
    29: "BR EG PS QA UA",
    30: "JO KW MU YE",
    31: "MT SC",
    32: "LC",
    33: "RU",
}
IBAN_LENGTHS = {country: length for length, countries in _COUNTRIES_BY_LENGTH.items() for country in countries.split()}
_CALLING_CODES_BY_LENGTH = {
    8: "45 47 65 852",
    9: "27 31 32 33 34 36 40 41 46 48 61 66 351 353 380 420 971 972",
    10: "1 7 20 30 44 52 60 63 64 81 82 90 91 92 234 358",
    11: "39 55 86",
}
_LONGEST_PHONES = {code: length for length, codes in _CALLING_CODES_BY_LENGTH.items() for code in codes.split()}
# Where a number without a country code may be from. Each region added lets more numbers pass by chance.
_PHONE_REGIONS = ("US", "GB", "AU", "IN", "IE", "NZ", "ZA", "FR", "ES", "IT", "NL", "PL", "PT", "BR", "DK", "NO", "SE")


def iban(text: str) -> bool:
    """Check an IBAN by ISO 13616: its length for its country, and its check digits.

    With its first four characters moved to the end, a valid IBAN leaves 1 modulo 97.
    """
    compact = _SEPARATORS.sub("", text).upper()
    if not re.fullmatch(r"[A-Z]{2}[0-9]{2}[A-Z0-9]{11,30}", compact):
        return False
    if len(compact) != IBAN_LENGTHS.get(compact[:2], len(compact)):
        return False
    return int("".join(str(int(character, 36)) for character in compact[4:] + compact[:4])) % 97 == 1


def luhn(text: str) -> bool:
    """Check a card number's check digit: every second digit from the right counts double."""
    compact = _SEPARATORS.sub("", text)
    if len(compact) < 2 or not compact.isdecimal():
        return False
    products = (int(digit) * (1 + place % 2) for place, digit in enumerate(reversed(compact)))
    return sum(product // 10 + product % 10 for product in products) % 10 == 0


def phone(text: str) -> bool:
    """Check that an international number is not too long for its country, as it is if it took in the next number."""
    digits = "".join(filter(str.isdecimal, text))
    country = next((digits[:size] for size in (1, 2, 3) if digits[:size] in _LONGEST_PHONES), "")
    national = digits[len(country) :].removeprefix("0")
    return len(digits) >= 8 and len(national) <= _LONGEST_PHONES.get(country, 13)


def valid_phone(text: str) -> bool:
    """Check a number against its country's numbering plan. Without a country code, any of several plans will do."""
    import phonenumbers  # slow to import, and most packs do not need it

    for region in _PHONE_REGIONS:
        try:
            if phonenumbers.is_valid_number(phonenumbers.parse(text, region)):
                return True
        except phonenumbers.NumberParseException:
            continue
    return False


def nhs(text: str) -> bool:
    """Check an NHS number: its ten digits, weighted from 10 down to 1, sum to a multiple of 11."""
    compact = _SEPARATORS.sub("", text)
    if len(compact) != 10 or not compact.isdecimal():
        return False
    return sum(int(digit) * (10 - place) for place, digit in enumerate(compact)) % 11 == 0


def ip(text: str) -> bool:
    """Check that the text is an IPv4 or IPv6 address."""
    try:
        ipaddress.ip_address(text)
    except ValueError:
        return False
    return True


CHECKS: dict[str, Callable[[str], bool]] = {
    "iban": iban,
    "ip": ip,
    "luhn": luhn,
    "nhs": nhs,
    "phone": phone,
    "valid_phone": valid_phone,
}
KNOWS_LENGTH = ("iban", "phone")  # a match that fails any of these may be tried again, shorter

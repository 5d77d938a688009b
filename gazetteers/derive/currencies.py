"""The currencies and number symbols of Unicode CLDR, by way of Babel."""

import datetime
import unicodedata
from collections import defaultdict

from babel import Locale, localedata, numbers
from babel.core import get_global

from gazetteers.derive.sources import FOLDER, own, write

SYMBOLS = FOLDER.parent / "ner_rules/text/segmenter/cldr.py"
IN_USE_SINCE = datetime.date(2020, 1, 1)  # so that the currencies withdrawn lately are still read
ACRONYMS = {"AMD", "BSD", "CDF", "CVE", "DOP", "KGS", "KPW", "PHP", "SDG", "SRD", "SSP", "SVC", "TMT", "TTD", "XCD"}
LOCALES = [Locale.parse(name) for name in localedata.locale_identifiers() if name != "root"]


def currencies_of(territory):
    return numbers.get_territory_currencies(territory, IN_USE_SINCE, datetime.date.max)


def lines_of(*names):
    return {line.casefold() for line in own(*names)}


def visible(symbol):
    return " ".join("".join(c for c in symbol if unicodedata.category(c) != "Cf").split())


def write_codes(codes):
    """A code that is also a word, a name or a common acronym needs more proof, and so has a list of its own."""
    words = lines_of("en/derived/common_words", "en/derived/ambiguous_words")
    doubtful = {code for code in codes if code.lower() in words} | (codes & ACRONYMS)
    write("shared/derived/currency_codes.txt", sorted(codes - doubtful))
    write("shared/derived/currency_codes_like_words.txt", sorted(doubtful))


def signs_of(codes):
    """Return the currencies that each sign may mean. Signs of letters alone count only in their own country."""
    meanings = defaultdict(set)
    for locale in LOCALES:
        home = currencies_of(locale.territory) if locale.territory else []
        for code, symbol in locale.currency_symbols.items():
            sign = visible(symbol)
            has_sign = any(unicodedata.category(character) == "Sc" for character in sign)
            if code in codes and sign and sign not in codes and (has_sign or code in home):
                meanings[unicodedata.normalize("NFKC", sign)].add(code)
    words = lines_of("en/derived/common_words", "shared/unit_symbols", "en/function_words")
    return {
        sign: found
        for sign, found in meanings.items()
        if not (sign.rstrip(".").isalpha() and (len(sign.rstrip(".")) == 1 or sign.rstrip(".").casefold() in words))
    }


def write_currencies():
    codes = {code for territory in get_global("territory_currencies") for code in currencies_of(territory)}
    write_codes(codes)
    signs = signs_of(codes)
    write("shared/derived/currency_signs.txt", sorted(sign for sign in signs if not sign.rstrip(".").isalpha()))
    write("shared/derived/currency_abbreviations.txt", sorted(sign for sign in signs if sign.rstrip(".").isalpha()))

    # English has the last word on a sign, unless it is the bare dollar or yen.
    english = Locale("en")
    meanings = {
        sign: min(found)
        for sign, found in signs.items()
        if len(found.union(*(signs.get(twin, ()) for twin in (sign.rstrip("."), sign + ".")))) == 1
    }
    meanings |= {sign: code for code, sign in english.currency_symbols.items() if code in codes and sign not in "$¥"}
    names = {
        numbers.get_currency_name(code, count, english).replace("’", "'"): code for code in codes for count in (1, 2)
    }
    write("en/derived/currency_names.txt", sorted(name for name in names if "(" not in name))
    rows = sorted({**meanings, **names, **{code: code for code in codes}}.items())
    write("shared/derived/currency_meanings.tsv", ["phrase\tid", *(f"{phrase}\t{code}" for phrase, code in rows)])


def write_number_symbols():
    def symbols(role):
        found = {
            visible(symbols_of.get(role, "")) for locale in LOCALES for symbols_of in locale.number_symbols.values()
        }
        return "".join(sorted(symbol for symbol in found if len(symbol) == 1))

    roles = {"DECIMAL_MARKS": "decimal", "GROUP_MARKS": "group", "MINUS_SIGNS": "minusSign"}
    constants = "".join(
        f'{name} = "{symbols(role).encode("unicode_escape").decode()}"\n' for name, role in roles.items()
    )
    head = '"""The symbols of numbers in all locales, less spaces. Written by gazetteers/derive/currencies.py."""\n\n'
    SYMBOLS.write_text(head + constants, "utf-8")

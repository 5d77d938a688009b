"""Stemming: the forms under which inflections, and variants of a spelling, count as the same word."""

import re
import unicodedata
from collections.abc import Callable

from ner_rules.errors import Error
from ner_rules.text.language import Language

LIGHT = "light"
USUAL = "true"  # stands for the stemmer of the text's language

# The first that fits applies. A stem need not be a word: it only has to be the same for all forms. Nouns in
# -ics and -ives keep their s, without which they are adjectives.
_ENDINGS = re.compile(
    r"(?:(?<=oma)ta|(?<=[a-z]{2}[^aeiou])(?:ies|ie|y)|(?<=[a-z]{2}s)[ie]s|(?<=[a-z]{2}[sxz])es?|(?<=[cs]h)es?"
    r"|(?<=[a-z]{3}a)e|(?<=[a-z]{2}[^su])(?<!i)(?<!ic)(?<!ive)s)$",
    re.IGNORECASE,
)
_IRREGULAR = {
    "feet": "foot",
    "teeth": "tooth",
    "mice": "mouse",
    "lice": "louse",
    "men": "man",
    "women": "woman",
    "children": "child",
}
_LATIN = re.compile(
    r"(thromb|embol|calcul|fung|nev|naev|bronch|nucle|stimul|bacill|cocc|loc|foc|alveol|glomerul)i$", re.IGNORECASE
)
_BRITISH = (
    (re.compile(r"(?<![Mm]ich)(?<!Isr)(?<!isr)ae(?=[a-qs-z][a-z])|oe(?=[a-ln-z][a-z]|a$)"), "e"),
    (re.compile(r"^(?:Ae|Oe)(?=[a-qs-z][a-z]{2})"), "E"),
    (re.compile(r"(?<=[A-Za-z][a-z]{2})our(?=$|s$|al|ed|ing|i)"), "or"),
    (re.compile(r"(?<=[a-z]{2}[iy])z(?=e|ing|ation)"), "s"),
    (re.compile(r"(?<=[a-z]{2}[bt])re(?=s?$)"), "er"),
    (re.compile(r"(?<=[Ss]ul)ph"), "f"),
    (re.compile(r"(?<=[Ll]eu)c(?=o)"), "k"),
    (re.compile(r"(?<=[a-z]{3}og)ue(?=s?$)"), ""),
)
_ROMAN = {
    numeral: str(value) for value, numeral in enumerate(["I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"], 1)
}


def light_stem(word: str) -> str:
    """Fold English plurals, and British spellings with American spellings. Derivation is left alone."""
    if len(word) < 4 or not word.isalpha():
        return _IRREGULAR.get(word, word)
    word = _LATIN.sub(r"\1us", _IRREGULAR.get(word, word))
    for spelling, replacement in _BRITISH:
        word = spelling.sub(replacement, word)
    ending = _ENDINGS.search(word)
    if not ending:
        return word
    stem = word[: ending.start()]
    return stem + "y" if ending[0].lower() in ("ies", "ie", "y") else stem


def singular_acronym(word: str) -> str:
    """Drop the plural s of `NSAIDs`. Any other word is returned as it is."""
    return word[:-1] if len(word) > 2 and word[-1] == "s" and word[:-1].isupper() else word


def languages() -> list[str]:
    """Return the names of the Snowball stemmers."""
    import Stemmer

    return sorted(Stemmer.algorithms())


def stemmer(name: str | None) -> Callable[[str], str]:
    """Return the stemmer of this name: "light", a Snowball language, or None to leave words as they are.

    A Snowball stemmer is not thread-safe, so each call makes a new stemmer.
    """
    if name is None or name == LIGHT:
        return light_stem if name else str
    import Stemmer

    stem: Callable[[str], str] = Stemmer.Stemmer(name).stemWord
    return lambda word: stem(word) if word.isalpha() else word


def spelt_out(word: str) -> str | None:
    """Return the digits of a Roman numeral up to IX (X is more often a letter), a Greek letter's name, or None."""
    if word in _ROMAN or (len(word) > 1 and word.upper() in _ROMAN):
        return _ROMAN[word.upper()]
    name = unicodedata.name(word, "") if len(word) == 1 else ""
    return name.split()[-1].lower().replace("lamda", "lambda") if re.match(r"GREEK \w+ LETTER \w+$", name) else None


def keeps_its_ending(word: str) -> bool:
    """Is the word an acronym such as `AIDS`, whose last S is no plural?"""
    return word.isupper() and len(word) <= 5


def in_language(name: str | None, language: Language) -> str | None:
    """Return the name of a stemmer, with that of the language's own in place of `USUAL`."""
    if name == USUAL and not language.stemmer:
        raise Error(f"there is no stemmer for {language.code}; name one of these: {', '.join(languages())}")
    return language.stemmer if name == USUAL else name

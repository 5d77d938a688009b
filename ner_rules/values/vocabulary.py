"""A language's words for numbers, dates and units, in the form in which the parsers look them up."""

import functools
import re
from collections.abc import Iterable, Mapping
from decimal import Decimal

from ner_rules.text.language import Language
from ner_rules.values.figures import words

# The English words that a language's connecting words may be glossed as.
GLOSSES = (
    *("and", "from", "to", "between", "minus", "point", "per", "cents", "square", "cubic", "and a half"),
    *("ago", "in", "last", "this", "next", "yesterday", "today", "tomorrow", "day before yesterday"),
    *("day after tomorrow", "noon", "midnight", "in the morning", "in the afternoon", "in the evening", "at night"),
)
_BETWEEN_WORDS = r"[- ]"


class Vocabulary:
    """The tables of a language, by words in lower case and without dots.

    The parsers' grammar is written with English connecting words, such as `to`, `and` and `ago`, so `glossed` puts
    those in place of the language's own. It also closes up a number of several words, such as `quatre-vingt`.
    """

    def __init__(self, language: Language) -> None:
        self.language = language
        self.numbers = {word: Decimal(value) for word, value in _closed_up(language.numbers).items()}
        self.ordinals = _whole_numbers(language.ordinals)
        self.scales = _whole_numbers(language.scales)
        self.money_scales = _whole_numbers(language.money_scales)
        self.fractions = _whole_numbers(language.fractions)
        self.months = _whole_numbers(language.months)
        self.weekdays = _whole_numbers(language.weekdays)
        self.periods = {word: _length(length) for word, length in _closed_up(language.periods).items()}
        self.glosses = dict.fromkeys(map(_spaced, language.ignored), "")
        self.glosses |= {_spaced(phrase): gloss for phrase, gloss in language.glosses.items()}
        for table in (language.numbers, language.ordinals, language.months, language.weekdays):
            self.glosses |= {phrase: phrase.replace(" ", "") for phrase in map(_spaced, table) if " " in phrase}
        self.glossable = re.compile(rf"(?<![^\W\d])(?:{any_of(self.glosses)})(?:(?<=['.])|(?![^\W\d])\.?)", re.I)
        self.units = {self.key(name).replace(" / ", "/"): symbol for name, symbol in language.units.items()}
        self.percent = {"%", *map(self.key, language.percent)}
        joints = [word for word, gloss in self.glosses.items() if gloss == "and"]
        self.number_part = re.compile(any_of([*self.numbers, *self.scales, *joints]))

    def glossed(self, text: str) -> str:
        """Return a text that `plain` has normalised, with English connecting words in place of the language's."""
        if not self.glosses:
            return text
        glossed = self.glossable.sub(lambda found: f" {self.glosses.get(_spaced(found[0]), found[0])} ", text)
        return " ".join(glossed.split())

    def key(self, phrase: str) -> str:
        """Return a phrase as a parser sees it, once it is glossed and split into words."""
        return " ".join(word for word in words(self.glossed(phrase.replace("’", "'"))) if word != ".").lower()

    def parts(self, word: str) -> list[str]:
        """Split a compound number such as `dreiundzwanzig`. Any other word is returned whole."""
        parts = self.number_part.findall(word) if self.glosses else []
        return [self.glosses.get(part, part) for part in parts] if parts and "".join(parts) == word else [word]


@functools.lru_cache(16)
def vocabulary_of(language: Language) -> Vocabulary:
    return Vocabulary(language)


def any_of(phrases: Iterable[str]) -> str:
    """Return a regex for any of the phrases, the longest first. Without phrases it matches nothing."""
    ordered = sorted(phrases, key=len, reverse=True)
    return "|".join(_BETWEEN_WORDS.join(map(re.escape, phrase.split())) for phrase in ordered) or "(?!)"


def _spaced(phrase: str) -> str:
    return " ".join(re.split(_BETWEEN_WORDS, phrase.lower().replace("’", "'").removesuffix(".")))


def _closed_up(table: Mapping[str, str]) -> dict[str, str]:
    return {_spaced(phrase).replace(" ", ""): meaning for phrase, meaning in table.items()}


def _whole_numbers(table: Mapping[str, str]) -> dict[str, int]:
    return {word: int(meaning) for word, meaning in _closed_up(table).items()}


def _length(written: str) -> tuple[str, int]:
    """Read `10 year` or `year` as a unit and its count."""
    count, _, unit = written.rpartition(" ")
    return unit, int(count or 1)

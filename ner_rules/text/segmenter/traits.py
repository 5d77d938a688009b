"""The traits of a word that the segmenter tests, as bits. Those of words come from the language."""

import unicodedata
from collections.abc import Iterable, Mapping

from ner_rules.text.folding import LONG_DASHES, fold
from ner_rules.text.language import Language
from ner_rules.text.segmenter.cldr import DECIMAL_MARKS, GROUP_MARKS, MINUS_SIGNS

JOINER = 1 << 0  # holds a word together when it touches on both sides
APOSTROPHE = 1 << 1
COMMA = 1 << 2
DOT = 1 << 3
STOP = 1 << 4  # may end a sentence
WIDE_STOP = 1 << 5  # ends a sentence even with no space after it
CLOSER = 1 << 6  # may stand between a stop and the sentence's end
CONTINUES = 1 << 7  # cannot open a sentence
OPENER = 1 << 8  # with a capital, nearly always opens a sentence
PREFIX = 1 << 9  # an abbreviation that a name follows: its dot never ends a sentence
ABBREVIATION = 1 << 10  # its dot ends a sentence only before an OPENER
NUMBERING = 1 << 11  # an abbreviation only before a number
ONE_LETTER = 1 << 12
CAPITAL = 1 << 13
LETTER_S = 1 << 14
TITLE_CASE = 1 << 15  # a capital, then a small letter
COLON = 1 << 16
BULLET = 1 << 17
DANGLES = 1 << 18  # a sentence cannot end with it
CLITIC = 1 << 19  # a separate word after an apostrophe

# Around numbers.
SIGN = 1 << 20
DECIMAL_MARK = 1 << 21
GROUP_MARK = 1 << 22
CURRENCY = 1 << 23
LEADS_IN = 1 << 24  # a number's sign may touch it
TIMES = 1 << 25
SUPERSCRIPT = 1 << 26
NUMBERED = 1 << 27  # the number after it is a label or a day, not the start of an amount
MULTIPLIER = 1 << 28
PER_UNIT = 1 << 29  # after a slash, it is part of a unit

ELIDED = 1 << 30  # with its apostrophe a word, as the l of l'Europe is

_UNIT_SYMBOLS = "kg g mg µg μg mcg L l dL dl mL ml µL μL uL mol mmol m cm mm km ha s min h d kWh MWh K"
_IN_EVERY_LANGUAGE: dict[int, Iterable[str]] = {
    JOINER: "-&'.",
    APOSTROPHE: "'",
    COMMA: ",",
    DOT: ".",
    STOP: ".!?…؟।",
    CLOSER: "\"')]}」』》",
    CONTINUES: ";:,",
    LETTER_S: "sS",
    COLON: ":",
    BULLET: "-*+•◦▪▫‣⁃●○■□☐☑☒✓✔➢➤►·",
    DANGLES: "&",
    SIGN: MINUS_SIGNS + "+",
    DECIMAL_MARK: DECIMAL_MARKS,
    GROUP_MARK: GROUP_MARKS,
    LEADS_IN: '([{=:;,<>≤≥~≈±|"',
    TIMES: "xX×*·⋅",
    SUPERSCRIPT: "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺",
    PER_UNIT: _UNIT_SYMBOLS.split(),
}


def listed_traits(language: Language, no_break_after: Iterable[str] = ()) -> dict[str, int]:
    """Return the trait bits of the marks, and of a language's words. Those in `no_break_after` count as a PREFIX."""
    of_words: dict[int, Iterable[str]] = {
        OPENER: language.openers,
        PREFIX: [*_in_capitals_too(language.titles), *no_break_after],
        ABBREVIATION: _in_capitals_too(language.abbreviations),
        NUMBERING: _in_title_case_too(language.numberings),
        DANGLES: language.unfinished,
        CLITIC: [form for word in language.clitics for form in (word, word.upper())],
        ELIDED: [form for word in language.elisions for form in (word, word.title(), word.upper())],
        NUMBERED: _in_title_case_too(language.numbered),
        MULTIPLIER: language.multipliers,
        PER_UNIT: language.per_units,
    }
    listed: dict[str, int] = {}
    for trait, words in (*_IN_EVERY_LANGUAGE.items(), *of_words.items()):
        for word in words:
            listed[word] = listed.get(word, 0) | trait
    return listed


def _in_capitals_too(words: tuple[str, ...]) -> list[str]:
    # Two capitals (MS, CO, PA) are more often an acronym than a shouted abbreviation.
    return [*words, *(word.upper() for word in words if len(word) > 2)]


def _in_title_case_too(words: tuple[str, ...]) -> list[str]:
    return [*words, *(word.title() for word in words if len(word) > 1)]


def traits_of(spelling: str, listed: Mapping[str, int]) -> int:
    """Return the trait bits of a spelling. `listed` is from `listed_traits`."""
    if spelling in LONG_DASHES:  # it matches a hyphen in a gazetteer entry, but joins no words
        return 0
    if spelling in "。！？｡":
        return STOP | WIDE_STOP
    word = fold(spelling)
    traits = listed.get(word, 0)
    if word[:1].islower():
        traits |= CONTINUES
    elif word[:1].isupper() and word[1:2].islower():
        traits |= TITLE_CASE
    if len(word) == 1 and word.isalpha():
        traits |= ONE_LETTER | (CAPITAL if word.isupper() else 0)
    if len(word) == 1 and unicodedata.category(word) == "Sc":
        traits |= CURRENCY
    return traits

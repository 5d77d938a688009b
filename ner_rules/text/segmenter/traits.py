"""The traits of a word that the segmenter tests, as bits, and the short word lists behind them."""

import unicodedata
from collections.abc import Container, Iterable

from ner_rules.text.folding import LONG_DASHES, fold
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

_PREFIXES = """
    Adm Amb Assoc Asst Atty Brig Capt Cdr Cllr Cmdr Col Cpl Det Dr Dra Drs Fr Gen Gov Hon Hr Insp Lieut Lt Maj
    Messrs Mlle Mme Mr Mrs Ms Msgr Mx Pres Prof Pvt Rep Reps Rev Rt Sen Sens Sgt Sra Srta Supt cf vs viz
"""
_ABBREVIATIONS = """
    Jan Feb Mar Apr Jun Jul Aug Sep Sept Oct Nov Dec Mon Tue Tues Wed Thu Thur Thurs Fri
    Assn Bhd Bros Cie Co Corp Cos Dept Govt Inc Inst Intl Ltd Mfg Natl Plc Pte Pty Univ Esq Jr Sr
    Ave Blvd Ft Hwy Ln Mt Rd Sq St Ste
    Ala Ariz Calif Colo Conn Fla Ga Ill Ind Kan Ky Md Mich Minn Mo Neb Nev Okla Ont Pa Tenn Tex Va Vt Wis Wyo
    Mio Mrd al approx bzw ca etc ggf incl resp sp spp usw vgl
"""
_NUMBERINGS = """
    apt art c ch chap eq est ext fax fig figs mob no nos nr op p para ph pp ref rs sat sec sect sun tab tel vol vols
"""
_OPENERS = """
    According After Also Although An And As At Because Before Both But By Despite During Each For From He Her Here
    His How However If In It Its Many Meanwhile Most My Now On Our Please She Since So Some Such That The Their
    Then There These They This Those Thus To Today We What When Where While Who Why With Yesterday Yet You Your
"""
_DANGLING = """
    a an and are as at by de del der every for from has have in into is its of on or our than that the their to
    van von was were which with your
"""
_NUMBERED = """
    January February March April May June July August September October November December
    Jan Feb Mar Apr Jun Jul Aug Sep Sept Oct Nov Dec
    age aged chapter day figure flight grade item line page phase room route row section size stage step table type
    version week
"""
_MULTIPLIERS = """
    hundred thousand million billion trillion mil mln mn mio bil bln bn trn tn lakh lakhs lac lacs crore crores
"""
_PER_UNITS = """
    kg g mg µg μg mcg lb L l dL dl mL ml µL μL uL mol mmol m cm mm km ft ha acre gal s sec min h hr hour d day wk week
    mo month yr year dose kWh MWh K
"""


def _with_capitals(words: str) -> list[str]:
    # Two capitals (MS, CO, PA) are more often an acronym than a shouted abbreviation.
    return words.split() + [word.upper() for word in words.split() if len(word) > 2 or word in ("Mr", "Dr", "St")]


def _in_title_case_too(words: str) -> list[str]:
    return words.split() + [word.title() for word in words.split() if len(word) > 1]


_HOLDERS: dict[int, Iterable[str]] = {
    JOINER: "-&'.",
    APOSTROPHE: "'",
    COMMA: ",",
    DOT: ".",
    STOP: ".!?…؟।",
    CLOSER: "\"')]}」』》",
    CONTINUES: ";:,",
    OPENER: _OPENERS.split(),
    PREFIX: _with_capitals(_PREFIXES),
    ABBREVIATION: [*_with_capitals(_ABBREVIATIONS), "v"],
    NUMBERING: _in_title_case_too(_NUMBERINGS),
    LETTER_S: "sS",
    COLON: ":",
    BULLET: "-*+•◦▪▫‣⁃●○■□☐☑☒✓✔➢➤►·",
    DANGLES: [*_DANGLING.split(), "&"],
    CLITIC: [form for clitic in ("s", "ll", "d", "re", "ve", "m") for form in (clitic, clitic.upper())],
    SIGN: MINUS_SIGNS + "+",
    DECIMAL_MARK: DECIMAL_MARKS,
    GROUP_MARK: GROUP_MARKS,
    LEADS_IN: '([{=:;,<>≤≥~≈±|"',
    TIMES: "xX×*·⋅",
    SUPERSCRIPT: "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺",
    NUMBERED: _in_title_case_too(_NUMBERED),
    MULTIPLIER: _MULTIPLIERS.split(),
    PER_UNIT: _PER_UNITS.split(),
}
LISTED: dict[str, int] = {}
for _trait, _words in _HOLDERS.items():
    for _word in _words:
        LISTED[_word] = LISTED.get(_word, 0) | _trait


def traits_of(spelling: str, no_break_after: Container[str]) -> int:
    """Return the trait bits of a spelling. The words in `no_break_after` count as a PREFIX."""
    if spelling in LONG_DASHES:  # it matches a hyphen in a gazetteer entry, but joins no words
        return 0
    if spelling in "。！？｡":
        return STOP | WIDE_STOP
    word = fold(spelling)
    traits = LISTED.get(word, 0) | (PREFIX if word in no_break_after else 0)
    if word[:1].islower():
        traits |= CONTINUES
    elif word[:1].isupper() and word[1:2].islower():
        traits |= TITLE_CASE
    if len(word) == 1 and word.isalpha():
        traits |= ONE_LETTER | (CAPITAL if word.isupper() else 0)
    if len(word) == 1 and unicodedata.category(word) == "Sc":
        traits |= CURRENCY
    return traits

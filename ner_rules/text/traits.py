"""What the segmenter needs to know about a lexeme, and the short word lists behind it."""

from collections.abc import Container

from ner_rules.text.folding import LONG_DASHES, fold

JOINER = 1 << 0  # holds a word together when it touches on both sides
APOSTROPHE = 1 << 1
COMMA = 1 << 2
DOT = 1 << 3
STOP = 1 << 4  # may end a sentence
WIDE_STOP = 1 << 5  # ends one even with no space after it
CLOSER = 1 << 6  # may stand between a stop and the sentence's end
CONTINUES = 1 << 7  # cannot open a sentence
OPENER = 1 << 8  # with a capital, nearly always opens one
PREFIX = 1 << 9  # an abbreviation that a name follows: its dot never ends a sentence
ABBREVIATION = 1 << 10  # its dot ends a sentence only before an OPENER
NUMBERING = 1 << 11  # an abbreviation only before a number
ONE_LETTER = 1 << 12
CAPITAL = 1 << 13
LETTER_S = 1 << 14

_PREFIXES = """
    Adm Amb Assoc Asst Atty Brig Capt Cdr Cllr Cmdr Col Cpl Det Dr Dra Drs Fr Gen Gov Hon Hr Insp Lieut Lt Maj
    Messrs Mlle Mme Mr Mrs Ms Msgr Mx Pres Prof Pvt Rep Reps Rev Rt Sen Sens Sgt Sra Srta Supt cf vs viz
"""
_ABBREVIATIONS = """
    Jan Feb Mar Apr Jun Jul Aug Sep Sept Oct Nov Dec Mon Tue Tues Wed Thu Thur Thurs Fri
    Assn Bhd Bros Cie Co Corp Cos Dept Govt Inc Inst Intl Ltd Mfg Natl Plc Pte Pty Univ Esq Jr Sr
    Ave Blvd Ft Hwy Ln Mt Rd Sq St Ste
    Ala Ariz Calif Colo Conn Fla Ga Ill Ind Kan Ky Md Mich Minn Mo Neb Nev Okla Ont Pa Tenn Tex Va Vt Wis Wyo
    al approx bzw ca etc ggf incl resp sp spp usw vgl
"""
_NUMBERINGS = "apt art ch chap eq est ext fig figs no nos nr op para pp ref rs sat sec sect sun tab tel vol vols"
_OPENERS = """
    According After Also Although An And As At Because Before Both But By Despite During Each For From He Her Here
    His How However If In It Its Many Meanwhile Most My Now On Our Please She Since So Some Such That The Their
    Then There These They This Those Thus To Today We What When Where While Who Why With Yesterday Yet You Your
"""


def _with_capitals(words: str, trait: int) -> dict[str, int]:
    # Two capitals (MS, CO, PA) are more often an acronym than a shouted abbreviation.
    shouted = [word.upper() for word in words.split() if len(word) > 2 or word in ("Mr", "Dr", "St")]
    return dict.fromkeys(words.split() + shouted, trait)


LISTED = {
    **dict.fromkeys((_NUMBERINGS + " " + _NUMBERINGS.title()).split(), NUMBERING),
    **dict.fromkeys(_OPENERS.split(), OPENER),
    **_with_capitals(_ABBREVIATIONS, ABBREVIATION),
    **_with_capitals(_PREFIXES, PREFIX),
    **dict.fromkeys("!?…؟।", STOP),
    **dict.fromkeys('")]}」』》', CLOSER),
    **dict.fromkeys(";:", CONTINUES),
    **dict.fromkeys("-&", JOINER),
    "'": JOINER | APOSTROPHE | CLOSER,
    ",": COMMA | CONTINUES,
    ".": JOINER | DOT | STOP,
    "v": ABBREVIATION,
    "c": NUMBERING,
    "p": NUMBERING,
    "s": LETTER_S,
    "S": LETTER_S,
}


def traits_of(spelling: str, no_break_after: Container[str]) -> int:
    if spelling in LONG_DASHES:  # a hyphen to a phrase, but it parts words
        return 0
    if spelling in "。！？｡":
        return STOP | WIDE_STOP
    word = fold(spelling)
    traits = LISTED.get(word, 0) | (PREFIX if word in no_break_after else 0)
    if word[:1].islower():
        traits |= CONTINUES
    if len(word) == 1 and word.isalpha():
        traits |= ONE_LETTER | (CAPITAL if word.isupper() else 0)
    return traits

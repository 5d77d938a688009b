"""The kinds of character that the tokenizer tells apart."""

import unicodedata

from ner_rules.text.folding import APOSTROPHES, is_invisible

# From MARK up, a character may belong to the token before it.
LETTER, DIGIT, UNSPACED, SYMBOL, FLAG_HALF, SPACE, LINE_BREAK, MARK, INVISIBLE, UNKNOWN = range(1, 11)

WIDE = 0x7F  # in the tokenizer's `narrow` copy of a text, this stands for any character from here up

# Filled in as characters are met: classifying all of Unicode would take longer than most runs.
KINDS = bytearray([UNKNOWN]) * 0x110000

_UNSPACED_SCRIPTS = (
    (0x0E00, 0x0EFF),  # Thai, Lao
    (0x0F00, 0x109F),  # Tibetan, Myanmar
    (0x1100, 0x11FF),  # Hangul jamo
    (0x1780, 0x17FF),  # Khmer
    (0x2E80, 0xA4CF),  # Han, kana, Bopomofo, Yi
    (0xAC00, 0xD7FF),  # Hangul, where particles attach to names
    (0xF900, 0xFAFF),  # Han compatibility forms
    (0xFF66, 0xFFDC),  # half-width kana and Hangul
    (0x1B000, 0x1B16F),  # historic kana
    (0x20000, 0x3FFFF),  # rare Han
)
_OTHER_MARKS = (
    (0x1160, 0x11FF),  # the vowel and final of a decomposed Hangul syllable
    (0xFF9E, 0xFF9F),  # half-width voicing marks
    (0x1F3FB, 0x1F3FF),  # skin tones
    (0xE0020, 0xE007F),  # the tags in a regional flag
)


def _within(character: str, ranges: tuple[tuple[int, int], ...]) -> bool:
    return any(low <= ord(character) <= high for low, high in ranges)


def is_unspaced(character: str) -> bool:
    """Is this a letter of a script written without spaces?"""
    return (
        character >= "\u0e00" and (character.isalpha() or character == "〇") and _within(character, _UNSPACED_SCRIPTS)
    )


def classify(character: str) -> int:
    """Return a character's kind, such as LETTER or SPACE."""
    if character in "\n\r\v\f\x85\u2028\u2029":
        return LINE_BREAK
    if character.isspace():
        return SPACE
    if is_invisible(character) or character == "\x1b":
        return INVISIBLE
    if unicodedata.category(character).startswith("M") or _within(character, _OTHER_MARKS):
        return MARK
    if character.isdecimal():
        return DIGIT
    if is_unspaced(character):
        return UNSPACED
    if character.isalpha() and character not in APOSTROPHES:
        return LETTER
    return FLAG_HALF if "\U0001f1e6" <= character <= "\U0001f1ff" else SYMBOL

"""Normalises spellings, so that variants of a token compare equal: Unicode forms, case and accents."""

import re
import unicodedata

SOFT_HYPHEN = "\u00ad"
APOSTROPHES = "'‘’‚‛′`´ʼʻ‹›＇"
HYPHENS = "-‐‑‒–−﹣－"
LINE_END_HYPHENS = HYPHENS + SOFT_HYPHEN
LONG_DASHES = "—―⸺⸻﹘"

_VARIANTS = str.maketrans(
    dict.fromkeys(APOSTROPHES, "'") | dict.fromkeys("“”„‟″«»", '"') | dict.fromkeys(HYPHENS + LONG_DASHES, "-")
)
# Letters that Unicode does not decompose, though readers take them for accented letters.
_STROKED = str.maketrans("øØłŁđĐħĦı", "oOlLdDhHi")
_LINE_END = re.compile(rf"[{LINE_END_HYPHENS}]\s+")
_WIDTH_TAGS = ("<wide>", "<narrow>", "<small>")


def is_invisible(character: str) -> bool:
    """Is this a soft hyphen, or a zero-width or direction mark? Tag characters are not: they tell flags apart."""
    return unicodedata.category(character) == "Cf" and character < "\U000e0000"


def one_line(text: str) -> str:
    return " ".join(text.split())


def unwrapped(word: str) -> str:
    """Replace a hyphen at a line end, and the break after it, by a plain hyphen."""
    return word if word.isprintable() else _LINE_END.sub("-", word)


def caseless(text: str) -> str:
    return fold_case(fold(text))


def fold(spelling: str) -> str:
    """Fold what no reader would call a difference: normal forms, ligatures, widths, quotes and dashes."""
    if spelling.isascii():
        return spelling.replace("`", "'")
    if spelling == SOFT_HYPHEN:  # a separate token only at a line end, where it shows
        return "-"
    return unicodedata.normalize("NFC", "".join(map(_fold_character, spelling.translate(_VARIANTS))))


def _fold_character(character: str) -> str:
    if is_invisible(character) or "\ufe00" <= character <= "\ufe0f":
        return ""
    # Compatibility forms of symbols are left alone: ™ is not the word TM, nor ² the number 2.
    if character.isalpha() or character.isdecimal() or unicodedata.decomposition(character).startswith(_WIDTH_TAGS):
        return unicodedata.normalize("NFKC", character)
    return character


def fold_case(folded: str) -> str:
    """Fold the case of a word that `fold` has normalised: ß is ss, and the Turkish İ is i."""
    if folded.isascii():
        return folded.lower()
    return unicodedata.normalize("NFC", folded.casefold().replace("i\u0307", "i"))


def fold_accents(folded: str) -> str:
    """Drop the accents of Latin, Greek and Cyrillic letters; other scripts' marks are vowels."""
    if folded.isascii():
        return folded
    letters = unicodedata.normalize("NFD", folded).translate(_STROKED)
    return unicodedata.normalize("NFC", "".join(c for c in letters if not "\u0300" <= c <= "\u036f"))

"""Recognises acronyms, and finds the long form that a short form abbreviates (Schwartz and Hearst, 2003)."""

import re

_LONGEST = 10

LONGEST_ACRONYM = 5  # letters


def is_acronym(phrase: str) -> bool:
    """Is the phrase short and all in capitals? Under `case: smart`, such an entry keeps its case."""
    return phrase.isupper() and sum(map(str.isalpha, phrase)) <= LONGEST_ACRONYM


def is_short_form(text: str) -> bool:
    """Could this text in brackets be an abbreviation, as against a remark or a figure?"""
    is_shaped = text[:1].isalnum() and len(text.split()) <= 2 and any(map(str.isalpha, text))
    return 2 <= len(text) <= _LONGEST and is_shaped and not re.search(r"[=<>%]|^[\d.]+ |[a-z]{4} \d", text)


def long_form_start(short: str, before: str) -> int:
    """Return the offset in `before` of the long form of `short`, or -1. The long form runs to the end of `before`."""
    words = [word.start() for word in re.finditer(r"\S+", before)]
    window = words[-min(len(short) + 5, 2 * len(short)) :]
    letters, at = [character.lower() for character in short if character.isalnum()], len(before)
    if not window:
        return -1
    for place in reversed(range(len(letters))):
        at -= 1
        while at >= window[0] and (
            before[at].lower() != letters[place] or (not place and before[at - 1 : at].isalnum())
        ):
            at -= 1
        if at < window[0]:
            return -1
    long = before[at:]
    return at if len(long) > len(short) and short not in long.split() else -1


def is_scrambled(short: str, name: str) -> bool:
    """Could `short` abbreviate `name` loosely, as the chemists' GSH and 6-OHDA do?

    It must start as the name does. Its other letters may come in any order, and if it has more than two, the name may
    lack a letter.
    """
    letters = [character for character in short.lower() if character.isalpha()]
    strangers = sum(letter not in name.lower() for letter in letters)
    allowed = 1 if len(letters) > 2 else 0
    return short.isupper() and short[0].lower() == name[0].lower() and strangers <= allowed

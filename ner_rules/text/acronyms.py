"""Whether a short form abbreviates the words before it (Schwartz and Hearst, 2003)."""

import re

_LONGEST = 10

LONGEST_ACRONYM = 5  # letters


def is_acronym(phrase: str) -> bool:
    """Is the phrase short and all in capitals? Under `case: smart`, such an entry keeps its case."""
    return phrase.isupper() and sum(map(str.isalpha, phrase)) <= LONGEST_ACRONYM


def is_short_form(text: str) -> bool:
    is_shaped = text[:1].isalnum() and len(text.split()) <= 2 and any(map(str.isalpha, text))
    return 2 <= len(text) <= _LONGEST and is_shaped and not re.search(r"[=<>%]|^[\d.]+ |[a-z]{4} \d", text)


def long_form_start(short: str, before: str) -> int:
    """Return where in `before` the long form starts, which runs to its end; or -1 if there is none."""
    words = [word.start() for word in re.finditer(r"\S+", before)]
    window = words[-min(len(short) + 5, 2 * len(short)) :]
    letters, at = [character.lower() for character in short if character.isalnum()], len(before)
    for place in reversed(range(len(letters) if window else 0)):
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
    """Chemists' short forms start as the name does, and then take liberties: GSH, 6-OHDA."""
    letters = [character for character in short.lower() if character.isalpha()]
    strangers = sum(letter not in name.lower() for letter in letters)
    return short.isupper() and short[0].lower() == name[0].lower() and strangers <= (len(letters) > 2)

r"""Makes a regex's `\b` and `\B` see the words of every script. RE2 sees only ASCII, and has no lookaround.

Each character of the text is put between two ASCII pads, which are digits if it belongs to a word and brackets if
not. The regex takes the pads along with each character, so RE2's ASCII `\b` compares only pads.
"""

import unicodedata

WIDTH = 3  # of a padded character
BEFORE, AFTER = r"[1(\n]", r"[2)\n]"  # a line break is padded with itself, so that `^` and `$` still find it


class _Pads(dict[int, str]):
    """A table for `str.translate` that pads each character when it is first met."""

    def __missing__(self, code: int) -> str:
        character = chr(code)
        is_word = character == "_" or unicodedata.category(character)[0] in "LMN"
        self[code] = character * WIDTH if character == "\n" else f"1{character}2" if is_word else f"({character})"
        return self[code]


_PADS = _Pads()


def padded(text: str) -> str:
    return text.translate(_PADS)

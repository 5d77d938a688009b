"""Detokenises CoNLL: guesses the spaces between its tokens, so that rules see it as they see any other text."""

import re

from ner_rules.formats.corpora.conll.rows import Rows
from ner_rules.structures.arrays import ints
from ner_rules.text.folding import fold
from ner_rules.text.tokenizer.characters import is_unspaced

CLOSES, OPENS, QUOTE, APOSTROPHE, HYPHEN, DOT, COMMA = 1, 2, 4, 8, 16, 32, 64
NUMBER, THOUSANDS, CAPITAL, CLITIC, ALPHANUMERIC, UNSPACED, HYPHENATED = 128, 256, 512, 1024, 2048, 4096, 8192

_CLITIC = re.compile(r"(?i)s|t|d|m|re|ve|ll")
_CLOSING = re.compile(r"(?i)[.,;:!?%)\]}…]+|''|n't|'(s|d|m|re|ve|ll)")
_OPENING = re.compile(r"[(\[{$€£¥₹#¿¡“‘«]|``")
_SIGNS = {'"': QUOTE, "'": APOSTROPHE, "-": HYPHEN, ".": DOT, ",": COMMA}


def _traits(word: str) -> int:
    """Return the bit flags that say how a word is spaced."""
    if _OPENING.fullmatch(word):
        return OPENS
    folded = fold(word)
    return (
        (CLOSES if word in "”»" else _SIGNS.get(folded, 0) if word != "—" else 0)
        | (CLOSES if _CLOSING.fullmatch(folded) else 0)
        | (NUMBER if word.isdecimal() else 0)
        | (THOUSANDS if word.isdecimal() and len(word) == 3 else 0)
        | (CAPITAL if len(word) == 1 and word.isupper() else 0)
        | (CLITIC if _CLITIC.fullmatch(word) else 0)
        | (ALPHANUMERIC if word[0].isalnum() else 0)
        | (UNSPACED if is_unspaced(word[0]) or word in "，。、：；！？（）《》「」" else 0)
        | (HYPHENATED if re.search(r"\w-\w", word) else 0)
    )


class Spacing:
    """Decides which tokens had no space before them, from punctuation and open quotes."""

    def __init__(self, rows: Rows, words: list[str]) -> None:
        self.rows = rows
        self.traits = ints(len(words))
        for word in range(len(words)):
            self.traits[word] = _traits(words[word])
        balance = 0
        for row in range(rows.count):
            balance += (self._of(row) & HYPHEN != 0) - (self._of(row) & HYPHENATED != 0)
        # More lone hyphens than hyphenated words: the file was split at every symbol.
        self.split_finely = balance > 0
        self.open_quotes = 0
        self.holds_next = False

    def touches(self, row: int, first: int, last: int) -> bool:
        """Does this token follow the one before without a space? Call it for each row of a sentence, in order."""
        if row == first:
            self.open_quotes = 0
            self.holds_next = False
        before = self._of(row - 1) if row > first else 0
        traits = self._of(row)
        after = self._of(row + 1) if row + 1 < last else 0
        touches = self.holds_next or traits & CLOSES != 0 or traits & before & UNSPACED != 0
        self.holds_next = traits & OPENS != 0
        if self._joins(before, traits, after):
            touches = self.holds_next = True
        elif traits & (QUOTE | APOSTROPHE):
            kind = traits & (QUOTE | APOSTROPHE)
            if self.open_quotes & kind or (kind == APOSTROPHE and self._is_possessive(row, first, last)):
                touches = True
                self.open_quotes &= ~kind
            else:
                self.holds_next = True
                self.open_quotes |= kind
        return touches

    def _of(self, row: int) -> int:
        return self.traits[self.rows.word[row]]

    def _joins(self, before: int, traits: int, after: int) -> bool:
        """Is this the symbol in `IL - 2`, `3 . 5`, `1 , 000`, `U . S` or `' s`?"""
        if not self.split_finely or before == 0 or after == 0:
            return False
        return (
            traits & HYPHEN != 0
            or (traits & DOT != 0 and before & after & (NUMBER | CAPITAL) != 0)
            or (traits & COMMA != 0 and before & NUMBER != 0 and after & THOUSANDS != 0)
            or (traits & APOSTROPHE != 0 and after & CLITIC != 0)
        )

    def _is_possessive(self, row: int, first: int, last: int) -> bool:
        """Is this apostrophe a possessive? It can open a quotation only if another follows soon to close that."""
        for later in range(row + 1, min(last, row + 30)):
            if self._of(later) & APOSTROPHE:
                return row > first and self.rows.words.string(self.rows.word[row - 1]).endswith("s")
        return True

"""The tokenizer's fast path: an ASCII token that was met before is recognised eight bytes at a time.

A loop over a word's letters ends in a branch that the processor cannot predict, and that was half of all the time. So
the text is copied into `narrow`, a byte a character, and again into `marked`, with the top bit set on the last byte of
each token; `words` is `marked` read as 64-bit integers. Sixteen bytes cut off at that bit, with any single space before
the token, are its key in the hash table `slots`. Tokens that are found there are appended to `start`, `end`, `lexeme`
and `flags`, and `tokens.py` scans the others.
"""

import sys

from ner_rules.structures.arrays import grown, ints, longs
from ner_rules.structures.hash_tables import Strings
from ner_rules.text.tokenizer.characters import WIDE
from ner_rules.text.tokenizer.flags import DIGITS, GLUED, LETTERS, TOUCHES

ALL_BITS = (1 << 64) - 1
EACH_BYTE = 0x0101010101010101
GOLDEN_RATIO = 0x9E3779B97F4A7C15
USABLE = sys.byteorder == "little"


def _both_within(first: int, second: int, low: int, count: int) -> int:
    """Are both bytes among the `count` values from `low` up?"""
    first = first - low & 0xFF
    second = second - low & 0xFF
    return (first < count) & (second < count)


def _goes_on(first: int, second: int) -> int:
    """Are two neighbouring bytes in the same key? It has no branches, so that the compiler does sixteen at once."""
    # Bit 0x20 makes a capital small. 0x7F is WIDE, written out here and in `load` so that C sees a constant.
    letters = _both_within(first | 0x20, second | 0x20, ord("a"), 26)
    return letters | _both_within(first, second, ord("0"), 10) | (first == ord(" ")) | (second == 0x7F)


class PlainTokens:
    """The token arrays, and the table of known ASCII tokens. `Tokens` adds the general scanner."""

    def __init__(self) -> None:
        self.lexemes = Strings()
        self.text = ""
        self.count = 0
        self.start = ints(64)
        self.end = ints(64)
        self.lexeme = ints(64)
        self.flags = ints(64)
        self._reserve(64)

        self.slots = ints(64)  # a lexeme plus 1, then four bits of flags
        self.mask = 63
        self.used = 0
        self.keys = longs(64)  # two words for each lexeme plus 1

    def load(self, text: str) -> None:
        """Copy a text into `narrow` and `marked`."""
        self.text = text
        if len(text) + 32 > len(self.narrow):
            self._reserve(len(text) // 8 + len(self.words))
        narrow = self.narrow
        marked = self.marked
        size = 0
        for character in text:
            code = ord(character)
            narrow[size] = min(code, 0x7F)
            size += 1
        narrow[size] = narrow[size + 1] = ord("\n")  # so that no loop need look for the end
        for at in range(size + 1):
            marked[at] = narrow[at] | (0 if _goes_on(narrow[at], narrow[at + 1]) else 0x80)

    def scan_known(self, at: int) -> int:
        """Append known tokens from `at`, where a token ended, until an unknown token; return where the last ends."""
        count = self.count
        previous = self.flags[count - 1]
        room = len(self.flags) - 2 if USABLE else 0
        while count < room:
            word, shift = at >> 3, 8 * (at & 7)
            low = self.words[word] >> shift | self.words[word + 1] << 1 << 63 - shift
            high = self.words[word + 1] >> shift | self.words[word + 2] << 1 << 63 - shift
            # Each mask reaches up to its word's first top bit, and the second counts only if the first has none.
            low_stops, high_stops = low & EACH_BYTE << 7, high & EACH_BYTE << 7
            low_mask = (low_stops ^ low_stops - 1) & ALL_BITS
            high_mask = (high_stops ^ high_stops - 1) & ALL_BITS * (low_stops == 0)
            found = self.slots[self._slot(low & low_mask, high & high_mask)]
            if found == 0:
                break
            self.start[count] = at + (found & TOUCHES == 0)
            # The multiplication adds up a bit from each masked byte, which gives the key's length.
            at += ((low_mask & EACH_BYTE) + (high_mask & EACH_BYTE)) * EACH_BYTE >> 56 & 0xFF
            self.end[count] = at
            self.lexeme[count] = (found >> 4) - 1
            glued = (found | previous & ~TOUCHES) & (LETTERS | DIGITS | TOUCHES) == LETTERS | DIGITS | TOUCHES
            self.flags[count] = previous = found & 0xF | GLUED * glued
            count += 1
        self.count = count
        return at

    def name(self, start: int, end: int, kind: int) -> int:
        """Return a token's lexeme, and enter it in the table. `kind` is its flag: LETTERS, DIGITS or PUNCTUATION."""
        first = start - 1 if start and self.narrow[start - 1] == ord(" ") else start
        low = high = 0
        for at in range(end - 1, first - 1, -1):
            if end - first > 16 or self.narrow[at] == WIDE or self.narrow[end] == WIDE:
                return self.lexemes.intern(self.text, start, end)
            high = high << 8 | low >> 56
            low = (low << 8 | self.marked[at]) & ALL_BITS
        slot = self._slot(low, high)
        if self.slots[slot]:
            return (self.slots[slot] >> 4) - 1
        number = self.lexemes.number(self.text[start:end]) + 1
        if 2 * number >= len(self.keys):
            self.keys = grown(self.keys, 4 * number)
        self.keys[2 * number] = low
        self.keys[2 * number + 1] = high
        self.slots[slot] = number << 4 | kind | (TOUCHES if first == start else 0)
        self.used += 1
        if 3 * self.used > self.mask:
            self._spread()
        return number - 1

    def _slot(self, low: int, high: int) -> int:
        slot = ((low + 31 * high) * GOLDEN_RATIO & ALL_BITS) >> 36
        while True:
            slot &= self.mask
            key = 2 * (self.slots[slot] >> 4)
            if (self.keys[key] ^ low | self.keys[key + 1] ^ high) == 0 or key == 0:
                return slot
            slot += 1

    def _spread(self) -> None:
        """Double the hash table."""
        by_number = ints(self.lexemes.count + 1)
        for slot in range(self.mask + 1):
            by_number[self.slots[slot] >> 4] = self.slots[slot]
        self.mask = 2 * self.mask + 1
        self.slots = ints(self.mask + 1)
        # Common words come early, and so get the slots that are tried first.
        for number in range(1, len(by_number)):
            if by_number[number]:
                self.slots[self._slot(self.keys[2 * number], self.keys[2 * number + 1])] = by_number[number]

    def _reserve(self, words: int) -> None:
        buffer = longs(words)
        self.words = buffer
        self.marked = memoryview(buffer).cast("B")
        self.narrow = bytearray(8 * words)

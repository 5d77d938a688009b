"""Sets of small numbers, interned so that each distinct set is known by an integer.

Automaton states, the tests that a word passes and the rules that match somewhere are all such sets. They are sparse, so
a set is stored as its non-zero words of 64 bits: those of set `n` are `word[first[n]:first[n + 1]]`, and `index` says
where each belongs. A new set is put together in the dense `draft`, and numbered by `finish`. None of this makes a
Python object.
"""

import sys
from typing import Any

from ner_rules.structures.arrays import grown, ints, longs
from ner_rules.structures.hash_tables import PairMap

ALL_BITS = (1 << 64) - 1
GOLDEN_RATIO = 0x9E3779B97F4A7C15
ONE = 1  # of 64 bits when compiled
# Multiplied by a single bit, this de Bruijn sequence has different top six bits for each.
DE_BRUIJN = 0x03F79D71B4CB0A89
_BY_TOP_BITS = {(0x03F79D71B4CB0A89 << bit) % 2**64 >> 58: bit for bit in range(64)}
_BIT_NUMBERS = bytes(map(_BY_TOP_BITS.__getitem__, range(64)))


def lowest_bit(word: int) -> int:
    """Return the number of the lowest bit that is set in a word of 64 bits."""
    return _BIT_NUMBERS[((word & ~(word - 1)) * DE_BRUIJN & ALL_BITS) >> 58]


def members(bits: int) -> list[int]:
    """Return the numbers of the bits that are set in a Python integer, in ascending order."""
    found = []
    while bits:
        found.append((bits & -bits).bit_length() - 1)
        bits &= bits - 1
    return found


class InternedSets:
    """A table of sets, in which the empty set is number 0."""

    def __init__(self) -> None:
        self.count = 1
        self.first = ints(16)
        self.index = ints(16)
        self.word = longs(16)
        self.slots = ints(32)  # a hash table of the sets' numbers
        self.draft = longs(16)
        self.low = self.high = 0  # the draft's words outside these are 0
        self.unions = PairMap()
        self.intersections = PairMap()

    def __getstate__(self) -> dict[str, Any]:
        """Return only the sets. A restored table cannot take new ones."""
        size = self.first[self.count] + 1
        return {"first": self.first[: self.count + 1], "index": self.index[:size], "word": self.word[:size]}

    def restore(self, state: dict[str, Any]) -> None:
        self.first, self.index, self.word = state["first"], state["index"], state["word"]
        self.count = len(self.first) - 1

    def of(self, bits: int) -> int:
        """Return the number of the set that has a member for each bit of a Python integer."""
        words = longs((bits.bit_length() + 63) // 64)
        memoryview(words).cast("B")[:] = bits.to_bytes(8 * len(words), sys.byteorder)
        for index in range(len(words)):
            self.add_word(index, words[index if sys.byteorder == "little" else len(words) - 1 - index])
        return self.finish()

    def bits(self, number: int) -> int:
        """Return a set as a Python integer."""
        places = range(self.first[number], self.first[number + 1])
        return sum([self.word[place] * 2 ** int(64 * self.index[place]) for place in places])

    # Making a set

    def add(self, member: int) -> None:
        self.add_word(member >> 6, ONE << (member & 63))

    def add_word(self, index: int, word: int) -> None:
        """Add the members that are the bits of a word to the draft."""
        if word:
            if index >= len(self.draft):
                self.draft = grown(self.draft, 2 * index)
            self.draft[index] |= word
            self.low = min(self.low, index) if self.high else index
            self.high = max(self.high, index + 1)

    def add_set(self, sets: "InternedSets", number: int) -> None:
        """Add the members of a set from any table to the draft."""
        for place in range(sets.first[number], sets.first[number + 1]):
            self.add_word(sets.index[place], sets.word[place])

    def add_common(self, sets: "InternedSets", number: int, others: "InternedSets", other: int) -> None:
        """Add the members that two sets have in common to the draft."""
        there, end = others.first[other], others.first[other + 1]
        for place in range(sets.first[number], sets.first[number + 1]):
            while there < end and others.index[there] < sets.index[place]:
                there += 1
            if there < end and others.index[there] == sets.index[place]:
                self.add_word(sets.index[place], sets.word[place] & others.word[there])

    def finish(self) -> int:
        """Return the number of the set in the draft, numbering the set if it is new, and empty the draft."""
        if not self.high:
            return 0
        self._reserve(self.high - self.low)
        end = self.first[self.count]
        for index in range(self.low, self.high):
            self.index[end] = index
            self.word[end] = self.draft[index]
            end += self.draft[index] != 0
            self.draft[index] = 0
        self.low = self.high = 0
        self.first[self.count + 1] = end
        slot = self._slot(self.count)
        if not self.slots[slot]:
            self.slots[slot] = self.count
            self.count += 1
        return self.slots[slot]

    def _reserve(self, words: int) -> None:
        """Make room for one more set, of so many words."""
        if self.first[self.count] + words >= len(self.word):
            self.word = grown(self.word, 2 * (self.first[self.count] + words))
            self.index = grown(self.index, len(self.word))
        if self.count + 1 >= len(self.first):
            self.first = grown(self.first, 2 * len(self.first))
            self.slots = ints(2 * len(self.first))
            for number in range(1, self.count):
                self.slots[self._slot(number)] = number

    def _slot(self, number: int) -> int:
        """Return the slot of the set that equals this one, or the empty slot where it would go."""
        digest = 0
        for place in range(self.first[number], self.first[number + 1]):
            digest = ((digest >> 29 ^ digest) + self.word[place] + self.index[place]) * GOLDEN_RATIO & ALL_BITS
        slot = ((digest >> 32 ^ digest) * GOLDEN_RATIO & ALL_BITS) >> 36
        while True:
            slot &= len(self.slots) - 1
            if not self.slots[slot] or self._are_equal(self.slots[slot], number):
                return slot
            slot += 1

    def _are_equal(self, number: int, other: int) -> bool:
        shift = self.first[other] - self.first[number]
        if self.first[other + 1] - self.first[number + 1] != shift:
            return False
        for place in range(self.first[number], self.first[number + 1]):
            if self.word[place] != self.word[place + shift] or self.index[place] != self.index[place + shift]:
                return False
        return True

    # Combining the sets of this table. Few distinct sets occur, so the results are memoised.

    def either(self, first: int, second: int) -> int:
        """Return the union of two sets."""
        if first == 0 or second == 0 or first == second:
            return first | second
        union = self.unions.get(first, second)
        if union < 0:
            self.add_set(self, first)
            self.add_set(self, second)
            union = self.finish()
            self.unions.put(first, second, union)
        return union

    def both(self, first: int, second: int) -> int:
        """Return the intersection of two sets."""
        if first == 0 or second == 0:
            return 0
        common = self.intersections.get(first, second)
        if common < 0:
            self.add_common(self, first, self, second)
            common = self.finish()
            self.intersections.put(first, second, common)
        return common

    def size(self) -> int:
        """Return roughly the bytes in use."""
        return 12 * (len(self.word) + len(self.first)) + 40 * (self.unions.count + self.intersections.count)

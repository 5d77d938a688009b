"""Two open-addressing hash tables in flat arrays, so that a look-up makes no Python object.

`PairMap` maps two integers to a third, and keeps all three side by side in `slots`, with -1 in an empty slot. `Strings`
gives each distinct string a number. Its `slots` hold a hash and a number, and the code points of string `n` are
`characters[offsets[n]:offsets[n + 1]]`.
"""

from typing import Any

from ner_rules.structures.arrays import grown, ints


class PairMap:
    """Maps a pair of non-negative integers to a non-negative integer."""

    def __init__(self) -> None:
        self.count = 0
        self.mask = 63
        self.slots = ints(3 * 64, -1)

    def __getstate__(self) -> dict[str, Any]:
        return {"count": self.count, "slots": self.slots}

    def restore(self, state: dict[str, Any]) -> None:
        self.count, self.slots = state["count"], state["slots"]
        self.mask = len(self.slots) // 3 - 1

    def clear(self) -> None:
        """Empty the map. A large table is replaced, so that a single long text does not slow all later texts."""
        self.count = 0
        if self.mask > 1023:
            self.mask = 63
            self.slots = ints(3 * 64)
        for slot in range(len(self.slots)):
            self.slots[slot] = -1

    def get(self, first: int, second: int) -> int:
        """Return the pair's value, or -1."""
        return self.slots[self._slot(first, second) + 2]

    def put(self, first: int, second: int, value: int) -> None:
        """Add a pair that is not in the map yet."""
        if 2 * self.count > self.mask:
            self._grow()
        slot = self._slot(first, second)
        self.slots[slot] = first
        self.slots[slot + 1] = second
        self.slots[slot + 2] = value
        self.count += 1

    def _slot(self, first: int, second: int) -> int:
        """Return the index in `slots` of the pair, or of the empty slot where it would go."""
        mixed = first
        mixed = ((mixed * 0x3779B1 + second) * 0x4F6CDD1D) >> 23
        while True:
            slot = 3 * (mixed & self.mask)
            if (self.slots[slot] == first and self.slots[slot + 1] == second) or self.slots[slot] < 0:
                return slot
            mixed += 1

    def _grow(self) -> None:
        old = self.slots
        self.count = 0
        self.mask = 2 * self.mask + 1
        self.slots = ints(3 * (self.mask + 1), -1)
        for slot in range(0, len(old), 3):
            if old[slot] >= 0:
                self.put(old[slot], old[slot + 1], old[slot + 2])


class Strings:
    """Numbers distinct strings from 0, straight from slices of a text."""

    def __init__(self) -> None:
        self.count = 0
        self.placed = 0
        self.mask = 255
        self.slots = ints(2 * 256, -1)  # a digest, then the string's number
        self.offsets = ints(256)
        self.characters = ints(1024)
        self.spellings: list[str] = []

    def __getstate__(self) -> dict[str, Any]:
        """Return only what look-ups need. A restored table cannot take new strings."""
        return {"count": self.count, "slots": self.slots, "offsets": self.offsets, "characters": self.characters}

    def restore(self, state: dict[str, Any]) -> None:
        self.count, self.slots = state["count"], state["slots"]
        self.offsets, self.characters = state["offsets"], state["characters"]
        self.mask = len(self.slots) // 2 - 1

    def intern(self, text: str, start: int, end: int) -> int:
        """Return the number of `text[start:end]`, numbering the string if it is new."""
        digest = self._digest(text, start, end)
        number = self.slots[self._slot(text, start, end, digest) + 1]
        return number if number >= 0 else self._append(text, start, end, digest)

    def add(self, string: str) -> int:
        return self.intern(string, 0, len(string))

    def number(self, string: str) -> int:
        """Give a string a new number without hashing it, for a caller that finds it again through another table."""
        self.count += 1
        if self.count == len(self.offsets):
            self.offsets = grown(self.offsets, 2 * self.count)
        self.offsets[self.count] = self.offsets[self.count - 1]
        self.spellings.append(string)
        return self.count - 1

    def look_up(self, text: str, start: int, end: int) -> int:
        """Return the number of `text[start:end]`, or -1."""
        return self.slots[self._slot(text, start, end, self._digest(text, start, end)) + 1]

    def find(self, string: str) -> int:
        return self.look_up(string, 0, len(string))

    def string(self, number: int) -> str:
        return self.spellings[number]

    def size(self) -> int:
        """Return roughly the bytes in use."""
        return 6 * self.offsets[self.count] + 180 * self.count

    def _digest(self, text: str, start: int, end: int) -> int:
        digest = 0
        for at in range(start, end):
            digest = (digest * 16777619 + ord(text[at])) & 0x7FFFFFFF
        return digest

    def _home(self, digest: int) -> int:
        mixed = digest
        return ((mixed * 0x4F6CDD1D) >> 27) & self.mask

    def _slot(self, text: str, start: int, end: int, digest: int) -> int:
        probe = self._home(digest)
        while True:
            number = self.slots[2 * probe + 1]
            if number < 0 or (self.slots[2 * probe] == digest and self._equals(number, text, start, end)):
                return 2 * probe
            probe = (probe + 1) & self.mask

    def _equals(self, number: int, text: str, start: int, end: int) -> bool:
        shift = self.offsets[number] - start
        if self.offsets[number + 1] - shift != end:
            return False
        while start < end and self.characters[shift + start] == ord(text[start]):
            start += 1
        return start == end

    def _append(self, text: str, start: int, end: int, digest: int) -> int:
        number = self.number(text[start:end])
        shift = self.offsets[number] - start
        if shift + end > len(self.characters):
            self.characters = grown(self.characters, 2 * (shift + end))
        for at in range(start, end):
            self.characters[shift + at] = ord(text[at])
        self.offsets[number + 1] = shift + end
        self.placed += 1
        if 2 * self.placed > self.mask:
            self._grow()
        self._place(digest, number)
        return number

    def _place(self, digest: int, number: int) -> None:
        probe = self._home(digest)
        while self.slots[2 * probe + 1] >= 0:
            probe = (probe + 1) & self.mask
        self.slots[2 * probe] = digest
        self.slots[2 * probe + 1] = number

    def _grow(self) -> None:
        old = self.slots
        self.mask = 2 * self.mask + 1
        self.slots = ints(2 * (self.mask + 1), -1)
        for slot in range(0, len(old), 2):
            if old[slot + 1] >= 0:
                self._place(old[slot], old[slot + 1])

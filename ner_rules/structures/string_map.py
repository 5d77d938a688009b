"""A fixed map from strings to integers in flat arrays, which can be stored and searched by prefix."""

from array import array
from typing import Any

from ner_rules.structures.hash_tables import Strings


class StringMap:
    """Its `keys` are numbered in sorted order, and `values` has the value of each."""

    def __init__(self, mapping: dict[str, int]) -> None:
        ordered = sorted(mapping)
        self.keys = Strings()
        for key in ordered:
            self.keys.add(key)
        self.values = array("i", map(mapping.__getitem__, ordered))

    def __getstate__(self) -> dict[str, Any]:
        return {"keys": self.keys, "values": self.values}

    def get(self, key: str) -> int:
        """Return the key's value, or -1."""
        number = self.keys.find(key)
        return self.values[number] if number >= 0 else -1

    def has_prefix(self, prefix: str) -> bool:
        """Does any key start with this prefix?"""
        low, high = 0, self.keys.count
        while low < high:
            middle = (low + high) // 2
            order = self._compare(middle, prefix)
            if order == 0:
                return True
            if order < 0:
                low = middle + 1
            else:
                high = middle
        return False

    def _compare(self, number: int, prefix: str) -> int:
        """Return 0 if a key starts with the prefix, else a number below 0 if it sorts before it, or above if after."""
        start, end = self.keys.offsets[number], self.keys.offsets[number + 1]
        for at in range(len(prefix)):
            if start + at == end:
                return -1
            character = ord(prefix[at])
            if self.keys.characters[start + at] != character:
                return self.keys.characters[start + at] - character
        return 0

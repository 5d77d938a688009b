"""Sets of small numbers, interned so that each distinct set is known by an integer.

A set goes in as a Python integer with a bit for each member, and `bits[number]` gives it back. Automaton states, the
tests that a stretch passes and the rules that match somewhere are all such sets. Few distinct sets occur, so unions and
intersections are memoised, and after the first time each is a single look-up.
"""

from ner_rules.structures.hash_tables import PairMap

_ONE = 1  # a Python integer even when compiled, so that a shift of it cannot overflow


def members(bits: int) -> list[int]:
    """Return the numbers of the bits that are set, in ascending order."""
    found = []
    while bits:
        found.append(bits.bit_length() - 1)
        bits ^= _ONE << found[len(found) - 1]
    return found[::-1]


class InternedSets:
    """A table of sets, in which the empty set is number 0."""

    def __init__(self) -> None:
        self.bits = [0]
        self.numbers = {0: 0}
        self.unions = PairMap()
        self.intersections = PairMap()
        self.parts = PairMap()

    def of(self, bits: int) -> int:
        """Return the number of the set with these bits, numbering the set if it is new."""
        number = self.numbers.setdefault(bits, len(self.bits))
        if number == len(self.bits):
            self.bits.append(bits)
        return number

    def either(self, first: int, second: int) -> int:
        """Return the union of two sets."""
        if first == 0 or second == 0 or first == second:
            return first | second
        union = self.unions.get(first, second)
        if union < 0:
            union = self.of(self.bits[first] | self.bits[second])
            self.unions.put(first, second, union)
        return union

    def both(self, first: int, second: int) -> int:
        """Return the intersection of two sets."""
        if first == 0 or second == 0:
            return 0
        common = self.intersections.get(first, second)
        if common < 0:
            common = self.of(self.bits[first] & self.bits[second])
            self.intersections.put(first, second, common)
        return common

    def lowest(self, number: int) -> int:
        """Return the smallest member of a set that is not empty."""
        if self.parts.get(number, 0) < 0:
            self.parts.put(number, 0, (self.bits[number] & -self.bits[number]).bit_length() - 1)
        return self.parts.get(number, 0)

    def without_lowest(self, number: int) -> int:
        if self.parts.get(number, 1) < 0:
            self.parts.put(number, 1, self.of(self.bits[number] & (self.bits[number] - 1)))
        return self.parts.get(number, 1)

    def size(self) -> int:
        """Return roughly the bytes in use."""
        return 200 * len(self.bits) + 40 * (self.unions.count + self.intersections.count)

"""Sets of small numbers, each known by a number of its own, with memoised algebra.

Automaton states, the tests that a stretch passes and the rules that match somewhere are all such sets.
Few distinct ones occur, so after the first time an operation on sets of any size is one look-up.
"""

from collections.abc import Iterator

from ner_rules.text.tables import PairMap


def members(bits: int) -> Iterator[int]:
    while bits:
        yield (bits & -bits).bit_length() - 1
        bits &= bits - 1


class Sets:
    """The empty set is 0. `bits[number]` is a set as a Python integer."""

    def __init__(self) -> None:
        self.bits = [0]
        self.numbers = {0: 0}
        self.unions = PairMap()
        self.intersections = PairMap()
        self.parts = PairMap()

    def of(self, bits: int) -> int:
        number = self.numbers.setdefault(bits, len(self.bits))
        if number == len(self.bits):
            self.bits.append(bits)
        return number

    def either(self, first: int, second: int) -> int:
        if first == 0 or second == 0 or first == second:
            return first | second
        union = self.unions.get(first, second)
        if union < 0:
            union = self.of(self.bits[first] | self.bits[second])
            self.unions.put(first, second, union)
        return union

    def both(self, first: int, second: int) -> int:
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
            self.parts.put(number, 0, next(members(self.bits[number])))
        return self.parts.get(number, 0)

    def without_lowest(self, number: int) -> int:
        if self.parts.get(number, 1) < 0:
            self.parts.put(number, 1, self.of(self.bits[number] & (self.bits[number] - 1)))
        return self.parts.get(number, 1)

    def size(self) -> int:
        """Roughly the bytes in use."""
        return 200 * len(self.bits) + 40 * (self.unions.count + self.intersections.count)

"""Runs an NFA position by position, which is slow, for those who need to know how a pattern matched."""

import functools

from ner_rules.engine.compile.nfa import Nfa
from ner_rules.engine.patterns.lattice import Lattice
from ner_rules.structures.interned_sets import InternedSets


class Simulation:
    """An NFA on the lattice's current text. A set of positions is a Python integer with a bit for each."""

    def __init__(self, nfa: Nfa, lattice: Lattice) -> None:
        self.nfa = nfa
        self.lattice = lattice
        self.automaton = nfa.automaton()
        self.sets = InternedSets()
        self.cross = functools.cache(self._cross)
        self._passing = functools.cache(self._positions_passed)

    def ready(self, state: int, place: int) -> int:
        """Return the positions that may come after those of a state, at a place in the text."""
        return self.cross(state, self.lattice.gap(place))

    def edges(self, place: int, backward: int) -> list[tuple[int, int]]:
        """Return the length of each edge from a place, with the positions whose test it passes."""
        return [(length, self._passing(symbol)) for length, symbol in self.lattice.edge_list(place, backward)]

    def _cross(self, state: int, gap: int) -> int:
        return self.sets.bits(self.automaton.cross(self.sets, self.sets.of(state), gap))

    def _positions_passed(self, symbol: int) -> int:
        return self.sets.bits(self.automaton.passing(self.lattice.symbols, symbol, self.sets))

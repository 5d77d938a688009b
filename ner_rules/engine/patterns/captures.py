"""Works out a match's captures, once the automaton has said where the match and its contexts lie."""

from dataclasses import replace

from ner_rules.engine.compile.alphabet import Alphabet
from ner_rules.engine.compile.nfa import Nfa
from ner_rules.engine.compile.program import Variant
from ner_rules.engine.patterns.lattice import Lattice
from ner_rules.structures.interned_sets import members

# For each token, the rank, the path and the number of the position that takes it. Compared in that
# order, the least reading is that in which earlier items take the most, then earlier options.
_Reading = tuple[tuple[int, ...], tuple[tuple[int, ...], ...], tuple[int, ...]]


class Capturer:
    """Matches a rule variant again, slowly, to find which tokens each `:name` took."""

    def __init__(self, variant: Variant, alphabet: Alphabet, lattice: Lattice) -> None:
        self.lattice = lattice
        self.nfa = Nfa(alphabet)
        # The left context is read forward here, so it meets the gap before the entity at its end.
        left, *others = variant.parts()
        self.origins = [self.nfa.add(part, 0) for part in (replace(left, is_context=False), *others)]
        self.nfa.beyond = self.nfa.finals & -self.nfa.finals
        self.passing: dict[int, int] = {}

    def captures(self, bounds: tuple[int, int, int, int]) -> dict[str, str]:
        """Return each capture's text. `bounds` delimit the left context, entity and right context, in tokens."""
        extents: dict[str, tuple[int, int]] = {}
        for part, origin in enumerate(self.origins):
            positions = self._best(origin, bounds[part], bounds[part + 1])
            for token, position in enumerate(positions, bounds[part]):
                for name in self.nfa.places[position].names:
                    extents[name] = (extents.get(name, (token,))[0], token + 1)
        return {name: self.lattice.tokens.slice(*extent) for name, extent in extents.items()}

    def _best(self, origin: int, start: int, end: int) -> tuple[int, ...]:
        """Return the position that takes each token, keeping only the best way to each place and position."""
        nfa = self.nfa
        readings: dict[int, dict[int, _Reading]] = {start: {origin: ((), (), ())}}
        for at in range(start, end):
            for state, (ranks, paths, positions) in readings.pop(at, {}).items():
                ready = nfa.cross(state, self.lattice.gap(at))
                for length, atoms in self.lattice.edge_list(at, 0):
                    if atoms not in self.passing:
                        self.passing[atoms] = nfa.passing(atoms)
                    for position in members(ready & self.passing[atoms]):
                        place = nfa.places[position]
                        reading = (
                            ranks + (place.rank,) * length,
                            paths + (place.path,) * length,
                            positions + (position,) * length,
                        )
                        best = readings.setdefault(at + length, {})
                        best[1 << position] = min(reading, best.get(1 << position, reading))
        gap = self.lattice.gap(end)
        return min(reading for state, reading in readings[end].items() if nfa.cross(state, gap) & nfa.finals)[2]

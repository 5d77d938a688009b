"""Works out a match's captures, once the automaton has said where the match and its contexts lie."""

import functools
from collections.abc import Mapping
from dataclasses import replace

from ner_rules.engine.compile.nfa import Nfa
from ner_rules.engine.compile.program import Program, Variant
from ner_rules.engine.gazetteers.concepts import Concepts
from ner_rules.engine.patterns.lattice import Lattice
from ner_rules.engine.patterns.simulation import Simulation
from ner_rules.packs.gazetteer import Gazetteer
from ner_rules.packs.model import Rule
from ner_rules.packs.pattern.nodes import Capture
from ner_rules.packs.templates import looks_up
from ner_rules.structures.interned_sets import members

# For each token, the rank, the path and the number of the position that takes it; and then the length of each edge.
# Compared in that order, the least reading is that in which earlier items take the most, then earlier options.
_Reading = tuple[tuple[int, ...], tuple[tuple[int, ...], ...], tuple[int, ...], tuple[int, ...]]
_Extent = tuple[int, int]
_MOST_OUTLINES = 1000


class Captures(dict[str, str | list[str]]):
    """The captures of a match. `lookups` has what templates ask of their gazetteer entries, such as `court.id`."""

    lookups: Mapping[str, list[str]] = {}


class Capturer:
    """Matches a rule variant again, slowly, to find which tokens each `:name` took."""

    def __init__(self, variant: Variant, rule: Rule, program: Program, lattice: Lattice) -> None:
        self.lattice = lattice
        self.program = program
        self.variant = variant
        self.known: dict[tuple[int, ...], dict[str, list[_Extent]]] = {}
        self.looked_up: dict[str, list[Gazetteer]] = {}  # by capture
        if any(map(looks_up, rule.templates)):
            for node in rule.nodes():
                if isinstance(node, Capture):
                    self.looked_up.setdefault(node.name, []).extend(node.gazetteers())

    @functools.cached_property
    def _automaton(self) -> tuple[Simulation, list[int]]:
        """The variant's automaton, and the start of each of its three parts. It is built at the first match."""
        nfa = Nfa(self.program.alphabet)
        # The left context is read forward here, so it meets the gap before the entity at its end.
        left, *others = self.variant.parts()
        origins = [nfa.add(part, 0) for part in (replace(left, is_context=False), *others)]
        nfa.beyond = nfa.finals & -nfa.finals
        return Simulation(nfa, self.lattice), origins

    def captures(self, bounds: tuple[int, int, int, int]) -> Captures:
        """Return each capture's text. `bounds` delimit the left context, entity and right context, in tokens."""
        captures, lookups = Captures(), {}
        low = bounds[0]
        # Matches that look the same to every test, as most sums of money do, have their captures in the same places.
        outline = (bounds[1] - low, bounds[2] - low, *self.lattice.outline(low, bounds[3]))
        if outline not in self.known:
            if len(self.known) > _MOST_OUTLINES:
                self.known.clear()
            self.known[outline] = self._extents(bounds)
        for name, offsets in self.known[outline].items():
            key, extents = name.removesuffix("[]"), [(low + start, low + end) for start, end in offsets]
            texts = [self.lattice.tokens.slice(*extent) for extent in extents]
            captures[key] = texts[0] if key == name else texts
            if gazetteers := self.looked_up.get(name):
                entries = [self._entry(extent, gazetteers) for extent in extents]
                lookups[f"{key}.name"] = [name for name, _ in entries]
                lookups[f"{key}.id"] = [concept for _, concept in entries if concept]
        captures.lookups = lookups
        return captures

    def _extents(self, bounds: tuple[int, int, int, int]) -> dict[str, list[_Extent]]:
        """Return the tokens of each capture, from the match's start: one stretch in all, or one for each item."""
        extents: dict[str, list[_Extent]] = {}
        simulation, origins = self._automaton
        for part, origin in enumerate(origins):
            _, _, positions, lengths = self._best(origin, bounds[part], bounds[part + 1])
            start, previous = bounds[part], -1
            for length in lengths:
                position, end = positions[start - bounds[part]], start + length
                for name in simulation.nfa.places[position].names:
                    items = extents.setdefault(name, [])
                    goes_on = (
                        not name.endswith("[]") or simulation.nfa.follow_within.get((name, previous), 0) >> position & 1
                    )
                    items.append((items.pop()[0] if items and goes_on else start - bounds[0], end - bounds[0]))
                start, previous = end, position
        return extents

    def _entry(self, extent: _Extent, gazetteers: list[Gazetteer]) -> tuple[str, str]:
        """Return the preferred name and id of the entry on some tokens. Without an entry, the name is their text."""
        for gazetteer_id, entry in self.lattice.entries_on(*extent):
            if (gazetteer := self.program.indexed_gazetteers[gazetteer_id].gazetteer) in gazetteers:
                rows = self.program.trie.rows_of(entry)
                facts = Concepts(gazetteer, self.program.trie).of_rows(rows)
                return facts.get("kb_name") or gazetteer.entries.phrases[rows[0]], facts.get("kb_ids", [""])[0]
        return self.lattice.tokens.slice(*extent), ""

    def _best(self, origin: int, start: int, end: int) -> _Reading:
        """Return the best reading of some tokens, keeping only the best way to each place and position."""
        simulation, _ = self._automaton
        nfa = simulation.nfa
        readings: dict[int, dict[int, _Reading]] = {start: {origin: ((), (), (), ())}}
        for at in range(start, end):
            for state, (ranks, paths, positions, lengths) in readings.pop(at, {}).items():
                ready = simulation.ready(state, at)
                for length, passed in simulation.edges(at, 0):
                    for position in members(ready & passed):
                        place = nfa.places[position]
                        reading = (
                            ranks + (place.rank,) * length,
                            paths + (place.path,) * length,
                            positions + (position,) * length,
                            (*lengths, length),
                        )
                        best = readings.setdefault(at + length, {})
                        best[1 << position] = min(reading, best.get(1 << position, reading))
        return min(reading for state, reading in readings[end].items() if simulation.ready(state, end) & nfa.finals)

"""Runs a stage's pattern automaton over the lattice, building a DFA from the NFA lazily.

`walk` takes a start state (an origin) and a place between tokens, and finds every match from there. Match `n` is
`lengths[n]` tokens long, and `matched[n]` is the set of its tags, which number the rule variants that matched. A DFA
state is an interned set of NFA positions. Transitions are cached in two halves: `ready` for crossing the gap between
tokens, and `steps` for taking an edge.
"""

from ner_rules.engine.compile.nfa import GAP_KINDS, Nfa
from ner_rules.engine.compile.program import ALL_ENTITIES
from ner_rules.engine.patterns.lattice import Lattice
from ner_rules.packs.pattern.nodes import MAX_TOKENS
from ner_rules.structures.arrays import grown, ints
from ner_rules.structures.hash_tables import PairMap
from ner_rules.structures.interned_sets import InternedSets

MAX_STEPS = 200_000  # remembered transitions; past this they are forgotten, which costs only time


class Dfa:
    """A lazily built DFA, with the matches of its last `walk`."""

    def __init__(self, nfa: Nfa, origins: list[int], lattice: Lattice) -> None:
        self.nfa = nfa
        self.origins = origins
        self.openers = nfa.cross(origins[ALL_ENTITIES], GAP_KINDS - 1)
        self.cut_short = 0  # the positions that would have taken a match past MAX_TOKENS
        self.lattice = lattice
        self.max_steps = MAX_STEPS
        self.max_length = MAX_TOKENS
        self.tag_sets = InternedSets()
        self.pending = ints(MAX_TOKENS + 1)  # the state reached after so many tokens
        self.lengths = ints(MAX_TOKENS + 1)
        self.matched = ints(MAX_TOKENS + 1)
        self._forget()

    def _forget(self) -> None:
        """Empty the caches of states and transitions."""
        self.states = InternedSets()
        self.steps = PairMap()
        # Most symbols are alike to any given automaton. A class is the set of positions that its symbols pass.
        self.classes = InternedSets()
        self.class_of_atoms: dict[int, int] = {}
        self.class_of = ints(64, -1)  # by symbol
        self.opens = ints(64, -1)
        self.ready = ints(GAP_KINDS, -1)  # by state and gap: the positions that may take the next edge
        self.accepted = ints(GAP_KINDS)
        self.origin_states = ints(len(self.origins))
        for origin, positions in enumerate(self.origins):
            self.origin_states[origin] = self.states.of(positions)

    def walk(self, origin: int, place: int, backward: int) -> int:
        """Match from `place`, shortest match first, and return the number of matches."""
        if self.steps.count + self.states.unions.count > self.max_steps:
            self._forget()
        lattice = self.lattice
        room = place if backward else lattice.tokens.count - place
        limit = min(self.max_length, room)
        self.pending[0] = self.origin_states[origin]
        found = length = reach = 0
        while length <= reach:
            state = self.pending[length]
            if state:
                self.pending[length] = 0
                here = place - length if backward else place + length
                cell = self._cross(state, lattice.gap(here))
                if self.accepted[cell]:
                    self.lengths[found] = length
                    self.matched[found] = self.accepted[cell]
                    found += 1
                if self.ready[cell] and (length < limit or MAX_TOKENS == length < room):
                    reach = max(reach, self._advance(self.ready[cell], here, backward, length, limit))
            length += 1
        return found

    def longest(self, origin: int, place: int, backward: int) -> int:
        """Return the length of the longest match from `place`, or -1."""
        found = self.walk(origin, place, backward)
        return self.lengths[found - 1] if found else -1

    def tags(self, origin: int, place: int, backward: int) -> int:
        """Return the set of tags that match from `place`, at any length."""
        tags = 0
        for match in range(self.walk(origin, place, backward)):
            tags = self.tag_sets.either(tags, self.matched[match])
        return tags

    def _advance(self, ready: int, here: int, backward: int, length: int, limit: int) -> int:
        """Take each edge that some ready position passes, and return the furthest length reached."""
        lattice = self.lattice
        symbol = lattice.only_symbol[2 * here + backward]
        if symbol >= 0 and length < limit and not lattice.proposals.holder[here - backward]:
            return self._take(ready, symbol, length + 1)
        reach = 0
        edge = lattice.edges(here, backward)
        while lattice.length[edge] and length + lattice.length[edge] <= limit:
            reach = max(reach, self._take(ready, lattice.symbol[edge], length + lattice.length[edge]))
            edge += 1
        while limit == MAX_TOKENS and lattice.length[edge]:
            self.cut_short |= self.states.bits[ready] & self.classes.bits[self._class(lattice.symbol[edge])]
            edge += 1
        return reach

    def _take(self, ready: int, symbol: int, length: int) -> int:
        """Take an edge into `pending[length]` and return `length`, or return 0 if no ready position passes it."""
        kind = self._class(symbol)
        if kind == 0:
            return 0
        state = self._step(ready, kind)
        if state == 0:
            return 0
        self.pending[length] = self.states.either(self.pending[length], state) if self.pending[length] else state
        return length

    def _step(self, ready: int, kind: int) -> int:
        state = self.steps.get(ready, kind)
        if state < 0:
            state = self.states.of(self.states.bits[ready] & self.classes.bits[kind])
            self.steps.put(ready, kind, state)
        return state

    def may_open(self, symbol: int) -> bool:
        """Could an entity part start with this symbol? Hot loops read the cached answer from `opens`."""
        kind = self._class(symbol)
        if self.opens[symbol] < 0:
            self.opens[symbol] = self.classes.bits[kind] & self.openers != 0
        return self.opens[symbol] != 0

    def _class(self, symbol: int) -> int:
        if symbol >= len(self.class_of) or self.class_of[symbol] < 0:
            self._learn_class(symbol)
        return self.class_of[symbol]

    def _cross(self, state: int, gap: int) -> int:
        """Return the cell of `ready` and `accepted` for a state and a kind of gap, filling it if it is new."""
        cell = state * GAP_KINDS + gap
        if cell >= len(self.ready) or self.ready[cell] < 0:
            self._learn_crossing(state, gap, cell)
        return cell

    def _learn_crossing(self, state: int, gap: int, cell: int) -> None:
        if cell >= len(self.ready):
            self.ready = grown(self.ready, 2 * cell, -1)
            self.accepted = grown(self.accepted, 2 * cell)
        positions = self.nfa.cross(self.states.bits[state], gap)
        self.ready[cell] = self.states.of(positions & ~self.nfa.finals)
        self.accepted[cell] = self.tag_sets.of(self.nfa.tags(positions))

    def _learn_class(self, symbol: int) -> None:
        if symbol >= len(self.class_of):
            self.class_of = grown(self.class_of, 2 * symbol, -1)
            self.opens = grown(self.opens, 2 * symbol, -1)
        atoms = self.lattice.symbols.bits[symbol] & self.nfa.atoms
        if atoms not in self.class_of_atoms:
            self.class_of_atoms[atoms] = self.classes.of(self.nfa.passing(atoms))
        self.class_of[symbol] = self.class_of_atoms[atoms]

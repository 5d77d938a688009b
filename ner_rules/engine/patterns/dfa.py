"""Runs a stage's pattern automaton over the lattice, building a DFA from the NFA lazily.

`walk` takes a start state (an origin) and a place between tokens, and finds every match from there. Match `n` is
`lengths[n]` tokens long, and `matched[n]` is the set of its tags, which number the rule variants that matched. A DFA
state is an interned set of NFA positions. Transitions are cached in two halves: `crossings` for the gap between tokens,
and `steps` for taking an edge.
"""

from ner_rules.engine.compile.automaton import Automaton
from ner_rules.engine.compile.program import ALL_ENTITIES
from ner_rules.engine.constants import GAP_KINDS, WORD_EDGE
from ner_rules.engine.patterns.lattice import Lattice
from ner_rules.packs.pattern.nodes import MAX_TOKENS
from ner_rules.structures.arrays import grown, ints
from ner_rules.structures.interned_sets import InternedSets

MAX_STATES = 30_000  # past this they are forgotten, which costs only time
_STEPS_A_POSITION, _MOST_STEPS = 16, 1 << 15


class Dfa:
    """A lazily built DFA, with the matches of its last `walk`."""

    def __init__(self, automaton: Automaton, origins: tuple[int, ...], lattice: Lattice, scans: bool) -> None:
        self.automaton = automaton
        self.origins = origins
        self.lattice = lattice
        self.scanner = self.lattice.new_scanner() if scans else 0
        self.cut_short = 0  # as a Python integer, the positions that would have taken a match past MAX_TOKENS
        self.max_length = MAX_TOKENS
        self.next_held = -1  # for `next_start`; the caller resets it for each text
        self.tag_sets = InternedSets()
        self.pending = ints(MAX_TOKENS + 1)  # the state reached after so many tokens
        self.lengths = ints(MAX_TOKENS + 1)
        self.matched = ints(MAX_TOKENS + 1)
        # Most symbols are alike to any given automaton. A class is the set of positions that its symbols pass.
        self.classes = InternedSets()
        self.class_of = ints(64, -1)  # by symbol
        self.atom_sets = InternedSets()  # the symbols, less the atoms that this automaton does not test
        self.class_of_atoms = ints(64, -1)
        self.mask = min(_MOST_STEPS, 2 ** (_STEPS_A_POSITION * len(automaton.tag)).bit_length()) - 1
        self._forget()

    def size(self) -> int:
        """Return roughly the bytes that grow with the text."""
        return self.tag_sets.size() + self.classes.size() + self.atom_sets.size() + self.states.size()

    def _forget(self) -> None:
        """Empty the caches of states and transitions."""
        self.states = InternedSets()
        # A step has a single slot, with a state, a class and the next state. It is worked out again if it is evicted.
        self.steps = ints(3 * (self.mask + 1))
        # By gap and state, two numbers: the positions that may take the next edge, and the tags that are accepted.
        self.row = 64  # states; a text has few kinds of gap, so their rows stay in the processor's cache
        self.crossings = ints(2 * GAP_KINDS * self.row, -1)
        self.origin_states = ints(len(self.origins))
        for origin, positions in enumerate(self.origins):
            self.states.add_set(self.automaton.sets, positions)
            self.origin_states[origin] = self.states.finish()
        self.openers = self.automaton.cross(self.states, self.origin_states[ALL_ENTITIES], GAP_KINDS - 1)

    def walk(self, origin: int, place: int, backward: int) -> int:
        """Match from `place`, shortest match first, and return the number of matches."""
        if self.states.count > MAX_STATES:
            self._forget()
        lattice = self.lattice
        room = place if backward else lattice.tokens.count - place
        limit = min(self.max_length, room)
        state = self.origin_states[origin]
        found = length = reach = 0
        while True:
            here = place - length if backward else place + length
            cell = self._cross(state, lattice.gaps[here])
            ready = self.crossings[cell]
            self.lengths[found] = length
            self.matched[found] = self.crossings[cell + 1]
            found += self.crossings[cell + 1] != 0
            symbol = lattice.only_symbol[2 * here + backward]
            if ready and length == reach < limit and symbol >= 0 and not lattice.proposals.holder[here - backward]:
                # The usual case: a plain word is the only edge, and no longer edge has been taken.
                state = self._step(ready, symbol)
                if not state:
                    return found
                length = reach = length + 1
                continue
            if ready and (length < limit or MAX_TOKENS == length < room):
                reach = max(reach, self._advance(ready, here, backward, length, limit))
            if length == reach:
                return found
            length += 1
            while not self.pending[length]:
                length += 1
            state = self.pending[length]
            self.pending[length] = 0

    def longest(self, origin: int, place: int, backward: int) -> int:
        """Return the length of the longest match from `place`, or -1."""
        found = self.walk(origin, place, backward)
        return self.lengths[found - 1] if found else -1

    def next_start(self, token: int, within_words: bool, within_entities: bool) -> int:
        """Return the first token from this one on at which an entity part may start, or the number of tokens."""
        lattice = self.lattice
        stop, scanner = lattice.tokens.count, self.scanner
        if within_entities:
            if self.next_held < token:
                entity = lattice.proposals.next_entity(token)
                self.next_held = max(token, lattice.proposals.start[entity]) if entity else stop
            stop = self.next_held
        while token < stop:
            while lattice.idle_token[token] & scanner and token < stop:
                token += 1
            if token < stop and not lattice.proposals.holder[token] and self._may_start(token, within_words):
                return token
            token += 1
        return stop

    def _may_start(self, token: int, within_words: bool) -> bool:
        """Can a match start here? After a plain word, it must end or take the next word too."""
        lattice = self.lattice
        symbol, following = lattice.only_symbol[2 * token], lattice.only_symbol[2 * token + 2]
        if symbol < 0:
            return within_words or lattice.gaps[token] & WORD_EDGE != 0
        cell = self._cross(self.origin_states[ALL_ENTITIES], lattice.gaps[token])
        state = self._step(self.crossings[cell], symbol)
        if not state:
            if not self._step(self.openers, symbol):
                lattice.note_idle(symbol, self.scanner)
            return False
        if following < 0 or lattice.proposals.holder[token + 1]:
            return True
        cell = self._cross(state, lattice.gaps[token + 1])
        return self.crossings[cell + 1] != 0 or self._step(self.crossings[cell], following) != 0

    def _advance(self, ready: int, here: int, backward: int, length: int, limit: int) -> int:
        """Take each edge that some ready position passes into `pending`, and return the furthest length reached."""
        lattice = self.lattice
        reach = 0
        edge = lattice.edges(here, backward)
        while lattice.length[edge] and length + lattice.length[edge] <= limit:
            if state := self._step(ready, lattice.symbol[edge]):
                reach = length + lattice.length[edge]
                self.pending[reach] = self.states.either(self.pending[reach], state) if self.pending[reach] else state
            edge += 1
        while limit == MAX_TOKENS and lattice.length[edge]:
            if state := self._step(ready, lattice.symbol[edge]):
                self.cut_short |= self.states.bits(state)
            edge += 1
        return reach

    def _step(self, ready: int, symbol: int) -> int:
        """Return the ready positions that a symbol passes."""
        if symbol >= len(self.class_of) or self.class_of[symbol] < 0:
            self._learn_class(symbol)
        kind = self.class_of[symbol]
        if not kind:
            return 0
        mixed = ready
        slot = 3 * ((mixed * 0x3779B1 + kind) * 0x4F6CDD1D >> 23 & self.mask)
        if self.steps[slot] != ready or self.steps[slot + 1] != kind:
            self.states.add_common(self.states, ready, self.classes, kind)
            self.steps[slot + 2] = self.states.finish()
            self.steps[slot] = ready
            self.steps[slot + 1] = kind
        return self.steps[slot + 2]

    def _cross(self, state: int, gap: int) -> int:
        """Return the cell of `crossings` for a state and a kind of gap, filling it if it is new."""
        if state >= self.row:  # the cells are worked out again
            self.row = 4 * state
            self.crossings = ints(2 * GAP_KINDS * self.row, -1)
        cell = 2 * (gap * self.row + state)
        if self.crossings[cell] < 0:
            self._learn_crossing(state, gap, cell)
        return cell

    def _learn_crossing(self, state: int, gap: int, cell: int) -> None:
        positions = self.automaton.cross(self.states, state, gap)
        self.crossings[cell + 1] = self.automaton.accepted(self.states, positions, self.tag_sets)
        self.crossings[cell] = self.automaton.without_finals(self.states, positions)

    def _learn_class(self, symbol: int) -> None:
        if symbol >= len(self.class_of):
            self.class_of = grown(self.class_of, 2 * symbol, -1)
        self.atom_sets.add_common(self.lattice.symbols, symbol, self.automaton.sets, self.automaton.atoms)
        atoms = self.atom_sets.finish()
        if atoms >= len(self.class_of_atoms):
            self.class_of_atoms = grown(self.class_of_atoms, 2 * atoms, -1)
        if self.class_of_atoms[atoms] < 0:
            self.class_of_atoms[atoms] = self.automaton.passing(self.atom_sets, atoms, self.classes)
        self.class_of[symbol] = self.class_of_atoms[atoms]

"""A position automaton in flat arrays, as it is cached and run. `nfa.py` builds it.

All its sets, of positions and of atoms, are numbers in the table `sets`. Position `p` has the rows from `first_row[p]`
up to `first_row[p + 1]`, each of which gives the `followers` that may come next if the gap meets a `condition`.

`code` holds the tests' conditions (see `conditions.py`). At a condition's offset stand its set of atoms, its number of
pairs, and for each pair the offset of the forbidden condition, the number of required conditions, and their offsets.
"""

from typing import Any

from ner_rules.engine.constants import SENTENCE_EDGE, WORD_EDGE
from ner_rules.structures.arrays import Ints
from ner_rules.structures.interned_sets import InternedSets, lowest_bit


class Automaton:
    """Works out the moves of an NFA. Each method puts its result into a table of the caller's, and returns its number.

    Attributes:
        barriers, tag: by position, the kinds of gap that it may not cross, and the tag of its pattern part.
        finals, inner: the positions that accept, and all the others.
        before_barrier: the finals that a match may reach where a barrier stops it.
        atoms: all the atoms that the tests mention.
        first_test, tests: by atom, the stretch of `tests` that the atom triggers. A test is two numbers: the offset of
            its condition, and its set of positions.
    """

    def __init__(self, tables: dict[str, Any]) -> None:
        self.restore(tables)

    def __getstate__(self) -> dict[str, Any]:
        return self.tables

    def restore(self, tables: dict[str, Any]) -> None:
        self.tables = tables
        self.sets: InternedSets = tables["sets"]
        self.first_row: Ints = tables["first_row"]
        self.condition: Ints = tables["condition"]
        self.followers: Ints = tables["followers"]
        self.barriers: Ints = tables["barriers"]
        self.tag: Ints = tables["tag"]
        self.first_test: Ints = tables["first_test"]
        self.tests: Ints = tables["tests"]
        self.code: Ints = tables["code"]
        self.finals: int = tables["finals"]
        self.inner: int = tables["inner"]
        self.before_barrier: int = tables["before_barrier"]
        self.atoms: int = tables["atoms"]

    def cross(self, states: InternedSets, state: int, gap: int) -> int:
        """Return the positions that may come after those of a state, over a gap of this kind."""
        for place in range(states.first[state], states.first[state + 1]):
            word = states.word[place]
            while word:
                self._add_followers(states, 64 * states.index[place] + lowest_bit(word), gap)
                word &= word - 1
        return states.finish()

    def _add_followers(self, states: InternedSets, position: int, gap: int) -> None:
        for row in range(self.first_row[position], self.first_row[position + 1]):
            condition = self.condition[row]
            if not (condition | gap) & WORD_EDGE or condition & ~gap & ~WORD_EDGE:
                continue
            if gap & self.barriers[position] & (~condition | SENTENCE_EDGE):
                states.add_common(self.sets, self.followers[row], self.sets, self.before_barrier)
            else:
                states.add_set(self.sets, self.followers[row])

    def without_finals(self, states: InternedSets, state: int) -> int:
        states.add_common(states, state, self.sets, self.inner)
        return states.finish()

    def accepted(self, states: InternedSets, state: int, tag_sets: InternedSets) -> int:
        """Return the tags of the final positions in a state."""
        states.add_common(states, state, self.sets, self.finals)
        finals = states.finish()
        for place in range(states.first[finals], states.first[finals + 1]):
            word = states.word[place]
            while word:
                tag_sets.add(self.tag[64 * states.index[place] + lowest_bit(word)])
                word &= word - 1
        return tag_sets.finish()

    def passing(self, symbols: InternedSets, symbol: int, classes: InternedSets) -> int:
        """Return the positions whose test holds for a set of atoms. Only the tests that they trigger are tried."""
        for place in range(symbols.first[symbol], symbols.first[symbol + 1]):
            word = symbols.word[place]
            while word:
                atom = 64 * symbols.index[place] + lowest_bit(word)
                word &= word - 1
                if atom + 1 >= len(self.first_test):
                    break
                for test in range(self.first_test[atom], self.first_test[atom + 1]):
                    if self._holds(self.tests[2 * test], symbols, symbol):
                        classes.add_set(self.sets, self.tests[2 * test + 1])
        return classes.finish()

    def _holds(self, offset: int, symbols: InternedSets, symbol: int) -> bool:
        if self._meets(self.code[offset], symbols, symbol):
            return True
        pair = offset + 2
        for _ in range(self.code[offset + 1]):
            required, end = pair + 2, pair + 2 + self.code[pair + 1]
            while required < end and self._holds(self.code[required], symbols, symbol):
                required += 1
            if required == end and not self._holds(self.code[pair], symbols, symbol):
                return True
            pair = end
        return False

    def _meets(self, atoms: int, symbols: InternedSets, symbol: int) -> bool:
        """Has the symbol any of these atoms?"""
        sets = self.sets
        there, end = symbols.first[symbol], symbols.first[symbol + 1]
        for place in range(sets.first[atoms], sets.first[atoms + 1]):
            while there < end and symbols.index[there] < sets.index[place]:
                there += 1
            if there < end and symbols.index[there] == sets.index[place] and symbols.word[there] & sets.word[place]:
                return True
        return False

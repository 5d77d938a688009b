"""Compiles patterns to a position automaton (Glushkov's construction), with sets of positions as integers.

A position is a single test in a pattern. It follows another position under a condition on the gap between them, which
is how `~`, `Start` and the default word edge are expressed. There are no empty moves. Some kinds of gap are barriers to
a position: a match may end there, but goes on only where its pattern names that gap.
"""

from array import array
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import reduce
from itertools import accumulate, chain
from operator import or_

from ner_rules.engine.compile.alphabet import Alphabet
from ner_rules.engine.compile.automaton import Automaton
from ner_rules.engine.compile.conditions import Condition, condition_of, mentioned, triggers
from ner_rules.engine.constants import COLUMN_EDGE, LINE_EDGE, SENTENCE_EDGE, TOUCHING, WORD_EDGE
from ner_rules.packs.pattern.nodes import Capture, Choice, Gap, Node, Repeat, Series, Test, children
from ner_rules.structures.interned_sets import InternedSets, members

_CONDITIONS = {
    "~": TOUCHING | WORD_EDGE,
    "~?": WORD_EDGE,
    "Start": SENTENCE_EDGE,
    "End": SENTENCE_EDGE,
    "LineStart": LINE_EDGE,
    "LineEnd": LINE_EDGE,
    "Tab": COLUMN_EDGE,
}

_ByCondition = dict[int, int]  # a set of positions for each condition on the gap


@dataclass(frozen=True)
class Place:
    """Where a position stands in its pattern, which matters only to captures."""

    rank: int = 0  # how many tests can stand before it; options of a choice start level
    path: tuple[int, ...] = ()
    names: tuple[str, ...] = ()


@dataclass(frozen=True)
class Part:
    """An entity part, a context or a negation, as the automaton takes it."""

    node: Node
    free: tuple[bool, bool]  # whether its left and right end may lie inside a word without a `~`
    barriers: int  # the gaps that it may not cross
    is_context: bool = True  # a context may not cross a barrier to get to its first word either


@dataclass(frozen=True)
class _Fragment:
    """A compiled piece of a pattern: the positions at which it can start and end, and its width for `Place.rank`."""

    first: _ByCondition = field(default_factory=dict)
    last: _ByCondition = field(default_factory=dict)
    empty: frozenset[int] = frozenset()  # the conditions under which it matches nothing
    width: int = 0


_SKIP = _Fragment(empty=frozenset({0}))


class Nfa:
    """The automata of many pattern parts, which share their positions' numbering so that they can run together."""

    def __init__(self, alphabet: Alphabet) -> None:
        self.alphabet = alphabet
        self.follow: list[_ByCondition] = []
        self.places: list[Place] = []
        # For a capture that is a list: the followers of each position that are in the same item of the list.
        self.follow_within: dict[tuple[str, int], int] = {}
        self.barriers: list[int] = []  # by position
        self.test_at: dict[int, Test] = {}
        self.finals = 0
        self.beyond = 0  # the finals that lie beyond any barrier
        self.tags: list[int] = []  # by position
        self.atoms = 0  # all that its tests mention
        self._numbers: dict[int | Condition, int] = {}  # of the tests, by id and by condition
        self._conditions: list[Condition] = []
        self._positions: list[int] = []
        self._tests_by_atom: dict[int, list[int]] = {}

    def add(self, part: Part, tag: int, *, backward: bool = False) -> int:
        """Add an automaton that accepts with `tag`, and return its start state."""
        opening, closing = (_Fragment(empty=frozenset({WORD_EDGE if end else 0})) for end in part.free)
        if backward:
            opening, closing = closing, opening
        start, final = self._position(Place()), self._position(Place())
        self.finals |= final.first[0]
        self._chain([start, opening, self._build(part.node, Place(), backward), closing, final])
        self.barriers.append(part.barriers if part.is_context else 0)
        self.barriers += [part.barriers] * (len(self.follow) - len(self.barriers))
        self.tags += [tag] * (len(self.follow) - len(self.tags))
        return start.first[0]

    def automaton(self) -> Automaton:
        """Return the automaton in the form that runs."""
        sets = InternedSets()
        code = _Code(sets)
        tests = [(code.offset(test), sets.of(at)) for test, at in zip(self._conditions, self._positions, strict=True)]
        by_atom = [self._tests_by_atom.get(atom, []) for atom in range(self.atoms.bit_length())]
        columns: dict[str, Iterable[int]] = {
            "first_row": accumulate(map(len, self.follow), initial=0),
            "condition": chain.from_iterable(self.follow),
            "followers": (sets.of(positions) for follow in self.follow for positions in follow.values()),
            "barriers": self.barriers,
            "tag": self.tags,
            "first_test": accumulate(map(len, by_atom), initial=0),
            "tests": (number for triggered in by_atom for test in triggered for number in tests[test]),
            "code": code.numbers,
        }
        masks = {
            "finals": self.finals,
            "inner": (1 << len(self.follow)) - 1 - self.finals,
            "before_barrier": self.finals & ~self.beyond,
            "atoms": self.atoms,
        }
        return Automaton(
            {name: array("i", column) for name, column in columns.items()}
            | {name: sets.of(bits) for name, bits in masks.items()}
            | {"sets": sets}
        )

    def _build(self, node: Node, place: Place, backward: bool) -> _Fragment:
        match node:
            case Gap(mark):
                return _Fragment(empty=frozenset({_CONDITIONS[mark]}))
            case Capture(item, name):
                first = len(self.follow)
                fragment = self._build(item, Place(place.rank, place.path, (*place.names, name)), backward)
                if name != node.key:
                    for position in range(first, len(self.follow)):
                        self.follow_within[name, position] = reduce(or_, self.follow[position].values(), 0)
                return fragment
            case Series() | Choice():
                parts = []
                rank = place.rank
                for index, child in enumerate(children(node)):
                    parts.append(self._build(child, Place(rank, (*place.path, index), place.names), backward))
                    rank += parts[-1].width if isinstance(node, Series) else 0
                return _either(parts) if isinstance(node, Choice) else self._chain(parts[:: -1 if backward else 1])
            case Repeat(item, least, most):
                copies = [self._build(item, place, backward) for _ in range(most or max(least, 1))]
                width = copies[0].width
                if most is None:
                    copies[-1] = self._looped(copies[-1])
                # x{0,3} is (x (x x?)?)?, which has fewer states than x? x? x?.
                tail = _SKIP
                for copy in reversed(copies[least:]):
                    tail = _either([self._chain([copy, tail]), _SKIP])
                whole = self._chain([*copies[:least], tail])
                return _Fragment(whole.first, whole.last, whole.empty, width)
        self.test_at[len(self.follow)] = node
        fragment = self._position(place)
        self._positions[self._test_number(node)] |= fragment.first[0]
        return fragment

    def _position(self, place: Place) -> _Fragment:
        self.follow.append({})
        self.places.append(place)
        alone = {0: 1 << len(self.follow) - 1}
        return _Fragment(alone, alone, width=1)

    def _link(self, last: _ByCondition, first: _ByCondition) -> None:
        """Let each of the positions `first` follow each of the positions `last`."""
        if not first:
            return
        for before, positions in last.items():
            for position in members(positions):
                follow = self.follow[position]
                for after, followers in first.items():
                    follow[before | after] = follow.get(before | after, 0) | followers

    def _chain(self, parts: list[_Fragment]) -> _Fragment:
        """Concatenate fragments."""
        whole = _SKIP
        for part in reversed(parts):
            self._link(part.last, whole.first)
            whole = _Fragment(
                _merged([part.first, _under(part.empty, whole.first)]),
                _merged([whole.last, _under(whole.empty, part.last)]),
                frozenset(a | b for a in part.empty for b in whole.empty),
                part.width + whole.width,
            )
        return whole

    def _looped(self, body: _Fragment) -> _Fragment:
        """Repeat a fragment once or more."""
        # Rounds that match nothing still add their conditions.
        empty = set(body.empty)
        for condition in body.empty:
            empty |= {condition | other for other in empty}
        first, last = _under(empty | {0}, body.first), _under(empty | {0}, body.last)
        self._link(last, first)
        return _Fragment(first, last, frozenset(empty))

    def _test_number(self, test: Test) -> int:
        # Copies of a macro or a repeat are the same object, and comparing them by value would be slow.
        if id(test) not in self._numbers:
            condition = condition_of(test, self.alphabet)
            if condition not in self._numbers:
                self._numbers[condition] = len(self._conditions)
                for atom in members(triggers(condition)):
                    self._tests_by_atom.setdefault(atom, []).append(len(self._conditions))
                self.atoms |= mentioned(condition)
                self._conditions.append(condition)
                self._positions.append(0)
            self._numbers[id(test)] = self._numbers[condition]
        return self._numbers[id(test)]


class _Code:
    """Writes conditions as numbers, in the layout that `automaton.py` describes."""

    def __init__(self, sets: InternedSets) -> None:
        self.sets = sets
        self.numbers: list[int] = []
        self.offsets: dict[Condition, int] = {}

    def offset(self, condition: Condition) -> int:
        if condition not in self.offsets:
            atoms, pairs = condition
            numbers = [self.sets.of(atoms), len(pairs)]
            for required, forbidden in pairs:
                numbers += [self.offset(forbidden), len(required), *map(self.offset, required)]
            self.offsets[condition] = len(self.numbers)
            self.numbers += numbers
        return self.offsets[condition]


def _merged(maps: Iterable[_ByCondition]) -> _ByCondition:
    merged: _ByCondition = {}
    for by_condition in maps:
        for condition, positions in by_condition.items():
            merged[condition] = merged.get(condition, 0) | positions
    return merged


def _under(conditions: Iterable[int], positions: _ByCondition) -> _ByCondition:
    """Return the positions with each of these conditions added to the condition that they already have."""
    return _merged({extra | condition: bits} for extra in conditions for condition, bits in positions.items())


def _either(options: list[_Fragment]) -> _Fragment:
    return _Fragment(
        _merged(option.first for option in options),
        _merged(option.last for option in options),
        frozenset().union(*(option.empty for option in options)),
        max(option.width for option in options),
    )

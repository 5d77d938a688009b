"""A pattern's test as plain numbers, to be tried on the atoms of a stretch."""

from typing import TypeAlias

from ner_rules.engine.compile.alphabet import Alphabet
from ner_rules.packs.pattern.nodes import AllOf, AnyOf, Test
from ner_rules.structures.interned_sets import members

# It holds if any of its atoms is there, or if in any of its pairs all on the left hold and the right does not.
Condition: TypeAlias = tuple[int, tuple[tuple[tuple["Condition", ...], "Condition"], ...]]


def condition_of(test: Test, alphabet: Alphabet) -> Condition:
    if isinstance(test, AllOf):
        required = tuple(condition_of(part, alphabet) for part in test.required)
        return 0, ((required, condition_of(AnyOf(test.forbidden), alphabet)),)
    if not isinstance(test, AnyOf):
        return 1 << alphabet.number(test), ()
    simple = 0
    compound: list[tuple[tuple[Condition, ...], Condition]] = []
    for atoms, pairs in (condition_of(option, alphabet) for option in test.tests):
        simple |= atoms
        compound += pairs
    return simple, tuple(compound)


def holds(condition: Condition, atoms: int) -> bool:
    if condition[0] & atoms:
        return True
    for required, forbidden in condition[1]:
        for part in required:
            if not holds(part, atoms):
                break
        else:
            if not holds(forbidden, atoms):
                return True
    return False


def positions_passed(
    atoms: int, tests_by_atom: dict[int, list[int]], conditions: list[Condition], positions: list[int]
) -> int:
    """Return the positions of all the tests that hold. Only those that one of the atoms triggers are tried."""
    candidates: set[int] = set()
    for atom in members(atoms):
        candidates.update(tests_by_atom.get(atom, ()))
    passed = 0
    for test in candidates:
        if holds(conditions[test], atoms):
            passed |= positions[test]
    return passed


def triggers(condition: Condition) -> int:
    """Return the atoms of which it needs at least one."""
    atoms = condition[0]
    for required, _ in condition[1]:
        atoms |= triggers(required[0])
    return atoms


def mentioned(condition: Condition) -> int:
    atoms = condition[0]
    for required, forbidden in condition[1]:
        for part in (*required, forbidden):
            atoms |= mentioned(part)
    return atoms

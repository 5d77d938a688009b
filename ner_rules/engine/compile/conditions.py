"""Turns a pattern's tests into bit masks, and evaluates them.

An atom is an indivisible test, such as `Cap` or a literal, and has a bit in the pack's `Alphabet`. A `Condition` is a
test's and, or and not over those bits. It is tried on an integer that has a bit for each atom that a stretch of text
passes.
"""

from typing import TypeAlias

from ner_rules.engine.compile.alphabet import Alphabet
from ner_rules.packs.pattern.nodes import AllOf, AnyOf, Test
from ner_rules.structures.interned_sets import members

# A mask of atoms, and pairs of (required, forbidden). A condition holds if any atom of the mask is present, or if in
# some pair all the required conditions hold and the forbidden condition does not.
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
    """Return the automaton positions of all the tests that hold. Only the tests that some atom triggers are tried."""
    candidates: set[int] = set()
    for atom in members(atoms):
        candidates.update(tests_by_atom.get(atom, ()))
    passed = 0
    for test in candidates:
        if holds(conditions[test], atoms):
            passed |= positions[test]
    return passed


def triggers(condition: Condition) -> int:
    """Return the atoms that trigger a condition: it cannot hold if all of them are absent."""
    atoms = condition[0]
    for required, _ in condition[1]:
        atoms |= triggers(required[0])
    return atoms


def mentioned(condition: Condition) -> int:
    """Return all the atoms that a condition looks at."""
    atoms = condition[0]
    for required, forbidden in condition[1]:
        for part in (*required, forbidden):
            atoms |= mentioned(part)
    return atoms

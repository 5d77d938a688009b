"""Turns a pattern's tests into bit masks.

An atom is an indivisible test, such as `Cap` or a literal, and has a bit in the pack's `Alphabet`. A `Condition` is a
test's and, or and not over those bits. `automaton.py` tries it on the atoms that a stretch of text passes.
"""

from typing import TypeAlias

from ner_rules.engine.compile.alphabet import Alphabet
from ner_rules.packs.pattern.nodes import AllOf, AnyOf, Test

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

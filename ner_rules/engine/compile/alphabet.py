"""Gives each distinct atomic test (atom) of a pack a bit."""

from functools import cached_property
from typing import Any

from ner_rules.engine.compile.word_tests import Check, SpellingAtoms, feature_checks
from ner_rules.packs.pattern.nodes import TAGGED_FEATURES, Atom, OfChunk


class Alphabet:
    """The numbered atoms of a pack. Every atom must be numbered before the first word is tested."""

    def __init__(self) -> None:
        self.numbers: dict[Atom, int] = {}

    def __getstate__(self) -> dict[str, Any]:
        return {"numbers": self.numbers}

    def number(self, atom: Atom) -> int:
        """Return the atom's bit number, numbering the atom if it is new."""
        return self.numbers.setdefault(atom, len(self.numbers))

    def bit(self, atom: Atom) -> int:
        """Return the atom's bit, or 0 if no rule has the atom."""
        return 1 << self.numbers[atom] if atom in self.numbers else 0

    def all_but(self, atom: Atom) -> int:
        return (1 << len(self.numbers)) - 1 - self.bit(atom)

    @cached_property
    def word_atoms(self) -> SpellingAtoms:
        return SpellingAtoms(self.numbers)

    @cached_property
    def chunk_atoms(self) -> SpellingAtoms:
        return SpellingAtoms({atom.test: number for atom, number in self.numbers.items() if isinstance(atom, OfChunk)})

    @property
    def tests_sections(self) -> bool:
        return bool(self._tag_checks["section"])

    def of_tag(self, feature: str, value: str) -> int:
        """Return the bits of the tests on a feature (pos, tag, lemma or section) that this value passes."""
        return sum(1 << atom for atom, check in self._tag_checks[feature] if check(value))

    @cached_property
    def _tag_checks(self) -> dict[str, list[Check]]:
        return {name: feature_checks(self.numbers, name) for name in (*TAGGED_FEATURES, "section")}

"""Evaluates the atomic tests that a word passes or fails by its spelling alone.

A spelling goes in, and the numbers of the atoms that it passes are added to the draft of a set. Tests of class, length
and shape depend only on the word's outline (`Xxx00` for `Abc12`), so `by_outline` caches their set. All the regexes are
tried in a single pass.
"""

from collections.abc import Callable

from ner_rules.packs.pattern.nodes import Atom, Feature, Phrase, Range, Regex, WordClass
from ner_rules.structures.interned_sets import InternedSets
from ner_rules.text.features import CLASSES, shape_of, value_of
from ner_rules.text.folding import caseless, fold
from ner_rules.text.regex import RegexSet, has_boundaries, matches_whole

Check = tuple[int, Callable[[str], bool]]

# A table for `bytes.translate`, which needs 256 bytes although only ASCII is looked up.
_OUTLINES = (
    bytes(
        ord("X" if chr(code).isupper() else "x" if chr(code).islower() else "0" if chr(code).isdigit() else chr(code))
        for code in range(128)
    )
    * 2
)
_LONGEST_OUTLINE = 40
_MOST_OUTLINES = 50_000


class SpellingAtoms:
    """A pack's tests on spelling, each with its atom's number, grouped by kind. Threads share it."""

    def __init__(self, numbers: dict[Atom, int]) -> None:
        atoms = [(number, atom) for atom, number in numbers.items()]
        self.classes = [
            (number, CLASSES[atom.name])
            for number, atom in atoms
            if isinstance(atom, WordClass) and atom.name in CLASSES
        ]
        ranges = [(number, atom) for number, atom in atoms if isinstance(atom, Range)]
        self.lengths = [(number, atom.low, atom.high) for number, atom in ranges if atom.feature == "len"]
        self.values = [(number, atom.low, atom.high) for number, atom in ranges if atom.feature == "value"]
        self.shapes = feature_checks(numbers, "shape")
        regexes = {
            number: (atom.expected.source, atom.expected.ignore_case)
            for number, atom in atoms
            if isinstance(atom, Feature) and atom.name == "text" and isinstance(atom.expected, Regex)
        }
        self.regex_atoms = list(regexes)
        self.with_boundaries = {number: regex for number, regex in regexes.items() if has_boundaries(regex[0])}
        self.regexes = RegexSet(regexes.values())

    def of_outline(self, word: str) -> list[int]:
        """Return the atoms of the tests that do not depend on which letters and digits a word has."""
        passed = [atom for atom, check in self.classes if check(word)]
        passed += [atom for atom, low, high in self.lengths if low <= len(word) <= high]
        shape = shape_of(word) if self.shapes else ""
        return passed + [atom for atom, check in self.shapes if check(shape)]


class WordTests:
    """Tries the tests on words, with as little Python as it can: every new word of a text comes through here."""

    def __init__(self, atoms: SpellingAtoms, symbols: InternedSets) -> None:
        self.atoms = atoms
        self.symbols = symbols
        self.by_outline: dict[bytes, int] = {}

    def add_passed(self, spelling: str) -> None:
        """Add the atoms that a word passes to the draft of `symbols`, which must be empty."""
        atoms, symbols = self.atoms, self.symbols
        is_ascii = spelling.isascii()
        word = spelling if len(spelling) > 1 and is_ascii and "`" not in spelling else fold(spelling)
        data = word.encode("utf-8", "replace")
        is_ascii = len(data) == len(word) and (is_ascii or word.isascii())
        outline = data.translate(_OUTLINES) if is_ascii and len(word) < _LONGEST_OUTLINE else data
        if (known := self.by_outline.get(outline) if is_ascii else None) is None:
            for atom in atoms.of_outline(word):
                symbols.add(atom)
            known = symbols.finish()
            if is_ascii and len(word) < _LONGEST_OUTLINE and len(self.by_outline) < _MOST_OUTLINES:
                self.by_outline[outline] = known
        symbols.add_set(symbols, known)
        if atoms.values and word and word[0].isdecimal() and (value := value_of(word)) is not None:
            for atom, low, high in atoms.values:
                if low <= value <= high:
                    symbols.add(atom)
        if not atoms.regex_atoms:
            return
        for number in atoms.regexes.of_ascii(data) if is_ascii else atoms.regexes.of_any(data):
            atom = atoms.regex_atoms[number]
            if atom not in atoms.with_boundaries or matches_whole(*atoms.with_boundaries[atom], word):
                symbols.add(atom)


def feature_checks(numbers: dict[Atom, int], name: str) -> list[Check]:
    """Return the number and the predicate of each atom that tests the feature `name`."""
    return [
        (number, _expects(atom.expected))
        for atom, number in numbers.items()
        if isinstance(atom, Feature) and atom.name == name
    ]


def _expects(expected: Phrase | Regex) -> Callable[[str], bool]:
    if isinstance(expected, Regex):
        return lambda value: matches_whole(expected.source, expected.ignore_case, value)
    if expected.ignore_case:
        wanted = caseless(expected.text)
        return lambda value: caseless(value) == wanted
    return lambda value: value == expected.text

"""Evaluates the atomic tests that a word passes or fails by its spelling alone.

A spelling goes in, and an integer with a bit for each test that it passes comes out. Tests of class, length and shape
depend only on the word's outline (`Xxx00` for `Abc12`), so `by_outline` caches their bits. All the regexes are tried in
a single pass.
"""

from collections.abc import Callable

from ner_rules.packs.pattern.nodes import Atom, Feature, Phrase, Range, Regex, WordClass
from ner_rules.text.features import CLASSES, shape_of, value_of
from ner_rules.text.folding import caseless, fold
from ner_rules.text.regex import has_boundaries, matches_whole, regex_set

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


class WordTests:
    """A pack's tests on spelling, grouped by kind for speed: every new word of a text comes through here."""

    def __init__(self, numbers: dict[Atom, int]) -> None:
        bits = [(1 << number, atom) for atom, number in numbers.items()]
        self.classes = [
            (bit, CLASSES[atom.name]) for bit, atom in bits if isinstance(atom, WordClass) and atom.name in CLASSES
        ]
        self.lengths = [(bit, atom) for bit, atom in bits if isinstance(atom, Range) and atom.feature == "len"]
        self.values = [
            (bit, atom.low, atom.high) for bit, atom in bits if isinstance(atom, Range) and atom.feature == "value"
        ]
        self.shapes = feature_checks(numbers, "shape")
        regexes = {
            bit: (atom.expected.source, atom.expected.ignore_case)
            for bit, atom in bits
            if isinstance(atom, Feature) and atom.name == "text" and isinstance(atom.expected, Regex)
        }
        self.regex_bits = list(regexes)
        self.with_boundaries = {bit: regex for bit, regex in regexes.items() if has_boundaries(regex[0])}
        self.matching = regex_set(regexes.values()) if regexes else None
        self.by_outline: dict[bytes, int] = {}

    def bits(self, spelling: str) -> int:
        """Return the bits of the tests that a word passes."""
        word = spelling if len(spelling) > 1 and spelling.isascii() and "`" not in spelling else fold(spelling)
        data = word.encode(errors="replace")
        if word.isascii() and len(word) < _LONGEST_OUTLINE:
            outline = data.translate(_OUTLINES)
            if (bits := self.by_outline.get(outline, -1)) < 0:
                if len(self.by_outline) > _MOST_OUTLINES:
                    self.by_outline = {}
                bits = self.by_outline[outline] = self._of_outline(word)
        else:
            bits = self._of_outline(word)
        if self.values and word[:1].isdecimal() and (value := value_of(word)) is not None:
            for bit, low, high in self.values:
                bits += bit if low <= value <= high else 0
        for number in (self.matching and self.matching(data)) or ():
            bit = self.regex_bits[number]
            if bit not in self.with_boundaries or matches_whole(*self.with_boundaries[bit], word):
                bits += bit
        return bits

    def _of_outline(self, word: str) -> int:
        """Return the bits of the tests that do not depend on which letters and digits a word has."""
        bits = sum([bit for bit, check in self.classes if check(word)])
        bits += sum([bit for bit, atom in self.lengths if atom.low <= len(word) <= atom.high])
        shape = shape_of(word) if self.shapes else ""
        return bits + sum([bit for bit, check in self.shapes if check(shape)])


def feature_checks(numbers: dict[Atom, int], name: str) -> list[Check]:
    """Return the bit and the predicate of each atom that tests the feature `name`."""
    return [
        (1 << number, _expects(atom.expected))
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

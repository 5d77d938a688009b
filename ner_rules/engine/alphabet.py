"""Gives each distinct atomic test of a pack a bit, and works out which bits a word has."""

from collections.abc import Callable

from ner_rules.packs.patterns import TAGGED_FEATURES, Atom, Feature, Phrase, Range, Regex, WordClass
from ner_rules.text.features import CLASSES, shape_of, value_of
from ner_rules.text.folding import fold, fold_case
from ner_rules.text.regex import compile_regex, regex_set, utf8

_Check = tuple[int, Callable[[str], bool]]


class Alphabet:
    def __init__(self) -> None:
        self.numbers: dict[Atom, int] = {}
        self._word_checks: list[_Check] = []
        self._regexes: list[tuple[int, Regex]] = []
        self._matching: Callable[[str], list[int]] | None = None
        self._tag_checks: dict[str, list[_Check]] = {name: [] for name in TAGGED_FEATURES}

    def number(self, atom: Atom) -> int:
        """Return the atom's bit number, giving it one if it is new."""
        if atom not in self.numbers:
            self.numbers[atom] = len(self.numbers)
            if isinstance(atom, Feature) and atom.name in TAGGED_FEATURES:
                self._tag_checks[atom.name].append((self.bit(atom), _expects(atom.expected)))
            elif isinstance(atom, Feature) and atom.name == "text" and isinstance(atom.expected, Regex):
                self._regexes.append((self.bit(atom), atom.expected))
                self._matching = None
            elif check := _word_check(atom):
                self._word_checks.append((self.bit(atom), check))
        return self.numbers[atom]

    def bit(self, atom: Atom) -> int:
        """Return the atom as a set of one, or the empty set if no rule has it."""
        return 1 << self.numbers[atom] if atom in self.numbers else 0

    def of_word(self, spelling: str) -> int:
        word = fold(spelling)
        bits = sum([bit for bit, check in self._word_checks if check(word)])
        if not self._regexes:
            return bits
        if self._matching is None:
            self._matching = regex_set((regex.source, regex.ignore_case) for _, regex in self._regexes)
        return bits + sum([self._regexes[number][0] for number in self._matching(word)])

    def of_tag(self, feature: str, value: str) -> int:
        return sum(bit for bit, check in self._tag_checks[feature] if check(value))


def _word_check(atom: Atom) -> Callable[[str], bool] | None:
    """Return the atom as a test of a word alone, if it is one."""
    match atom:
        case WordClass(name):
            return CLASSES.get(name)
        case Range("len", low, high):
            return lambda word: low <= len(word) <= high
        case Range("value", low, high):
            return lambda word: (value := value_of(word)) is not None and low <= value <= high
        case Feature("shape", expected):
            matches = _expects(expected)
            return lambda word: matches(shape_of(word))
    return None


def _expects(expected: Phrase | Regex) -> Callable[[str], bool]:
    if isinstance(expected, Regex):
        regex = compile_regex(expected.source, expected.ignore_case)
        return lambda value: regex.fullmatch(utf8(value)) is not None
    if expected.ignore_case:
        caseless = fold_case(fold(expected.text))
        return lambda value: fold_case(fold(value)) == caseless
    return lambda value: value == expected.text

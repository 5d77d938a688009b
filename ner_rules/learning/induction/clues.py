"""The features that a learned rule can test, computed for every stretch (a word, or part of a hyphenated word)."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

import numpy as np

from ner_rules.engine.compile.trie import keeps_case
from ner_rules.learning.induction.gold_arrays import FOLDS, GoldArrays
from ner_rules.learning.induction.tagging import Tagging
from ner_rules.packs.editing.rewrite import entity, literal
from ner_rules.packs.gazetteer import Gazetteer
from ner_rules.packs.model import Pack
from ner_rules.packs.pattern.nodes import InGazetteer
from ner_rules.structures.numpy_columns import Array, numbered
from ner_rules.text.features import CLASSES, shape_of
from ner_rules.text.folding import fold, fold_case
from ner_rules.text.tokenizer.flags import FIRST

_COMMONEST_WORDS = 30
_OF_CASE = ("Cap", "Upper", "Lower")
_LENGTHS = (1, 2, 4, 7)


@dataclass(frozen=True)
class ClueColumn:
    """A categorical feature, which a rule tests against a set of values.

    `of_stretch` has each stretch's index into `values`. Index 0 means that the stretch has no value.
    """

    kind: str  # "word", "ending", "beginning" or "shape"
    values: list[str]
    of_stretch: Array


@dataclass(frozen=True)
class Clues:
    """The binary tests and categorical features of every stretch.

    Stretches that pass the same tests share a profile, which keeps the table small.

    Attributes:
        tests: each test as a pattern writes it. Test 0 is `Any`.
        profile: the profile of each stretch.
        passes: by profile and test, 1 if the test is passed and else 0.
        columns: the categorical features.
    """

    tests: list[str]
    profile: Array
    passes: Array
    columns: list[ClueColumn]

    @classmethod
    def of(cls, sample: GoldArrays, word_classes: Mapping[str, Array], base: Pack | None, has_case: bool) -> "Clues":
        """Compute the features of a sample.

        Args:
            word_classes: for each word class, by fold and type, whether the type is a member.
            base: a pack whose gazetteers can be tested too.
            has_case: whether tests may depend on capitals.
        """
        by_spelling = dict(_spelling_tests(sample, base, has_case))
        is_first = sample.flags[sample.stretch_start] & FIRST != 0
        kinds, kind = np.unique((sample.spelling * FOLDS + sample.stretch_fold) * 2 + is_first, return_inverse=True)
        spelling, fold = np.divmod(kinds // 2, FOLDS)
        tests = {name: passes[spelling] for name, passes in by_spelling.items()}
        tests |= {f"${name}": passes[fold, sample.type_of_spelling[spelling]] for name, passes in word_classes.items()}
        tests["First"] = kinds % 2 == 1
        tests = {name: passes & (spelling != 0) for name, passes in tests.items() if passes.any()}
        table = np.array(list(tests.values())).T
        packed = np.ascontiguousarray(np.packbits(table, axis=1))
        _, rows, profile = np.unique(packed.view(f"V{packed.shape[1]}").ravel(), return_index=True, return_inverse=True)
        return cls(list(tests), profile[kind], table[rows].astype(np.float32), list(_columns(sample, has_case)))

    def passing(self, test: str, stretches: Array) -> Array:
        """Return whether each stretch passes a test. None passes a test that is not among `tests`."""
        if test not in self.tests:
            return np.zeros(len(stretches), dtype=bool)
        return np.asarray(self.passes[self.profile[stretches], self.tests.index(test)] > 0)

    def with_entity_tests(self, tagging: Tagging) -> "Clues":
        """Return the clues with an `inside=LABEL` test for each label that the tagging has."""
        sample, labels = tagging.judge.sample, tagging.judge.labels
        span_at = tagging.span_at[sample.stretch_start]
        is_inside = (span_at >= 0) & (span_at == tagging.span_at[sample.stretch_end - 1]) & (sample.spelling != 0)
        label = np.append(tagging.entities.label + 1, 0)[np.where(is_inside, span_at, -1)]
        kinds, profile = np.unique(self.profile * (len(labels) + 1) + label, return_inverse=True)
        old, label = np.divmod(kinds, len(labels) + 1)
        used = np.unique(tagging.entities.label)
        passes = np.hstack([self.passes[old], label[:, None] == used + 1]).astype(np.float32)
        return Clues([*self.tests, *(inside(labels[number]) for number in used)], profile, passes, self.columns)


def inside(label: str) -> str:
    """Return the pattern that tests for a word inside an entity with this label."""
    return "inside=" + entity(label).removeprefix("label=")


def _spelling_tests(sample: GoldArrays, base: Pack | None, has_case: bool) -> Iterator[tuple[str, Array]]:
    """Yield each test that depends on the spelling alone, with whether each spelling passes it."""

    def test(check: Callable[[str], bool]) -> Array:
        return np.array([bool(spelling) and check(spelling) for spelling in sample.spellings])

    for name in ("Any", *(_OF_CASE if has_case else ()), "Word", "Num", "Punct", "Cjk"):
        yield name, test(CLASSES[name])
    lengths = np.array([len(spelling) for spelling in sample.spellings])
    for longest in _LENGTHS:
        yield f"len=..{longest}", lengths <= longest
    yield r"/.*\d.*/", test(lambda spelling: any(map(str.isdecimal, spelling)))
    yield "/.+-.+/", test(lambda spelling: "-" in spelling[1:-1])
    counts = np.bincount(sample.type[sample.words])
    for word in np.argsort(-counts, kind="stable")[:_COMMONEST_WORDS]:
        if counts[word] and sample.types[word]:
            yield literal(sample.types[word], True), sample.type_of_spelling == word
    if not base:
        return
    for name, parsed in base.names.items():
        if not isinstance(parsed.node, InGazetteer):
            continue
        gazetteer = parsed.node.gazetteer
        if not gazetteer.is_loose and gazetteer.is_declared and (has_case or gazetteer.case == "ignore"):
            yield f"${name}", _in_gazetteer(sample, gazetteer)


def _in_gazetteer(sample: GoldArrays, gazetteer: Gazetteer) -> Array:
    """Return whether each spelling is an entry of the gazetteer."""
    cased, caseless = set(), set()
    for phrase in map(fold, gazetteer.entries.phrases):
        if keeps_case(gazetteer.case, phrase):
            cased.add(phrase)
        else:
            caseless.add(fold_case(phrase))
    as_written = np.array([spelling in cased for spelling in sample.spellings])
    return np.asarray(as_written | np.array([word in caseless for word in sample.types])[sample.type_of_spelling])


def affix_column(sample: GoldArrays, kind: str, length: int) -> ClueColumn:
    """Return the column of the words' endings or beginnings of a length. It has only affixes that are all letters."""
    part = slice(-length, None) if kind == "ending" else slice(length)
    affixes, affix = numbered(
        [word[part] if len(word) >= length and word[part].isalpha() else "" for word in sample.types]
    )
    return ClueColumn(kind, affixes, affix[sample.type])


def _columns(sample: GoldArrays, has_case: bool) -> Iterator[ClueColumn]:
    yield ClueColumn("word", sample.types, sample.type)
    endings, ending = numbered([word[-3:] if len(word) > 3 and word[-3:].isalpha() else "" for word in sample.types])
    yield ClueColumn("ending", endings, ending[sample.type])
    if has_case:
        shapes, shape = numbered([shape_of(spelling) for spelling in sample.spellings])
        yield ClueColumn("shape", shapes, shape[sample.spelling])

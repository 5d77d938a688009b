"""What a learned rule may ask of a stretch."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

import numpy as np

from ner_rules.engine.compile.trie import keeps_case
from ner_rules.learning.induction.gold_arrays import FOLDS, Sample
from ner_rules.learning.induction.tagging import Tagging
from ner_rules.packs.editing.rewrite import entity, literal
from ner_rules.packs.gazetteer import Gazetteer
from ner_rules.packs.model import Pack
from ner_rules.packs.pattern.nodes import InList
from ner_rules.structures.numpy_columns import Array, numbered
from ner_rules.text.features import CLASSES, shape_of
from ner_rules.text.folding import fold, fold_case
from ner_rules.text.tokenizer.flags import FIRST

_COMMONEST_WORDS = 30
_OF_CASE = ("Cap", "Upper", "Lower")
_LENGTHS = (1, 2, 4, 7)


@dataclass(frozen=True)
class ClueColumn:
    """A property with many values, of which a rule lists its own. Value 0 is none."""

    kind: str  # "word", "ending" or "shape"
    values: list[str]
    of_stretch: Array


@dataclass(frozen=True)
class Clues:
    """Stretches that pass the same tests share a profile. `passes` has a row for each; test 0 is `Any`."""

    tests: list[str]
    profile: Array
    passes: Array
    columns: list[ClueColumn]

    @classmethod
    def of(cls, sample: Sample, lexicons: Mapping[str, Array], base: Pack | None, has_case: bool) -> "Clues":
        by_spelling = dict(_spelling_tests(sample, base, has_case))
        is_first = sample.flags[sample.stretch_start] & FIRST != 0
        kinds, kind = np.unique((sample.spelling * FOLDS + sample.stretch_fold) * 2 + is_first, return_inverse=True)
        spelling, fold = np.divmod(kinds // 2, FOLDS)
        tests = {name: passes[spelling] for name, passes in by_spelling.items()}
        tests |= {f"${name}": passes[fold, sample.type_of_spelling[spelling]] for name, passes in lexicons.items()}
        tests["First"] = kinds % 2 == 1
        tests = {name: passes & (spelling != 0) for name, passes in tests.items() if passes.any()}
        table = np.array(list(tests.values())).T
        packed = np.ascontiguousarray(np.packbits(table, axis=1))
        _, rows, profile = np.unique(packed.view(f"V{packed.shape[1]}").ravel(), return_index=True, return_inverse=True)
        return cls(list(tests), profile[kind], table[rows].astype(np.float32), list(_columns(sample, has_case)))

    def among(self, tagging: Tagging) -> "Clues":
        """Add a test for the words inside each kind of entity."""
        sample, labels = tagging.judge.sample, tagging.judge.labels
        holder = tagging.holder[sample.stretch_start]
        is_inside = (holder >= 0) & (holder == tagging.holder[sample.stretch_end - 1]) & (sample.spelling != 0)
        label = np.append(tagging.entities.label + 1, 0)[np.where(is_inside, holder, -1)]
        kinds, profile = np.unique(self.profile * (len(labels) + 1) + label, return_inverse=True)
        old, label = np.divmod(kinds, len(labels) + 1)
        used = np.unique(tagging.entities.label)
        passes = np.hstack([self.passes[old], label[:, None] == used + 1]).astype(np.float32)
        return Clues([*self.tests, *(inside(labels[number]) for number in used)], profile, passes, self.columns)


def inside(label: str) -> str:
    return "inside=" + entity(label).removeprefix("label=")


def _spelling_tests(sample: Sample, base: Pack | None, has_case: bool) -> Iterator[tuple[str, Array]]:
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
    for name, parsed in base.names.items() if base else ():
        listed = parsed.node.gazetteer if isinstance(parsed.node, InList) else None
        if listed and not listed.is_loose and listed.is_declared and (has_case or listed.case == "ignore"):
            yield f"${name}", _listed(sample, listed)


def _listed(sample: Sample, gazetteer: Gazetteer) -> Array:
    cased, caseless = set(), set()
    for phrase in map(fold, gazetteer.entries.phrases):
        if keeps_case(gazetteer.case, phrase):
            cased.add(phrase)
        else:
            caseless.add(fold_case(phrase))
    as_written = np.array([spelling in cased for spelling in sample.spellings])
    return np.asarray(as_written | np.array([word in caseless for word in sample.types])[sample.type_of_spelling])


def _columns(sample: Sample, has_case: bool) -> Iterator[ClueColumn]:
    yield ClueColumn("word", sample.types, sample.type)
    endings, ending = numbered([word[-3:] if len(word) > 3 and word[-3:].isalpha() else "" for word in sample.types])
    yield ClueColumn("ending", endings, ending[sample.type])
    if has_case:
        shapes, shape = numbered([shape_of(spelling) for spelling in sample.spellings])
        yield ClueColumn("shape", shapes, shape[sample.spelling])

"""The tests that a vote can make of a candidate and its neighbours, and how a pattern writes them."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from ner_rules.learning.induction.clues import Clues, inside
from ner_rules.learning.induction.gold_arrays import GoldArrays, Spans
from ner_rules.learning.output.rules import conjunction
from ner_rules.packs.editing.rewrite import entity
from ner_rules.structures.numpy_columns import Array, ranges

# For each slot, the part of the pattern that it fills, and that part's form. A rule has a single form for each part.
_FORMS = {
    "far_left": ("left", "words"),
    "left": ("left", "words"),
    "left_name": ("left", "{tests}"),
    "right": ("right", "words"),
    "far_right": ("right", "words"),
    "right_name": ("right", "{tests}"),
    "word": ("entity", "{entity} & {tests}"),
    "first": ("entity", "{inside} & {tests} Any*"),
    "last": ("entity", "Any* {inside} & {tests}"),
    "some": ("entity", "Any* {inside} & {tests} Any*"),
    "every": ("entity", "({inside} & {tests})+"),
    "name": ("entity", "{entity} & {tests}"),
    "first_name": ("entity", "{tests} {inside}+"),
    "last_name": ("entity", "{inside}+ {tests}"),
    "length": ("entity", "{inside}{tests}"),
}
_CONTEXT = ("far_left", "left", "right", "far_right")
_WORD_SLOTS = (*_CONTEXT, "word", "first", "last")  # each holds one word, which may be given several tests
_LENGTHS = (2, 3, 4, 6)


@dataclass(frozen=True)
class Test:
    """A condition on a slot, as a pattern writes it."""

    slot: str
    written: str

    def goes_with(self, other: "Test") -> bool:
        """Return whether a single pattern can make both tests."""
        if self.slot in _CONTEXT and other.slot in _CONTEXT:
            return True
        return _FORMS[self.slot][0] != _FORMS[other.slot][0] or (self.slot == other.slot and self.slot in _WORD_SLOTS)


class Evidence:
    """The outcome of every test on every candidate.

    Attributes:
        slots: by slot that holds a single word, the stretch there for each candidate.
        tests: the tests.
        passes: a sparse matrix, with a row for each candidate and a column for each test.
        exists: by test, the column of the `Any` test in its slot; or -1 if the test cannot be negated.
    """

    def __init__(self, sample: GoldArrays, clues: Clues, names: Mapping[str, Spans], candidates: Spans) -> None:
        """`names` has the hits of each name gazetteer, by the reference that a pattern makes to it."""
        self.sample = sample
        self.start, self.end = candidates.start, candidates.end
        left, right = sample.before(self.start), sample.after(self.end)
        self.slots = {
            "word": np.where(self._word_counts() == 1, sample.stretch_on(self.start, self.end), 0),
            "left": left,
            "right": right,
            "far_left": np.where(left, sample.before(sample.stretch_start[left]), 0),
            "far_right": np.where(right, sample.after(sample.stretch_end[right]), 0),
        }
        by_profile = sparse.csr_array(clues.passes)
        blocks = {}
        if (self._word_counts() > 1).any():
            words, bounds = self._words()
            self.slots |= {"first": words[bounds[:-1]], "last": words[bounds[1:] - 1]}
            holds = sparse.csr_array((np.ones(len(words), np.float32), clues.profile[words], bounds))
            counts = (holds @ by_profile[: holds.shape[1]]).toarray()
            blocks = {"some": counts > 0, "every": counts == np.diff(bounds)[:, None]}
        blocks = {slot: by_profile[clues.profile[stretches]] for slot, stretches in self.slots.items()} | blocks
        self.tests = [Test(slot, written) for slot in blocks for written in clues.tests]
        others = dict(self._phrase_tests(names))
        self.exists = np.full(len(self.tests) + len(others), -1)
        negatable = np.arange(len(self.slots) * len(clues.tests))
        self.exists[negatable] = negatable - negatable % len(clues.tests)
        self.tests += others
        columns = [*blocks.values(), np.array(list(others.values())).T]
        self.passes = sparse.hstack([sparse.csr_array(block, dtype=np.float32) for block in columns], format="csr")
        self._by_test = self.passes.tocsc()

    def passing(self, column: int, holds: bool) -> Array:
        """Return whether each candidate passes a test, or has a word that fails it if `holds` is false."""
        passes = np.zeros(len(self.start), dtype=bool)
        passes[self._by_test.indices[self._by_test.indptr[column] : self._by_test.indptr[column + 1]]] = True
        return passes if holds else self.passing(self.exists[column], True) & ~passes

    def _word_counts(self) -> Array:
        return np.asarray(self.sample.word_number[self.end - 1] - self.sample.word_number[self.start] + 1)

    def _words(self) -> tuple[Array, Array]:
        """Return the stretches of all the candidates' words, end to end, and the bounds of each candidate's run."""
        sample, counts = self.sample, self._word_counts()
        words = sample.words[ranges(sample.word_number[self.start], sample.word_number[self.end - 1] + 1)]
        start = np.maximum(sample.stretch_start[words], np.repeat(self.start, counts))
        end = np.minimum(sample.stretch_end[words], np.repeat(self.end, counts))
        return sample.stretch_on(start, end), np.append(0, counts.cumsum())

    def _phrase_tests(self, names: Mapping[str, Spans]) -> Iterator[tuple[Test, Array]]:
        """Yield the tests of a candidate's length, and of the name gazetteers' hits in it and beside it."""
        sample, start, end = self.sample, self.start, self.end
        for length in _LENGTHS:
            yield Test("length", f"{{{length},}}"), self._word_counts() >= length
        for name, hits in names.items():
            yield Test("name", name), np.isin(start * sample.size + end, hits.start * sample.size + hits.end)
            whole = hits[sample.is_edge[hits.start] & sample.is_edge[hits.end]]
            yield Test("left_name", name), np.isin(start, whole.end) & (self.slots["left"] > 0)
            yield Test("right_name", name), np.isin(end, whole.start) & (self.slots["right"] > 0)
            nearest_end, nearest_start = np.full(sample.size + 1, sample.size), np.zeros(sample.size + 1, np.int64)
            np.minimum.at(nearest_end, whole.start, whole.end)
            np.maximum.at(nearest_start, whole.end, whole.start)
            yield Test("first_name", name), nearest_end[start] < end
            yield Test("last_name", name), nearest_start[end] > start


def pattern_of(tests: Sequence[Test], label: str, cuts_words: bool) -> str:
    """Return the pattern of a vote on the candidates with a label. With `cuts_words`, they may be parts of words."""
    by_slot = {test.slot: conjunction([other.written for other in tests if other.slot == test.slot]) for test in tests}
    parts = {"left": "", "entity": entity(label), "right": ""}
    for slot, written in by_slot.items():
        part, form = _FORMS[slot]
        if slot == "word" and not written.startswith("Any") and "inside=" in written:
            written = f"Any & {written}"
        parts[part] = form.format(tests=written, entity=entity(label), inside=inside(label))
    if parts["left"] == "words":
        parts["left"] = f"{by_slot.get('far_left', '')} {by_slot.get('left', 'Any')}"
    if parts["right"] == "words":
        parts["right"] = f"{by_slot.get('right', 'Any')} {by_slot.get('far_right', '')}"
    return in_context(parts["left"].strip(), parts["entity"], parts["right"].strip(), cuts_words)


def in_context(left: str, core: str, right: str, cuts_words: bool) -> str:
    """Return the pattern `left <core> right`. With `cuts_words`, a side without context may lie inside a word."""
    if cuts_words:
        left, right = left or "~?", right or "~?"
    return f"{left} <{core}> {right}".strip() if left or right else core

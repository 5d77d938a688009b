"""Chooses the votes of a round by forward selection: each is the clue that most raises the model's likelihood."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from ner_rules.learning.induction.clues import ClueColumn
from ner_rules.learning.scorecard.evidence import Evidence, Test
from ner_rules.learning.scorecard.regression import RIDGE, Regression
from ner_rules.learning.scorecard.value_lists import ListFinder, ValueList
from ner_rules.structures.numpy_columns import Array

LEAST_GAIN = 1.0  # in log likelihood, for a vote with a single test
TEST_COST = 2.0  # for each further test, since the best of many conjunctions is partly luck
MOST_TESTS = 3
_LIST_COST = 0.5  # so that a plain test, which will hold for new names too, wins a tie with a list
_DOUBT = 4.0  # in log likelihood, for each reason in `_cost` to doubt a test
_LISTS_TRIED = 3  # at most steps, only this many of the best kinds of list are tried
_LIST_TURN = 6  # every kind of list is tried again after this many votes
_EARLIER_TRIED = 2  # earlier votes that a step tries to refine


@dataclass(frozen=True)
class Clue:
    """The condition of a vote for the class `target`: some tests or a list, and the candidates that pass."""

    gain: float
    target: int
    tests: tuple[Test, ...]
    passes: Array
    listed: ValueList | None = None


def select(evidence: Evidence, columns: Sequence[ClueColumn], model: Regression, most: int) -> list[Clue]:
    """Add up to `most` clues to the model, and return them."""
    fold = evidence.sample.fold[evidence.start]
    finders = [
        ListFinder(slot, column, stretches, fold)
        for slot, stretches in evidence.slots.items()
        if not slot.startswith("far")  # a list of words two places away mostly fits noise
        for column in columns
    ]
    search, chosen = _Search(evidence), list[Clue]()
    while len(chosen) < most:
        slopes = model.slopes()
        if slopes.shape[1] == 4:
            slopes[:, 0] = 0  # of two classes, only the second needs votes
        best = search.best(slopes, chosen)
        is_turn = len(chosen) % _LIST_TURN == 0 or best.gain < LEAST_GAIN
        tried = [(*finder.best(slopes), finder) for finder in (finders if is_turn else finders[:_LISTS_TRIED])]
        tried.sort(key=lambda found: -found[0])
        finders[: len(tried)] = [finder for _, _, finder in tried]
        gain, (target, least), finder = tried[0]
        if gain > max(best.gain, LEAST_GAIN) and (listed := finder.listed(slopes, target, least)).values:
            best = Clue(gain, target, (), listed.passes, listed)
        if best.gain < LEAST_GAIN:
            break
        chosen.append(best)
        model.add(best.passes, best.target)
    return chosen


class _Search:
    """A greedy search for the best conjunction of tests."""

    def __init__(self, evidence: Evidence) -> None:
        self.evidence = evidence
        self.everything = Clue(0, 0, (), np.ones(len(evidence.start), dtype=bool))
        self.slots, self.slot = np.unique([test.slot for test in evidence.tests], return_inverse=True)
        self.turn = 0
        self.costs = np.array([[_cost(test, holds) for test in evidence.tests] for holds in (False, True)])[:, :, None]

    def best(self, slopes: Array, chosen: Sequence[Clue]) -> Clue:
        """Return the best refinement of no test at all, or of some of the clues that were chosen before."""
        slopes = slopes.astype(np.float32)
        earlier = [clue for clue in chosen if not clue.listed and len(clue.tests) < MOST_TESTS]
        parents = [self.everything]
        for _ in range(min(_EARLIER_TRIED, len(earlier))):
            self.turn += 1
            parents.append(earlier[self.turn % len(earlier)])
        found = [clue for parent in parents for clue in self._refinements(parent, slopes)]
        return max(found, key=lambda clue: clue.gain)

    def _refinements(self, parent: Clue, slopes: Array) -> Iterator[Clue]:
        """Yield the clue with the best test added, and so on while that gains."""
        clue = self._refined(parent, slopes)
        yield clue
        if len(clue.tests) < MOST_TESTS and clue.gain > 0 and (len(clue.tests) == 1 or clue.gain > parent.gain):
            yield from self._refinements(clue, slopes)

    def _refined(self, parent: Clue, slopes: Array) -> Clue:
        evidence, rows = self.evidence, np.flatnonzero(parent.passes)
        passed = (evidence.passes[rows] if parent.tests else evidence.passes).T @ slopes[rows]
        failed = np.where(evidence.exists[:, None] >= 0, passed[evidence.exists] - passed, 0)
        gradient, curvature = np.split(np.array([failed, passed]), 2, axis=2)
        # The bias is fitted too, and takes up what a clue has in common with all the candidates.
        whole = np.hsplit(slopes, 2)[1].sum(axis=0) + RIDGE
        gains = gradient**2 / ((curvature * (1 - curvature / whole)).clip(0) + RIDGE) / 2
        fits = np.array([all(test.goes_with(Test(slot, "")) for test in parent.tests) for slot in self.slots])
        gains -= self.costs
        gains[:, ~fits[self.slot]] = 0
        holds, column, target = np.unravel_index(gains.round(3).argmax(), gains.shape)
        test = evidence.tests[column]
        tests = (*parent.tests, test if holds else Test(test.slot, f"!{test.written}"))
        passes = parent.passes & evidence.passing(int(column), bool(holds))
        spent = sum(TEST_COST + _cost(test, not test.written.startswith("!")) for test in parent.tests)
        return Clue(float(gains.max()) - spent, int(target), tests, passes)


def _cost(test: Test, holds: bool) -> float:
    """Return the gain that a test must make up for, since the best of many unlikely tests is partly luck.

    A test of the context is doubted if it is two words away, if it is negated, and if it is about a word's letters.
    """
    is_far = test.slot.startswith("far")
    if not is_far and test.slot not in ("left", "right"):
        return _LIST_COST if "$" in test.written else 0
    is_about_letters = test.written.endswith(("endings", "beginnings", "parts")) or "len=" in test.written
    return _DOUBT * sum([is_far, not holds, is_about_letters])

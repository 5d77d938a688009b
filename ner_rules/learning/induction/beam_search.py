"""Finds the conditions under which a template's edits gain most, by a beam search over its slots."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import product

import numpy as np

from ner_rules.learning.induction.clues import ClueColumn, Clues
from ner_rules.learning.induction.gold_arrays import FOLDS, Sample
from ner_rules.learning.induction.tagging import RIGHT
from ner_rules.learning.induction.templates import Sites
from ner_rules.structures.numpy_columns import Array

DEPTH = 4  # tests in a rule
WIDTH = 4  # of the beam
MOST_ROWS = 6000  # past this, the edits that do harm are sampled
# A test must pay for itself, and the further from the name it looks, the likelier it is to fit by chance.
_COST_WITHIN, _COST_BESIDE, _COST_FAR = RIGHT, 2 * RIGHT, 4 * RIGHT
_LISTED = 2 * RIGHT  # the evidence that puts a value on a rule's list, of which one fold can give half


@dataclass(frozen=True)
class Test:
    slot: str
    test: int  # in the clues
    holds: bool


@dataclass(frozen=True)
class OneOf:
    slot: str
    column: ClueColumn
    values: tuple[int, ...]


@dataclass(frozen=True)
class Conditions:
    merit: float
    tests: tuple[Test, ...] = ()
    one_of: OneOf | None = None


class Search:
    """`gain` is that of each site, as the rules chosen before have left it."""

    def __init__(self, sample: Sample, clues: Clues, sites: Sites, gain: Array) -> None:
        self.clues = clues
        self.sites = sites
        self.gain = gain
        self.fold = sample.fold[sites.low]
        self.profiles = {slot: clues.profile[stretches] for slot, stretches in sites.slots.items()}

    def best(self) -> Conditions:
        rows = np.flatnonzero(self.gain)
        best = Conditions(self._merit(rows, ()))
        beam: list[tuple[tuple[Test, ...], Array]] = [((), rows)]
        for depth in range(DEPTH + 1):
            children: list[tuple[float, int, Test]] = []
            for place, (tests, rows) in enumerate(beam):
                if self.gain[rows].clip(0).sum() <= best.merit:
                    continue
                rows, gain = self._sampled(rows)
                if depth < DEPTH - 1:
                    best = max([best, *self._with_lists(tests, rows, gain)], key=lambda one: one.merit)
                if depth < DEPTH:
                    children += [(promise, place, test) for promise, test in self._refinements(rows, gain)]
            beam = self._next_beam(beam, children)
            for tests, rows in beam:
                best = max(best, Conditions(self._merit(rows, tests), tests), key=lambda one: one.merit)
        return self._pruned(best)

    def still_holds(self, conditions: Conditions, gain: Array) -> bool:
        """Have the rules chosen since the search left these conditions' sites alone?"""
        rows = self.rows(conditions)
        return bool(np.array_equal(gain[rows], self.gain[rows]))

    def rows(self, conditions: Conditions) -> Array:
        """Return the sites that meet the conditions, whatever they gain."""
        rows = np.arange(len(self.gain))
        for test in conditions.tests:
            rows = self._passing(rows, test)
        if listed := conditions.one_of:
            rows = rows[np.isin(listed.column.of_stretch[self.sites.slots[listed.slot][rows]], listed.values)]
        return rows

    def _pruned(self, found: Conditions) -> Conditions:
        """Drop the tests that later ones have made idle."""
        for test in () if found.one_of else found.tests:
            rest = tuple(other for other in found.tests if other != test)
            merit = self._merit(self.rows(Conditions(0, rest)), rest)
            found = Conditions(merit, rest) if merit >= found.merit else found
        return found

    def _next_beam(
        self, beam: list[tuple[tuple[Test, ...], Array]], children: list[tuple[float, int, Test]]
    ) -> list[tuple[tuple[Test, ...], Array]]:
        chosen: dict[tuple[int, int], tuple[tuple[Test, ...], Array]] = {}
        for _, place, test in sorted(children, key=lambda child: -child[0])[: 3 * WIDTH]:
            tests, rows = beam[place]
            rows = self._passing(rows, test)
            chosen.setdefault((len(rows), int(rows.sum())), ((*tests, test), rows))
            if len(chosen) == WIDTH:
                break
        return list(chosen.values())

    def _passing(self, rows: Array, test: Test) -> Array:
        exists, passes = self.clues.passes[:, 0], self.clues.passes[:, test.test]
        passes = passes if test.holds else exists - passes
        return np.asarray(rows[passes[self.profiles[test.slot][rows]] != 0])

    def _sampled(self, rows: Array) -> tuple[Array, Array]:
        gain = self.gain[rows]
        step = len(rows) // MOST_ROWS + 1
        kept = (gain > 0) | (np.arange(len(rows)) % step == 0)
        return rows[kept], np.where(gain > 0, gain, gain * step)[kept]

    def _merit(self, rows: Array, tests: tuple[Test, ...]) -> float:
        return _merit(np.bincount(self.fold[rows], self.gain[rows], FOLDS), self.gain[rows]) - _cost(tests)

    def _refinements(self, rows: Array, gain: Array) -> Iterator[tuple[float, Test]]:
        """Yield the tests that purify most (Quinlan's FOIL gain), and the one that gains most as it stands."""
        sides = np.array([gain.clip(0), (-gain).clip(0)], dtype=np.float32)
        passes, sums = self.clues.passes, []
        for profiles in self.profiles.values():
            own = profiles[rows]
            if len(rows) < len(passes):
                sums.append(sides @ passes[own])
            else:
                sums.append(np.array([np.bincount(own, side, len(passes)) for side in sides], np.float32) @ passes)
        passed = np.array(sums, dtype=np.float64)
        good, bad = np.stack([passed[:, :, :1] - passed, passed], axis=2).swapaxes(0, 1)
        all_good, all_bad = sides.sum(axis=1)
        purity = (good + 0.1) / (good + bad + 2 * RIGHT)
        promise = good * np.log(purity * (all_good + all_bad + 2 * RIGHT) / (all_good + 0.1))
        net = good - bad - np.sqrt(RIGHT * (good + bad))
        slots = list(self.profiles)
        top = np.argsort(-promise.ravel().round(6), kind="stable")[: 2 * WIDTH].tolist()
        for place in dict.fromkeys([*top, int(net.argmax())]):
            slot, holds, test = np.unravel_index(place, good.shape)
            if promise.flat[place] > 0:
                rank = good.flat[place] * np.sqrt(purity.flat[place]) + max(0, net.flat[place])
                yield float(rank), Test(slots[slot], int(test), bool(holds))

    def _with_lists(self, tests: tuple[Test, ...], rows: Array, gain: Array) -> Iterator[Conditions]:
        """A slot may list its own words. Such a list is judged on each fold by what the other folds would list."""
        for (slot, stretches), column in product(self.sites.slots.items(), self.clues.columns):
            value = column.of_stretch[stretches[rows]]
            is_hopeful = np.bincount(value[gain > 0], minlength=len(column.values)) > 1
            is_hopeful[0] = False
            own, values = np.flatnonzero(is_hopeful[value]), np.flatnonzero(is_hopeful)
            if not len(own):
                continue
            cell = np.searchsorted(values, value[own]) * FOLDS + self.fold[rows[own]]
            by_fold = np.bincount(cell, gain[own], len(values) * FOLDS).reshape(-1, FOLDS)
            evidence = by_fold.clip(-_LISTED, _LISTED / 2)
            total = evidence.sum(axis=1)
            is_listed = total[:, None] - evidence >= _LISTED
            merit = _merit((by_fold * is_listed).sum(axis=0), gain[own][is_listed.ravel()[cell]])
            if merit > 0:
                listed = OneOf(slot, column, tuple(values[total >= _LISTED].tolist()))
                yield Conditions(merit - _cost([*tests, listed]), tests, listed)


def _merit(by_fold: Array, gains: Array) -> float:
    """Return the net gain, less what may be luck, since it is the best of many tries.

    So it loses a standard deviation, and its best fold counts for no more than the next.
    """
    ranked = np.sort(by_fold)
    return float(ranked[:-1].sum() + ranked[-2] - np.sqrt(np.square(gains, dtype=np.float64).sum()))


def _cost(conditions: Iterable[Test | OneOf]) -> int:
    slots = (condition.slot for condition in conditions)
    return sum(_COST_WITHIN if slot.isdigit() else _COST_FAR if "far" in slot else _COST_BESIDE for slot in slots)

"""Beam search for the conditions under which a template's edits correct the most errors."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import product

import numpy as np

from ner_rules.learning.induction.clues import ClueColumn, Clues
from ner_rules.learning.induction.gold_arrays import FOLDS, GoldArrays
from ner_rules.learning.induction.tagging import RIGHT
from ner_rules.learning.induction.templates import Sites
from ner_rules.structures.numpy_columns import Array

DEPTH = 4  # the most tests in a rule
WIDTH = 4  # of the beam
MOST_ROWS = 6000  # with more sites than this, the harmful ones are subsampled
# The complexity penalty of a test. The further from the entity it looks, the likelier it is to fit by chance.
_COST_WITHIN, _COST_BESIDE, _COST_FAR = RIGHT, 2 * RIGHT, 4 * RIGHT
_LISTED = 2 * RIGHT  # the gain that puts a value in a `OneOf`; a single fold can give at most half of it


@dataclass(frozen=True)
class Test:
    """A condition that the word in a slot passes a test, or fails it if `holds` is false."""

    slot: str
    test: int  # an index into `Clues.tests`
    holds: bool


@dataclass(frozen=True)
class OneOf:
    """A condition that the word in a slot has any of some spellings, endings or shapes."""

    slot: str
    column: ClueColumn
    values: tuple[int, ...]


@dataclass(frozen=True)
class Conditions:
    """The conjunction of conditions in a rule. `merit` is its net gain, less penalties for chance and length."""

    merit: float
    tests: tuple[Test, ...] = ()
    one_of: OneOf | None = None


class Search:
    """A beam search over the sites of a single template. A row is the index of a site.

    `gain` is what the edit at each site would gain, given the rules already chosen.
    """

    def __init__(self, sample: GoldArrays, clues: Clues, sites: Sites, gain: Array) -> None:
        self.clues = clues
        self.sites = sites
        self.gain = gain
        self.fold = sample.fold[sites.low]
        self.profiles = {slot: clues.profile[stretches] for slot, stretches in sites.slots.items()}

    def best(self) -> Conditions:
        """Return the conditions of highest merit, adding a test at each level of the search."""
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
                    best = max([best, *self._with_value_sets(tests, rows, gain)], key=lambda found: found.merit)
                if depth < DEPTH:
                    children += [(promise, place, test) for promise, test in self._refinements(rows, gain)]
            beam = self._next_beam(beam, children)
            for tests, rows in beam:
                best = max(best, Conditions(self._merit(rows, tests), tests), key=lambda found: found.merit)
        return self._pruned(best)

    def still_holds(self, conditions: Conditions, gain: Array) -> bool:
        """Return whether the sites that meet the conditions still gain what they did during the search."""
        rows = self.rows(conditions)
        return bool(np.array_equal(gain[rows], self.gain[rows]))

    def rows(self, conditions: Conditions) -> Array:
        """Return the sites that meet the conditions, whatever they gain."""
        rows = np.arange(len(self.gain))
        for test in conditions.tests:
            rows = self._passing(rows, test)
        if one_of := conditions.one_of:
            rows = rows[np.isin(one_of.column.of_stretch[self.sites.slots[one_of.slot][rows]], one_of.values)]
        return rows

    def _pruned(self, found: Conditions) -> Conditions:
        """Drop each test that later tests have made redundant."""
        if found.one_of:
            return found
        for test in found.tests:
            rest = tuple(other for other in found.tests if other != test)
            merit = self._merit(self.rows(Conditions(0, rest)), rest)
            if merit >= found.merit:
                found = Conditions(merit, rest)
        return found

    def _next_beam(
        self, beam: list[tuple[tuple[Test, ...], Array]], children: list[tuple[float, int, Test]]
    ) -> list[tuple[tuple[Test, ...], Array]]:
        """Keep the most promising refinements, without those that select the same sites as a better refinement."""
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
        """Subsample the harmful sites, and return the kept rows with their gains scaled up to compensate."""
        gain = self.gain[rows]
        step = len(rows) // MOST_ROWS + 1
        kept = (gain > 0) | (np.arange(len(rows)) % step == 0)
        return rows[kept], np.where(gain > 0, gain, gain * step)[kept]

    def _merit(self, rows: Array, tests: tuple[Test, ...]) -> float:
        return _merit(np.bincount(self.fold[rows], self.gain[rows], FOLDS), self.gain[rows]) - _cost(tests)

    def _refinements(self, rows: Array, gain: Array) -> Iterator[tuple[float, Test]]:
        """Yield candidate tests with their rank: the best by FOIL gain (Quinlan), and the best by net gain."""
        sides = np.array([gain.clip(0), (-gain).clip(0)], dtype=np.float32)
        passes, sums = self.clues.passes, []
        for profiles in self.profiles.values():
            row_profiles = profiles[rows]
            if len(rows) < len(passes):
                sums.append(sides @ passes[row_profiles])
            else:
                sums.append(
                    np.array([np.bincount(row_profiles, side, len(passes)) for side in sides], np.float32) @ passes
                )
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

    def _with_value_sets(self, tests: tuple[Test, ...], rows: Array, gain: Array) -> Iterator[Conditions]:
        """Yield the tests extended by a `OneOf`, for each slot and column in which a set of values gains.

        The merit is cross-validated: each fold is scored with the values that the other folds would choose.
        """
        for (slot, stretches), column in product(self.sites.slots.items(), self.clues.columns):
            value = column.of_stretch[stretches[rows]]
            is_hopeful = np.bincount(value[gain > 0], minlength=len(column.values)) > 1
            is_hopeful[0] = False
            hopeful, values = np.flatnonzero(is_hopeful[value]), np.flatnonzero(is_hopeful)
            if not len(hopeful):
                continue
            cell = np.searchsorted(values, value[hopeful]) * FOLDS + self.fold[rows[hopeful]]
            by_fold = np.bincount(cell, gain[hopeful], len(values) * FOLDS).reshape(-1, FOLDS)
            evidence = by_fold.clip(-_LISTED, _LISTED / 2)
            total = evidence.sum(axis=1)
            is_listed = total[:, None] - evidence >= _LISTED
            merit = _merit((by_fold * is_listed).sum(axis=0), gain[hopeful][is_listed.ravel()[cell]])
            if merit > 0:
                one_of = OneOf(slot, column, tuple(values[total >= _LISTED].tolist()))
                yield Conditions(merit - _cost([*tests, one_of]), tests, one_of)


def _merit(by_fold: Array, gains: Array) -> float:
    """Return a pessimistic estimate of the net gain, since the best of many tries is partly luck.

    A standard deviation is subtracted, and the best fold counts for no more than the second best.
    """
    ranked = np.sort(by_fold)
    return float(ranked[:-1].sum() + ranked[-2] - np.sqrt(np.square(gains, dtype=np.float64).sum()))


def _cost(conditions: Iterable[Test | OneOf]) -> int:
    slots = (condition.slot for condition in conditions)
    return sum(_COST_WITHIN if slot.isdigit() else _COST_FAR if "far" in slot else _COST_BESIDE for slot in slots)

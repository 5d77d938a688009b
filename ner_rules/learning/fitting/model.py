"""Chooses whole weights and margins from the ballots, near the present numbers.

A multinomial logistic model of each candidate's label gives a start, since its loss has no plateaus. From there the
expected F1 is maximised in a smooth copy of the voting, which knows of rounds and margins. Both have a Gaussian prior
around the present numbers. The weights are then rounded, and the margins chosen for the rounded weights.
"""

from collections.abc import Callable

import numpy as np
from scipy.optimize import Bounds, minimize

from ner_rules.learning.fitting.ballots import Ballots
from ner_rules.learning.fitting.base_votes import is_base_vote
from ner_rules.learning.fitting.weights import Weights, voters
from ner_rules.packs.keys import MOST_WEIGHT
from ner_rules.packs.model import Pack
from ner_rules.structures.numpy_columns import Array

Loss = Callable[[Array], tuple[float, Array]]  # gives its value and its gradient

# The spreads of the priors and the temperatures are in units: a third of the pack's median weight, and at least 1.
_START_SPREAD, _START_TEMPERATURE = 1.0, 2.0
_WEIGHT_SPREAD, _BASE_SPREAD, _MARGIN_SPREAD, _TEMPERATURE = 2.5, 8.0, 1.0, 1.0
_ENTITY_WORTH = 3.0  # against a candidate that is no entity; F1 rewards a guess at odds well under even
_MARGIN_COST = 0.25  # what moving a margin by a unit must gain, in F1 times the number of gold spans
_MARGIN_REACH = 8  # units
_AMPLE_CANDIDATES, _NARROWING = 500, 0.3  # the prior narrows with this power of the number of candidates beyond those
_ITERATIONS = 60


class Model:
    """Fits the votes of a pack. `present` are the numbers to stay near, with 0 for a base vote that is new."""

    def __init__(self, pack: Pack, present: Weights, keeps_margins: bool) -> None:
        self.present = present
        self.keeps_margins = keeps_margins
        self.weights = np.array(list(present.votes.values()), dtype=float)
        self.margins = np.array(list(present.margins.values()), dtype=float)
        self.unit = max(1.0, float(np.median(abs(self.weights[self.weights != 0]))) / 3)
        self.is_base = np.array([is_base_vote(voter) for phase in pack.phases for voter in voters(phase)])
        self.indispensable = _indispensable(pack, present)

    def fit(self, ballots: Ballots) -> Weights:
        """Return the weights and margins that suit the ballots."""
        if not len(ballots.rounds):
            return self.present
        count, rounds = len(self.weights), len(self.margins)
        low, high = self._bounds(ballots)
        start = _minimum(
            self._log_loss(ballots), self.weights, self.weights, _START_SPREAD * self.unit, Bounds(low, high)
        )
        spreads = np.append(np.where(self.is_base, _BASE_SPREAD, _WEIGHT_SPREAD), np.full(rounds, _MARGIN_SPREAD))
        # Larger numbers make the smooth voting sharper, so under a fixed prior they would grow with the gold.
        spreads *= min(1.0, _AMPLE_CANDIDATES / len(ballots.rounds)) ** _NARROWING
        lowest_margins, highest_margins = np.zeros(rounds), np.full(rounds, float(MOST_WEIGHT))
        if self.keeps_margins:
            lowest_margins = highest_margins = self.margins
        numbers = _minimum(
            self._smooth_loss(ballots),
            np.append(start, self._best_margins(ballots, start, self.margins)),
            np.append(self.weights, self.margins),
            spreads * self.unit,
            Bounds(np.append(low, lowest_margins), np.append(high, highest_margins)),
        )
        weights = numbers[:count].round()
        for group in self.indispensable:
            if not weights[group].any():
                weights[group[0]] = np.sign(self.weights[group[0]])
        margins = self._best_margins(ballots, weights, numbers[count:].round())
        return Weights(
            dict(zip(self.present.votes, map(int, weights), strict=True)),
            dict(zip(self.present.margins, map(int, margins), strict=True)),
        )

    def _bounds(self, ballots: Ballots) -> tuple[Array, Array]:
        """Return the range of each weight. A clue keeps its sign, and a vote that the gold cannot judge its weight."""
        low = np.where(self.is_base | (self.weights < 0), -MOST_WEIGHT, 0.0)
        high = np.where(self.is_base | (self.weights > 0), MOST_WEIGHT, 0.0)
        unjudged = ballots.voter[(ballots.is_output & ~ballots.is_scored)[ballots.label]]
        low[unjudged] = high[unjudged] = self.weights[unjudged]
        return low, high

    def _log_loss(self, ballots: Ballots) -> Loss:
        """Return the loss of a softmax over the final sums, with a last class, of sum 0, for no label."""
        is_entity = ballots.is_right.any(axis=1)
        is_fine = np.column_stack([ballots.is_right, ~is_entity])
        is_fine[~is_entity, :-1] = ~ballots.is_scored
        worth = np.where(is_entity, _ENTITY_WORTH, 1.0)
        temperature = _START_TEMPERATURE * self.unit

        def loss(weights: Array) -> tuple[float, Array]:
            sums = ballots.sums(weights, len(self.margins))[-1]
            odds = _exp(np.column_stack([sums, np.zeros(len(sums))]) / temperature)
            total, fine = odds.sum(axis=1, keepdims=True), (odds * is_fine).sum(axis=1, keepdims=True)
            by_sum = worth[:, None] * (odds / total - odds * is_fine / fine) / temperature
            gradient = np.bincount(ballots.voter, by_sum[ballots.candidate, ballots.label], len(weights))
            return float(worth @ np.log(total / fine)[:, 0]), gradient

        return loss

    def _smooth_loss(self, ballots: Ballots) -> Loss:
        """Return minus the expected gain, as a function of the weights followed by the margins.

        In each round a label wins with a chance that is logistic in its lead less the margin. To first order, F1 grows
        with the right spans less F1/2 times the predicted spans, and that is the gain.
        """
        count, rounds = len(self.weights), len(self.margins)
        cost = ballots.f1(ballots.sums(self.weights, rounds), self.margins) / 2
        gain, fallback = ballots.is_right - cost * ballots.is_scored, ballots.fallback @ np.array([1, -cost])
        has_votes = ballots.sums(np.ones(count), rounds) > 0
        is_open = (np.arange(rounds)[:, None] < ballots.rounds)[:, :, None]
        can_win = (ballots.sums(1.0 * (self.is_base | (self.weights > 0)), rounds) > 0) & ballots.is_output & is_open
        temperature = _TEMPERATURE * self.unit

        def loss(numbers: Array) -> tuple[float, Array]:
            odds = _exp(ballots.sums(numbers[:count], rounds) / temperature) * has_votes
            rivals = 1 + np.maximum(0, odds.sum(axis=2, keepdims=True) - odds)
            # A whole lead wins from the margin on, so the even chance lies half a point below it.
            hurdles = _exp((numbers[count:] - 0.5) / temperature)[:, None, None]
            chance = can_win * odds / (odds + hurdles * rivals)
            expected, advantage = fallback, np.zeros_like(chance)
            for number in reversed(range(rounds)):
                advantage[number] = gain - expected[:, None]
                expected = expected + (chance[number] * advantage[number]).sum(axis=1)
            stays = np.maximum(0, 1 - chance.sum(axis=2))
            reaches = np.vstack([np.ones(len(expected)), stays[:-1].cumprod(axis=0)])
            by_lead = reaches[:, :, None] * advantage * chance * (1 - chance) / temperature
            by_rivals = by_lead / rivals
            by_sum = by_lead - odds * (by_rivals.sum(axis=2, keepdims=True) - by_rivals)
            by_vote = by_sum[::-1].cumsum(axis=0)[::-1][ballots.round, ballots.candidate, ballots.label]
            gradient = np.append(-np.bincount(ballots.voter, by_vote, count), by_lead.sum(axis=(1, 2)))
            return -float(expected.sum()), gradient

        return loss

    def _best_margins(self, ballots: Ballots, weights: Array, start: Array) -> Array:
        """Return the margins with the best F1, less a cost for leaving the present margins, by coordinate ascent."""
        if self.keeps_margins:
            return self.margins
        sums, margins = ballots.sums(weights, len(start)), start.copy()
        steps = np.arange(-_MARGIN_REACH, _MARGIN_REACH + 1)
        for number in 2 * list(reversed(range(len(margins)))):
            options = np.unique((self.margins[number] + steps * self.unit).round().clip(0, MOST_WEIGHT))
            worths = []
            for margin in options:
                margins[number] = margin
                distance = abs(margin - self.margins[number]) / self.unit
                worths.append(ballots.f1(sums, margins) * ballots.gold - _MARGIN_COST * distance)
            margins[number] = options[np.argmax(worths)]
        return margins


def _indispensable(pack: Pack, present: Weights) -> list[list[int]]:
    """Return groups of votes that may not all be switched off.

    A phase without votes decides nothing, and later rules may test a label from the phase that first gives it.
    """
    numbers = {name: number for number, (name, weight) in enumerate(present.votes.items()) if weight}
    groups, seen = [], set()
    for phase in pack.phases:
        cast = [voter for voter in voters(phase) if voter.name in numbers]
        for label in dict.fromkeys(voter.label for voter in cast if voter.label and voter.label not in seen):
            groups.append([numbers[voter.name] for voter in cast if voter.label == label])
            seen.add(label)
        if cast:
            groups.append([numbers[voter.name] for voter in cast])
    return groups


def _exp(values: Array) -> Array:
    return np.asarray(np.exp(np.clip(values, -30, 30)))


def _minimum(loss: Loss, start: Array, centre: Array, spread: Array | float, bounds: Bounds) -> Array:
    """Return the numbers that minimise a loss plus the penalty of a Gaussian prior."""

    def penalised(distances: Array) -> tuple[float, Array]:
        value, gradient = loss(centre + distances * spread)
        return value + float(distances @ distances) / 2, gradient * spread + distances

    scaled = Bounds((bounds.lb - centre) / spread, (bounds.ub - centre) / spread)
    options = {"maxiter": _ITERATIONS}
    found = minimize(penalised, (start - centre) / spread, jac=True, method="L-BFGS-B", bounds=scaled, options=options)
    return np.asarray(centre + found.x * spread)

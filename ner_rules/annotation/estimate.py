"""Estimates a pack's precision and recall on all the texts, from a random sample of labelled passages.

Entities in one passage tend to be right or wrong together, so they count for less than independent trials would. The
intervals are Wilson's, on the effective number of trials that the variance between passages gives (Kish).
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

FEWEST_PASSAGES = 10
WANTED_MARGIN = 0.05


class Counts(NamedTuple):
    """A passage's numbers of correct, predicted and gold spans."""

    correct: int
    predicted: int
    gold: int


@dataclass(frozen=True)
class Estimate:
    """A proportion with its 95% interval."""

    value: float
    low: float
    high: float


def precision_and_recall(passages: Sequence[Counts], population: int) -> tuple[Estimate | None, Estimate | None]:
    """Estimate both from passages that were drawn from `population` many. Either is None if it cannot be told."""
    return (
        _ratio([(counts.correct, counts.predicted) for counts in passages], population),
        _ratio([(counts.correct, counts.gold) for counts in passages], population),
    )


def passages_wanted(estimates: Sequence[Estimate], labelled: int, population: int) -> int:
    """Return roughly how many more passages would bring every interval within `WANTED_MARGIN` of its middle."""
    margin = max((estimate.high - estimate.low) / 2 for estimate in estimates)
    if margin <= WANTED_MARGIN or labelled >= population:
        return 0
    if_endless = labelled * (margin / WANTED_MARGIN) ** 2 / (1 - labelled / population)
    return math.ceil(if_endless / (1 + if_endless / population)) - labelled


def _ratio(pairs: Sequence[tuple[int, int]], population: int) -> Estimate | None:
    """Estimate the share of successes among trials, from each passage's numbers of both."""
    from scipy.special import stdtrit  # slow to import

    size, trials = len(pairs), sum(tried for _, tried in pairs)
    if size < FEWEST_PASSAGES or not trials:
        return None
    share = sum(right for right, _ in pairs) / trials
    if size >= population:
        return Estimate(share, share, share)
    variance = size / (size - 1) * sum((right - share * tried) ** 2 for right, tried in pairs) / trials**2
    effective = min(trials, share * (1 - share) / variance) if variance else sum(tried > 0 for _, tried in pairs)
    effective /= 1 - size / population
    # A few passages may hold most of the trials, and then the variance is itself poorly known.
    freedom = max(1.0, trials**2 / sum(tried**2 for _, tried in pairs) - 1)
    spread = float(stdtrit(freedom, 0.975)) ** 2 / effective
    middle = (share + spread / 2) / (1 + spread)
    margin = math.sqrt(spread * share * (1 - share) + spread**2 / 4) / (1 + spread)
    return Estimate(share, max(0.0, middle - margin), min(1.0, middle + margin))

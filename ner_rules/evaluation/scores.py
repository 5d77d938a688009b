"""Scores as plain values. Each figure is derived from counts, and is 0.0 where it is undefined."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from typing import Any

from ner_rules.evaluation.settings import AceParameters

TRIALS = 10_000  # of resampling


def ratio(part: float, whole: float) -> float:
    return part / whole if whole else 0.0


@dataclass(frozen=True)
class Score:
    """The credit earned, and the numbers of gold and predicted spans."""

    credit: float
    gold: int
    predicted: int
    gives_halves: bool = field(default=False, repr=False)  # then the credit is no count of true positives

    @property
    def tp(self) -> float:
        return self.credit

    @property
    def fp(self) -> float:
        return self.predicted - self.credit

    @property
    def fn(self) -> float:
        return self.gold - self.credit

    @property
    def precision(self) -> float:
        return ratio(self.credit, self.predicted)

    @property
    def recall(self) -> float:
        return ratio(self.credit, self.gold)

    @property
    def f1(self) -> float:
        return ratio(2 * self.credit, self.gold + self.predicted)

    @property
    def undefined(self) -> tuple[str, ...]:
        """The figures whose denominator is zero."""
        denominators = {"precision": self.predicted, "recall": self.gold, "f1": self.gold + self.predicted}
        return tuple(name for name, denominator in denominators.items() if not denominator)

    def to_dict(self) -> dict[str, Any]:
        if self.gives_halves:
            return {"credit": self.credit, "gold": self.gold, "predicted": self.predicted, **_figures(self)}
        return {"tp": self.tp, "fp": self.fp, "fn": self.fn, **_figures(self)}


@dataclass(frozen=True)
class Average:
    """The means of per-label figures; so `f1` is not the F1 of `precision` and `recall`."""

    precision: float
    recall: float
    f1: float
    undefined: tuple[str, ...] = ()

    @classmethod
    def of(cls, scores: Sequence[Score], weights: Sequence[int]) -> "Average":
        names = ("precision", "recall", "f1")
        sums = [sum(getattr(s, name) * weight for s, weight in zip(scores, weights, strict=True)) for name in names]
        precision, recall, f1 = (ratio(total, sum(weights)) for total in sums)
        return cls(precision, recall, f1, () if sum(weights) else names)

    def to_dict(self) -> dict[str, Any]:
        return _figures(self)


def _figures(score: Score | Average) -> dict[str, Any]:
    flagged = {"undefined": list(score.undefined)} if score.undefined else {}
    return {"precision": score.precision, "recall": score.recall, "f1": score.f1, **flagged}


@dataclass(frozen=True)
class Scores:
    """One criterion's scores. One that pairs across labels has only `micro`."""

    micro: Score
    labels: Mapping[str, Score] = field(default_factory=dict)
    macro: Average | None = None
    weighted: Average | None = None

    @property
    def headline(self) -> float:
        return self.micro.f1

    def to_dict(self) -> dict[str, Any]:
        if self.macro is None or self.weighted is None:
            return {"micro": self.micro.to_dict()}
        averages = {"micro": self.micro.to_dict(), "macro": self.macro.to_dict(), "weighted": self.weighted.to_dict()}
        return {**averages, "labels": {label: score.to_dict() for label, score in self.labels.items()}}


@dataclass(frozen=True)
class AceValue:
    """Values under different parameters do not compare, so they travel together."""

    earned: float
    possible: float
    parameters: AceParameters

    @property
    def value(self) -> float:
        return ratio(self.earned, self.possible)

    headline = value

    def to_dict(self) -> dict[str, Any]:
        flagged = {} if self.possible else {"undefined": ["value"]}
        return {"value": self.value, **asdict(self), **flagged}


@dataclass(frozen=True)
class Interval:
    low: float
    high: float


@dataclass(frozen=True)
class Difference:
    value: float
    interval: Interval
    p_value: float

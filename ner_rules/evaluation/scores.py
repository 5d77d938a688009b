"""Scores as plain values. Each figure is derived from counts, and is 0.0 where it is undefined."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field
from typing import Any

from ner_rules.evaluation.settings import AceParameters

TRIALS = 10_000  # of resampling


def ratio(part: float, whole: float) -> float:
    """Divide, giving 0.0 if `whole` is zero."""
    return part / whole if whole else 0.0


@dataclass(frozen=True)
class Score:
    """Precision, recall and F1, with the counts from which they are derived.

    Attributes:
        credit: the number of true positives, to which a partial match adds a half if `gives_halves`.
        gold: the number of gold spans.
        predicted: the number of predicted spans.
        gives_halves: whether the criterion gives half credit, so that `tp`, `fp` and `fn` are not true counts.
        tp, fp, fn: the true positives, false positives and false negatives.
        precision, recall, f1: from 0 to 1, and 0.0 where undefined.
        undefined: the names of the figures whose denominator is zero.
    """

    credit: float
    gold: int
    predicted: int
    gives_halves: bool = field(default=False, repr=False)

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
        denominators = {"precision": self.predicted, "recall": self.gold, "f1": self.gold + self.predicted}
        return tuple(name for name, denominator in denominators.items() if not denominator)

    def to_dict(self) -> dict[str, Any]:
        if self.gives_halves:
            return {"credit": self.credit, "gold": self.gold, "predicted": self.predicted, **_figures(self)}
        return {"tp": self.tp, "fp": self.fp, "fn": self.fn, **_figures(self)}


@dataclass(frozen=True)
class Average:
    """A macro or weighted average of the scores of the labels.

    Attributes:
        precision, recall, f1: the mean of each figure over the labels. So `f1` is not the harmonic mean of `precision`
            and `recall`.
        undefined: the names of all three figures if there was nothing to average, and else empty.
    """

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
    """The scores under a criterion. A criterion that pairs spans across labels has only `micro`.

    Attributes:
        micro: the score over all spans.
        labels: by label, its score.
        macro: the unweighted average over the labels, or None.
        weighted: the average weighted by each label's number of gold spans, or None.
        headline: the micro F1.
    """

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
    """The ACE value, with its parameters, since values under different parameters are not comparable.

    Attributes:
        earned: the value of the paired spans, less the cost of false alarms.
        possible: the value of the gold, which perfect predictions would earn.
        parameters: the weights and penalties that were used.
        value, headline: `earned / possible`, which is at most 1 and can be negative.
    """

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
    """A 95% confidence interval, by the percentile bootstrap over documents.

    Attributes:
        low: the 2.5th percentile.
        high: the 97.5th percentile.
    """

    low: float
    high: float


@dataclass(frozen=True)
class Difference:
    """The difference between two systems' scores on the same gold, with its significance.

    Attributes:
        value: the second system's F1 (or ACE value) less the first's.
        interval: the 95% confidence interval of `value`, by the paired bootstrap.
        p_value: the two-sided p-value, by approximate randomisation.
    """

    value: float
    interval: Interval
    p_value: float

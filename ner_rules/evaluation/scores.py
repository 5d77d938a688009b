"""Scores as plain values. Each figure is derived from counts, and is 0.0 where it is undefined."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

DEFAULT_CRITERIA = ("exact", "exact-untyped", "overlap", "overlap-untyped")


def ratio(part: float, whole: float) -> float:
    return part / whole if whole else 0.0


@dataclass(frozen=True)
class Score:
    """The credit earned, and the numbers of gold and predicted spans."""

    credit: float
    gold: int
    predicted: int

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
    """One criterion's scores. One that pairs across labels has no `labels` and no `macro`."""

    micro: Score
    labels: Mapping[str, Score] = field(default_factory=dict)
    macro: Average | None = None

    def to_dict(self) -> dict[str, Any]:
        if self.macro is None:
            return {"micro": self.micro.to_dict()}
        labels = {label: score.to_dict() for label, score in self.labels.items()}
        return {"micro": self.micro.to_dict(), "macro": self.macro.to_dict(), "labels": labels}


@dataclass(frozen=True)
class Side:
    """What was scored on one side, and what was done to it first."""

    name: str
    spans: int
    duplicates: int
    repair: str | None
    repairs: int


@dataclass(frozen=True)
class Report(Mapping[str, Scores]):
    """Maps each criterion's name to its scores: `report["exact"].micro.f1`."""

    criteria: Mapping[str, Scores]
    documents: int
    gold: Side
    predicted: Side
    label_filter: tuple[str, ...] | None
    label_map: Mapping[str, str]

    def __getitem__(self, criterion: str) -> Scores:
        return self.criteria[criterion]

    def __iter__(self) -> Iterator[str]:
        return iter(self.criteria)

    def __len__(self) -> int:
        return len(self.criteria)

    def to_dict(self) -> dict[str, Any]:
        """Return what `evaluate -f json` prints."""
        return {
            "version": 1,
            "documents": self.documents,
            "gold": dict(vars(self.gold)),
            "predicted": dict(vars(self.predicted)),
            "label_filter": None if self.label_filter is None else list(self.label_filter),
            "label_map": dict(self.label_map),
            "criteria": {name: scores.to_dict() for name, scores in self.criteria.items()},
        }

"""The result of fitting a pack."""

from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from ner_rules.evaluation.comparison import Comparison

BEFORE, AFTER = "before", "after"


@dataclass(frozen=True)
class Fitting:
    """The result of `fit`. Each comparison is of two systems, named "before" and "after".

    Attributes:
        files: the files that were written.
        weights: the old and the new weight of each vote that changed. A new base vote's old weight is 0.
        margins: the old and the new margin of each phase in which it changed.
        folds: the number of cross-validation folds, or 0 if there was no cross-validation.
        scores: the comparison on the dev set, or else by cross-validation; or None.
        held_out: the comparison on the gold's held-out documents, or None if it has none.
    """

    files: list[Path]
    weights: dict[str, tuple[int, int]]
    margins: dict[str, tuple[int, int]]
    folds: int
    scores: Comparison | None
    held_out: Comparison | None

    @property
    def gain(self) -> float | None:
        """The change in exact F1 on the held-out documents, or else in `scores`; or None if nothing was scored."""
        comparison = self.held_out or self.scores
        return comparison.differences[AFTER].value if comparison else None

    def to_dict(self) -> dict[str, Any]:
        """Return what `fit -f json` prints."""
        return {
            "version": 1,
            "files": list(map(str, self.files)),
            "weights": {name: {BEFORE: old, AFTER: new} for name, (old, new) in self.weights.items()},
            "margins": {name: {BEFORE: old, AFTER: new} for name, (old, new) in self.margins.items()},
            "folds": self.folds,
            "gain": self.gain,
            "scores": _as_dict(self.scores),
            "held_out": _as_dict(self.held_out),
        }


def _as_dict(comparison: Comparison | None) -> dict[str, Any] | None:
    if comparison is None:
        return None
    reports = {name: report.to_dict() for name, report in comparison.reports.items()}
    return {**reports, "difference": asdict(comparison.differences[AFTER])}

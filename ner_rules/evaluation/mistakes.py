"""Error classes and single mistakes, as plain values."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from ner_rules.document import Document, Span
from ner_rules.errors import Location
from ner_rules.evaluation.samples import HELD_OUT, sample_of
from ner_rules.evaluation.scores import ratio
from ner_rules.text.folding import one_line

CLASSES = ("correct", "wrong label", "wrong boundary", "both wrong", "missed", "spurious")


@dataclass(frozen=True)
class Errors:
    """A summary of the errors of an evaluation.

    Attributes:
        counts: the number of outcomes in each class: "correct", "wrong label", "wrong boundary", "both wrong", "missed"
            and "spurious".
        confusion: the number of outcomes by gold label and predicted label, with None for an absent span.
        slot_error_rate: the number of mistakes divided by the number of gold spans. It can exceed 1.
    """

    counts: Mapping[str, int]
    confusion: Counter[tuple[str | None, str | None]]

    @property
    def slot_error_rate(self) -> float:
        total = sum(self.counts.values())
        return ratio(total - self.counts["correct"], total - self.counts["spurious"])

    def to_dict(self) -> dict[str, Any]:
        has_gold = sum(self.counts.values()) > self.counts["spurious"]
        return {
            "classes": {name.replace(" ", "_"): count for name, count in self.counts.items()},
            "slot_error_rate": self.slot_error_rate,
            **({} if has_gold else {"undefined": ["slot_error_rate"]}),
            "confusion": [{"gold": g, "predicted": p, "count": count} for (g, p), count in self.confusion.items()],
        }


@dataclass(frozen=True, slots=True)
class Outcome:
    """A gold span and the prediction that is paired with it, or either of them alone.

    Attributes:
        kind: the error class, a key of `Errors.counts`.
        document: the gold document.
        gold: the gold span, or None if the prediction is spurious.
        predicted: the predicted span, or None if the gold span was missed.
        spans: those of the two spans that are present.
        extent: the start and end of the text that they cover together.
        where: the file and line, or else the document's id, or else "".
    """

    kind: str
    document: Document
    gold: Span | None
    predicted: Span | None

    @property
    def spans(self) -> list[Span]:
        return [span for span in (self.gold, self.predicted) if span is not None]

    @property
    def extent(self) -> tuple[int, int]:
        return min(span.start for span in self.spans), max(span.end for span in self.spans)

    @property
    def where(self) -> str:
        origin, tokens = self.document.origin, self.document.tokenization
        if origin and tokens:
            return str(Location(origin.file, tokens.line_at(self.extent[0])))
        return str(origin or ("" if self.document.id is None else self.document.id))

    def to_dict(self) -> dict[str, Any]:
        def record(span: Span | None) -> dict[str, Any] | None:
            return {"start": span.start, "end": span.end, "label": span.label, "text": span.text} if span else None

        rule = self.predicted and self.predicted.rule
        sides = {"gold": record(self.gold), "predicted": record(self.predicted), "rule": rule}
        return {"class": self.kind.replace(" ", "_"), "id": self.document.id, "where": self.where, **sides}


def without_held_out(outcomes: Iterable[Outcome]) -> list[Outcome]:
    """Return the outcomes that may be shown. Whoever sees the mistakes in a held-out document has learned from it."""
    return [outcome for outcome in outcomes if sample_of(outcome.document) != HELD_OUT]


def grouped(outcomes: Iterable[Outcome]) -> list[list[Outcome]]:
    """Group outcomes that have the same class, texts and labels. The largest group is first; ties keep their order."""
    groups: defaultdict[tuple[object, ...], list[Outcome]] = defaultdict(list)
    for outcome in outcomes:
        groups[outcome.kind, *((one_line(span.text), span.label) for span in outcome.spans)].append(outcome)
    return sorted(groups.values(), key=len, reverse=True)

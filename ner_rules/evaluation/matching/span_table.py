"""The gold and the predicted spans as sorted arrays, with offsets into the concatenation of all the documents."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from operator import attrgetter

import numpy as np
from numpy.typing import NDArray

from ner_rules.document import Document, Span
from ner_rules.errors import InputError
from ner_rules.evaluation.settings import Settings

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]
Mask = NDArray[np.bool_]


@dataclass(frozen=True)
class SpanTable:
    """The spans of a side as parallel arrays, sorted by start, end and label, without duplicates.

    `index` is each row's position in `Sides.gold_spans` or `Sides.predicted_spans`.
    """

    start: Ints
    end: Ints
    label: Ints
    document: Ints
    index: Ints

    def __len__(self) -> int:
        return len(self.start)

    def __getitem__(self, rows: Ints | Mask) -> "SpanTable":
        return SpanTable(self.start[rows], self.end[rows], self.label[rows], self.document[rows], self.index[rows])

    def other_rows(self, rows: Ints) -> Ints:
        """Return the rows that are not among these."""
        is_other = np.ones(len(self), bool)
        is_other[rows] = False
        return np.flatnonzero(is_other)

    def same_bounds(self, other: "SpanTable") -> Mask:
        """Return, row by row, whether the two tables have the same start and end."""
        same: Mask = (self.start == other.start) & (self.end == other.end)
        return same

    def distinct(self) -> "SpanTable":
        """Return the table sorted, and without duplicates."""
        return self[np.unique(keys(self.start, self.end - self.start, self.label), return_index=True)[1]]


def keys(*columns: Ints) -> Ints:
    """Pack each row's values into a single integer, which sorts and compares as the row does."""
    key = np.zeros(len(columns[0]), np.int64)
    for column in columns:
        base = int(column.max(initial=0)) + 1
        if (int(key.max(initial=0)) + 1) * base >= 2**63:
            key = np.unique(key, return_inverse=True)[1]
        key = key * base + column
    return key


class Sides:
    """The gold and predicted spans of the same documents, with labels mapped and filtered."""

    def __init__(
        self,
        documents: Sequence[Document],
        predictions: Sequence[Sequence[Span]],
        settings: Settings,
    ) -> None:
        self.documents = documents
        lengths = np.fromiter((len(document.text) for document in documents), np.int64, len(documents))
        self.offsets = np.concatenate([[0], np.cumsum(lengths)])
        annotations = [document.spans for document in documents]
        self.gold_spans = list(chain.from_iterable(annotations))
        self.predicted_spans = list(chain.from_iterable(predictions))

        written = [list(map(attrgetter("label"), spans)) for spans in (self.gold_spans, self.predicted_spans)]
        self.written_labels = sorted({*written[0], *written[1]})
        renamed = {label: settings.relabel(label) for label in self.written_labels}
        self.labels = sorted({new for new in renamed.values() if new is not None})
        numbers = {label: number for number, label in enumerate(self.labels)}
        codes = {old: -1 if new is None else numbers[new] for old, new in renamed.items()}

        gold = self._table(annotations, self.gold_spans, list(map(codes.__getitem__, written[0])), "gold")
        predicted = self._table(
            predictions, self.predicted_spans, list(map(codes.__getitem__, written[1])), "predicted"
        )
        self.gold, self.predicted = gold.distinct(), predicted.distinct()
        self.duplicates = (len(gold) - len(self.gold), len(predicted) - len(self.predicted))

    def gold_at(self, rows: Ints | list[int]) -> list[Span | None]:
        """Return these rows as spans, under the labels that they were scored by; None for -1."""
        return self._spans_at(self.gold, self.gold_spans, rows)

    def predicted_at(self, rows: Ints | list[int]) -> list[Span | None]:
        return self._spans_at(self.predicted, self.predicted_spans, rows)

    def _spans_at(self, table: SpanTable, spans: list[Span], rows: Ints | list[int]) -> list[Span | None]:
        columns = (np.append(column, -1)[rows].tolist() for column in (table.index, table.label, table.document))
        found: list[Span | None] = []
        for index, label, document in zip(*columns, strict=True):
            span = spans[index] if index >= 0 else None
            if span and (span.label != self.labels[label] or not span.text):
                span = span.replace(label=self.labels[label], text=self.documents[document].text[span.start : span.end])
            found.append(span)
        return found

    def _table(
        self, by_document: Sequence[Sequence[Span]], spans: list[Span], codes: list[int], side: str
    ) -> SpanTable:
        counts = np.fromiter(map(len, by_document), np.int64, len(by_document))
        document = np.repeat(np.arange(len(by_document)), counts)
        start, end = (np.fromiter(map(attrgetter(edge), spans), np.int64, len(spans)) for edge in ("start", "end"))
        base = self.offsets[document]
        misfits = np.flatnonzero((start < 0) | (start >= end) | (base + end > self.offsets[document + 1]))
        if len(misfits):
            number, span = document[misfits[0]], spans[misfits[0]]
            owner = self.documents[number]
            size = len(owner.text)
            text = f"{side} span {span.start}-{span.end} {span.label} does not fit a text of {size} characters"
            if owner.origin:
                raise InputError(text, owner.origin)
            raise InputError(f"document {number if owner.id is None else owner.id}: {text}")
        label = np.array(codes, np.int64)
        return SpanTable(base + start, base + end, label, document, np.arange(len(spans)))[label >= 0]

"""All the spans of one side as sorted arrays, laid on one axis along which the documents follow each other."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from operator import attrgetter

import numpy as np
from numpy.typing import NDArray

from ner_rules.document import Document, Span
from ner_rules.errors import InputError

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]


@dataclass(frozen=True)
class SpanTable:
    """Sorted by start, end and label, with no repeats. `index` finds a row's Span in `Sides`."""

    start: Ints
    end: Ints
    label: Ints
    document: Ints
    index: Ints

    def __len__(self) -> int:
        return len(self.start)

    def __getitem__(self, rows: Ints | NDArray[np.bool_]) -> "SpanTable":
        return SpanTable(self.start[rows], self.end[rows], self.label[rows], self.document[rows], self.index[rows])

    def distinct(self) -> "SpanTable":
        return self[np.unique(keys(self.start, self.end - self.start, self.label), return_index=True)[1]]


def keys(*columns: Ints) -> Ints:
    """Return a number for each row that sorts, and is equal, as the row's values do."""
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
        labels: Collection[str] | None,
        label_map: Mapping[str, str],
    ) -> None:
        self.documents = documents
        lengths = np.fromiter((len(document.text) for document in documents), np.int64, len(documents))
        self.offsets = np.concatenate([[0], np.cumsum(lengths)])
        annotations = [document.spans for document in documents]
        self.gold_spans = list(chain.from_iterable(annotations))
        self.predicted_spans = list(chain.from_iterable(predictions))

        written = [list(map(attrgetter("label"), spans)) for spans in (self.gold_spans, self.predicted_spans)]
        self.written_labels = sorted({*written[0], *written[1]})
        renamed = {label: label_map.get(label, label) for label in self.written_labels}
        # O is what tags call no entity, so mapping to it leaves a label out.
        kept = {new for old, new in renamed.items() if (labels is None or new in labels) and (new != "O" or old == "O")}
        self.labels = sorted(kept)
        numbers = {label: number for number, label in enumerate(self.labels)}
        codes = {old: numbers.get(new, -1) for old, new in renamed.items()}

        gold = self._table(annotations, self.gold_spans, [codes[label] for label in written[0]], "gold")
        predicted = self._table(predictions, self.predicted_spans, [codes[label] for label in written[1]], "predicted")
        self.gold, self.predicted = gold.distinct(), predicted.distinct()
        self.duplicates = (len(gold) - len(self.gold), len(predicted) - len(self.predicted))

    def _table(
        self, by_document: Sequence[Sequence[Span]], spans: list[Span], codes: list[int], side: str
    ) -> SpanTable:
        counts = np.fromiter(map(len, by_document), np.int64, len(by_document))
        document = np.repeat(np.arange(len(by_document)), counts)
        start, end = (np.fromiter(map(attrgetter(edge), spans), np.int64, len(spans)) for edge in ("start", "end"))
        base = self.offsets[document]
        for row in np.flatnonzero((start < 0) | (start >= end) | (base + end > self.offsets[document + 1]))[:1]:
            owner, span = self.documents[document[row]], spans[row]
            raise InputError(
                f"{owner.origin or f'document {document[row] if owner.id is None else owner.id}'}: {side} span "
                f"{span.start}-{span.end} {span.label} does not fit a text of {len(owner.text)} characters"
            )
        label = np.array(codes, np.int64)
        return SpanTable(base + start, base + end, label, document, np.arange(len(spans)))[label >= 0]

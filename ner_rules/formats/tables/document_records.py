"""Writes a record for each document, with a column for each label: the format `records`."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain, islice
from typing import Any, TextIO

from ner_rules.document import Document, Span
from ner_rules.formats.corpora.jsonl import dumps
from ner_rules.formats.losses import Losses
from ner_rules.formats.tables import xlsx
from ner_rules.formats.tables.grid import write_rows
from ner_rules.formats.tables.text_column import SAMPLE
from ner_rules.formats.tables.values import value_and_unit
from ner_rules.text.folding import one_line

CONTAINERS = ("csv", "tsv", "xlsx", "jsonl")
SEPARATOR = " | "  # between the matches that share a cell

Labels = Mapping[str, bool]  # the labels that get columns, and whether each also gets a column for units


@dataclass
class DocumentRecord:
    """A document's id and other fields, and for each label its distinct texts in order, each with its value."""

    id: str | int | None
    fields: Mapping[str, Any] = field(default_factory=dict)
    matches: dict[str, dict[str, Any]] = field(default_factory=dict)

    def add(self, spans: Iterable[Span]) -> "DocumentRecord":
        """Add some spans. A span without a value has its normal form in that place."""
        for span in spans:
            values, text = self.matches.setdefault(span.label, {}), one_line(span.text)
            if values.get(text) is None:
                values[text] = span.kb_name if (value := span.value) is None else value
        return self

    def absorb(self, later: "DocumentRecord") -> None:
        """Add the matches of a later piece of the same text."""
        for label, values in later.matches.items():
            known = self.matches.setdefault(label, {})
            known.update({text: value for text, value in values.items() if known.get(text) is None})


def write_documents(documents: Iterable[Document], stream: TextIO, losses: Losses, container: str) -> None:
    """Write documents that have their spans. The labels are those that occur in them."""
    records = [DocumentRecord(document.id, document.extra).add(document.spans) for document in documents]
    labels: dict[str, bool] = {}
    for record in records:
        for label, values in record.matches.items():
            labels[label] = labels.get(label, False) or any(value_and_unit(value)[1] for value in values.values())
    write(records, labels, stream, losses, container)


def write(records: Iterable[DocumentRecord], labels: Labels, stream: TextIO, losses: Losses, container: str) -> None:
    """Write the records in one of the `CONTAINERS`."""
    if container == "jsonl":
        stream.writelines(dumps(_as_json(record, labels)).decode() + "\n" for record in records)
    elif container == "xlsx":
        stream.buffer.write(xlsx.to_bytes(_rows(iter(records), labels, losses), losses))
    else:
        write_rows(_rows(iter(records), labels, losses), stream, "," if container == "csv" else "\t")


def _as_json(record: DocumentRecord, labels: Labels) -> dict[str, Any]:
    """Return a record with two lists of the same length for each label: its texts and their values."""
    found: dict[str, Any] = {"id": record.fields.get("id", record.id)}
    for label in labels:
        values = record.matches.get(label, {})
        found |= {label: list(values), f"{label}_value": list(values.values())}
    return found | {_heading(key, found): value for key, value in record.fields.items() if key != "id"}


def _rows(records: Iterator[DocumentRecord], labels: Labels, losses: Losses) -> Iterator[Sequence[object]]:
    """Yield a header and a row for each record. Only the fields of the first records get columns."""
    first = list(islice(records, SAMPLE))
    keys = list(dict.fromkeys(key for record in first for key in record.fields if key != "id"))
    header = ["id"]
    for label, has_units in labels.items():
        header += [label, f"{label}_value", f"{label}_unit"] if has_units else [label, f"{label}_value"]
    yield [*header, *(_heading(key, header) for key in keys)]
    for record in chain(first, records):
        losses.add_fields(record.fields.keys() - {"id", *keys})
        found = (cell for label in labels for cell in _cells(record.matches.get(label, {}), labels[label]))
        row = (record.fields.get("id", record.id), *found, *map(record.fields.get, keys))
        yield [dumps(cell).decode() if isinstance(cell, list | dict) else cell for cell in row]


def _heading(key: str, taken: Iterable[str]) -> str:
    return f"input_{key}" if key in taken else key


def _cells(matches: Mapping[str, Any], has_units: bool) -> list[object]:
    """Return a label's cells: its texts, their values, and perhaps their units."""
    pairs = [value_and_unit(value) for value in matches.values()]
    if has_units:
        return [_shared(list(matches)), _shared([value for value, _ in pairs]), _shared([unit for _, unit in pairs])]
    return [_shared(list(matches)), _shared([f"{value} {unit}" if unit else value for value, unit in pairs])]


def _shared(items: Sequence[object]) -> object:
    """Return one cell for several items. A single item keeps its type, and a missing item keeps its place."""
    if len(items) == 1:
        return items[0]
    texts = ["" if item is None else str(item) for item in items]
    return SEPARATOR.join(texts) if any(texts) else ""

"""Writes entities as a table, with a row for each mention or for each distinct entity."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain
from typing import Any, TextIO

from ner_rules.display.excerpts import context
from ner_rules.document import Document, Span
from ner_rules.files.lines import count_breaks
from ner_rules.formats.losses import Losses
from ner_rules.formats.tables import xlsx
from ner_rules.formats.tables.grid import write_rows
from ner_rules.formats.tables.values import value_and_unit
from ner_rules.text.folding import one_line

MENTION_HEADER = (
    "id",
    "start",
    "end",
    "label",
    "text",
    "rule",
    "kb_id",
    "left",
    "right",
    "kb_name",
    "match",
    "attributes",
    "value",
    "unit",
    "captures",
    "line",
)
_ATTRIBUTES = MENTION_HEADER.index("attributes")

Rows = Iterable[Sequence[object]]
Batch = list[tuple[Rows, dict[str, Any]]]  # the rows of each document, with its other fields
Entity = tuple[str, str]  # a label and a text


def batch_of(documents: Iterable[Document], flat: bool, offset: int = 0) -> Batch:
    """Return each document's rows of mentions, and its other fields with `...` in place of a nested value.

    Args:
        flat: put each mention on one line.
        offset: added to each start and end, for a piece of a long text.
    """
    return [
        (
            list(_rows(document, flat, offset)),
            {key: ... if isinstance(value, list | dict) else value for key, value in document.extra.items()},
        )
        for document in documents
    ]


def _rows(document: Document, flat: bool, offset: int) -> Rows:
    line, counted = document.first_line, 0
    for span in document.spans:
        if line:
            breaks = count_breaks(document.text, *sorted((counted, span.start)))
            line, counted = (line + breaks if span.start > counted else line - breaks), span.start
        left, right = context(document.text, span.start, span.end)
        yield (
            document.id,
            offset + span.start,
            offset + span.end,
            span.label,
            one_line(span.text) if flat else span.text,
            span.rule,
            "|".join(span.kb_ids),
            left.strip(),
            right.strip(),
            span.kb_name,
            span.match,
            _pairs({**span.attributes, "page": span.page} if span.page else span.attributes),
            *value_and_unit(span.value),
            _pairs(span.captures),
            line or None,
        )


def _pairs(details: Mapping[str, object]) -> str:
    """Return details as `name=value; ...`. A flag is only its name, and the items of a list are parted by `|`."""
    texts = {name: "|".join(value) if isinstance(value, list) else value for name, value in details.items()}
    return "; ".join(name if text is True else f"{name}={one_line(str(text))}" for name, text in texts.items())


def write_csv(documents: Iterable[Document], stream: TextIO, losses: Losses) -> None:
    write_batches([batch_of(documents, flat=False)], stream, "csv", losses)


def write_tsv(documents: Iterable[Document], stream: TextIO, losses: Losses) -> None:
    write_batches([batch_of(documents, flat=True)], stream, "tsv", losses)


def write_xlsx(documents: Iterable[Document], stream: TextIO, losses: Losses) -> None:
    write_batches([batch_of(documents, flat=False)], stream, "xlsx", losses)


def write_batches(batches: Iterable[Batch | str], stream: TextIO, format: str, losses: Losses) -> None:
    """Write a table as `csv`, `tsv` or `xlsx`. A batch that is a string holds rows that are already formatted."""
    parts = _laid_out(batches, losses)
    if format == "xlsx":
        stream.buffer.write(xlsx.to_bytes(chain.from_iterable(parts), losses))
        return
    for part in parts:
        if isinstance(part, str):
            stream.write(part)
        else:
            write_rows(part, stream, "," if format == "csv" else "\t")


def _laid_out(batches: Iterable[Batch | str], losses: Losses) -> Iterator[Rows | str]:
    """Yield the header, in which the fields of the first batch get columns, and then each batch's rows."""
    rest = iter(batches)
    first = next(rest, "")
    fields = [] if isinstance(first, str) else [field for _, given in first for field in given.items()]
    keys = list(dict.fromkeys(key for key, value in fields if value is not ...))
    yield [(*MENTION_HEADER, *(f"input_{key}" if key in MENTION_HEADER else key for key in keys))]
    for batch in chain([first], rest):
        yield batch if isinstance(batch, str) else _with_fields(batch, keys, losses)


def _with_fields(batch: Batch, keys: list[str], losses: Losses) -> Rows:
    """Yield the rows with their documents' fields. A field that came too late for a column joins the attributes."""
    placed = set(keys)
    for rows, given in batch:
        losses.add_fields(key for key, value in given.items() if value is ...)
        fields = {key: value for key, value in given.items() if value is not ...}
        late = [f"{key}={value}" for key, value in fields.items() if key not in placed and value not in ("", None)]
        for row in rows:
            attributes = "; ".join(filter(None, [str(row[_ATTRIBUTES]), *late]))
            yield *row[:_ATTRIBUTES], attributes, *row[_ATTRIBUTES + 1 :], *map(fields.get, keys)


def count(documents: Iterable[list[Span]]) -> tuple[Counter[Entity], Counter[Entity]]:
    """Return how often each entity is mentioned, and in how many documents."""
    found: Counter[Entity] = Counter()
    spread: Counter[Entity] = Counter()
    for spans in documents:
        entities = [(span.label, one_line(span.text)) for span in spans]
        found.update(entities)
        spread.update(set(entities))
    return found, spread


def write_ranked(found: Counter[Entity], spread: Counter[Entity], stream: TextIO) -> None:
    """Write the two counters of `count` as TSV, the most frequent entity first."""
    ranked = sorted(found, key=lambda entity: (-found[entity], entity))
    rows = [(found[entity], *entity, spread[entity]) for entity in ranked]
    write_rows([("count", "label", "text", "documents"), *rows], stream, "\t")


def write_counts(documents: Iterable[Document], stream: TextIO, losses: Losses) -> None:
    write_ranked(*count(document.spans for document in documents), stream)

"""Entities as rows for a spreadsheet: one for each mention, or one for each distinct entity."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import chain
from typing import TextIO

from ner_rules.document import Document, Span
from ner_rules.formats.grid import write_rows
from ner_rules.formats.losses import Losses
from ner_rules.text.folding import one_line

CONTEXT = 40  # characters on each side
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
)

Entity = tuple[str, str]  # a label and a text


def context(text: str, start: int, end: int, width: int = CONTEXT) -> tuple[str, str]:
    """Return the whole words within `width` characters before and after, each side on one line."""
    left, right = text[max(0, start - width) : start], text[end : end + width]
    if start > width and not text[start - width - 1].isspace():
        left = left.partition(" ")[2] or left
    if not text[end + width : end + width + 1].isspace() and end + width < len(text):
        right = right.rpartition(" ")[0] or right
    return one_line(left + "|")[:-1], one_line("|" + right)[1:]


def mentions(document: Document, flat: bool, offset: int = 0) -> Iterable[Sequence[object]]:
    for span in document.spans:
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
            "; ".join(name if value is True else f"{name}={value}" for name, value in _details(span).items()),
        )


def _details(span: Span) -> dict[str, object]:
    return {**span.attributes, **({"page": span.page} if span.page else {})}


def write_csv(documents: Iterable[Document], stream: TextIO, losses: Losses) -> None:
    write_rows(chain([MENTION_HEADER], (row for one in documents for row in mentions(one, flat=False))), stream)


def write_tsv(documents: Iterable[Document], stream: TextIO, losses: Losses) -> None:
    write_rows(chain([MENTION_HEADER], (row for one in documents for row in mentions(one, flat=True))), stream, "\t")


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
    ranked = sorted(found, key=lambda entity: (-found[entity], entity))
    rows = [(found[entity], *entity, spread[entity]) for entity in ranked]
    write_rows([("count", "label", "text", "documents"), *rows], stream, "\t")


def write_counts(documents: Iterable[Document], stream: TextIO, losses: Losses) -> None:
    write_ranked(*count(document.spans for document in documents), stream)

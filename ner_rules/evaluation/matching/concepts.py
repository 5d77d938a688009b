"""Scoring that also requires the right concept id."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import accumulate

from ner_rules.document import Document, Span
from ner_rules.errors import InputError, option, warn
from ner_rules.evaluation.settings import WRONG_ID
from ner_rules.text.concept_ids import split_ids


def _ids(span: Span) -> set[str]:
    """Return a span's concept ids, normalised. A composite mention has several, and the MeSH prefix is optional."""
    parts = (part.strip().upper() for written in span.kb_ids for part in split_ids(written, "|+,"))
    return {part.removeprefix("MESH:") for part in parts if part}


def with_wrong_ids_marked(gold: Sequence[Document], predictions: list[list[Span]]) -> list[list[Span]]:
    """Add `WRONG_ID` to the label of each prediction that shares no id with the gold spans that it overlaps."""
    if not any(span.kb_id for document in gold for span in document.spans):
        raise InputError(f"the gold has no concept ids, so they cannot be required; leave out {option('ids')}")
    if not any(span.kb_id for spans in predictions for span in spans):
        warn("no prediction has a concept id, so all count as wrong; for a table, name the column as in FILE:id=COLUMN")
    return [_marked(document.spans, spans) for document, spans in zip(gold, predictions, strict=True)]


def _marked(gold: list[Span], predicted: list[Span]) -> list[Span]:
    gold = sorted(gold, key=lambda span: span.start)
    starts, reaches = [span.start for span in gold], list(accumulate((span.end for span in gold), max))

    def is_wrong(span: Span) -> bool:
        near = gold[bisect_left(reaches, span.start + 1) : bisect_left(starts, span.end)]
        same = [other for other in near if (other.start, other.end) == (span.start, span.end)]
        wanted = [_ids(other) for other in same or near if other.end > span.start]
        return bool(wanted) and all(ids and ids.isdisjoint(_ids(span)) for ids in wanted)

    return [span.replace(label=span.label + WRONG_ID) if is_wrong(span) else span for span in predicted]

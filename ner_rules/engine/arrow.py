"""Tags an Arrow column of texts and returns a column of entities, with no Python object for a span."""

from collections.abc import Collection, Iterable
from typing import Any

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from ner_rules.document import Span
from ner_rules.engine.cascade import Cascade
from ner_rules.engine.compile.program import Program
from ner_rules.engine.gazetteers.concepts import concepts_of
from ner_rules.engine.long_texts import tagged_pieces
from ner_rules.engine.pool import Pool
from ner_rules.engine.span_arrays import SpanArrays
from ner_rules.formats.tables.parquet import DETAILS, details_of, holds_text, spans_type

Numbers = NDArray[np.integer[Any]]

_SLICE = 2048  # rows that are Python strings at the same time


def entities(
    pool: Pool, program: Program, column: Any, labels: Collection[str] | None = None, details: bool = False
) -> pa.ListArray:
    """Tag a column of texts.

    Args:
        pool: the extractor's cascades.
        program: the extractor's compiled pack.
        column: a pyarrow array, or a pandas or Polars series, of strings.
        labels: the labels to keep, or None for all.
        details: add the fields of `DETAILS`.

    Returns:
        A list of spans for each text, and a null for each null.
    """
    slices = [
        _tag(pool, program, _as_large_strings(chunk.slice(at, _SLICE)), labels, details)
        for chunk in _chunks(column)
        for at in range(0, len(chunk), _SLICE)
    ]
    return pa.concat_arrays(slices) if slices else pa.array([], spans_type(details))


def _chunks(column: Any) -> list[pa.Array]:
    if isinstance(column, str | bytes) or hasattr(column, "columns"):
        raise TypeError(f"expected a column of texts, not a {type(column).__name__}")
    if hasattr(column, "to_arrow"):  # Polars
        column = column.to_arrow()
    elif not isinstance(column, pa.Array | pa.ChunkedArray):
        column = pa.array(column, from_pandas=True)
    if not holds_text(column.type) and column.null_count < len(column):
        raise TypeError(f"expected a column of strings, not of {column.type}; cast it first")
    return column.chunks if isinstance(column, pa.ChunkedArray) else [column]


def _as_large_strings(texts: pa.Array) -> pa.LargeStringArray:
    if pa.types.is_dictionary(texts.type):
        return texts.dictionary.cast(pa.large_string()).take(texts.indices)
    return texts.cast(pa.large_string())


def _needs_spans(program: Program, details: bool) -> bool:
    """Can only a whole span tell a field? Otherwise all follow from its source and its gazetteer entry."""
    steps, rules = program.pack.steps, program.pack.rules
    if any(step.traits.chooses_concepts for step in steps) or any(rule.templates for rule in rules):
        return True
    return details and bool(steps or rules)


def _tag(
    pool: Pool, program: Program, texts: pa.LargeStringArray, labels: Collection[str] | None, details: bool
) -> pa.ListArray:
    found, cascade = SpanArrays(), pool.take()
    needs_spans = _needs_spans(program, details)
    bounds, whole = [0], []
    for text in texts.to_pylist():
        for _ in _tagged(pool, cascade, program, text or ""):
            found.add(cascade)
            if needs_spans:
                whole += cascade.result()
        bounds.append(found.count)
    names = list(cascade.labels)
    pool.give_back(cascade)

    start, end, label, source, listed, entry = (
        np.asarray(column)[: found.count]
        for column in (found.start, found.end, found.label, found.source, found.listed, found.entry)
    )
    source_names = [origin.name for origin in program.sources]
    described, place = (whole, np.arange(len(whole))) if needs_spans else _entries(program, listed, entry)
    facts = [[span.kb_id, *(details_of(span) if details else ())] for span in described]
    fields = [
        pa.array(start),
        pa.array(end),
        pa.array(names, pa.string()).take(label),
        _substrings(texts, np.repeat(np.arange(len(texts)), np.diff(bounds)), start, end),
        pa.array(source_names, pa.string()).take(source),
    ]
    for column in range(1 + len(DETAILS) if details else 1):
        fields.append(pa.array([row[column] for row in facts], pa.string()).take(place))
    kind = spans_type(details)
    spans, offsets = pa.StructArray.from_arrays(fields, fields=list(kind.value_type)), np.array(bounds)
    if labels is not None:
        kept = np.flatnonzero(np.array([name in labels for name in names], bool)[label])
        spans, offsets = spans.take(kept), np.searchsorted(kept, offsets)
    return pa.ListArray.from_arrays(pa.array(offsets, pa.int32()), spans, kind, mask=texts.is_null())


def _tagged(pool: Pool, cascade: Cascade, program: Program, text: str) -> Iterable[None]:
    """Tag a text. The result has an item for each time that the cascade has entities to give."""
    if pool.needs_pieces(text):
        return tagged_pieces(cascade, program, text)
    cascade.tag(text)
    return (None,)


def _substrings(texts: pa.LargeStringArray, row: Numbers, start: Numbers, end: Numbers) -> pa.StringArray:
    """Gather `texts[row][start:end]` for each span, straight from the column's UTF-8 buffer."""
    if not len(row):
        return pa.array([], pa.string())
    _, offsets, content = texts.buffers()
    edges = np.frombuffer(offsets, np.int64, len(texts) + 1, 8 * texts.offset)
    data = np.frombuffer(content, np.int8)[edges[0] : edges[-1]]
    edges = edges - edges[0]
    # Bytes and code points differ by the continuation bytes, 0b10xxxxxx, that have gone before.
    continuations = np.flatnonzero(data < -64)
    points_begun = continuations - np.arange(len(continuations))
    row_start = (edges - np.searchsorted(continuations, edges))[row]
    first, last = (at + np.searchsorted(points_begun, at, "right") for at in (row_start + start, row_start + end))
    bounds = np.concatenate([[0], np.cumsum(last - first)])
    gathered = data[np.repeat(first - bounds[:-1], last - first) + np.arange(bounds[-1])]
    return pa.LargeStringArray.from_buffers(len(row), pa.py_buffer(bounds), pa.py_buffer(gathered)).cast(pa.string())


def _entries(program: Program, listed: Numbers, entry: Numbers) -> tuple[list[Span], Numbers]:
    """Return a span with the facts of each distinct gazetteer entry, and for each entity its place among those."""
    described = [Span(0, 0, "")]
    index = np.zeros(len(entry), np.int64)
    for source in np.unique(listed[listed >= 0]).tolist():
        if concepts := concepts_of(program.sources[source], program.trie):
            from_source = listed == source
            distinct, place = np.unique(entry[from_source], return_inverse=True)
            index[from_source] = len(described) + place
            for facts in map(concepts.facts, distinct.tolist()):
                described.append(Span(0, 0, "", kb_id=facts.get("kb_ids", [None])[0], **facts))
    return described, index

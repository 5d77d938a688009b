"""Reads and writes Parquet, a batch of rows at a time. pyarrow is an extra, and is imported only when needed."""

import contextlib
import json
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO, TextIO

import orjson

from ner_rules.document import Corpus, Document, Span
from ner_rules.errors import Error, InputError, Location, excerpt, note, require
from ner_rules.formats.corpora import jsonl
from ner_rules.formats.corpora.jsonl import token_records
from ner_rules.formats.losses import Losses
from ner_rules.formats.records import Record, plain_value
from ner_rules.formats.source import Reading, Skip, Source
from ner_rules.formats.tables.text_column import SAMPLE, find_column, holds_prose

if TYPE_CHECKING:
    import pyarrow as pa

_BATCH_BYTES = 1 << 20
_BATCH_ROWS = 1024  # at most, since a column's size on disk says little of repeated texts
_GROUP_BYTES = 32 << 20
_DOCUMENT_COLUMNS = ["id", "text", "extra"]
_SPAN_STRINGS = ("label", "text", "rule", "kb_id")
DETAILS = ("kb_name", "value", "captures", "attributes")  # all but the first hold JSON


def recognises(source: Source) -> bool:
    return source.data.startswith(b"PAR1\x15")  # with the first byte of a header, since PAR1 is also a gene


def _arrow(file: str = "") -> Any:
    require("pyarrow", "arrow", file)
    import pyarrow.parquet

    return pyarrow


def spans_type(with_details: bool = True) -> "pa.DataType":
    """Return the Arrow type of a column of spans."""
    pa = _arrow()
    strings = (*_SPAN_STRINGS, *DETAILS) if with_details else _SPAN_STRINGS
    return pa.list_(pa.struct([("start", pa.int32()), ("end", pa.int32()), *((key, pa.string()) for key in strings)]))


def details_of(span: Span) -> list[bytes | None]:
    """Return a span's `DETAILS` as they are stored, with None for those that it lacks."""
    values = (span.value, span.captures or None, span.attributes or None)
    return [_storable(span.kb_name), *(None if value is None else jsonl.dumps(value) for value in values)]


def _parse_details(spans: object) -> None:
    """Parse the JSON in the details of a row's spans, where it is JSON."""
    for span in spans if isinstance(spans, list) else []:
        if isinstance(span, dict) and all(key in span for key in DETAILS):
            for key in DETAILS[1:]:
                with contextlib.suppress(ValueError, TypeError, RecursionError):
                    span[key] = json.loads(span[key])


def batch_of(records: list[Mapping[str, Any]], schema: "pa.Schema") -> "pa.RecordBatch":
    """Return records under a schema. A number or date that has been replaced by a text becomes a null."""
    pa = _arrow()
    return pa.RecordBatch.from_pylist([_fitted(record, pa.struct(list(schema))) for record in records], schema)


def _fitted(value: Any, kind: "pa.DataType") -> Any:
    if isinstance(value, Mapping):
        fitted = {field.name: _fitted(value.get(field.name), field.type) for field in kind}
        if required := [field.name for field in kind if fitted[field.name] is None and not field.nullable]:
            raise Error(f"the column {required[0]} must be masked, but can hold neither text nor a null; write JSONL")
        return fitted
    if isinstance(value, tuple):  # a key and an item of a map
        return _fitted(value[0], kind.key_type), _fitted(value[1], kind.item_type)
    if isinstance(value, list):
        return [_fitted(item, kind if isinstance(item, tuple) else kind.value_type) for item in value]
    return None if isinstance(value, str) and not holds_text(kind) else value


def holds_text(kind: "pa.DataType") -> bool:
    pa = _arrow()
    if pa.types.is_dictionary(kind):
        return holds_text(kind.value_type)
    return kind in (pa.string(), pa.large_string(), pa.string_view())


@dataclass(frozen=True)
class Rows:
    """A batch of rows from the file `name`, of which the first has the number `first`."""

    batch: "pa.RecordBatch"
    text_column: str | None  # None if the text is to be rebuilt from tokens
    name: str = ""
    first: int = 1

    @classmethod
    def of(cls, documents: Iterable[Document]) -> "Rows":
        """Return documents as rows of id, text and extra.

        Other fields go into `extra` as JSON, since the schema is fixed before the last document is seen.
        """
        pa = _arrow()
        rows = [
            {
                "id": _storable(document.id),
                "text": _storable(document.text),
                "extra": jsonl.dumps(document.extra) if document.extra else None,
            }
            for document in documents
        ]
        return cls(
            pa.RecordBatch.from_pylist(rows, pa.schema([(key, pa.string()) for key in _DOCUMENT_COLUMNS])), "text"
        )

    def documents(self, skip: Skip) -> Iterator[Document]:
        source = Source(Path(self.name), b"", Reading(expects="raw"), skip)
        return iter(jsonl.read_records(self.records(skip, "spans"), source))

    def records(self, skip: Skip, *left_out: str) -> Iterator[tuple[Record, Location]]:
        """Yield each row as a JSON record, with its text under "text" and without the columns `left_out`."""
        column = self.text_column
        others = self.without(column or "", *left_out).to_pylist() or [{} for _ in range(len(self.batch))]
        texts = self.batch[column].to_pylist() if column else []
        has_our_schema = self.batch.schema.names == [*_DOCUMENT_COLUMNS, "spans"]
        for row, fields in enumerate(orjson.loads(orjson.dumps(others, plain_value, orjson.OPT_NON_STR_KEYS))):
            where = Location(self.name, self.first + row)
            record = {"id": str(where), **(_unpacked(fields) if has_our_schema else fields)}
            _parse_details(record.get("spans"))
            if record["id"] is None:
                record["id"] = str(where)
            if "text" in record:
                record["input_text"] = record.pop("text")
            if not column:
                yield record, where
            elif texts[row] is None:
                skip(InputError(f"this row's {column} is null", where))
            else:
                yield {**record, "text": texts[row]}, where

    def with_spans(self, spans: "pa.ListArray") -> "pa.RecordBatch":
        return self.without("spans").append_column("spans", spans)

    def without(self, *names: str) -> "pa.RecordBatch":
        return self.batch.select([index for index, name in enumerate(self.batch.schema.names) if name not in names])


def _unpacked(fields: Record) -> Record:
    """Take the other fields back out of the column that `Rows.of` put them in."""
    with contextlib.suppress(ValueError, TypeError, RecursionError):
        return {key: value for key, value in fields.items() if key != "extra"} | {**json.loads(fields["extra"] or "{}")}
    return fields


def _storable(value: str | int | None) -> bytes | None:
    """Encode a value as UTF-8. Half a surrogate pair becomes one `?`, so that offsets hold."""
    return None if value is None else str(value).encode(errors="replace")


def read(source: Source) -> Corpus:
    """Read the file whole, with any column of spans or tags."""
    batches = [rows for rows, _ in read_batches(_arrow(source.name).BufferReader(source.data), source)]
    names = source.reading.tag_names or _tag_names(batches[0].batch.schema, source.reading.tag_column)
    source = replace(source, reading=replace(source.reading, tag_names=names))
    return jsonl.read_records((record for rows in batches for record in rows.records(source.skip)), source)


def _tag_names(schema: "pa.Schema", asked: str | None) -> tuple[str, ...]:
    """Return what the numbered tags stand for, if Hugging Face's metadata says."""
    with contextlib.suppress(ValueError, LookupError, TypeError, StopIteration):
        features = json.loads(schema.metadata[b"huggingface"])["info"]["features"]
        feature = features[asked or next(key for key in token_records.TAG_KEYS if key in features)]
        return tuple(map(str, (feature[0] if isinstance(feature, list) else feature["feature"])["names"]))
    return ()


def read_batches(
    path: "Path | pa.BufferReader", source: Source, finds_text: bool = True
) -> Iterator[tuple[Rows, float]]:
    """Yield each batch of rows, with the share of the file that has been read so far."""
    name = source.name
    pa = _arrow(name)
    try:
        # Buffered, or each row group would be read whole.
        with pa.parquet.ParquetFile(path, buffer_size=_BATCH_BYTES, pre_buffer=False) as file:
            column = _find_text(file, name, source.reading.text_column) if finds_text else None
            count, done = file.metadata.num_rows, 0
            size = sum(file.metadata.row_group(group).total_byte_size for group in range(file.num_row_groups))
            if not count:
                yield Rows(pa.RecordBatch.from_pylist([], file.schema_arrow), column), 1.0
            elif finds_text and not column:  # the whole file tells how its tokens were spaced
                yield Rows(file.read().combine_chunks().to_batches()[0], column, name), 1.0
                return
            rows = max(1, min(_BATCH_ROWS, _BATCH_BYTES * count // max(size, 1)))
            for batch in file.iter_batches(rows, use_threads=False):
                batch.validate(full=True)
                yield Rows(batch, column, name, done + 1), (done + len(batch)) / count
                done += len(batch)
    except (pa.ArrowException, OSError) as error:
        raise InputError(f"cannot read it as Parquet: {str(error).strip()}", name) from None


def _find_text(file: Any, name: str, asked: str | None) -> str | None:
    """Return the column of the text, or None if the text is to be rebuilt from tokens."""
    schema = file.schema_arrow
    strings = [field.name for field in schema if holds_text(field.type) and schema.names.count(field.name) == 1]
    is_named = asked or "text" in strings
    first = None if is_named else next(file.iter_batches(SAMPLE, columns=strings, use_threads=False), None)
    samples = {column: [text or "" for text in first[column].to_pylist()] if first else [] for column in strings}
    has_tokens = any(key in schema.names and key not in strings for key in token_records.TOKEN_KEYS)
    if has_tokens and not is_named and not any(map(holds_prose, samples.values())):
        return None
    if not strings:
        raise InputError(f"no column holds strings; it has {', '.join(schema.names)}", name)
    column = find_column(samples, name, asked)
    note(f"{name}: the text is in {excerpt(column)}")
    return column


def write_documents(documents: Iterable[Document], stream: TextIO, losses: Losses) -> None:
    documents = list(documents)
    spans = [
        [
            {"start": span.start, "end": span.end, **{key: _storable(getattr(span, key)) for key in _SPAN_STRINGS}}
            | dict(zip(DETAILS, details_of(span), strict=True))
            for span in document.spans
        ]
        for document in documents
    ]
    losses.add(
        "spans with only their first concept id",
        sum(len(span.kb_ids) > 1 for document in documents for span in document.spans),
    )
    batch = Rows.of(documents).with_spans(_arrow().array(spans, spans_type()))
    write([batch], stream.buffer, batch)


def write(batches: Iterable["pa.RecordBatch"], stream: BinaryIO, empty: "pa.RecordBatch") -> None:
    """Write batches of the same schema as one file. `empty` gives the columns if there are no batches."""
    pa, batches = _arrow(), iter(batches)
    first = next(batches, empty)
    writer = pa.parquet.ParquetWriter(stream, first.schema, compression="zstd")
    try:
        group, size = [first], first.nbytes
        for batch in batches:
            if not batch.schema.equals(first.schema):
                expected, found = ({f"{field.name} ({field.type})" for field in side.schema} for side in (first, batch))
                example = min(expected ^ found or expected)
                raise Error(
                    f"one Parquet file cannot hold inputs whose columns differ, as in {example}; "
                    "tag them apart, or write JSONL"
                )
            if size >= _GROUP_BYTES:
                writer.write_table(pa.Table.from_batches(group))
                group, size = [], 0
            group.append(batch)
            size += batch.nbytes
        writer.write_table(pa.Table.from_batches(group))
    except BaseException:
        with contextlib.suppress(OSError, pa.ArrowException):  # the first error is the one to report
            writer.close()
        raise
    writer.close()

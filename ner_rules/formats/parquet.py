"""Parquet files, a batch of rows at a time."""

import base64
import contextlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, BinaryIO

import orjson
import pyarrow as pa
import pyarrow.parquet as pq

from ner_rules.document import Corpus, Document
from ner_rules.errors import Error, InputError, Location
from ner_rules.formats import jsonl
from ner_rules.formats.records import Record, Skip
from ner_rules.formats.text_column import SAMPLE, USUAL, find_column

_BATCH_BYTES = 1 << 20
_BATCH_ROWS = 1024  # at most, since a column's size on disk says little of repeated texts
_GROUP_BYTES = 32 << 20
_DOCUMENTS = pa.schema([("id", pa.string()), ("text", pa.string()), ("extra", pa.string())])


def holds_text(kind: pa.DataType) -> bool:
    if pa.types.is_dictionary(kind):
        return holds_text(kind.value_type)
    return kind in (pa.string(), pa.large_string(), pa.string_view())


@dataclass(frozen=True)
class Rows:
    batch: pa.RecordBatch
    text_column: str
    name: str = ""
    first: int = 1

    @classmethod
    def of(cls, documents: Iterable[Document]) -> "Rows":
        """Other fields go into one column as JSON, since the schema is fixed before the last document is seen."""
        rows = [
            {
                "id": _storable(one.id),
                "text": _storable(one.text),
                "extra": jsonl.dumps(one.extra) if one.extra else None,
            }
            for one in documents
        ]
        return cls(pa.RecordBatch.from_pylist(rows, _DOCUMENTS), "text")

    def documents(self, skip: Skip) -> Iterator[Document]:
        return (jsonl.unannotated(record, where) for record, where in self.records(skip, "text", "spans"))

    def records(self, skip: Skip, *left_out: str) -> Iterator[tuple[Record, Location]]:
        texts = self.batch[self.text_column].to_pylist()
        others = self._without(self.text_column, *left_out).to_pylist() or [{} for _ in texts]
        options = orjson.OPT_NON_STR_KEYS
        for row, (text, fields) in enumerate(
            zip(texts, orjson.loads(orjson.dumps(others, _plain, options)), strict=True)
        ):
            where = Location(self.name, self.first + row)
            if text is None:
                skip(InputError(f"{where}: this row's {self.text_column} is null"))
            else:
                yield {"id": str(where), **fields, "text": text}, where

    def with_spans(self, spans: pa.ListArray) -> pa.RecordBatch:
        return self._without("spans").append_column("spans", spans)

    def _without(self, *names: str) -> pa.RecordBatch:
        return self.batch.select([index for index, name in enumerate(self.batch.schema.names) if name not in names])


def _storable(value: str | int | None) -> bytes | None:
    """Half a surrogate pair becomes one `?`, so offsets hold."""
    return None if value is None else str(value).encode(errors="replace")


def _plain(value: Any) -> str:
    """Spell what JSON has no type for."""
    if isinstance(value, bytes):
        return base64.b64encode(value).decode()
    return str(value.isoformat() if hasattr(value, "isoformat") else value)


def read(data: bytes, name: str, text_column: str | None, skip: Skip) -> Corpus:
    """Read it whole, with any column of spans."""
    batches = read_batches(pa.BufferReader(data), name, text_column)
    return jsonl.annotated((one for rows, _ in batches for one in rows.records(skip, "text")), name, None, skip)


def read_batches(path: Path | pa.BufferReader, name: str, text_column: str | None) -> Iterator[tuple[Rows, float]]:
    """Yield rows, each time with the share of the file that has been read."""
    try:
        # Buffered, or each row group would be read whole.
        with pq.ParquetFile(path, buffer_size=_BATCH_BYTES, pre_buffer=False) as file:
            column = _find_text(file, name, text_column)
            count, done = file.metadata.num_rows, 0
            size = sum(file.metadata.row_group(group).total_byte_size for group in range(file.num_row_groups))
            if not count:
                yield Rows(pa.RecordBatch.from_pylist([], file.schema_arrow), column), 1.0
            rows = max(1, min(_BATCH_ROWS, _BATCH_BYTES * count // max(size, 1)))
            for batch in file.iter_batches(rows, use_threads=False):
                batch[column].validate(full=True)
                yield Rows(batch, column, name, done + 1), (done + len(batch)) / count
                done += len(batch)
    except (pa.ArrowException, OSError) as error:
        raise InputError(f"{name}: cannot read it as Parquet: {str(error).strip()}") from None


def _find_text(file: pq.ParquetFile, name: str, asked: str | None) -> str:
    schema = file.schema_arrow
    strings: list[str] = [one.name for one in schema if holds_text(one.type) and schema.names.count(one.name) == 1]
    if not strings:
        raise InputError(f"{name}: no column holds strings; it has {', '.join(schema.names)}")
    is_named = asked or set(USUAL).intersection(map(str.lower, strings))
    first = None if is_named else next(file.iter_batches(SAMPLE, columns=strings, use_threads=False), None)
    samples = {column: [text or "" for text in first[column].to_pylist()] if first else [] for column in strings}
    return find_column(samples, name, asked)


def write(batches: Iterable[pa.RecordBatch], stream: BinaryIO, empty: pa.RecordBatch) -> None:
    """`empty` gives the columns if there are no batches."""
    batches = iter(batches)
    first = next(batches, empty)
    writer = pq.ParquetWriter(stream, first.schema, compression="zstd")
    try:
        group, size = [first], first.nbytes
        for batch in batches:
            if not batch.schema.equals(first.schema):
                ours, theirs = ({f"{one.name} ({one.type})" for one in side.schema} for side in (first, batch))
                raise Error(
                    f"one Parquet file cannot hold inputs whose columns differ, as in {min(ours ^ theirs or ours)}; "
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

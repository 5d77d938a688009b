"""The output formats that are made in two halves: a worker encodes each batch, and the parent joins the results."""

import contextlib
import io
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any, TextIO, cast

import orjson

from ner_rules.document import Document, Span
from ner_rules.engine.extractor import Extractor
from ner_rules.errors import InputError, require, warn
from ner_rules.formats import jsonl, tables
from ner_rules.formats.files import cannot
from ner_rules.formats.inputs import Lines, Records
from ner_rules.formats.pieces import Piece
from ner_rules.formats.span_json import SpanEncoder

Batch = list[Document] | Records | Piece
_Rows = tuple[list[Sequence[object]], dict[str, Any]]  # a document's mentions, and its other fields

_RETURN = ord("\r")  # as a number it is found faster


@dataclass
class Encoded:
    content: Any = None
    documents: int = 0
    skipped: tuple[InputError, ...] = ()

    def skip(self, error: InputError) -> None:
        self.skipped += (error,)


class Output:
    """Each process has its own copy, which `__call__` may use for caches."""

    takes_pieces = True

    def __init__(self, extractor: Extractor, labels: list[str] | None) -> None:
        self.extractor = extractor
        self.labels = labels

    def __call__(self, batch: Batch) -> Encoded:
        result = Encoded()
        if isinstance(batch, Piece):
            result.content, result.documents = self.encode_piece(batch, batch.own(self.find(batch.text))), batch.is_last
        else:
            documents = batch if isinstance(batch, list) else list(batch.documents(result.skip))
            result.content, result.documents = self.encode(documents), len(documents)
        return result

    def find(self, text: str) -> list[Span]:
        spans = self.extractor(text)
        return [span for span in spans if span.label in self.labels] if self.labels else spans

    def encode(self, documents: list[Document]) -> Any:
        raise NotImplementedError

    def encode_piece(self, piece: Piece, spans: list[Span]) -> Any:
        raise NotImplementedError

    def write(self, contents: Iterable[Any], stream: TextIO) -> None:
        raise NotImplementedError


class JsonLines(Output):
    _encoder: SpanEncoder | None = None  # made where it is used, as it cannot be pickled

    @property
    def encode_spans(self) -> Callable[[list[Span], int], bytes]:
        self._encoder = self._encoder or SpanEncoder()
        return self._encoder.encode

    def __call__(self, batch: Batch) -> Encoded:
        return self._add_spans(batch) if isinstance(batch, Lines) and not batch.text_column else super().__call__(batch)

    def _add_spans(self, lines: Lines) -> Encoded:
        """An ordinary line is passed on as it was written, with the spans put before its closing brace."""
        result, out, encode_spans = Encoded(), list[bytes](), self.encode_spans
        find = self.find if self.labels else self.extractor._pool.run
        id_prefix = b'{"id": ' + jsonl.dumps(lines.name)[:-1].replace(b"%", b"%%") + b':%d", '
        for number, line in enumerate(io.BytesIO(lines.data), lines.first):
            try:
                record = orjson.loads(line)
                text = record["text"]
            except (ValueError, LookupError, TypeError):
                text = None  # the full reader will make sense of it, or say what is wrong
            if type(text) is str and "spans" not in record:
                body = line.strip()[:-1]
                if not body.isascii() or _RETURN in body:
                    body = jsonl.on_one_line(body)
                if "id" not in record:
                    body = id_prefix % number + body[1:]
                out += body, b', "spans": [', encode_spans(find(text), 0), b"]}\n"
            elif document := lines.parse(line, number, result.skip):
                out.append(self.encode([document]))
            else:
                continue
            result.documents += 1
        result.content = b"".join(out)
        return result

    def encode(self, documents: list[Document]) -> bytes:
        out = list[bytes]()
        for document in documents:
            head = {"text": document.text} if document.id is None else {"id": document.id, "text": document.text}
            tail = b", " + jsonl.dumps(document.extra)[1:] if document.extra else b"}"
            spans = self.encode_spans(document._paged(self.find(document.text)), 0)
            out += jsonl.dumps(head)[:-1], b', "spans": [', spans, b"]", tail, b"\n"
        return b"".join(out)

    def encode_piece(self, piece: Piece, spans: list[Span]) -> tuple[bytes, bytes, bool]:
        head = b'{"id": %b, "text": "' % jsonl.dumps(piece.name) if piece.is_first else b""
        text = jsonl.dumps(piece.text[piece.start : piece.end])[1:-1]
        return head + text, self.encode_spans(spans, piece.offset), piece.is_last

    def write(self, contents: Iterable[bytes | tuple[bytes, bytes, bool]], stream: TextIO) -> None:
        write, rest = _byte_writer(stream), iter(contents)
        for content in rest:
            if isinstance(content, bytes):
                write(content)
            else:
                _write_long_text(content, cast(Iterator[tuple[bytes, bytes, bool]], rest), write)


def _write_long_text(
    first: tuple[bytes, bytes, bool], rest: Iterator[tuple[bytes, bytes, bool]], write: Callable[[bytes], object]
) -> None:
    """The spans follow the whole text on its line, so they wait on disk."""
    import tempfile

    with tempfile.SpooledTemporaryFile(1 << 20) as spool:
        text, spans, is_last = first
        while True:
            write(text)
            try:
                spool.write(b", " + spans if spans and spool.tell() else spans)
            except OSError as error:
                with contextlib.suppress(OSError):
                    spool.close()
                raise cannot("write in", f"{tempfile.gettempdir()} (TMPDIR)", error) from None
            if is_last:
                break
            text, spans, is_last = next(rest)
        write(b'", "spans": [')
        spool.seek(0)
        while block := spool.read(1 << 20):
            write(block)
        write(b"]}\n")


def _byte_writer(stream: TextIO) -> Callable[[bytes], object]:
    if not hasattr(stream, "buffer"):  # it checks what a terminal is sent
        import codecs

        decode = codecs.getincrementaldecoder("utf-8")().decode
        return lambda data: stream.write(decode(data))
    return stream.buffer.write


class Csv(Output):
    """The other fields of the first documents become further columns, so such rows are left for `write` to lay out."""

    delimiter = ","

    def encode(self, documents: list[Document]) -> str | list[_Rows]:
        tagged = [Document(one.text, one._paged(self.find(one.text)), one.id) for one in documents]
        fields = [
            {key: value for key, value in one.extra.items() if not isinstance(value, list | dict)} for one in documents
        ]
        if not any(fields):
            return "".join(map(self._rows, tagged))
        return [
            (list(tables.mentions(one, self.delimiter == "\t")), own) for one, own in zip(tagged, fields, strict=True)
        ]

    def encode_piece(self, piece: Piece, spans: list[Span]) -> str:
        return self._rows(Document(piece.text, spans, piece.name), piece.offset)

    def _rows(self, document: Document, offset: int = 0) -> str:
        rows = io.StringIO()
        tables.write_rows(tables.mentions(document, self.delimiter == "\t", offset), rows, self.delimiter)
        return rows.getvalue()

    def write(self, contents: Iterable[str | list[_Rows]], stream: TextIO) -> None:
        first = next(rest := iter(contents), "")
        keys = [] if isinstance(first, str) else list(dict.fromkeys(key for _, fields in first for key in fields))
        header = (f"input_{key}" if key in tables.MENTION_HEADER else key for key in keys)
        tables.write_rows([(*tables.MENTION_HEADER, *header)], stream, self.delimiter)
        for content in chain([first], rest):
            if isinstance(content, str):
                stream.write(content)
                continue
            rows = ((*row, *map(fields.get, keys)) for own, fields in content for row in own)
            tables.write_rows(rows, stream, self.delimiter)
            for key in {key for _, fields in content for key in fields}.difference(keys):
                warn(f"the field {key} has no column, since the first documents lack it; jsonl keeps every field")


class Tsv(Csv):
    delimiter = "\t"


class Counts(Output):
    """A batch gives its mentions, and in how many documents each is; or for a piece, whether it is the last."""

    def encode(self, documents: list[Document]) -> tuple[Counter[tables.Entity], Counter[tables.Entity]]:
        return tables.count(self.find(document.text) for document in documents)

    def encode_piece(self, piece: Piece, spans: list[Span]) -> tuple[Counter[tables.Entity], bool]:
        return tables.count([spans])[0], piece.is_last

    def write(self, contents: Iterable[Any], stream: TextIO) -> None:
        mentions, spread = tables.count([])
        in_long_text: set[tables.Entity] = set()
        for found, documents in contents:
            mentions.update(found)
            if isinstance(documents, Counter):
                spread.update(documents)
                continue
            in_long_text.update(found)
            if documents:
                spread.update(in_long_text)
                in_long_text.clear()
        tables.write_ranked(mentions, spread, stream)


class Parquet(Output):
    takes_pieces = False  # a cell holds the whole text

    def __call__(self, batch: Batch) -> Encoded:
        from ner_rules.engine.arrow import entities
        from ner_rules.integrations.parquet import Rows

        result = Encoded()
        if not isinstance(batch, Rows):
            batch = Rows.of(batch if isinstance(batch, list) else cast(Records, batch).documents(result.skip))
        texts = batch.batch[batch.text_column]
        spans = entities(self.extractor._pool, self.extractor._program, texts, self.labels)
        result.content, result.documents = batch.with_spans(spans), len(texts)
        return result

    def write(self, contents: Iterable[Any], stream: TextIO) -> None:
        require("pyarrow", "arrow")
        from ner_rules.integrations import parquet

        parquet.write(contents, stream.buffer)


OUTPUTS = {"jsonl": JsonLines, "csv": Csv, "tsv": Tsv, "counts": Counts, "parquet": Parquet}

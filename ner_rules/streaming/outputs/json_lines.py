"""JSONL output. A line of JSONL input is copied as it was written, with the spans added."""

import contextlib
import io
from collections.abc import Callable, Iterable, Iterator
from typing import TextIO, cast

import orjson

from ner_rules.document import Document, Span
from ner_rules.files.paths import cannot
from ner_rules.formats.corpora import jsonl
from ner_rules.formats.corpora.jsonl.span_json import SpanEncoder
from ner_rules.formats.corpora.jsonl.stream import JsonLines
from ner_rules.formats.losses import Losses
from ner_rules.formats.pieces import Piece
from ner_rules.streaming.outputs.base import Batch, Encoded, Output

_RETURN = ord("\r")  # `in` finds an integer in bytes faster than a byte string


class JsonLinesOutput(Output):
    """Writes a line of JSON for each document."""

    _encoder: SpanEncoder | None = None  # made in the worker, since it cannot be pickled

    @property
    def encode_spans(self) -> Callable[[list[Span], int], bytes]:
        self._encoder = self._encoder or SpanEncoder()
        return self._encoder.encode

    def __call__(self, batch: Batch) -> Encoded:
        if isinstance(batch, JsonLines) and not batch.text_key:
            return self._add_spans(batch)
        return super().__call__(batch)

    def _add_spans(self, lines: JsonLines) -> Encoded:
        """The fast path: copy each ordinary line, with the spans inserted before its closing brace."""
        result, out, encode_spans = Encoded(), list[bytes](), self.encode_spans
        find = self.find if self.labels else self.extractor.pool.run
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

    def write(self, contents: Iterable[bytes | tuple[bytes, bytes, bool]], stream: TextIO, losses: Losses) -> None:
        write, rest = _byte_writer(stream), iter(contents)
        for content in rest:
            if isinstance(content, bytes):
                write(content)
            else:
                _write_long_text(content, cast(Iterator[tuple[bytes, bytes, bool]], rest), write)


def _write_long_text(
    first: tuple[bytes, bytes, bool], rest: Iterator[tuple[bytes, bytes, bool]], write: Callable[[bytes], object]
) -> None:
    """Write a text that arrives in pieces. Its spans follow the whole text, so they are spooled until its end."""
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
    if not hasattr(stream, "buffer"):  # a terminal's stream, which checks the text that it is sent
        import codecs

        decode = codecs.getincrementaldecoder("utf-8")().decode
        return lambda data: stream.write(decode(data))
    return stream.buffer.write

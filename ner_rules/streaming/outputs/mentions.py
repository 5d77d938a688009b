"""Tables with a row for each mention. The other fields of the first documents become further columns."""

import io
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import Any, TextIO

from ner_rules.document import Document, Span
from ner_rules.formats import tables, xlsx
from ner_rules.formats.grid import write_rows
from ner_rules.formats.losses import Losses
from ner_rules.formats.pieces import Piece
from ner_rules.streaming.outputs.base import Output

_Rows = Iterable[Sequence[object]]
_Mentions = list[tuple[_Rows, dict[str, Any]]]  # those of each document, with its other fields


class _Table(Output):
    is_flat = False  # a cell has no line breaks

    def encode(self, documents: list[Document]) -> Any:
        tagged = (Document(one.text, one._paged(self.find(one.text)), one.id, one.extra) for one in documents)
        return self.finished([(list(tables.mentions(one, self.is_flat)), _fields(one)) for one in tagged])

    def encode_piece(self, piece: Piece, spans: list[Span]) -> Any:
        rows = tables.mentions(Document(piece.text, spans, piece.name), self.is_flat, piece.offset)
        return self.finished([(list(rows), {})])

    def finished(self, mentions: _Mentions) -> Any:
        return mentions


class Csv(_Table):
    delimiter = ","

    def finished(self, mentions: _Mentions) -> _Mentions | str:
        """Rows without other fields need not wait for the header, so the worker writes them out."""
        if any(fields for _, fields in mentions):
            return mentions
        write_rows((row for rows, _ in mentions for row in rows), text := io.StringIO(), self.delimiter)
        return text.getvalue()

    def write(self, contents: Iterable[_Mentions | str], stream: TextIO, losses: Losses) -> None:
        for part in _laid_out(contents):
            if isinstance(part, str):
                stream.write(part)
            else:
                write_rows(part, stream, self.delimiter)


class Tsv(Csv):
    delimiter = "\t"
    is_flat = True


class Xlsx(_Table):
    def write(self, contents: Iterable[_Mentions], stream: TextIO, losses: Losses) -> None:
        stream.buffer.write(xlsx.to_bytes(chain.from_iterable(_laid_out(contents)), losses))


def _fields(document: Document) -> dict[str, Any]:
    return {key: value for key, value in document.extra.items() if not isinstance(value, list | dict)}


def _laid_out(contents: Iterable[_Mentions | str]) -> Iterator[Any]:
    """Yield the header, and then each batch's rows, or its text if it is written already."""
    first = next(rest := iter(contents), "")
    keys = [] if isinstance(first, str) else list(dict.fromkeys(key for _, fields in first for key in fields))
    yield [(*tables.MENTION_HEADER, *(f"input_{key}" if key in tables.MENTION_HEADER else key for key in keys))]
    for content in chain([first], rest):
        yield content if isinstance(content, str) else _with_fields(content, keys)


def _with_fields(mentions: _Mentions, keys: list[str]) -> Iterator[Sequence[object]]:
    """A field that came too late for a column of its own goes among the attributes."""
    placed = set(keys)
    for rows, fields in (one for one in mentions if one[0]):
        late = [f"{key}={value}" for key, value in fields.items() if key not in placed and value not in ("", None)]
        for *row, attributes in rows:
            yield *row, "; ".join(filter(None, [str(attributes), *late])), *map(fields.get, keys)

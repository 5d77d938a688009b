"""Streams what is to be tagged from files, folders and standard input, passing over those that fail."""

import contextlib
import json
import sys
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import chain, groupby
from pathlib import Path
from typing import Any, BinaryIO, Protocol, cast

from ner_rules.document import Document
from ner_rules.errors import InputError, Location, require
from ner_rules.formats import brat, compression, documents, jsonl, pieces, records, registry, spacy_docbin
from ner_rules.formats.encodings import evident_encoding
from ner_rules.formats.files import STANDARD, cannot, decode, decode_blocks, files_under
from ner_rules.formats.pieces import Piece
from ner_rules.formats.records import Skip

LONG_TEXT = 4 << 20  # bytes; a longer text is read in pieces
_BLOCK = 1 << 18


class Records(Protocol):
    """Documents that are not yet parsed, so that a worker can do that."""

    def documents(self, skip: Skip) -> Iterator[Document]: ...


@dataclass(frozen=True)
class Lines:
    """Whole lines of JSONL."""

    data: bytes
    name: str
    first: int
    encoding: str | None
    text_column: str | None

    def documents(self, skip: Skip) -> Iterator[Document]:
        for number, line in enumerate(self.data.split(b"\n"), self.first):
            if document := self.parse(line, number, skip):
                yield document

    def parse(self, line: bytes, number: int, skip: Skip) -> Document | None:
        where = Location(self.name, number)
        try:
            if content := decode(line, self.name, self.encoding, number).strip():
                return next(_with_ids([jsonl.unannotated(records.parse_line(content, where), where, self.text_column)]))
        except InputError as error:
            skip(error)
        return None


def input_files(paths: Iterable[Path]) -> list[Path]:
    return [file for path in paths for file in files_under([path]) if file == path or not brat.is_companion(file)]


@dataclass
class Inputs:
    """An iterable of documents. A file or JSONL line that cannot be read goes to `skip`."""

    files: list[Path]
    format: str | None
    encoding: str | None
    skip: Skip
    text_column: str | None = None
    root: Path = Path()  # where relative paths start
    bytes_read: int = 0

    def __iter__(self) -> Iterator[Document]:
        return self._documents(in_pieces=False)

    def texts(self) -> Iterator[str]:
        """Yield the text alone, and a long one in pieces."""
        return (document.text for document in self._documents(in_pieces=True))

    def _documents(self, in_pieces: bool) -> Iterator[Document]:
        for part in self.parts(in_pieces):
            if isinstance(part, Piece):
                yield Document(part.text[part.start : part.end])
            else:
                yield from [part] if isinstance(part, Document) else part.documents(self.skip)

    def parts(self, in_pieces: bool) -> Iterator[Document | Records | Piece]:
        for path in self.files:
            try:
                with (
                    contextlib.nullcontext(sys.stdin.buffer)
                    if path == STANDARD
                    else (self.root / path).open("rb") as raw
                ):
                    before = self.bytes_read
                    for part in self._read(raw, path, in_pieces):
                        if raw.seekable():
                            self.bytes_read = before + raw.tell()
                        yield part
            except OSError as error:
                self.skip(cannot("read", path, error))
            except InputError as error:
                self.skip(error)

    def _read(self, raw: BinaryIO, path: Path, in_pieces: bool) -> Iterator[Document | Records | Piece]:
        name, suffix = "stdin" if path == STANDARD else str(path), compression.plain_name(path).suffix
        stream = compression.unpacked(raw, name)
        head = stream.readline(LONG_TEXT)
        if self.format == "parquet" or (not self.format and head.startswith(registry.PARQUET)):
            if path == STANDARD or stream is not raw or not raw.seekable():
                raise InputError(
                    f"{name}: Parquet cannot be read from a pipe or a compressed file; name the file itself"
                )
            require("pyarrow", "arrow", name)
            from ner_rules.formats import parquet

            size = raw.seek(0, 2)
            for rows, share in parquet.read_batches(self.root / path, name, self.text_column):
                raw.seek(int(share * size))  # for `bytes_read`
                yield rows
        elif self._is_json_lines(head, suffix):
            line = head.decode("utf-8-sig", errors="replace")
            first = [records.parse_line(line, Location(name, 1))] if records.is_record(line) else []
            column = jsonl.text_key(first, name, self.text_column) if first else self.text_column
            yield from self._lines(chain([head], self._blocks(stream, raw)), name, column)
        else:
            head += stream.read(LONG_TEXT - len(head))
            if in_pieces and len(head) == LONG_TEXT and self._is_text(head, name, suffix):
                blocks = decode_blocks(chain([head], self._blocks(stream, raw)), name, self.encoding)
                yield from pieces.cut(self._until_failure(blocks, name), name)
            else:
                data = compression.read_rest(stream, name, head) if len(head) == LONG_TEXT else head
                yield from _with_ids(self._read_whole(data, name, suffix))

    def _blocks(self, stream: BinaryIO, raw: BinaryIO) -> Iterator[bytes]:
        # What has come through a pipe is tagged without waiting for more.
        read = cast(Any, stream).read1 if stream is raw else stream.read
        for block in iter(partial(read, _BLOCK), b""):
            self.bytes_read += len(block)  # stands only for a pipe, which cannot tell its position
            yield block

    def _until_failure(self, blocks: Iterator[str], name: str) -> Iterator[str]:
        """The first pieces may be in the output already, so the document must still be brought to an end."""
        try:
            yield from blocks
        except (InputError, OSError) as error:
            problem = cannot("read", name, error) if isinstance(error, OSError) else error
            self.skip(InputError(f"{problem}. The document in the output ends before that"))

    def _read_whole(self, data: bytes, name: str, suffix: str) -> Iterable[Document]:
        if self._is_docbin(data):
            return spacy_docbin.read(data, name)
        if laid_out := registry.document_format(data, suffix, self.format):
            found = documents.read(data, name, laid_out, self.encoding, self.text_column)
            for document in found if len(self.files) > 1 else ():
                if document.id != str(document.origin):  # a row's own id does not say which table it is from
                    document.extra.setdefault("source", str(document.origin))
            return found
        content = decode(data, name, self.encoding)
        format = self._format_of(content, suffix)
        if format == "jsonl":
            return jsonl.texts(content, name, self.text_column, self.skip)
        return registry.parse(content, name, format)

    def _is_docbin(self, head: bytes) -> bool:
        return self.format == "docbin" or (not self.format and spacy_docbin.recognises(head))

    def _is_text(self, head: bytes, name: str, suffix: str) -> bool:
        if self._is_docbin(head) or registry.document_format(head, suffix, self.format):
            return False
        return self._format_of(next(decode_blocks([head], name, self.encoding)), suffix) == "text"

    def _format_of(self, content: str, suffix: str) -> str:
        if self.format:
            return "text" if self.format == "brat" else self.format
        format = registry.recognise_raw(content, suffix, self.text_column)
        return "text" if format == "brackets" else format  # what is to be tagged loses no character unasked

    def _is_json_lines(self, head: bytes, suffix: str) -> bool:
        """Can the file be read a line at a time, each one on its own?"""
        if self.format not in (None, "jsonl") or (self.encoding or evident_encoding(head) or "utf-8") != "utf-8":
            return False
        line = head.decode("utf-8-sig", errors="replace").strip()
        if self.format or suffix.lower() in (".jsonl", ".ndjson"):
            return "\r" not in line and line != "{" and not line.startswith("[")
        return records.is_record(line) and (self.text_column or "text") in json.loads(line)

    def _lines(self, blocks: Iterable[bytes], name: str, column: str | None) -> Iterator[Lines]:
        number, unfinished = 1, bytearray()
        for block in blocks:
            if end := block.rfind(b"\n") + 1:
                yield Lines(b"".join([unfinished, memoryview(block)[: end - 1]]), name, number, self.encoding, column)
                # `replace` finds line ends with memchr, several times faster than `count`.
                number += len(block) - len(block.replace(b"\n", b""))
                unfinished.clear()
            unfinished += block[end:]
            if len(unfinished) > compression.MAX_WHOLE_BYTES:
                raise InputError(f"{name}:{number}: this line has over {compression.MAX_WHOLE_BYTES:,} bytes; split it")
        if unfinished:
            yield Lines(bytes(unfinished), name, number, self.encoding, column)


def _with_ids(found: Iterable[Document]) -> Iterator[Document]:
    """Those without one get their place. The second on a line, as in a JSON array, gets `#2` after that."""
    for origin, neighbours in groupby(found, lambda document: document.origin):
        for number, document in enumerate(neighbours, 1):
            if document.id is None and "id" not in document.extra:
                document.id = f"{origin}#{number}" if number > 1 else str(origin)
            yield document

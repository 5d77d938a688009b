"""Streams the texts to tag from files, folders and standard input, skipping those that cannot be read."""

import contextlib
import sys
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import chain, groupby
from pathlib import Path
from typing import Any, BinaryIO, Protocol, TypeVar, cast

from ner_rules.document import Document
from ner_rules.errors import InputError
from ner_rules.files import compression
from ner_rules.files.decoding import decode_blocks
from ner_rules.files.paths import STANDARD, cannot, files_under
from ner_rules.formats import pieces, registry
from ner_rules.formats.corpora import brat
from ner_rules.formats.corpora.jsonl import stream as jsonl_stream
from ner_rules.formats.pieces import Piece
from ner_rules.formats.source import Reading, Skip, Source
from ner_rules.formats.tables import parquet

Part = TypeVar("Part")

LONG_TEXT = 4 << 20  # bytes; a longer text is read in pieces
_BLOCK = 1 << 18


class Records(Protocol):
    """A batch of documents that are not yet parsed, so that a worker process can parse them."""

    def documents(self, skip: Skip) -> Iterator[Document]: ...


def input_files(paths: Iterable[Path]) -> list[Path]:
    """Return the files to tag. In a folder, brat's annotation and configuration files are left out."""
    return [file for path in paths for file in files_under([path]) if file == path or not brat.is_companion(file)]


def raw_reading(format: str | None, encoding: str | None, text_column: str | None) -> Reading:
    """Return the `Reading` for texts that are to be tagged. A brat folder is read as plain text files."""
    name = format and registry.readable(format).name
    return Reading("text" if name == "brat" else name, encoding, text_column=text_column, expects="raw")


@dataclass
class OpenFile:
    """A file whose start has been read into `source`, and whose format is known.

    `raw` is the file itself, `stream` its decompressed content, and `rest` the blocks that follow the start.
    """

    source: Source
    format: registry.Format
    raw: BinaryIO
    stream: BinaryIO
    rest: Iterator[bytes]

    @property
    def blocks(self) -> Iterator[bytes]:
        return chain(_split(self.source.data), self.rest)

    @cached_property
    def whole(self) -> Source:
        return _whole(self.source, self.stream)


@dataclass
class Inputs:
    """The documents of some files, read lazily. The error of an unreadable file or record goes to `skip`."""

    files: list[Path]
    reading: Reading
    skip: Skip
    root: Path = Path()  # where relative paths start
    bytes_read: int = 0

    def __iter__(self) -> Iterator[Document]:
        return self._documents(in_pieces=False)

    def texts(self) -> Iterator[str]:
        """Yield each document's text, and a long text in pieces."""
        return (document.text for document in self._documents(in_pieces=True))

    def _documents(self, in_pieces: bool) -> Iterator[Document]:
        for part in self.parts(in_pieces):
            if isinstance(part, Piece):
                yield Document(part.text[part.start : part.end])
            elif isinstance(part, Document):
                yield part
            else:
                yield from part.documents(self.skip)

    def parts(self, in_pieces: bool) -> Iterator[Document | Records | Piece]:
        """Yield the input in units of work: documents, unparsed batches and, if `in_pieces`, pieces of long texts."""
        return self.each(partial(self.parts_of, in_pieces=in_pieces))

    def each(self, read: Callable[[OpenFile], Iterable[Part]]) -> Iterator[Part]:
        """Yield what `read` gives for each file, and pass the error of a file that fails to `skip`."""
        for path in self.files:
            try:
                with self._open(path) as raw:
                    before = self.bytes_read
                    for part in read(self._recognised(raw, path)):
                        if raw.seekable():
                            self.bytes_read = before + raw.tell()
                        yield part
            except OSError as error:
                self.skip(cannot("read", path, error))
            except InputError as error:
                self.skip(error)

    def _open(self, path: Path) -> contextlib.AbstractContextManager[BinaryIO]:
        if path == STANDARD:
            return contextlib.nullcontext(sys.stdin.buffer)
        return (self.root / path).open("rb")

    def _recognised(self, raw: BinaryIO, path: Path) -> OpenFile:
        """Recognise a file's format from its start."""
        source = Source(path, b"", self.reading, self.skip, is_whole=False)
        stream = compression.unpacked(raw, source.name)
        source = replace(source, data=stream.readline(LONG_TEXT))
        # Records that come through a pipe are tagged without waiting for more.
        if raw.seekable() or not jsonl_stream.is_line_by_line(source) or registry.recognise(source).name != "jsonl":
            head = source.data + stream.read(LONG_TEXT - len(source.data))
            source = replace(source, data=head, is_whole=len(head) < LONG_TEXT)
        if source.data.startswith(b"PK"):  # a zip archive lists its content at its end
            source = _whole(source, stream)
        rest = iter(()) if source.is_whole else self._blocks(stream, raw)
        return OpenFile(source, registry.recognise(source), raw, stream, rest)

    def parts_of(self, file: OpenFile, in_pieces: bool) -> Iterator[Document | Records | Piece]:
        """Yield a file's units of work. It is streamed if its format allows."""
        source, format = file.source, file.format
        if format.name == "parquet":
            yield from self.parquet_rows(file)
        elif format.name == "jsonl" and jsonl_stream.is_line_by_line(source):
            yield from jsonl_stream.batches(source, file.blocks, is_piped=not file.raw.seekable())
        elif format.name == "text" and in_pieces and not source.is_whole:
            texts = decode_blocks(chain([source.data], file.rest), source.name, self.reading.encoding)
            yield from pieces.cut(self._until_failure(texts, source.name), source.name)
        else:
            documents = registry.read(file.whole, format)
            if len(self.files) > 1 and not format.is_annotated:
                _add_sources(documents)
            yield from _with_ids(documents)

    def parquet_rows(self, file: OpenFile, finds_text: bool = True) -> Iterator[parquet.Rows]:
        source, raw = file.source, file.raw
        if source.path == STANDARD or file.stream is not raw or not raw.seekable():
            raise InputError(
                "Parquet cannot be read from a pipe or a compressed file; name the file itself", source.name
            )
        size = raw.seek(0, 2)
        for rows, share in parquet.read_batches(self.root / source.path, source, finds_text):
            raw.seek(int(share * size))  # for `bytes_read`
            yield rows

    def _blocks(self, stream: BinaryIO, raw: BinaryIO) -> Iterator[bytes]:
        read = cast(Any, stream).read1 if stream is raw else stream.read
        for block in iter(partial(read, _BLOCK), b""):
            self.bytes_read += len(block)  # for a pipe; `parts` replaces it with a file's true position
            yield block

    def _until_failure(self, blocks: Iterator[str], name: str) -> Iterator[str]:
        """Yield blocks of text until reading fails, and then pass the error to `skip`.

        The first pieces may be in the output already, so the document must still be brought to an end.
        """
        try:
            yield from blocks
        except (InputError, OSError) as error:
            problem = cannot("read", name, error) if isinstance(error, OSError) else error
            self.skip(
                InputError(f"{problem.message.template}. The document in the output ends before that", problem.where)
            )


def _split(data: bytes) -> Iterator[bytes]:
    return (data[start : start + _BLOCK] for start in range(0, len(data), _BLOCK))


def _whole(source: Source, stream: BinaryIO) -> Source:
    """Return the source with the rest of its file read in."""
    if source.is_whole:
        return source
    return replace(source, data=compression.read_rest(stream, source.name, source.data), is_whole=True)


def _add_sources(documents: Iterable[Document]) -> None:
    """Give each row of a table a `source` field, unless its id already says where it is from."""
    for document in documents:
        if document.id != str(document.origin):
            document.extra.setdefault("source", str(document.origin))


def _with_ids(found: Iterable[Document]) -> Iterator[Document]:
    """Use a document's location as its id if it has none. The second on a line, as in a JSON array, gets `#2` too."""
    for origin, neighbours in groupby(found, lambda document: document.origin):
        for number, document in enumerate(neighbours, 1):
            if document.id is None and "id" not in document.extra:
                document.id = f"{origin}#{number}" if number > 1 else str(origin)
            yield document

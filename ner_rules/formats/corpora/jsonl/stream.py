"""JSON Lines as a stream: batches of whole lines, which a worker can parse."""

import contextlib
import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import chain

from ner_rules.document import Document
from ner_rules.errors import InputError, Location
from ner_rules.files import compression
from ner_rules.files.decoding import decode, decode_blocks, encoding_of
from ner_rules.formats import records
from ner_rules.formats.corpora import jsonl
from ner_rules.formats.corpora.jsonl.token_records import tokens_of
from ner_rules.formats.source import Skip, Source
from ner_rules.formats.tables.text_column import SAMPLE, has_usual_prose


@dataclass(frozen=True)
class JsonLines:
    """A batch of unparsed lines in UTF-8. `first` is the number of the first line in the file `name`."""

    data: bytes
    name: str
    first: int
    text_key: str | None = None

    def numbered(self) -> Iterator[tuple[int, bytes]]:
        return enumerate(self.data.split(b"\n"), self.first)

    def documents(self, skip: Skip) -> Iterator[Document]:
        for number, line in self.numbered():
            if document := self.parse(line, number, skip):
                yield document

    def record(self, line: bytes, number: int) -> records.Record | None:
        content = decode(line, self.name, "utf-8", number).strip()
        return records.parse_line(content, Location(self.name, number)) if content else None

    def parse(self, line: bytes, number: int, skip: Skip) -> Document | None:
        """Return a line's document, or None if the line is blank or its error went to `skip`."""
        try:
            if (record := self.record(line, number)) is None:
                return None
            document = jsonl.unannotated(record, Location(self.name, number), self.text_key)
        except InputError as error:
            skip(error)
            return None
        if document.id is None and "id" not in document.extra:
            document.id = str(document.origin)
        return document


def is_line_by_line(source: Source) -> bool:
    """Does the file start with a record on a line of its own, and not with an array, an envelope or other text?"""
    line = source.data.lstrip().partition(b"\n")[0].decode("utf-8-sig", errors="replace").strip()
    if "\r" in line or not re.match(r'\{\s*"', line):
        return False
    if not records.is_record(line):  # a faulty line, unless the record goes on below
        return source.suffix in (".jsonl", ".ndjson") or source.reading.format == "jsonl"
    record = json.loads(line)
    is_only_tokens = "text" not in record and tokens_of(record) is not None  # the whole file tells their spacing
    return not is_only_tokens and records.envelope(record, source.reading.text_column) is None


def lines(source: Source, blocks: Iterable[bytes]) -> Iterator[JsonLines]:
    """Return the file's `blocks` as batches of whole lines."""
    encoding = source.reading.encoding or encoding_of(source.data, source.name, source.is_whole)
    if not re.fullmatch(r"(?i)utf[-_]?8(-sig)?", encoding):
        blocks = (text.encode(errors="backslashreplace") for text in decode_blocks(blocks, source.name, encoding))
    return _whole_lines(blocks, source.name)


def batches(source: Source, blocks: Iterable[bytes], is_piped: bool) -> Iterator[JsonLines]:
    """Return the same as `lines`, with the key of the text found from the first records."""
    rest = lines(source, blocks)
    held: list[JsonLines] = []
    sample = []
    for record in _records(rest, held):
        sample.append(record)
        is_settled = (source.reading.text_column or "text") in record or (is_piped and has_usual_prose(record))
        if is_settled or len(sample) == SAMPLE:
            break
    key = jsonl.text_key(sample, source)
    return (replace(batch, text_key=key) for batch in chain(held, rest))


def _records(batches: Iterable[JsonLines], held: list[JsonLines]) -> Iterator[records.Record]:
    """Yield the records that can be parsed, and keep in `held` the batches that this uses up."""
    for lines in batches:
        held.append(lines)
        for number, line in lines.numbered():
            record = None
            with contextlib.suppress(InputError):  # it is reported when its turn comes
                record = lines.record(line, number)
            if record is not None:
                yield record
        if lines.first > 2 * SAMPLE:
            return


def _whole_lines(blocks: Iterable[bytes], name: str) -> Iterator[JsonLines]:
    number, unfinished = 1, bytearray()
    for block in blocks:
        if end := block.rfind(b"\n") + 1:
            yield JsonLines(b"".join([unfinished, memoryview(block)[: end - 1]]), name, number)
            # `replace` finds line ends with memchr, several times faster than `count`.
            number += len(block) - len(block.replace(b"\n", b""))
            unfinished.clear()
        unfinished += block[end:]
        if len(unfinished) > compression.MAX_WHOLE_BYTES:
            raise InputError(
                f"this line has over {compression.MAX_WHOLE_BYTES:,} bytes; split it", Location(name, number)
            )
    if unfinished:
        yield JsonLines(bytes(unfinished), name, number)

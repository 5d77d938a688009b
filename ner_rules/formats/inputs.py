"""Streams the documents to tag from files, folders and standard input, passing over those that fail."""

import re
import sys
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import BinaryIO

from ner_rules.document import Document
from ner_rules.errors import InputError, Location
from ner_rules.formats import brat, jsonl, records, registry, spacy_docbin
from ner_rules.formats.files import cannot, decode, evident_encoding, files_under

STDIN = Path("-")


class Inputs:
    """An iterable of documents. A file or JSONL line that cannot be read goes to `skip`."""

    def __init__(
        self, paths: Iterable[Path], format: str | None, encoding: str | None, skip: Callable[[InputError], None]
    ) -> None:
        self.files = [
            file for path in paths for file in files_under([path]) if file == path or not brat.is_companion(file)
        ]
        self.format = format and registry.canonical(format)
        self.encoding = encoding
        self.skip = skip

    def __iter__(self) -> Iterator[Document]:
        for path in self.files:
            try:
                if path == STDIN:
                    yield from self._read(sys.stdin.buffer, "stdin", "")
                else:
                    with path.open("rb") as stream:
                        yield from self._read(stream, str(path), path.suffix)
            except OSError as error:
                self.skip(cannot("read", path, error))
            except InputError as error:
                self.skip(error)

    def _read(self, stream: BinaryIO, name: str, suffix: str) -> Iterator[Document]:
        head = stream.readline()
        if self._is_json_lines(head, suffix):
            yield from self._read_lines(chain([head], stream), name)
            return
        yield from map(_with_id, self._read_whole(head + stream.read(), name, suffix))

    def _read_whole(self, data: bytes, name: str, suffix: str) -> Iterable[Document]:
        if self.format == "docbin" or (not self.format and spacy_docbin.recognises(data)):
            return spacy_docbin.read(data, name)
        content = decode(data, name, self.encoding)
        format = self.format or self._recognise(content, suffix)
        if format == "jsonl":
            return (jsonl.unannotated(*record) for record in records.records(content, name))
        return registry.parse(content, name, "text" if format == "brat" else format)

    def _recognise(self, content: str, suffix: str) -> str:
        format = registry.recognise(content, suffix)
        # Brackets are common in prose, and so is a JSON snippet in a log; only a flag or a name makes them markup.
        is_named = registry.SUFFIXES.get(suffix.lower()) == format
        if format == "brackets" or (
            format == "jsonl" and not is_named and not re.search(r'"(text|data)"\s*:', content)
        ):
            return "text"
        return format

    def _is_json_lines(self, head: bytes, suffix: str) -> bool:
        """Can the file be read a line at a time, each one on its own?"""
        if self.format not in (None, "jsonl") or (self.encoding or evident_encoding(head) or "utf-8") != "utf-8":
            return False
        line = head.decode("utf-8-sig", errors="replace").strip()
        if self.format or suffix.lower() in (".jsonl", ".ndjson"):
            return "\r" not in line and line != "{" and not line.startswith("[")
        return records.is_record(line) and '"text"' in line

    def _read_lines(self, lines: Iterable[bytes], name: str) -> Iterator[Document]:
        for number, data in enumerate(lines, 1):
            where = Location(name, number)
            try:
                if line := decode(data, name, self.encoding, number).strip():
                    yield _with_id(jsonl.unannotated(records.parse_line(line, where), where))
            except InputError as error:
                self.skip(error)


def _with_id(document: Document) -> Document:
    if document.id is None and "id" not in document.extra:
        document.id = str(document.origin)
    return document

"""Which reader or writer a file gets."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TextIO

from ner_rules.document import Corpus, Document
from ner_rules.errors import InputError, Location, suggest
from ner_rules.formats import (
    bioc,
    brackets,
    conll,
    documents,
    inline,
    jsonl,
    label_studio,
    pubtator,
    tables,
    webanno,
)
from ner_rules.formats.bulk import without_collection
from ner_rules.formats.encodings import evident_encoding
from ner_rules.formats.losses import Losses

Writer = Callable[[Iterable[Document], TextIO, Losses], None]


@dataclass(frozen=True)
class Reader:
    read: Callable[[str, str], Corpus]
    recognises: Callable[[str], bool] = lambda content: False


# In the order in which they are asked to recognise a file.
_READERS = {
    "jsonl": Reader(jsonl.read, jsonl.recognises),
    "pubtator": Reader(pubtator.read, pubtator.recognises),
    "webanno": Reader(webanno.read, webanno.recognises),
    "bioc": Reader(bioc.read, bioc.recognises),
    "conll": Reader(conll.read, conll.looks_tagged),
    "enamex": Reader(inline.read, inline.recognises),
    "brackets": Reader(lambda content, name: Corpus(brackets.read(content, name), name)),
    "text": Reader(lambda content, name: Corpus([Document(content, id=name, origin=Location(name))], name)),
}
_ALIASES = {
    **dict.fromkeys(("json", "prodigy", "doccano", "label-studio"), "jsonl"),
    **dict.fromkeys(("iob", "uner"), "conll"),
    "spacy": "docbin",
}
READABLE = (*_READERS, "brat", "docbin", "parquet", *documents.FORMATS)
PARQUET = b"PAR1\x15"  # with the first byte of a header, since PAR1 is also a gene
WRITERS: dict[str, Writer] = {
    "jsonl": jsonl.write,
    "csv": tables.write_csv,
    "tsv": tables.write_tsv,
    "conll": conll.write,
    "brackets": brackets.write,
    "counts": tables.write_counts,
    "pubtator": pubtator.write,
    "label-studio": label_studio.write,
}
SUFFIXES = {
    **dict.fromkeys((".jsonl", ".ndjson", ".json"), "jsonl"),
    **dict.fromkeys((".conll", ".conllu", ".iob", ".iob2", ".bio"), "conll"),
    ".pubtator": "pubtator",
}


_HEAD = 1 << 18  # bytes


def canonical(format: str) -> str:
    name = _ALIASES.get(format.lower(), format.lower())
    if name not in READABLE:
        raise InputError(f"unknown format {format}; {suggest(format, [*READABLE, *_ALIASES])}")
    return name


def recognise(content: str, suffix: str) -> str:
    """Name the format by content, and where that says nothing, by the file's extension."""
    by_content = next((name for name, reader in _READERS.items() if reader.recognises(content)), None)
    return by_content or SUFFIXES.get(suffix.lower()) or ("brackets" if "[" in content else "text")


def recognise_raw(content: str, suffix: str, text_column: str | None) -> str:
    """Likewise for what may be prose, which has brackets of its own, or a log that starts with a JSON snippet."""
    format = recognise(content, suffix)
    is_meant = SUFFIXES.get(suffix.lower()) == format or text_column
    if format == "jsonl" and not is_meant and not re.search(r'"(text|data)"\s*:', content):
        return "text"
    return "text" if format == "brackets" and not brackets.has_labels(content) else format


def document_format(data: bytes, suffix: str, named: str | None) -> str | None:
    """Return the format if it is one of `documents`. Gold that only has such an extension is not."""
    format = named or documents.recognise(data, suffix)
    if not named and format and format not in documents.BINARY:
        head = data[:_HEAD].decode(evident_encoding(data) or "utf-8", errors="replace").removeprefix("\ufeff")
        head = head if len(data) <= _HEAD else head[: head.rfind("\n")]
        if any(reader.recognises(head) for reader in _READERS.values()):
            return None
    return format if format in documents.FORMATS else None


def parse(content: str, name: str, format: str, repair: str = "conlleval") -> Corpus:
    with without_collection():
        return conll.read(content, name, repair) if format == "conll" else _READERS[format].read(content, name)

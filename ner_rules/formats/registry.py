"""Which reader or writer a file gets."""

import re
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TextIO

from ner_rules.document import Corpus, Document
from ner_rules.errors import InputError, Location, suggest
from ner_rules.formats import brackets, conll, jsonl, tables
from ner_rules.formats.files import files_under, read_text
from ner_rules.formats.losses import Losses

Writer = Callable[[Iterable[Document], TextIO, Losses], None]


def _read_plain(content: str, name: str) -> list[Document]:
    return [Document(content, id=name, origin=Location(name))]


_READERS: dict[str, Callable[[str, str], Iterable[Document]]] = {
    "text": _read_plain,
    "jsonl": jsonl.read,
    "brackets": brackets.read,
}
READABLE = ("conll", *_READERS)
WRITERS: dict[str, Writer] = {
    "jsonl": jsonl.write,
    "csv": tables.write_csv,
    "tsv": tables.write_tsv,
    "conll": conll.write,
    "brackets": brackets.write,
    "counts": tables.write_counts,
}
SUFFIXES = {
    **dict.fromkeys((".jsonl", ".ndjson", ".json"), "jsonl"),
    **dict.fromkeys((".conll", ".conllu", ".iob", ".iob2", ".bio"), "conll"),
}


def recognise(content: str, suffix: str) -> str:
    """Name the format by content, and where that says nothing, by the file's extension."""
    if re.match(r'\s*(\[\s*)?\{\s*"', content):
        return "jsonl"
    if conll.looks_tagged(content):
        return "conll"
    return SUFFIXES.get(suffix.lower()) or ("brackets" if "[" in content else "text")


def parse(content: str, name: str, format: str, repair: str = "conlleval") -> Corpus:
    if format == "conll":
        return conll.read(content, name, repair)
    return Corpus(_READERS[format](content, name), name)


def read(path: Path, format: str | None = None, encoding: str | None = None, repair: str = "conlleval") -> Corpus:
    """Read a file of documents with their spans, or every file under a folder."""
    for what, value, known in (("format", format, READABLE), ("repair mode", repair, conll.REPAIRS)):
        if value is not None and value not in known:
            raise InputError(f"unknown {what} {value}; {suggest(value, known)}")
    corpus = Corpus(name=str(path))
    for file in files_under([path]):
        content = read_text(file, encoding)
        corpus.files[str(file)] = format or recognise(content, file.suffix)
        corpus.absorb(parse(content, str(file), corpus.files[str(file)], repair))
    return corpus


def require_gold(corpus: Corpus) -> Corpus:
    if not any(document.text.strip() for document in corpus):
        raise InputError(f"{corpus.name}: there are no documents to score")
    if set(corpus.files.values()) == {"text"}:
        raise InputError(f"{corpus.name}: this is plain text, not gold; mark its entities as in `[Oslo](LOC) is cold`")
    return corpus

"""Which reader or writer a file gets."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import TextIO

from ner_rules.document import Corpus, Document
from ner_rules.errors import InputError, Location, suggest
from ner_rules.formats import (
    bioc,
    brackets,
    brat,
    conll,
    documents,
    inline,
    jsonl,
    label_studio,
    pubtator,
    spacy_docbin,
    tables,
    webanno,
)
from ner_rules.formats.bulk import without_collection
from ner_rules.formats.compression import plain_name, read_whole
from ner_rules.formats.encodings import evident_encoding
from ner_rules.formats.files import decode, files_under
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
READABLE = (*_READERS, "brat", "docbin", *documents.FORMATS)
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


def read(
    path: Path,
    format: str | None = None,
    encoding: str | None = None,
    repair: str = "conlleval",
    text_column: str | None = None,
) -> Corpus:
    """Read a file of documents with their spans, or every file under a folder."""
    format = format and canonical(format)
    _check_repair(repair)
    files = list(files_under([path]))
    corpus = Corpus(name=str(path))
    if path.is_dir() and format in (None, "brat") and any(map(brat.owns, files)):
        others = [file for file in files if not brat.is_companion(file)]
        files = [file for file in others if brat.owns(file)]
        corpus.notes["files left out because they have no .ann file"] += len(others) - len(files)
    for file in files:
        corpus.absorb(_read_file(file, format, encoding, repair, text_column))
    corpus.parts = []
    return corpus


def _read_file(
    file: Path,
    format: str | None,
    encoding: str | None,
    repair: str,
    text_column: str | None = None,
    may_be_prose: bool = False,
) -> Corpus:
    if format == "brat" or (not format and brat.owns(file)):
        return brat.read(file, encoding)
    data, suffix = read_whole(file), plain_name(file).suffix
    if format == "docbin" or (not format and (suffix == ".spacy" or spacy_docbin.recognises(data))):
        format, corpus = "docbin", spacy_docbin.read(data, str(file))
    elif laid_out := document_format(data, suffix, format):
        format, corpus = laid_out, Corpus(documents.read(data, str(file), laid_out, encoding, text_column), str(file))
    elif text_column:
        found = jsonl.texts(decode(data, str(file), encoding), str(file), text_column)
        format, corpus = "jsonl", Corpus(found, str(file))
    else:
        content = decode(data, str(file), encoding)
        format = format or recognise(content, suffix)
        if may_be_prose and format == "brackets" and not re.search(r"\]\([\w -]+\)", content):
            format = "text"
        corpus = parse(content, str(file), format, repair)
    corpus.files = {str(file): format}
    return corpus


def read_texts_or_gold(path: Path, format: str | None, encoding: str | None, text_column: str | None) -> Corpus:
    """Read what may be raw text, in which brackets are common: they count as markup only beside a label."""
    if format:
        return read(path, format, encoding, text_column=text_column)
    files = list(files_under([path]))
    if any(map(brat.owns, files)):
        return read(path, None, encoding)
    corpus = Corpus(name=str(path))
    for file in files:
        corpus.absorb(_read_file(file, None, encoding, "conlleval", text_column, may_be_prose=True))
    corpus.parts = []
    return corpus


def read_both(path: Path, encoding: str | None, repair: str) -> tuple[Corpus, Corpus]:
    """Read the gold and the predictions of a conlleval-style file."""
    _check_repair(repair)
    with without_collection():
        gold, predicted = conll.read_both(decode(read_whole(path), str(path), encoding), str(path), repair)
    gold.files = {str(path): "conll"}
    return gold, predicted


def require_gold(corpus: Corpus) -> Corpus:
    if not any(document.text.strip() for document in corpus):
        reasons = "".join(f"; {what}: {count}" for what, count in corpus.notes.items())
        raise InputError(f"{corpus.name}: there are no documents in it{reasons}")
    if corpus.files and set(corpus.files.values()) <= {"text", *documents.FORMATS}:
        raise InputError(
            f"{corpus.name}: this is plain text, or a format that is not known; "
            "mark its entities as in `[Oslo](LOC) is cold`, or name the format"
        )
    return corpus


def _check_repair(repair: str) -> None:
    if repair not in conll.REPAIRS:
        raise InputError(f"unknown repair mode {repair}; {suggest(repair, conll.REPAIRS)}")

"""The table of formats: how each is recognised, read and written."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import TextIO

from ner_rules.document import Corpus, Document
from ner_rules.errors import InputError, suggest
from ner_rules.formats import office, rows
from ner_rules.formats.corpora import (
    bioc,
    brackets,
    brat,
    conll,
    docbin,
    enamex,
    jsonl,
    label_studio,
    pubtator,
    webanno,
)
from ner_rules.formats.documents import highlighted, mail, markdown, pdf, web, word
from ner_rules.formats.losses import Losses
from ner_rules.formats.rows import Cells
from ner_rules.formats.source import Source
from ner_rules.formats.tables import document_records, mentions, parquet, texts
from ner_rules.structures.gc_pause import without_collection

Writer = Callable[[Iterable[Document], TextIO, Losses], None]


@dataclass(frozen=True)
class Format:
    """A format of texts or gold, with its reader and writers. What it cannot do is None."""

    name: str
    suffixes: tuple[str, ...] = ()
    recognises: Callable[[Source], bool] | None = None  # by content alone
    read: Callable[[Source], Corpus] | None = None
    write: Writer | None = None
    write_folder: Callable[[Iterable[Document], Losses], Iterator[tuple[str, str]]] | None = None
    write_rows: Callable[[Iterable[Cells], TextIO, Losses], None] | None = None  # whose entities were replaced
    lacks: tuple[str, ...] = ()  # the `DETAILS` that its writer leaves out
    aliases: tuple[str, ...] = ()
    is_binary: bool = False
    is_annotated: bool = False  # its reader gives spans

    @property
    def extension(self) -> str:
        """The extension for a file that is written in this format."""
        return self.suffixes[0] if self.suffixes else ".txt"


_RULE_DETAILS = ("rule", "value", "captures")
_FACTS = (*_RULE_DETAILS, "name", "attributes")
_ONLY_SPANS = (*_FACTS, "id", "fields", "concept id")

# The format `records` takes its kind of file from the output's name, and is CSV by default.
RECORDS = {kind: "records" if kind == "csv" else f"records-{kind}" for kind in document_records.CONTAINERS}

# `recognise` tries the formats in this order.
_TABLE = (
    Format("pdf", (".pdf",), pdf.recognises, pdf.read, is_binary=True),
    Format("docx", (".docx",), lambda source: office.is_document(source.data), word.read, is_binary=True),
    Format(
        "xlsx",
        (".xlsx",),
        lambda source: office.is_workbook(source.data),
        texts.read_workbook,
        mentions.write_xlsx,
        write_rows=rows.write_xlsx,
        lacks=("text",),
        is_binary=True,
    ),
    Format(
        "parquet",
        (".parquet",),
        parquet.recognises,
        parquet.read,
        parquet.write_documents,
        write_rows=rows.write_parquet,
        is_binary=True,
        is_annotated=True,
    ),
    Format(
        "docbin",
        (".spacy",),
        docbin.recognises,
        docbin.read,
        docbin.write,
        lacks=(*_FACTS, "fields"),
        aliases=("spacy",),
        is_binary=True,
        is_annotated=True,
    ),
    Format(
        "brat", (), brat.recognises, brat.read, write_folder=brat.files, lacks=(*_FACTS, "fields"), is_annotated=True
    ),
    Format("bioc", (), bioc.recognises, bioc.read, is_annotated=True),
    Format(
        "jsonl",
        (".jsonl", ".ndjson", ".json"),
        jsonl.recognises,
        jsonl.read,
        jsonl.write,
        write_rows=rows.write_jsonl,
        aliases=("json", "prodigy", "doccano"),
        is_annotated=True,
    ),
    Format(
        "label-studio",
        (".json",),
        None,
        jsonl.read,
        label_studio.write,
        lacks=(*_FACTS, "concept id"),
        is_annotated=True,
    ),
    Format(
        "pubtator",
        (".pubtator",),
        pubtator.recognises,
        pubtator.read,
        pubtator.write,
        lacks=(*_FACTS, "fields"),
        is_annotated=True,
    ),
    Format("webanno", (), webanno.recognises, webanno.read, is_annotated=True),
    Format(
        "conll",
        (".conll", ".conllu", ".iob", ".iob2", ".bio"),
        conll.recognises,
        conll.read,
        conll.write,
        lacks=_ONLY_SPANS,
        aliases=("iob", "uner"),
        is_annotated=True,
    ),
    Format("enamex", (), enamex.recognises, enamex.read, is_annotated=True),
    Format(
        "html", (".html", ".htm", ".xhtml"), web.recognises, web.read_html, highlighted.write_page, lacks=_ONLY_SPANS
    ),
    Format("markdown", (".md", ".markdown"), read=markdown.read),
    Format("eml", (".eml",), read=mail.read),
    Format(
        "csv",
        (".csv",),
        None,
        texts.read_csv,
        mentions.write_csv,
        write_rows=rows.write_csv,
        lacks=("text",),
    ),
    Format(
        "tsv",
        (".tsv",),
        None,
        texts.read_tsv,
        mentions.write_tsv,
        write_rows=rows.write_tsv,
        lacks=("text",),
    ),
    Format("brackets", (), None, brackets.read, brackets.write, lacks=(*_ONLY_SPANS, "lines"), is_annotated=True),
    Format("text", (".txt",), read=lambda source: source.as_one_document(source.text, first_line=1)),
    Format("highlight", write=highlighted.write_text, lacks=_ONLY_SPANS),
    Format("counts", (".tsv",), write=mentions.write_counts, lacks=(*_ONLY_SPANS, "text")),
    *(
        Format(
            name,
            (f".{container}",),
            write=partial(document_records.write_documents, container=container),
            lacks=("rule", "captures", "concept id", "attributes"),
            is_binary=container == "xlsx",
        )
        for container, name in RECORDS.items()
    ),
    Format("replaced", write_rows=rows.write_texts),
)

FORMATS = {format.name: format for format in _TABLE}
READABLE = tuple(format.name for format in _TABLE if format.read)
WRITABLE = tuple(sorted(format.name for format in _TABLE if format.write or format.write_folder))
FOR_ROWS = tuple(sorted(format.name for format in _TABLE if format.write_rows))
ALIASES = {alias: format.name for format in _TABLE for alias in format.aliases}
SUFFIXES = {suffix: format.name for format in reversed(_TABLE) for suffix in format.suffixes}


def readable(name: str) -> Format:
    """Return the input format that the user named."""
    known = ALIASES.get(name.lower(), name.lower())
    if known not in READABLE:
        raise InputError(f"unknown format {name}; {suggest(name, [*READABLE, *ALIASES])}")
    return FORMATS["jsonl" if known == "label-studio" else known]


def recognise(source: Source) -> Format:
    """Return the format that the user named, else that which the content proves, else the extension's, else text."""
    if source.reading.format:
        return readable(source.reading.format)
    by_suffix = FORMATS[SUFFIXES.get(source.suffix, "text")]
    for format in _TABLE:
        # A binary file that is damaged is still no text, and its own reader can best say what is wrong.
        may_be = format.is_binary or not by_suffix.is_binary
        if may_be and format.recognises and format.recognises(source):
            return format
    # Brackets are too common in prose to overrule an extension.
    return FORMATS["brackets"] if by_suffix.name == "text" and brackets.recognises(source) else by_suffix


def read(source: Source, format: Format) -> Corpus:
    """Read a source in a format, and record the format in the corpus's `files`."""
    assert format.read is not None
    with without_collection():
        corpus = format.read(source)
    corpus.files = corpus.files or {source.name: format.name}
    return corpus

"""Writes documents with their entities replaced: as text, or as records that keep their ids and other fields."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import TextIO

from ner_rules.document import Document
from ner_rules.errors import excerpt, warn
from ner_rules.formats import jsonl, xlsx
from ner_rules.formats.grid import write_rows
from ner_rules.formats.losses import Losses
from ner_rules.formats.replaced import replaced, replacer
from ner_rules.formats.text_column import SAMPLE

FORMATS = ("replaced", "jsonl", "csv", "tsv", "xlsx")


def write(tagged: Iterable[Document], stream: TextIO, format: str, by: str | None, losses: Losses) -> None:
    documents = _replaced(tagged, by, losses, keeps_fields=format != "replaced")
    if format == "replaced":
        _write_texts(documents, stream, losses)
    elif format == "jsonl":
        stream.writelines(
            jsonl.dumps({"id": one.id, "text": one.text} | one.extra).decode() + "\n" for one in documents
        )
    elif format == "xlsx":
        stream.buffer.write(xlsx.to_bytes(_rows(documents, losses), losses))
    else:
        write_rows(_rows(documents, losses), stream, "," if format == "csv" else "\t")


def _replaced(tagged: Iterable[Document], by: str | None, losses: Losses, keeps_fields: bool) -> Iterator[Document]:
    replacement, has_warned = replacer(by), not keeps_fields
    for one in tagged:
        fields = jsonl.without_annotations(one.extra)
        if fields and not has_warned:
            warn(f"only the text is replaced; fields such as {excerpt(next(iter(fields)))} are copied as they are")
            has_warned = True
        yield Document(replaced(one.text, one.spans, replacement), [], one.id, fields, None, one.origin)


def _write_texts(documents: Iterable[Document], stream: TextIO, losses: Losses) -> None:
    """A blank line parts one file's text from the next."""
    previous = None
    for document in documents:
        losses.add("documents without their id and other fields", bool(document.extra))
        file, text = document.origin and document.origin.file, document.text
        stream.write("\n" * (previous not in (None, file)) + text + "\n" * (not text.endswith(("\n", "\r"))))
        previous = file


def _rows(documents: Iterator[Document], losses: Losses) -> Iterator[Sequence[object]]:
    first = list(islice(documents, SAMPLE))
    keys = list(dict.fromkeys(key for document in first for key in document.extra if key != "id"))
    yield "id", "text", *keys
    for document in chain(first, documents):
        for key in document.extra.keys() - {"id", *keys}:
            losses.add(f"documents without their field {key}")
        values = (document.extra.get("id", document.id), document.text, *map(document.extra.get, keys))
        yield [jsonl.dumps(value).decode() if isinstance(value, list | dict) else value for value in values]

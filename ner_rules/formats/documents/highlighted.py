"""Writes documents with their entities highlighted, for a terminal and as HTML."""

from collections.abc import Iterable
from typing import TextIO

from ner_rules.display import highlight, page
from ner_rules.document import Document, Span, marks_of
from ner_rules.formats.losses import Losses
from ner_rules.text.terminal_safety import printable


def write_text(documents: Iterable[Document], stream: TextIO, losses: Losses, colour: bool = False) -> None:
    """Write each document under a heading, with its entities coloured or in brackets."""
    palette = highlight.Palette() if colour else None
    for number, document in enumerate(documents, 1):
        heading = printable(f"== {name_of(document, number)}")
        if number > 1:
            stream.write("\n")
        stream.write(f"\x1b[2m{heading}\x1b[0m\n" if colour else f"{heading}\n")
        stream.write(highlight.for_terminal(document.text, marks_of(document), palette))


def write_page(documents: Iterable[Document], stream: TextIO, losses: Losses) -> None:
    """Write one HTML page on which to browse all the documents."""
    entries = ([_entry(document, number)] for number, document in enumerate(documents, 1))
    for part in page.render("Entities", (), page.Documents(entries, on_gold=False)):
        stream.write(part)


def name_of(document: Document, number: int) -> str:
    """Return the name that a document is shown under: its id, or else its file and line, or else its number."""
    return str(document.id if document.id is not None else document.origin or number)


def brief(span: Span | None) -> list[object] | None:
    """Return a span as the marks of a page hold it."""
    if span is None:
        return None
    return [span.start, span.end, span.label, *([span.rule] if span.rule else [])]


def _entry(document: Document, number: int) -> page.Entry:
    marks: list[list[object]] = [[0, None, brief(span)] for span in document.spans]
    return page.Entry(name=name_of(document, number), text=document.text, marks=marks)

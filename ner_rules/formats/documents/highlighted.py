"""Writes documents with their entities highlighted, for a terminal and as HTML."""

from collections.abc import Iterable
from html import escape
from typing import TextIO

from ner_rules.display import highlight
from ner_rules.document import Document, marks_of
from ner_rules.formats.losses import Losses
from ner_rules.text.terminal_safety import printable

_PAGE_HEAD = """<!doctype html>
<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Entities</title>
<style>
:root { color-scheme: light dark; font-family: system-ui, sans-serif }
body { max-width: 52rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: anywhere }
h2 { margin-top: 2em; font-size: .9em; opacity: .65 }
</style>
"""


def write_text(documents: Iterable[Document], stream: TextIO, losses: Losses, colour: bool = False) -> None:
    """Write each document under a heading, with its entities coloured or in brackets."""
    for number, document in enumerate(documents):
        heading = printable(f"== {_heading(document)}")
        if number:
            stream.write("\n")
        stream.write(f"\x1b[2m{heading}\x1b[0m\n" if colour else f"{heading}\n")
        stream.write(highlight.for_terminal(document.text, marks_of(document), colour))


def write_page(documents: Iterable[Document], stream: TextIO, losses: Losses) -> None:
    """Write one HTML page of all the documents."""
    stream.write(_PAGE_HEAD)
    for document in documents:
        stream.write(f"<h2>{escape(_heading(document))}</h2>\n{highlight.as_html(document.text, marks_of(document))}\n")


def _heading(document: Document) -> str:
    return str(document.origin if document.id is None else document.id)

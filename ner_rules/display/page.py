"""Draws a report, or documents to browse, as one HTML page that needs no other file and no network."""

import base64
import hashlib
import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from html import escape
from pathlib import Path
from typing import TypedDict

from ner_rules.display import html
from ner_rules.display.layout import Block, Heading

ASSETS = Path(__file__).parent / "assets"


class Entry(TypedDict):
    """A document as documents.js takes it.

    A mark is the number of an error class, a gold span and a predicted span. A span is None, or its start, end and
    label, and then its rule if it has any.
    """

    name: str
    text: str
    marks: list[list[object]]


@dataclass(frozen=True)
class Documents:
    """The documents that a page lets its reader browse.

    Attributes:
        entries: for each document, its entry under each system.
        systems: the names of the systems, if the reader is to choose among them.
        on_gold: whether the marks have gold spans and error classes.
    """

    entries: Iterable[Sequence[Entry]]
    systems: Sequence[str] = ()
    on_gold: bool = True


def render(title: str, blocks: Iterable[Block], documents: Documents | None = None) -> Iterator[str]:
    """Yield an HTML page in parts, so that its documents need not all be in memory."""
    style = _asset("report.css")
    script = _asset("documents.js") + _asset("page.js")
    yield (
        '<!doctype html>\n<html lang="en"><head><meta charset="utf-8">\n'
        '<meta http-equiv="Content-Security-Policy" '
        f"content=\"default-src 'none'; style-src 'unsafe-inline'; script-src {digest(script)}\">\n"
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>{escape(title)}</title><style>{style}</style></head>\n"
        f"<body><main><h1>{escape(title)}</h1>\n"
    )
    shown = list(blocks)
    if shown and documents:
        shown.append(Heading("Documents"))
    yield from _with_contents(shown)
    if documents:
        yield from _browser(documents)
        yield f"<script>{script}</script>\n"
    yield "</main></body></html>\n"


def digest(script: str) -> str:
    """Return the hash by which a content security policy allows this script to run."""
    return f"'sha256-{base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()}'"


def _asset(name: str) -> str:
    return (ASSETS / name).read_text(encoding="utf-8")


def _with_contents(blocks: Iterable[Block]) -> list[str]:
    """Return the blocks as HTML, after a link to each of their headings."""
    links: list[str] = []
    parts = []
    for block in blocks:
        if isinstance(block, Heading):
            target, text = f"section-{len(links) + 1}", escape(block.text)
            links.append(f'<li><a href="#{target}">{text}</a></li>')
            parts.append(f'<h2 id="{target}">{text}</h2>\n')
        else:
            parts.append(html.render([block]) + "\n")
    if not links:
        return parts
    return [f'<nav class="contents" aria-label="Contents"><ul>{"".join(links)}</ul></nav>\n', *parts]


def _browser(documents: Documents) -> Iterator[str]:
    """Yield the browser's place and the data that page.js reads. Each text is given once, however many the systems."""
    yield '<section id="documents"><noscript>Showing the documents needs JavaScript.</noscript></section>\n'
    yield '<script id="data" type="application/json">'
    yield f'{{"systems":{_json(list(documents.systems))},"onGold":{_json(documents.on_gold)},"documents":['
    separator = "\n"
    for entries in documents.entries:
        marks = [entry["marks"] for entry in entries]
        yield separator + _json({"name": entries[0]["name"], "text": entries[0]["text"], "marksBySystem": marks})
        separator = ",\n"
    yield "]}</script>\n"


def _json(value: object) -> str:
    """Return JSON that cannot end the script element that holds it."""
    return json.dumps(value, separators=(",", ":")).replace("<", "\\u003c")

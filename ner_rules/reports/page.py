"""Draws a report as one HTML page that needs no other file and no network."""

import base64
import hashlib
import json
from collections.abc import Iterable
from html import escape
from itertools import groupby
from pathlib import Path
from typing import Any

from ner_rules.display import html
from ner_rules.display.layout import Block
from ner_rules.document import Span
from ner_rules.evaluation.mistakes import CLASSES, Outcome

ASSETS = Path(__file__).parent / "assets"


def render(title: str, blocks: Iterable[Block], outcomes: Iterable[Outcome] | None = None) -> str:
    """Return a whole HTML page. With `outcomes`, it ends in a browser of the documents that they are in."""
    style = (ASSETS / "report.css").read_text(encoding="utf-8")
    script = (ASSETS / "documents.js").read_text(encoding="utf-8") + (
        'new DocumentBrowser(document.getElementById("documents"))'
        '.show(JSON.parse(document.getElementById("data").textContent));'
    )
    browser = ""
    if outcomes is not None:
        data = json.dumps(marked_documents(outcomes), separators=(",", ":")).replace("<", "\\u003c")
        browser = (
            '<h2>Documents</h2><section id="documents"><noscript>Showing them needs JavaScript.</noscript></section>\n'
            f'<script id="data" type="application/json">{data}</script>\n<script>{script}</script>\n'
        )
    return (
        '<!doctype html>\n<html lang="en"><head><meta charset="utf-8">\n'
        '<meta http-equiv="Content-Security-Policy" '
        f"content=\"default-src 'none'; style-src 'unsafe-inline'; script-src {digest(script)}\">\n"
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>{escape(title)}</title><style>{style}</style></head>\n"
        f"<body><main><h1>{escape(title)}</h1>\n{html.render(blocks)}\n{browser}</main></body></html>\n"
    )


def digest(script: str) -> str:
    """Return the hash by which a content security policy allows this script to run."""
    return f"'sha256-{base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()}'"


def marked_documents(outcomes: Iterable[Outcome]) -> list[dict[str, Any]]:
    """Return the data that documents.js shows. A mark is an error class, a gold span and a predicted span."""

    def brief(span: Span | None) -> list[object] | None:
        return [span.start, span.end, span.label, *([span.rule] if span.rule else [])] if span else None

    documents: list[dict[str, Any]] = []
    for _, group in groupby(outcomes, lambda outcome: id(outcome.document)):
        members = list(group)
        document = members[0].document
        marks = [[CLASSES.index(outcome.kind), brief(outcome.gold), brief(outcome.predicted)] for outcome in members]
        name = document.id if document.id is not None else document.origin or len(documents) + 1
        documents.append({"name": str(name), "text": document.text, "marks": marks})
    return documents

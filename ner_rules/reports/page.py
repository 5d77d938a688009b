"""Draws a report as one HTML page that needs no other file and no network."""

import base64
import hashlib
import json
from collections.abc import Iterable
from html import escape
from itertools import groupby
from pathlib import Path
from typing import Any

from ner_rules.document import Span
from ner_rules.evaluation.mistakes import CLASSES, Outcome
from ner_rules.reports import charts
from ner_rules.reports.layout import Block, Bullets, Chart, Heading, Table

ASSETS = Path(__file__).parent / "assets"


def render(title: str, blocks: Iterable[Block], outcomes: Iterable[Outcome] | None = None) -> str:
    """With outcomes, the page ends in the documents that they are in."""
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
        f"<body><main><h1>{escape(title)}</h1>\n{fragment(blocks)}\n{browser}</main></body></html>\n"
    )


def digest(script: str) -> str:
    """Name the one script that a content security policy lets run."""
    return f"'sha256-{base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()}'"


def marked_documents(outcomes: Iterable[Outcome]) -> list[dict[str, Any]]:
    """What documents.js shows. A mark is its class, its gold span and its predicted span."""

    def brief(span: Span | None) -> list[object] | None:
        return [span.start, span.end, span.label, *([span.rule] if span.rule else [])] if span else None

    documents: list[dict[str, Any]] = []
    for _, group in groupby(outcomes, lambda outcome: id(outcome.document)):
        members = list(group)
        document = members[0].document
        marks = [[CLASSES.index(one.kind), brief(one.gold), brief(one.predicted)] for one in members]
        name = document.id if document.id is not None else document.origin or len(documents) + 1
        documents.append({"name": str(name), "text": document.text, "marks": marks})
    return documents


def fragment(blocks: Iterable[Block]) -> str:
    return "\n".join(map(_block, filter(None, blocks)))


def _block(block: Block) -> str:
    if isinstance(block, Heading):
        return f"<h2>{escape(block.text)}</h2>"
    if isinstance(block, Bullets):
        items = "".join(f"<li>{escape(item)}</li>" for item in block.items)
        return f"<h3>{escape(block.title)}</h3><ul>{items}</ul>" + f"<pre>{escape(block.code)}</pre>" * bool(block.code)
    if isinstance(block, Chart):
        return charts.draw(block)
    return _table(block) if isinstance(block, Table) else "<p>" + escape(block).replace("\n", "<br>") + "</p>"


def _table(table: Table) -> str:
    largest = max((int(cell) for row in table.rows for cell in row[1:] if cell.isdecimal()), default=1)

    def cell(text: str, index: int, tag: str) -> str:
        shaded = table.is_matrix and tag == "td" and text.isdecimal()
        shade = f' style="--share:{(int(text) / largest) ** 0.5:.2f}"' if shaded else ""
        return f"<{tag}{' class=text' * table.columns[index].is_text}{shade}>{escape(text)}</{tag}>"

    def lines(rows: Iterable[list[str]], tag: str = "td") -> str:
        cells = ("".join(cell(text, index, tag if index else "th") for index, text in enumerate(row)) for row in rows)
        return "".join(f"<tr>{line}</tr>\n" for line in cells)

    groups = [(name, len(list(members))) for name, members in groupby(column.group for column in table.columns)]
    above = "".join(f'<th class="{"group" * bool(name)}" colspan="{size}">{escape(name)}</th>' for name, size in groups)
    head = f"<tr>{above}</tr>" * any(name for name, _ in groups) + lines([[c.title for c in table.columns]], "th")
    return (
        f'<div class="scrolls" tabindex="0"><table{" class=matrix" * table.is_matrix}><thead>{head}</thead>'
        f"<tbody>{lines(table.rows)}</tbody><tfoot>{lines(table.totals)}</tfoot></table></div>"
    )

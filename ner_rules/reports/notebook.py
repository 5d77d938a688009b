"""Documents and reports as a notebook shows them, and as data frames."""

from collections.abc import Iterable, Sequence
from typing import Any

from ner_rules.document import Document
from ner_rules.errors import require
from ner_rules.evaluation.comparison import Comparison
from ner_rules.evaluation.report import Report
from ner_rules.formats.documents.highlight import as_html
from ner_rules.reports import comparison, page, scores
from ner_rules.reports.layout import Block, Chart

_MOST_DOCUMENTS, _MOST_CHARACTERS = 20, 20_000
_SPAN_FIELDS = ("start", "end", "label", "text", "rule", "kb_id", "kb_name", "value", "page")


def documents_html(documents: Sequence[Document]) -> str:
    rest = len(documents) - _MOST_DOCUMENTS
    shown = (as_html(_beginning(document)) for document in documents[:_MOST_DOCUMENTS])
    return "<hr>".join(shown) + (f"<p>and {rest:,} more</p>" if rest > 0 else "")


def _beginning(document: Document) -> Document:
    text = document.text[:_MOST_CHARACTERS] + "…" * (len(document.text) > _MOST_CHARACTERS)
    return Document(text, [span for span in document.spans if span.end <= _MOST_CHARACTERS])


def report_html(report: Report | Comparison) -> str:
    """Charts are left out, since they need the page's own styles."""
    blocks: list[Block] = scores.describe(report) if isinstance(report, Report) else comparison.describe(report, 5)
    return page.fragment(block for block in blocks if not isinstance(block, Chart))


def documents_frame(documents: Iterable[Document]) -> Any:
    rows = [
        (
            one.id,
            span.start,
            span.end,
            span.label,
            one.text[span.start : span.end],
            *(getattr(span, name) for name in _SPAN_FIELDS[4:]),
        )
        for one in documents
        for span in one.spans
    ]
    return require("pandas", "pandas").DataFrame(rows, columns=["id", *_SPAN_FIELDS])


def report_frame(report: Report | Comparison) -> Any:
    pandas = require("pandas", "pandas")
    if isinstance(report, Comparison):
        frames = {name: report_frame(own) for name, own in report.reports.items()}
        return pandas.concat(frames, names=["system"]).reset_index("system").reset_index(drop=True)
    header, *rows = scores.spreadsheet(report)
    frame = pandas.DataFrame([[None if cell == "" else cell for cell in row] for row in rows], columns=header)
    return frame.fillna({"label": "micro"}).dropna(axis="columns", how="all")

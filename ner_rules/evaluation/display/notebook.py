"""Turns the layout of a report into what a notebook shows: HTML, or a data frame."""

from collections.abc import Iterable, Sequence
from typing import Any

from ner_rules.display import html
from ner_rules.display.layout import Block, Chart
from ner_rules.errors import require


def as_html(blocks: Iterable[Block]) -> str:
    """Return the blocks as HTML. Charts are left out, since they need the styles of the full page."""
    return html.render(block for block in blocks if not isinstance(block, Chart))


def as_frame(spreadsheet: Iterable[Sequence[object]]) -> Any:
    """Return a header and its rows of scores as a pandas DataFrame, without the columns that are empty."""
    header, *rows = spreadsheet
    cells = [[None if cell == "" else cell for cell in row] for row in rows]
    frame = require("pandas", "pandas").DataFrame(cells, columns=header)
    return frame.fillna({"label": "micro"}).dropna(axis="columns", how="all")

"""Draws tables and sentences for a terminal or a plain file."""

import io
import shutil
import textwrap
from collections.abc import Iterable

from rich import box
from rich.console import Console
from rich.table import Table as RichTable
from rich.text import Text

from ner_rules.display.layout import Block, Bullets, Heading, More, Table
from ner_rules.text.terminal_safety import printable


def render(blocks: Iterable[Block], colour: bool) -> str:
    width = min(shutil.get_terminal_size((100, 0)).columns, 100)
    parts = []
    for block in blocks:
        if isinstance(block, Heading):
            parts.append(f"\x1b[1m{printable(block.text)}\x1b[0m" if colour else printable(block.text))
        elif isinstance(block, Table):
            parts.append(_with_details(block, colour))
        elif isinstance(block, Bullets):
            items = [_paragraphs(f"  - {item}", width, "    ") for item in block.items]
            if block.code:
                items.append(f"      {printable(block.code)}")
            parts.append("\n".join([printable(block.title), *items]))
        elif isinstance(block, More):
            parts.append(_paragraphs(block.with_hint, width))
        elif block and isinstance(block, str):
            parts.append(_paragraphs(block, width))
    return "\n\n".join(parts) + "\n"


def _paragraphs(text: str, width: int, indent: str = "") -> str:
    lines = printable(text).split("\n")
    return "\n".join(
        textwrap.fill(line, width, subsequent_indent=indent, break_long_words=False, break_on_hyphens=False)
        for line in lines
    )


def _with_details(table: Table, colour: bool) -> str:
    """Draw a table with each row's detail cells on a line below the row. Detail columns must come last."""
    main = sum(not column.is_detail for column in table.columns)
    if main == len(table.columns) or not table.rows:
        return _table(table, colour)
    lines = _table(Table(table.columns[:main], [row[:main] for row in table.rows]), colour).split("\n")
    drawn, body = lines[: -len(table.rows)], lines[-len(table.rows) :]
    for line, row in zip(body, table.rows, strict=True):
        detail = printable("  ".join(filter(None, row[main:])))
        drawn.append(line)
        if detail:
            drawn.append(" " * 9 + (f"\x1b[2m{detail}\x1b[0m" if colour else detail))
    return "\n".join(drawn)


def _table(table: Table, colour: bool) -> str:
    drawn = RichTable(box=box.HORIZONTALS, show_edge=False, pad_edge=False, padding=(0, 0, 0, 1))
    for index, column in enumerate(table.columns):
        opens_group = column.group and (index == 0 or table.columns[index - 1].group != column.group)
        heading = f"{column.group}\n{column.title}" if opens_group else column.title
        drawn.add_column(Text(printable(heading)), justify="left" if column.is_text else "right", no_wrap=True)
    for rows in (table.rows, table.totals):
        for row in rows:
            drawn.add_row(*(Text(printable(cell).replace("\n", " ")) for cell in row))
        drawn.add_section()
    # Wide enough for any table: a figure cut short would be a wrong figure.
    output = io.StringIO()
    console = Console(file=output, width=100_000, force_terminal=colour, color_system="standard" if colour else None)
    console.print(drawn)
    return "\n".join(line.rstrip() for line in output.getvalue().rstrip().split("\n"))

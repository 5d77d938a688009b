"""Draws a report's blocks as HTML, with users' text escaped."""

from collections.abc import Iterable
from html import escape
from itertools import groupby

from ner_rules.display import charts
from ner_rules.display.layout import Block, Bullets, Chart, Heading, More, Table


def render(blocks: Iterable[Block]) -> str:
    return "\n".join(map(_block, filter(None, blocks)))


def _block(block: Block) -> str:
    if isinstance(block, Heading):
        return f"<h2>{escape(block.text)}</h2>"
    if isinstance(block, Bullets):
        items = "".join(f"<li>{escape(item)}</li>" for item in block.items)
        code = f"<pre>{escape(block.code)}</pre>" if block.code else ""
        return f"<h3>{escape(block.title)}</h3><ul>{items}</ul>{code}"
    if isinstance(block, Chart):
        return charts.draw(block)
    if isinstance(block, More):
        return _block(block.with_hint)
    return _table(block) if isinstance(block, Table) else "<p>" + escape(block).replace("\n", "<br>") + "</p>"


def _table(table: Table) -> str:
    largest = max((int(cell) for row in table.rows for cell in row[1:] if cell.isdecimal()), default=1)

    def cell(text: str, index: int, tag: str) -> str:
        shaded = table.is_matrix and tag == "td" and text.isdecimal()
        shade = f' style="--share:{(int(text) / largest) ** 0.5:.2f}"' if shaded else ""
        alignment = " class=text" if table.columns[index].is_text else ""
        return f"<{tag}{alignment}{shade}>{escape(text)}</{tag}>"

    def lines(rows: Iterable[list[str]], tag: str = "td") -> str:
        cells = ("".join(cell(text, index, tag if index else "th") for index, text in enumerate(row)) for row in rows)
        return "".join(f"<tr>{line}</tr>\n" for line in cells)

    groups = [(name, len(list(members))) for name, members in groupby(column.group for column in table.columns)]
    head = lines([[column.title for column in table.columns]], "th")
    if any(name for name, _ in groups):
        above = "".join(
            f'<th class="{"group" if name else ""}" colspan="{size}">{escape(name)}</th>' for name, size in groups
        )
        head = f"<tr>{above}</tr>{head}"
    matrix = " class=matrix" if table.is_matrix else ""
    return (
        f'<div class="scrolls" tabindex="0"><table{matrix}><thead>{head}</thead>'
        f"<tbody>{lines(table.rows)}</tbody><tfoot>{lines(table.totals)}</tfoot></table></div>"
    )

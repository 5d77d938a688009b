"""Draws a report in GitHub's Markdown."""

import re
from collections.abc import Iterable

from ner_rules.display.layout import Block, Bullets, Heading, More, Table
from ner_rules.text.folding import one_line
from ner_rules.text.terminal_safety import printable


def render(blocks: Iterable[Block]) -> str:
    parts = []
    for block in blocks:
        if isinstance(block, Heading):
            parts.append(f"### {_text(block.text)}")
        elif isinstance(block, Table):
            parts.append(_table(block))
        elif isinstance(block, Bullets):
            parts += [f"**{_text(block.title)}**", "\n".join(f"- {_text(item)}" for item in block.items)]
            if block.code:
                fence = "`" * max(3, block.code.count("`") + 1)
                parts.append(f"{fence}\n{printable(block.code)}\n{fence}")
        elif isinstance(block, More):
            parts.append(_text(block.with_hint))
        elif block and isinstance(block, str):
            parts.append("\\\n".join(map(_text, block.split("\n"))))
    return "\n\n".join(parts) + "\n"


def _text(text: str) -> str:
    """Escape markup, and break the @name and #12 that a pull request would turn into a notice or a link."""
    text = printable(one_line(text)).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    text = re.sub(r"[\\`*\[\]|~$]|(?<!\w)_|_(?!\w)|^[-+=#]", r"\\\g<0>", text)
    return re.sub(r"[@#](?=\w)", "\\g<0>&#8203;", text)


def _table(table: Table) -> str:
    heads = [_text(f"{column.group} {column.title}") for column in table.columns]
    rule = ["---" if column.is_text else "--:" for column in table.columns]
    totals = [[f"**{_text(row[0])}**", *map(_text, row[1:])] for row in table.totals]
    body = [list(map(_text, row)) for row in table.rows]
    return "\n".join(f"| {' | '.join(row)} |" for row in [heads, rule, *body, *totals])

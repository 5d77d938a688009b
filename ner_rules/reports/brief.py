"""Users' texts and paths, cut to fit a table."""

import re

from ner_rules.document import Span
from ner_rules.formats.tables.mentions import context
from ner_rules.text.folding import one_line


def shorten(text: str, width: int = 40) -> str:
    text = one_line(text[: 10 * width])
    return text if len(text) <= width else text[: width - 1] + "…"


def mention(span: Span | None) -> str:
    return f"{shorten(span.text)} ({span.label})" if span else ""


def in_context(text: str, start: int, end: int, width: int = 28) -> str:
    left, right = context(text, start, end, width)
    return f"{left}[{shorten(text[start:end], 60)}]{right}".strip()


def place(where: object, parts: int = 1) -> str:
    """Keep only the last parts of a path."""
    return "/".join(re.split(r"[/\\]", str(where))[-parts:])

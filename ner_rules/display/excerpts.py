"""Cuts users' texts and paths to fit a table."""

import re

from ner_rules.text.folding import one_line


def shorten(text: str, width: int = 40) -> str:
    """Return the text on one line, cut to `width` characters with an ellipsis."""
    text = one_line(text[: 10 * width])
    return text if len(text) <= width else text[: width - 1] + "…"


def context(text: str, start: int, end: int, width: int = 40) -> tuple[str, str]:
    """Return the whole words within `width` characters before and after a span, each side on one line."""
    left, right = text[max(0, start - width) : start], text[end : end + width]
    if start > width and not text[start - width - 1].isspace():
        left = left.partition(" ")[2] or left
    if not text[end + width : end + width + 1].isspace() and end + width < len(text):
        right = right.rpartition(" ")[0] or right
    return one_line(left + "|")[:-1], one_line("|" + right)[1:]


def in_context(text: str, start: int, end: int, width: int = 28) -> str:
    """Return a span in brackets, with up to `width` characters of context on each side."""
    left, right = context(text, start, end, width)
    return f"{left}[{shorten(text[start:end], 60)}]{right}".strip()


def place(where: object, parts: int = 1) -> str:
    """Return a file or location with only the last `parts` parts of its path."""
    return "/".join(re.split(r"[/\\]", str(where))[-parts:])

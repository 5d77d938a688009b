"""Notices where YAML takes the end of a phrase or pattern for a comment, as in `Formula #1`."""

import re
from typing import Any

from ner_rules.errors import Location, excerpt, warn

# A deliberate comment has two spaces before its # and a space after it. Any other is doubtful.
_DOUBTFUL = re.compile(r"[ \t]#.*|[ \t]+#\S.*")


def warn_if_cut(event: Any, lines: list[str], file: str) -> None:
    """Warn if an unquoted scalar, given as PyYAML's event, is followed by a comment that may be meant as its end."""
    end = event.end_mark
    if event.style or not event.value or end.line >= len(lines):
        return
    if comment := _DOUBTFUL.match(lines[end.line], end.column):
        warn(
            f"YAML takes {excerpt(comment[0].strip())} for a comment, which leaves "
            f"{excerpt(event.value)}; put the whole in single quotes, or write a comment with two spaces before `# `",
            Location(file, end.line + 1),
        )

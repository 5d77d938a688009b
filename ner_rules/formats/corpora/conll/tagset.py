"""What the lines, fields and tags of a CoNLL file mean."""

import re
from dataclasses import dataclass

# From END up, a tag closes its span.
OUTSIDE, BEGIN, INSIDE, END, SINGLE = range(5)
SENTENCE, DOCUMENT = 1, 2  # what a row may open
DOCUMENT_START = "-DOCSTART-"

_PREFIXES = {"B": BEGIN, "I": INSIDE, "E": END, "L": END, "S": SINGLE, "U": SINGLE}
_COMMENT = re.compile(r"#(\s*(newdoc|newpar)\b|\s*[\w.]+ ?= |\s*[\w.]+ =$)")


@dataclass(frozen=True)
class TagLayout:
    """The columns of a CoNLL file, counted from 0: that of the token, and all that hold entity tags."""

    token: int
    tags: tuple[int, ...]
    width: int
    has_header: bool = False


def split_tag(tag: str) -> tuple[int, str] | None:
    """Return the tag's prefix and label, or None if it is no tag."""
    if tag == "O":
        return OUTSIDE, ""
    prefix, _, label = tag.partition("-")
    if prefix not in _PREFIXES or not label:
        return None
    return (OUTSIDE, "") if label == "O" else (_PREFIXES[prefix], label)


def split_fields(line: str) -> list[str]:
    """Split a line at tabs if it has any between its fields, and otherwise at spaces."""
    line = line.strip(" \t")
    return [field for field in (field.strip(" ") for field in line.split("\t" if "\t" in line else " ")) if field]


def is_metadata(line: str) -> bool:
    """Is this a CoNLL-U comment, such as `# sent_id = 1`, and not a token that starts with #?"""
    return _COMMENT.match(line) is not None

"""What a tag means, and which columns of a CoNLL file hold its tokens and its tags."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise

from ner_rules.errors import InputError

# From END up, a tag closes its span.
OUTSIDE, BEGIN, INSIDE, END, SINGLE = range(5)
SENTENCE, DOCUMENT = 1, 2  # what a row may open
DOCUMENT_START = "-DOCSTART-"

_PREFIXES = {"B": BEGIN, "I": INSIDE, "E": END, "L": END, "S": SINGLE, "U": SINGLE}
_COMMENT = re.compile(r"#(\s*(newdoc|newpar)\b|\s*[\w.]+ ?= |\s*[\w.]+ =$)")
_CHUNK_LABELS = {"NP", "VP", "PP", "ADJP", "ADVP", "SBAR", "PRT", "CONJP", "INTJ", "LST", "UCP"}
_SAMPLE = 50_000  # characters


@dataclass(frozen=True)
class Layout:
    """Columns count from 0. `tags` are all that hold entity tags, and the last is the gold."""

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
    """Tabs separate the fields of a line that has any between them; otherwise spaces do."""
    line = line.strip(" \t")
    return [field for field in (field.strip(" ") for field in line.split("\t" if "\t" in line else " ")) if field]


def is_metadata(line: str) -> bool:
    return _COMMENT.match(line) is not None


def _sample(content: str) -> list[list[str]]:
    lines = re.split("\r\n?|\n", content[:_SAMPLE])[: -1 if len(content) > _SAMPLE else None]
    rows = [split_fields(line) for line in lines if line.strip() and not line.startswith(("#", DOCUMENT_START))]
    return [row for row in rows if row]


def _tag_share(rows: list[list[str]], column: int) -> float:
    return sum(column < len(row) and split_tag(row[column]) is not None for row in rows) / len(rows)


def looks_tagged(content: str) -> bool:
    rows = _sample(content)
    widest = min(max(map(len, rows), default=0), 30)
    return any(_tag_share(rows, column) > 0.5 for column in range(1, widest)) or (
        widest > 1 and _tag_share(rows, 0) > 0.9
    )


def find_layout(content: str, name: str) -> Layout:
    rows = _sample(content) or [split_fields(line) for line in content.splitlines() if split_fields(line)][:99]
    if not rows:
        return Layout(0, (1,), 2)
    width = Counter(map(len, rows)).most_common(1)[0][0]
    tags = [column for column in range(width) if _tag_share(rows, column) > 0.5]
    if len(tags) == width:  # tokens that all look like tags
        del tags[0]
    if width < 2:
        raise InputError(f"{name}: each line has one column; CoNLL has a token and its tag, such as `Paris B-LOC`")
    # With no column of tags, the last one is read as such, and its first fault reported with its line.
    tags = tags or [width - 1]
    entities = [column for column in tags if not _holds_chunks(rows, column)] or tags
    free = [column for column in range(width) if column not in tags]
    token = next((column for column in free if not _is_bookkeeping(rows, column)), free[0])
    heading = rows[0][entities[-1]] if len(rows[0]) > entities[-1] else ""
    has_header = re.fullmatch(r"(?i)(gold|pred\w*|(ner?|entity|bio|iob2?)?[ _-]?(tag|label)?s?)", heading or "-")
    return Layout(token, tuple(entities), width, has_header is not None)


def _holds_chunks(rows: list[list[str]], column: int) -> bool:
    labels = {row[column][2:] for row in rows if column < len(row)} - {""}
    return "NP" in labels and labels <= _CHUNK_LABELS


def _is_bookkeeping(rows: list[list[str]], column: int) -> bool:
    """Is this a column of numbers, or of the name of the sentence or document?"""
    cells = [row[column] for row in rows if column < len(row)]
    numbers = sum(re.fullmatch(r"\d+([-.]\d+)?", cell) is not None for cell in cells)
    repeats = sum(first == second for first, second in pairwise(cells))
    return numbers > 0.9 * len(cells) or (len(cells) > 3 and repeats > 0.6 * len(cells))

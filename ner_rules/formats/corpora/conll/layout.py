"""Whether a file is CoNLL, and which of its columns hold the tokens and the tags."""

import re
from collections import Counter
from itertools import pairwise

from ner_rules.errors import InputError
from ner_rules.files.lines import split_lines
from ner_rules.formats.corpora.conll.tagset import DOCUMENT_START, TagLayout, is_metadata, split_fields, split_tag
from ner_rules.formats.source import Source

_CHUNK_LABELS = {"NP", "VP", "PP", "ADJP", "ADVP", "SBAR", "PRT", "CONJP", "INTJ", "LST", "UCP"}
_SAMPLE = 50_000  # characters
_WIDEST = 30  # columns
_SURE_TAG = re.compile(r"O|[BIELSU]-[^\W\d].*")  # unlike the road I-95
_TAG_HEADING = re.compile(r"(?i)gold|pred\w*|(ner?|entity|bio|iob2?)[ _-]?(tag|label)?s?|(tag|label)s?")


def _lines(content: str) -> list[str]:
    """Return the first lines that should be rows."""
    lines = split_lines(content[:_SAMPLE])
    if len(content) > _SAMPLE:
        lines.pop()  # it may be cut off
    return [line for line in lines if line.strip() and not line.startswith(("#", DOCUMENT_START))]


def _sample(content: str) -> list[list[str]]:
    return list(map(split_fields, _lines(content)))


def _tag_share(rows: list[list[str]], column: int) -> float:
    """Return the share of rows that have a valid tag in this column."""
    return sum(column < len(row) and split_tag(row[column]) is not None for row in rows) / len(rows)


def is_tagged(source: Source) -> bool:
    """Has the sample a constant layout, and a column of nothing but tags, with `O` among them?"""
    lines = _lines(source.sample)
    rows = list(map(split_fields, lines))
    if rows and any(map(_TAG_HEADING.fullmatch, rows[0])) and len(rows[0]) < _WIDEST:
        del rows[0], lines[0]
    rows = [row for row, line in zip(rows, lines, strict=True) if not _is_blank_token(row, line)]
    width = Counter(map(len, rows)).most_common(1)[0][0] if rows else 0
    if not 1 < width <= _WIDEST:
        return False
    # Tabs show the layout even where a line has further columns, but tokens seldom hold a space.
    has_tabs = all("\t" in line for line in lines)
    if has_tabs and 2 * sum(" " in "".join(row) for row in rows) > len(rows):
        return False
    even = rows if has_tabs else [row for row in rows if len(row) == width]
    # Lines of prose may happen to be equally long, so without tabs, a short file must end each in its tag.
    is_long = source.sample.startswith(DOCUMENT_START) or len(rows) >= 10
    places = range(width) if has_tabs or is_long or source.is_gold else [width - 1]
    columns = [[row[at] for row in even if at < len(row) and split_tag(row[at])] for at in places]

    def is_convincing(tags: list[str]) -> bool:
        """A few rows of nothing but `O` may be blood groups."""
        sure = set(filter(_SURE_TAG.fullmatch, tags))
        return bool(sure) if source.is_gold else "O" in sure and (is_long or len(sure) > 1)

    fitting = max(map(len, filter(is_convincing, columns)), default=0)
    return source.is_proved("conll", fitting, len(rows) - fitting)


def _is_blank_token(row: list[str], line: str) -> bool:
    """Is this the row of a token that is white space, so that only its tag is left?"""
    return len(row) == 1 and line[0].isspace() and split_tag(row[0]) is not None


def find_layout(content: str, name: str) -> TagLayout:
    """Guess the columns of the tokens and the entity tags from the file's first rows."""
    rows = _sample(content) or [split_fields(line) for line in content.splitlines() if split_fields(line)][:99]
    if not rows:
        return TagLayout(0, (1,), 2)
    width = Counter(map(len, rows)).most_common(1)[0][0]
    tags = [column for column in range(width) if _tag_share(rows, column) > 0.5]
    if len(tags) == width:  # tokens that all look like tags
        del tags[0]
    if width < 2:
        raise InputError("each line has one column; CoNLL has a token and its tag, such as `Paris B-LOC`", name)
    # With no column of tags, the last one is read as such, and its first fault reported with its line.
    tags = tags or [width - 1]
    entities = [column for column in tags if not _holds_chunks(rows, column)] or tags
    free = [column for column in range(width) if column not in tags]
    token = next((column for column in free if not _is_bookkeeping(rows, column)), free[0])
    heading = rows[0][entities[-1]] if len(rows[0]) > entities[-1] else ""
    return TagLayout(token, tuple(entities), width, _TAG_HEADING.fullmatch(heading) is not None)


def entity_column(content: str, layout: TagLayout, name: str, asked: str | None) -> int:
    """Return the column of tags to read: the user's choice, else that whose spans cover the others', else the last."""
    if asked:
        if (
            not re.fullmatch("[0-9]{1,3}", asked)
            or not 0 < int(asked) <= layout.width
            or int(asked) - 1 == layout.token
        ):
            known = " or ".join(str(column + 1) for column in layout.tags)
            raise InputError(f"column {asked} holds no tags; choose {known}", name)
        return int(asked) - 1
    if len(layout.tags) == 1:
        return layout.tags[0]
    lines = (line for line in split_lines(content) if not is_metadata(line))
    rows = [row for row in map(split_fields, lines) if len(row) > layout.tags[-1]]
    inside = {at: {number for number, row in enumerate(rows) if row[at][1:2] == "-"} for at in layout.tags}
    anywhere = set().union(*inside.values())
    return next((at for at in reversed(layout.tags) if inside[at] == anywhere), layout.tags[-1])


def _holds_chunks(rows: list[list[str]], column: int) -> bool:
    """Does this column hold syntactic chunks, such as B-NP, and not entities?"""
    labels = {row[column][2:] for row in rows if column < len(row)} - {""}
    return "NP" in labels and labels <= _CHUNK_LABELS


def _is_bookkeeping(rows: list[list[str]], column: int) -> bool:
    """Is this a column of numbers, or of the name of the sentence or document?"""
    cells = [row[column] for row in rows if column < len(row)]
    numbers = sum(re.fullmatch(r"\d+([-.]\d+)?", cell) is not None for cell in cells)
    repeats = sum(first == second for first, second in pairwise(cells))
    return numbers > 0.9 * len(cells) or (len(cells) > 3 and repeats > 0.6 * len(cells))

"""Tables as text, with tabs, commas, semicolons or bars between the cells."""

import csv
import io
import re
from collections import Counter
from collections.abc import Collection, Iterator
from itertools import pairwise

from ner_rules.errors import InputError, Location
from ner_rules.files.lines import split_lines
from ner_rules.formats.tables.grid import TITLE_ROWS, Row, unguarded
from ner_rules.formats.tables.headings import is_known, plain

DELIMITERS = {"\t": "tabs", ",": "commas", ";": "semicolons", "|": "bars"}
_GUARD = re.compile(r"'(?<!\w')[-=+@]")  # at the start of a cell, so not that of 5'-AMP
_SAMPLE = 50_000  # characters


def evident_delimiter(text: str, wanted: Collection[str]) -> str | None:
    """Return the delimiter that Excel's `sep=` line or a header shows. `wanted` has headings that the user named."""
    lines = _first_lines(text)
    if lines and _is_hint(lines[0]):
        return lines[0][-1]
    for line in lines[:TITLE_ROWS]:
        for delimiter in DELIMITERS:
            cells = line.replace('"', "").split(delimiter)
            if len(cells) > 1 and sum(2 if plain(cell) in wanted else is_known(cell) for cell in cells) > 1:
                return delimiter
    return None


def has_tabs(text: str) -> bool:
    """Do most of the first lines hold a tab?"""
    lines = _first_lines(text)
    return 2 * sum("\t" in line.strip() for line in lines) > len(lines)


def _first_lines(text: str) -> list[str]:
    return [line for line in split_lines(text[:_SAMPLE])[:200] if line.strip()]


def _is_hint(line: str) -> bool:
    """Is this Excel's line that names the delimiter, such as `sep=;`?"""
    return line[:-1].lower() == "sep=" and line[-1] not in '" '


def read(text: str, file: str, format: str, wanted: Collection[str]) -> tuple[list[Row], str]:
    """Return the rows of a `csv` or `tsv` file, and its delimiter, which is evident or else fits the most rows."""
    lines = _first_lines(text)
    likely = ",\t;" if format == "csv" else "\t"
    if format == "csv" and all("|" in line for line in lines):
        likely += "|"
    delimiter = evident_delimiter(text, wanted) or max(likely, key=lambda mark: _evenness(lines, mark))
    try:
        rows = list(_quoted_rows(text, file, delimiter))
    except InputError:
        if delimiter != "\t":
            raise
        rows = []
    # Most programs that write tabs do not quote, and to them a stray quote is just a character.
    if delimiter == "\t" and (not rows or _joins_whole_rows(rows, text)):
        rows = unquoted_rows(text, delimiter)
    if lines and _is_hint(lines[0]):
        rows = rows[1:]
    return rows, delimiter


def _evenness(lines: list[str], delimiter: str) -> tuple[float, bool]:
    """Score a delimiter by the share of rows that have the commonest width, or 0 if that is under half.

    The second item breaks ties: a comma that a space follows is likelier to be prose than a delimiter.
    """
    widths = Counter(map(len, csv.reader((line.replace("\0", "") for line in lines), delimiter=delimiter)))
    share = max((count / widths.total() for width, count in widths.items() if width > 1), default=0)
    return (share, not all(f"{delimiter} " in line for line in lines)) if share >= 0.5 else (0, False)


def _quoted_rows(text: str, file: str, delimiter: str) -> Iterator[Row]:
    # Unless it is strict, the reader lets a quote that is left open swallow the rows below.
    csv.field_size_limit(max(csv.field_size_limit(), min(len(text), 2**31 - 1)))
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True, strict=True)
    line, has_guards = 1, _GUARD.search(text) is not None
    try:
        for cells in reader:
            yield Row(line, list(map(unguarded, cells)) if has_guards else cells)
            line = reader.line_num + 1
    except csv.Error as error:
        raise InputError(
            f'{error}; is a quote left open? Within a quoted cell, write ""', Location(file, line)
        ) from None


def _joins_whole_rows(rows: list[Row], text: str) -> bool:
    """Did stray quotes join lines that each have the tabs of a whole row?"""
    if '"' not in text:
        return False
    lines = split_lines(text)
    starts = [*(row.line for row in rows), len(lines) + 1]
    for start, end in pairwise(starts):
        tabs = [line.count("\t") for line in lines[start - 1 : end - 1] if line] if end > start + 1 else []
        if len(tabs) > 1 and min(tabs) == max(tabs) == max(len(row.cells) for row in rows[:TITLE_ROWS]) - 1 > 0:
            return True
    return False


def unquoted_rows(text: str, delimiter: str) -> list[Row]:
    """Read each line as a row, so that no quote can span cells or lines."""
    lines = enumerate(split_lines(text), 1)
    return [Row(number, list(map(_unquoted, line.split(delimiter)))) for number, line in lines]


def _unquoted(cell: str) -> str:
    bare = cell.strip()
    if len(bare) > 1 and bare[0] == bare[-1] == '"' and '"' not in bare[1:-1].replace('""', ""):
        cell = bare[1:-1].replace('""', '"')
    return unguarded(cell)

"""Splits cells of synonyms. One separator holds for a column, so `Pain, Acute` stays whole beside `A|B`."""

import re
from collections.abc import Callable, Sequence

from ner_rules.errors import InputError, Location, excerpt, warn
from ner_rules.formats.dictionaries.options import NONE, advice
from ner_rules.formats.dictionaries.tables.columns import ColumnRoles
from ner_rules.formats.tables.grid import Row
from ner_rules.formats.tables.headings import plain

Splitter = Callable[[str], list[str]]

_NO_SYNONYMS = ("None", "none", "NA", "null", "NULL", "nan", "NaN", "\\N")  # as Python, R and SQL write nothing
_LEGAL_FORM = r" ?(?:Inc|Ltd|LLC|LLP|L\.?P|N\.?A|S\.?A|Corp|Co|plc|PLC|GmbH|Jr|Sr)\.?(?:,|$)"
_COMMA = rf"(?:(?<!\d),|,(?!\d))(?!{_LEGAL_FORM})"  # not that of 1,2-diol or Acme, Inc.
_PRINTED_LIST = re.compile(r"""\[((["']).*\2)?\]""")
_QUOTED_LIST = re.compile(r'"[^"]+"(, ?"[^"]+")+')


def splitter(file: str, columns: ColumnRoles, at: int, rows: Sequence[Row], separator: str) -> Splitter:
    """Return a function that splits a cell of the column `at` into its phrases."""
    split = _by_separator(file, columns, at, rows, separator)
    if at not in columns.roles.get("synonyms", ()) or not columns.roles["phrase"]:
        return split
    return lambda cell: [] if cell.strip() in _NO_SYNONYMS else split(cell)


def _by_separator(file: str, columns: ColumnRoles, at: int, rows: Sequence[Row], separator: str) -> Splitter:
    """Return the splitter for the user's separator, or else for that which the heading and the cells suggest."""
    heading, synonyms = plain(columns.headings[at]), columns.roles.get("synonyms", ())
    if separator == NONE or (synonyms and at not in synonyms and (separator or not heading.endswith("s"))):
        return whole
    if separator:
        return _split_at(_COMMA if separator == "," else re.escape(separator))
    is_plural = heading.endswith("s") and heading != "alias"
    if at not in synonyms and not is_plural:
        if 5 * len([row for row in rows if at < len(row.cells) and "|" in row.cells[at]]) > len(rows):
            warn(f"cells with a | are read whole; if it parts synonyms, {advice(file, 'separator', 'bar')}", file)
        return whole
    cells = [(row.line, row.text(at)) for row in rows if at < len(row.cells) and isinstance(row.cells[at], str)]
    cells = [(line, cell) for line, cell in cells if cell and cell not in _NO_SYNONYMS]
    if cells and all(_PRINTED_LIST.fullmatch(cell) for _, cell in cells):  # as pandas saves a list
        return lambda cell: [item for _, item in re.findall(r"""(["'])(.*?)\1(?=\s*[,\]])""", cell)]
    if any(_QUOTED_LIST.fullmatch(cell) for _, cell in cells):  # as HGNC gives names
        return lambda cell: re.findall(r'"([^"]+)"', cell) if _QUOTED_LIST.fullmatch(cell.strip()) else [cell]
    text = "\0".join(cell for _, cell in cells)
    if "|" in text and (odd := [(line, cell) for line, cell in cells if ";" in cell and "|" not in cell]):
        warn(
            f"{excerpt(odd[0][1])} is read as one phrase, since bars part the others in its column",
            Location(file, odd[0][0]),
        )
    if mark := next((mark for mark in "|;\n" if mark in text), None):
        return _split_at(f"[{mark}\n]")
    if "symbol" in heading:  # a symbol never holds a comma
        return _split_at(_COMMA)
    line, example = next(((line, cell) for line, cell in cells if re.search(_COMMA, cell)), (0, ""))
    splits = is_plural and at in synonyms
    if (
        example
        and splits
        and any(re.search(_COMMA, row.text(name)) for name in columns.roles["phrase"] for row in rows)
    ):
        raise InputError(
            f"is {excerpt(example)} one phrase or several? The names have commas of their own; "
            f"{advice(file, 'separator', 'comma')}, or else separator={NONE}",
            Location(file, line),
        )
    if example:
        warn(
            f"{excerpt(example)} is read as {'several phrases' if splits else 'one phrase'}; "
            f"if that is wrong, {advice(file, 'separator', NONE if splits else 'comma')}",
            Location(file, line),
        )
    return _split_at(_COMMA) if splits else whole


def whole(cell: str) -> list[str]:
    """The splitter of a column with one phrase in each cell."""
    return [cell]


def _split_at(pattern: str) -> Splitter:
    split = re.compile(pattern).split
    return lambda cell: [part.strip() for part in split(cell)]

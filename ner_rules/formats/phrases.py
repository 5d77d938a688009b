"""Gazetteer files: a list of one phrase a line, or a table that adds labels and ids."""

import csv
import io
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from ner_rules.errors import InputError, excerpt
from ner_rules.formats.files import read_text, split_lines

_HEADINGS = {
    "phrase": ("phrase", "term", "name", "text", "pattern", "keyword", "entry", "word", "entity", "synonym"),
    "label": ("label", "type", "category", "class", "tag", "entity type", "entity label"),
    "id": ("id", "kb id", "identifier", "concept id", "code", "cui"),
}
_LABEL = re.compile(r"[^\W\d]+([-/][^\W\d]+)*")
_IDENTIFIER = re.compile(r"\S*\d\S*")
_HEADER_ADVICE = "add a first row that names the columns: phrase, and label or id if you have them"
_TITLE_ROWS = 5

Row = tuple[int, list[str]]


@dataclass(frozen=True)
class Layout:
    delimiter: str
    width: int
    columns: Mapping[str, int]  # by role


@dataclass(frozen=True)
class Entries:
    """A gazetteer's entries, a column at a time, since there may be millions. A blank cell is ""."""

    file: str
    phrases: Sequence[str]
    lines: Sequence[int]
    labels: Sequence[str] | None = None
    ids: Sequence[str] | None = None
    layout: Layout | None = None  # if they come from a table
    names: Sequence[str] | None = None  # the preferred name of each one's concept
    attributes: Sequence[Mapping[str, str]] | None = None


def read_entries(path: Path) -> Entries:
    return parse_entries(read_text(path), path)


def parse_entries(text: str, path: Path) -> Entries:
    lines = split_lines(text)
    if table := _rows(path, text, lines):
        return _table(str(path), *table)
    numbers = [number for number, line in enumerate(lines, 1) if line and not line.isspace()]
    return Entries(str(path), [lines[number - 1].strip() for number in numbers], numbers)


def _rows(path: Path, text: str, lines: list[str]) -> tuple[list[Row], str] | None:
    """Return the table's rows that hold anything and its delimiter, or None if the file is a plain list."""
    suffix = path.suffix.lower()
    sample = [line for line in lines[:200] if line.strip()]
    delimiter, skipped = _delimiter(sample, suffix), 0
    if lines[0].lower().startswith("sep=") and len(lines[0]) == 5:  # Excel's own hint
        delimiter, skipped = lines[0][-1], 1
    if delimiter is None:
        return None
    if delimiter == "\t":
        cells = [(number, list(map(_unquote, line.split("\t")))) for number, line in enumerate(lines, 1)]
    else:
        reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
        cells = []
        try:
            for row in reader:
                number = cells[-1][0] + 1 if cells else 1
                if reader.line_num > number:
                    raise InputError(f"{path}:{number}: a quoted cell runs on past its line; close the quote")
                cells.append((number, [cell.strip() for cell in row]))
        except csv.Error as error:
            raise InputError(f"{path}:{len(cells) + 1}: {error}; is a quote left open?") from None
    return [(number, row) for number, row in cells[skipped:] if any(row)], delimiter


def _delimiter(sample: list[str], suffix: str) -> str | None:
    for line in sample[:_TITLE_ROWS]:
        for delimiter in "\t,;|":
            if len(_columns_named(line.replace('"', "").split(delimiter))) > 1:
                return delimiter
    if 2 * sum("\t" in line.strip() for line in sample) > len(sample) or suffix in (".tsv", ".tab"):
        return "\t"
    if suffix == ".csv":
        return max(",;", key=lambda delimiter: sum(delimiter in line for line in sample))
    return None


def _unquote(cell: str) -> str:
    """Undo a spreadsheet's quoting. A stray quote in a tab-separated file is just a character."""
    cell = cell.strip()
    if len(cell) > 1 and cell[0] == cell[-1] == '"' and '"' not in cell[1:-1].replace('""', ""):
        return cell[1:-1].replace('""', '"').strip()
    return cell


def _columns_named(row: list[str]) -> dict[str, int]:
    headings = [re.sub(r"[\s_-]+", " ", cell.strip("# ").lower()) for cell in row]
    columns = {}
    for role, names in _HEADINGS.items():
        found = [headings.index(form) for name in names for form in (name, name + "s") if form in headings]
        if found:
            columns[role] = found[0]
    return columns


def _table(file: str, rows: list[Row], delimiter: str) -> Entries:
    if not rows:
        return Entries(file, [], [])
    columns, width, rows = _layout(file, rows)
    for number, row in rows:
        if any(row[width:]):
            raise InputError(
                f"{file}:{number}: {len(row)} cells in a table of {width} columns; "
                "put quotes around a phrase that holds the separator"
            )
        row += [""] * (width - len(row))
        if not row[columns["phrase"]]:
            raise InputError(f"{file}:{number}: this row has no phrase; fill it in or delete the row")
    cells = {role: [row[column] for _, row in rows] for role, column in columns.items()}
    labels = cells.get("label", [])
    # The apostrophe of '=x or '@x only keeps a spreadsheet from running it.
    phrases = [phrase[1:] if phrase[:2] in ("'=", "'+", "'-", "'@") else phrase for phrase in cells["phrase"]]
    layout = Layout(delimiter, width, columns)
    return Entries(file, phrases, [n for n, _ in rows], labels if any(labels) else None, cells.get("id"), layout)


def _layout(file: str, rows: list[Row]) -> tuple[dict[str, int], int, list[Row]]:
    """Return the column of each role, the table's width, and the rows below any header."""
    for index, (number, row) in enumerate(rows[:_TITLE_ROWS]):
        columns = _columns_named(row)
        if len(columns) > 1 or (index == 0 and "phrase" in columns):
            if "phrase" not in columns:
                others = [column for column, cell in enumerate(row) if cell and column not in columns.values()]
                if len(others) != 1:
                    raise InputError(f"{file}:{number}: no column is named phrase; rename the one that holds them")
                columns["phrase"] = others[0]
            return columns, len(row), rows[index + 1 :]
        if index == 0 and columns and len(row) == 2 and all(row):  # such as `drug, id`
            return {**columns, "phrase": 1 - next(iter(columns.values()))}, 2, rows[1:]
    width = max(len(row) for _, row in rows)
    return _guess_columns(file, rows, width), width, rows


def _guess_columns(file: str, rows: list[Row], width: int) -> dict[str, int]:
    """Without a header: labels are single words that repeat or are in capitals, and ids hold digits."""
    values = {column: [row[column] for _, row in rows if row[column:] and row[column]] for column in range(width)}
    values = {column: cells for column, cells in values.items() if cells}
    columns = {}
    wordlike = {
        column: (len(set(cells)) / len(cells), not all(map(str.isupper, cells)), -column)
        for column, cells in values.items()
        if 2 * len(cells) > len(rows) and all(map(_LABEL.fullmatch, set(cells)))
    }
    if len(values) > 1 and wordlike:
        best = min(wordlike, key=wordlike.__getitem__)
        if wordlike[best][0] < 1 or not wordlike[best][1] or best > 0:
            columns["label"] = best
            del values[best]
    identifiers = [column for column, cells in values.items() if all(map(_IDENTIFIER.fullmatch, cells))]
    if len(values) == 2 and identifiers:
        columns["id"] = identifiers[-1]
        del values[identifiers[-1]]
    if len(values) != 1:
        number, row = next((number, row) for number, row in rows if any(row[1:]))
        raise InputError(
            f"{file}:{number}: cannot tell which cell of {excerpt(' | '.join(row))} is the phrase; {_HEADER_ADVICE}"
        )
    return {**columns, "phrase": next(iter(values))}

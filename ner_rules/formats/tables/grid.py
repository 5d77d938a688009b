"""The rows of any table, and the escaping of cells that a spreadsheet would run as formulas."""

import csv
import re
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, TextIO

MOST_COLUMNS = 1_000
TITLE_ROWS = 10  # the header is among these first ones
_FORMULA_SIGNS = ("=", "+", "-", "@")
_NEGATIVE = re.compile(r"-[0-9]+([.,][0-9]+)?")
_GUARDS = tuple("'" + sign for sign in _FORMULA_SIGNS)

Cell = str | list[str]  # only a JSON or YAML record can hold a list


class TypedCell(str):
    """A workbook's number, date or truth value. As a string, it is what the cell displays."""

    value: Any
    number_format: str


class Row(NamedTuple):
    """A table's row as it was read, with its line in the file."""

    line: int
    cells: Sequence[Cell]
    is_banner: bool = False  # one cell merged across the table, as a title is
    unsaved: Sequence[int] = ()  # the columns that hold a formula with no saved value

    def text(self, column: int) -> str:
        cell = self.cells[column] if column < len(self.cells) else ""
        return cell.strip() if isinstance(cell, str) else "|".join(cell)

    def is_blank(self) -> bool:
        for cell in self.cells:  # noqa: SIM110 (a generator takes three times as long)
            if not isinstance(cell, str) or cell.strip():
                return False
        return True

    def texts(self) -> list[str]:
        return [self.text(column) for column in range(len(self.cells))]


def column(rows: Sequence[Row], at: int | None) -> list[str]:
    """Return the `text` of each row in a column, or blanks for no column."""
    if at is None:
        return [""] * len(rows)
    try:
        return [str.strip(row.cells[at]) for row in rows]  # type: ignore[arg-type]
    except (IndexError, TypeError):  # a short row, or a cell that is a list
        return [row.text(at) for row in rows]


def write_rows(rows: Iterable[Sequence[object]], stream: TextIO, delimiter: str = ",") -> None:
    writer = csv.writer(stream, delimiter=delimiter, lineterminator="\n")
    for row in rows:
        writer.writerow(guarded(cell) if isinstance(cell, str) else cell for cell in row)


def guarded(cell: str) -> str:
    """Put an apostrophe before text that a spreadsheet would run as a formula, and make line ends plain."""
    cell = cell.replace("\r\n", "\n").replace("\r", "\n")
    return "'" + cell if cell.lstrip().startswith(_FORMULA_SIGNS) and not _NEGATIVE.fullmatch(cell) else cell


def unguarded(cell: str) -> str:
    """Remove the apostrophe that `guarded` adds."""
    return cell[1:] if cell.startswith(_GUARDS) else cell

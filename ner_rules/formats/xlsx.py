"""Excel's .xlsx files, as rows. openpyxl is slow to import, so that waits until there is one."""

import datetime
import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from ner_rules.errors import InputError, excerpt, suggest, warn
from ner_rules.formats.grid import MOST_COLUMNS, TITLE_ROWS, Row
from ner_rules.formats.losses import Losses
from ner_rules.formats.office import opening

_Merges = dict[int, dict[int, tuple[int, int]]]  # by first row and column, the column after it and the last row

_MOST_ROWS = 1_048_576  # Excel's own limits
_LONGEST_CELL = 32_767
_MERGED = re.compile(rb'<(?:\w+:)?mergeCell ref="([A-Z]{1,3})(\d{1,7}):([A-Z]{1,3})(\d{1,7})"')


def recognises(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04") and b"xl/workbook" in data


def read(data: bytes, file: str, wanted: str, remedy: Callable[[str], str]) -> list[Row]:
    """Return the `wanted` sheet, or else the first. `remedy` says how to get at another, given its title."""
    import openpyxl

    with opening(data, file, "workbook", ".xlsx"):
        book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
        sheet = _chosen({sheet.title: sheet for sheet in book.worksheets}, file, wanted, remedy)
        return list(_unmerged(_rows(sheet, file), _merges(sheet))) if sheet else []


def _chosen(sheets: dict[str, Any], file: str, wanted: str, remedy: Callable[[str], str]) -> Any:
    if wanted:
        by_name = {str(number): title for number, title in enumerate(sheets, 1)} | {t.lower(): t for t in sheets}
        if wanted.lower() not in by_name:
            raise InputError(f"{file}: there is no sheet {excerpt(wanted)}; {suggest(wanted, sheets)}")
        return sheets[by_name[wanted.lower()]]
    used = [title for title, one in sheets.items() if one.sheet_state == "visible" and next(_rows(one, file), None)]
    if len(used) > 1:
        warn(f"{file}: sheet {excerpt(used[0])} is read, not {', '.join(map(excerpt, used[1:]))}; {remedy(used[1])}")
    return sheets[used[0]] if used else None


def _rows(sheet: Any, file: str) -> Iterator[tuple[int, list[str]]]:
    sheet.reset_dimensions()  # some programs declare a wrong size
    for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
        if number > _MOST_ROWS or any(values[MOST_COLUMNS:]):
            raise InputError(f"{file}:{number}: a sheet may have {MOST_COLUMNS:,} columns and {_MOST_ROWS:,} rows")
        cells = list(map(_text, values[:MOST_COLUMNS]))
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            yield number, cells


def _merges(sheet: Any) -> _Merges:
    """When it streams a sheet, the library does not tell which cells are merged."""
    from openpyxl.utils import column_index_from_string

    with sheet._get_source() as source:
        ranges = _MERGED.findall(source.read())
    merges: _Merges = {}
    for left, top, right, bottom in ranges:
        first, last = (column_index_from_string(letters.decode()) for letters in (left, right))
        merges.setdefault(int(top), {})[first - 1] = min(last, MOST_COLUMNS), int(bottom)
    return merges


def _unmerged(rows: Iterable[tuple[int, list[str]]], merges: _Merges) -> Iterator[Row]:
    """A label that is merged down several rows belongs to each, and a heading to each column that it spans."""
    running: dict[int, tuple[str, int]] = {}  # by column, the text and its last row
    for place, (number, cells) in enumerate(rows):
        running = {column: merged for column, merged in running.items() if merged[1] >= number}
        is_alone, is_banner = sum(map(bool, cells)) == 1 and not running, False
        for column, (end, bottom) in merges.get(number, {}).items():
            if text := "".join(cells[column : column + 1]):
                is_banner = is_alone and end > column + 1
                end = end if place < TITLE_ROWS and not is_alone else column + 1
                running |= dict.fromkeys(range(column, end), (text, bottom))
        for column, (text, _) in running.items():
            cells += [""] * (column + 1 - len(cells))
            cells[column] = text
        yield Row(number, cells, is_banner)


def _text(value: object) -> str:
    if isinstance(value, datetime.datetime):
        return value.isoformat(" ", "seconds").removesuffix(" 00:00:00")
    if isinstance(value, bool):
        return str(value).upper()
    return "" if value is None else str(value).removesuffix(".0") if isinstance(value, float) else str(value)


def to_bytes(rows: Iterable[Sequence[object]], losses: Losses) -> bytes:
    import openpyxl
    from openpyxl.cell import WriteOnlyCell

    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet("ner-rules")

    def as_cell(value: object) -> object:
        if type(value) in (int, float, bool) or not value:
            return None if value == "" else value
        text = losses.substitute("[\0-\x08\v\f\x0e-\x1f\ud800-\udfff\ufffe\uffff]", " ", value, "control characters")
        losses.add("cells cut short", len(text) > _LONGEST_CELL)
        cell = WriteOnlyCell(sheet, text)
        # Never a formula, and still text when the user edits it.
        cell.data_type, cell.number_format = "s", "@"
        return cell

    try:
        for number, row in enumerate(rows):
            if number == _MOST_ROWS:
                raise InputError(f"a sheet holds {_MOST_ROWS:,} rows, and there are more; write CSV")
            sheet.append(list(map(as_cell, row)))
    finally:  # saving also removes the library's temporary file
        book.save(stream := io.BytesIO())
    return stream.getvalue()

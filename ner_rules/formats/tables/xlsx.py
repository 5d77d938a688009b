"""Reads and writes Excel's .xlsx files as rows. openpyxl is slow to import, so it is imported only when needed."""

import contextlib
import datetime
import errno
import io
import os
import re
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from decimal import Decimal
from typing import Any

from ner_rules.errors import InputError, Location, excerpt, suggest
from ner_rules.files.lines import split_lines
from ner_rules.files.paths import cannot
from ner_rules.formats.losses import Losses
from ner_rules.formats.office import opening
from ner_rules.formats.tables.grid import MOST_COLUMNS, TITLE_ROWS, Row, TypedCell
from ner_rules.formats.tables.number_format import displayed

_Merges = dict[int, dict[int, tuple[int, int]]]  # by first row and column, the column after it and the last row

UNSAVED_FORMULA = "a formula has no saved value; open the workbook in a spreadsheet program and save it"

_MOST_ROWS = 1_048_576  # Excel's own limits
_LONGEST_CELL = 32_767
_UNSAVED = re.compile(rb'<c r="([A-Z]{1,3})(\d{1,7})"([^<>]*)><f[^<>]*(?:/>|>[^<]*</f>)(<v ?/>|<v></v>)?</c>')
_MERGED = re.compile(rb'<(?:\w+:)?mergeCell ref="([A-Z]{1,3})(\d{1,7}):([A-Z]{1,3})(\d{1,7})"')


def read(data: bytes, file: str, wanted: str = "", keeps_types: bool = False) -> dict[str, list[Row]]:
    """Return the rows of the `wanted` sheet, or else of every visible sheet that holds anything, by title.

    With `keeps_types`, a cell that is not text is a `TypedCell`.
    """
    import openpyxl

    convert = _typed if keeps_types else _text

    with opening(data, file, "workbook", ".xlsx"):
        book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
        sheets = {sheet.title: sheet for sheet in book.worksheets}
        if not wanted:
            visible = (sheet for sheet in sheets.values() if sheet.sheet_state == "visible")
            return {sheet.title: rows for sheet in visible if (rows := _read_sheet(sheet, file, convert))}
        titles = {str(number): title for number, title in enumerate(sheets, 1)}
        titles |= {title.lower(): title for title in sheets}
        if (title := titles.get(wanted.lower())) is None:
            raise InputError(f"there is no sheet {excerpt(wanted)}; {suggest(wanted, sheets)}", file)
        return {title: _read_sheet(sheets[title], file, convert)}


def _read_sheet(sheet: Any, file: str, convert: Callable[[Any], str]) -> list[Row]:
    """Return a sheet's rows.

    When openpyxl streams a sheet, it tells neither which cells are merged nor which formulas lack a value, so both are
    taken from the XML.
    """
    from openpyxl.utils import column_index_from_string

    with sheet._get_source() as source:
        markup = source.read()
    merges: _Merges = {}
    for left, top, right, bottom in _MERGED.findall(markup):
        first, last = (column_index_from_string(letters.decode()) for letters in (left, right))
        merges.setdefault(int(top), {})[first - 1] = min(last, MOST_COLUMNS), int(bottom)
    unsaved: dict[int, list[int]] = {}
    for letters, number, attributes, value in _UNSAVED.findall(markup):
        if not (value and b'"str"' in attributes):  # a formula whose value is the empty text
            unsaved.setdefault(int(number), []).append(column_index_from_string(letters.decode()) - 1)
    rows = _unmerged(_rows(sheet, file, unsaved, convert), merges)
    return [row._replace(unsaved=unsaved[row.line]) if row.line in unsaved else row for row in rows]


def _rows(
    sheet: Any, file: str, unsaved: Container[int], convert: Callable[[Any], str]
) -> Iterator[tuple[int, list[str]]]:
    sheet.reset_dimensions()  # some programs declare a wrong size
    for number, row in enumerate(sheet.iter_rows(), 1):
        if number > _MOST_ROWS or any(cell.value for cell in row[MOST_COLUMNS:]):
            raise InputError(
                f"a sheet may have {MOST_COLUMNS:,} columns and {_MOST_ROWS:,} rows", Location(file, number)
            )
        cells = list(map(convert, row[:MOST_COLUMNS]))
        while cells and not cells[-1]:
            cells.pop()
        if cells or number in unsaved:
            yield number, cells


def _unmerged(rows: Iterable[tuple[int, list[str]]], merges: _Merges) -> Iterator[Row]:
    """Copy merged cells: a label to each row that it spans, and a heading to each column that it spans."""
    running: dict[int, tuple[str, int]] = {}  # by column, the text and its last row
    for place, (number, cells) in enumerate(rows):
        running = {column: merged for column, merged in running.items() if merged[1] >= number}
        is_alone = sum(map(bool, cells)) == 1 and not running
        is_banner = False
        for column, (end, bottom) in merges.get(number, {}).items():
            if column < len(cells) and (text := cells[column]):
                is_banner = is_alone and end > column + 1
                end = end if place < TITLE_ROWS and not is_alone else column + 1
                running |= dict.fromkeys(range(column, end), (text, bottom))
        for column, (text, _) in running.items():
            cells += [""] * (column + 1 - len(cells))
            cells[column] = text
        yield Row(number, cells, is_banner)


def _typed(cell: Any) -> str:
    if cell.value is None or isinstance(cell.value, str):
        return _text(cell)
    typed = TypedCell(_text(cell))
    typed.value, typed.number_format = cell.value, cell.number_format
    return typed


def _text(cell: Any) -> str:
    """Return a cell as it is displayed, except that a date is in ISO form."""
    value = cell.value
    if isinstance(value, str):
        if "_x" not in value:
            return value
        from openpyxl.utils.escape import unescape

        return "\n".join(split_lines(unescape(value)))
    if isinstance(value, datetime.datetime):
        return value.isoformat(" ", "seconds").removesuffix(" 00:00:00")
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return displayed(value, cell.number_format)
    return "" if value is None else str(value)


def to_bytes(rows: Iterable[Sequence[object]], losses: Losses) -> bytes:
    """Return a workbook with these rows on one sheet."""
    return sheets_to_bytes([("", rows)], losses)


def sheets_to_bytes(sheets: Iterable[tuple[str, Iterable[Sequence[object]]]], losses: Losses) -> bytes:
    """Return a workbook with a sheet for each title and its rows."""
    import tempfile

    import openpyxl
    from openpyxl.cell import WriteOnlyCell

    book = openpyxl.Workbook(write_only=True)

    def as_cell(value: object) -> object:
        sheet = book.worksheets[-1]
        if isinstance(value, TypedCell):
            cell = WriteOnlyCell(sheet, value.value)
            cell.number_format = value.number_format
            return cell
        if type(value) in (int, float, bool, Decimal, datetime.date) or not value:
            return None if value == "" else value
        text = losses.substitute("[\0-\x08\v\f\x0e-\x1f\ud800-\udfff\ufffe\uffff]", " ", value, "control characters")
        losses.add("cells cut short", len(text) > _LONGEST_CELL)
        cell = WriteOnlyCell(sheet, text)
        # Never a formula, and still text when the user edits it.
        cell.data_type, cell.number_format = "s", "@"
        return cell

    def on_disk(action: Callable[..., object], argument: object) -> None:
        """Call openpyxl, and report a failure to write the temporary file in which it keeps the rows.

        Its XML writer has errors of its own for a full disk.
        """
        try:
            action(argument)
        except Exception as error:
            code = getattr(error, "errno", None) or getattr(errno, str(error).removeprefix("IO_"), 0)
            cause = OSError(code, os.strerror(code) if code else str(error))
            raise cannot("write", f"{tempfile.gettempdir()} (TMPDIR)", cause) from None

    stream = io.BytesIO()
    try:
        for title, rows in sheets:
            sheet = book.create_sheet(title or "ner-rules")
            for number, row in enumerate(rows):
                if number == _MOST_ROWS:
                    raise InputError(f"a sheet holds {_MOST_ROWS:,} rows, and there are more; write CSV")
                on_disk(sheet.append, list(map(as_cell, row)))
        on_disk(book.save, stream)
    except BaseException:
        for sheet in book.worksheets:
            _discard(sheet)
        raise
    return stream.getvalue()


def _discard(sheet: Any) -> None:
    """Close a half-written sheet, which would complain when it is collected, and remove its temporary file."""
    if writer := sheet._writer:
        for step in (sheet.close, writer.close, writer.cleanup):
            with contextlib.suppress(Exception):
                step()

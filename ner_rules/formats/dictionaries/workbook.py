"""Excel's .xlsx files. openpyxl is slow to import, so that waits until there is one."""

import datetime
import io
from collections.abc import Iterator, Sequence
from typing import Any

from ner_rules.errors import InputError, excerpt, suggest, warn
from ner_rules.formats.dictionaries import table
from ner_rules.formats.dictionaries.columns import Row
from ner_rules.formats.dictionaries.entries import Entries, Term
from ner_rules.formats.dictionaries.options import ReadOptions, advice
from ner_rules.formats.losses import Losses
from ner_rules.formats.office import opening

MOST_COLUMNS = 1_000
_MOST_ROWS = 1_048_576  # Excel's own limits
_LONGEST_CELL = 32_767


def recognises(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04") and b"xl/workbook" in data


def read(data: bytes, file: str, options: ReadOptions) -> Entries:
    return table.read(file, rows_of(data, file, options.sheet), options)[0]


def rows_of(data: bytes, file: str, sheet: str, other_sheets: str = "") -> list[Row]:
    """`other_sheets` says how to get at them, where `sheet` is no option."""
    import openpyxl

    with opening(data, file, "workbook", ".xlsx"):
        book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
        return _chosen_rows(book, file, sheet, other_sheets)


def _chosen_rows(book: Any, file: str, wanted: str, other_sheets: str) -> list[Row]:
    sheets = {sheet.title: sheet for sheet in book.worksheets}
    if wanted:
        by_name = {str(number): title for number, title in enumerate(sheets, 1)} | {t.lower(): t for t in sheets}
        if wanted.lower() not in by_name:
            raise InputError(f"{file}: there is no sheet {excerpt(wanted)}; {suggest(wanted, sheets)}")
        return list(_rows(sheets[by_name[wanted.lower()]], file))
    used = [title for title, one in sheets.items() if one.sheet_state == "visible" and next(_rows(one, file), None)]
    if len(used) > 1:
        others = ", ".join(map(excerpt, used[1:]))
        remedy = other_sheets or f"to choose, {advice(file, 'sheet', used[1])}"
        warn(f"{file}: sheet {excerpt(used[0])} is read, not {others}; {remedy}")
    return list(_rows(sheets[used[0]], file)) if used else []


def _rows(sheet: Any, file: str) -> Iterator[Row]:
    sheet.reset_dimensions()  # some programs declare a wrong size
    for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
        if number > _MOST_ROWS or any(values[MOST_COLUMNS:]):
            raise InputError(f"{file}:{number}: a sheet may have {MOST_COLUMNS:,} columns and {_MOST_ROWS:,} rows")
        cells = list(map(_text, values[:MOST_COLUMNS]))
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            yield Row(number, cells)


def _text(value: object) -> str:
    if isinstance(value, datetime.datetime):
        return value.isoformat(" ", "seconds").removesuffix(" 00:00:00")
    if isinstance(value, bool):
        return str(value).upper()
    return "" if value is None else str(value).removesuffix(".0") if isinstance(value, float) else str(value)


def write(terms: Sequence[Term], losses: Losses) -> bytes:
    import openpyxl
    from openpyxl.cell import WriteOnlyCell

    if len(terms) >= _MOST_ROWS:
        raise InputError(f"a sheet holds {_MOST_ROWS - 1:,} entries, and there are {len(terms):,}; write CSV")
    book = openpyxl.Workbook(write_only=True)
    sheet = book.create_sheet("entries")

    def as_text(text: str) -> object:
        text = losses.substitute("[\0-\x08\v\f\x0e-\x1f\ud800-\udfff\ufffe\uffff]", " ", text, "control characters")
        losses.add("cells cut short", len(text) > _LONGEST_CELL)
        cell = WriteOnlyCell(sheet, text)
        # Never a formula, and still text when the user edits it.
        cell.data_type, cell.number_format = "s", "@"
        return cell

    for row in table.grid(terms):
        sheet.append([as_text(text) if text else None for text in row])
    book.save(stream := io.BytesIO())
    return stream.getvalue()

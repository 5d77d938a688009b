"""Finds a table's header: the first row, below any title, that can be a header."""

import re
from collections.abc import Collection, Sequence
from itertools import zip_longest
from typing import NamedTuple

from ner_rules.formats.tables.grid import TITLE_ROWS, Row
from ner_rules.formats.tables.headings import is_known, plain
from ner_rules.formats.tables.text_column import count_words

_SAMPLE = 200  # rows
_LONGEST_HEADING = 4  # words
_VALUE = re.compile(r"^[-+$€£]?\d[\d\W]*$|[.!?。]$|\w@\w|://")  # a number, a sentence's end or an address
_ODD_HEADINGS = re.compile(r"\?$"), re.compile(r"^(19|20)\d\d$")


class Header(NamedTuple):
    """Where a header is, and how strong the evidence for it is."""

    at: int  # its index among the rows
    is_likely: bool = True  # it has a known heading or is unlike the values below it, and nothing speaks against it
    is_sure: bool = True  # it is likely for a better reason than being shorter than the texts below


def find_header(rows: Sequence[Row], wanted: Collection[str] = ()) -> Header | None:
    """Return the header among rows that are not empty, or None. `wanted` has the user's headings, made `plain`."""
    table = _FirstRows(rows, wanted)
    first = next((at for at in table.candidates if not table.is_title(at)), 0)
    for at in table.candidates[first:]:
        if table.is_named(at):
            is_named_below = table.is_group(at) and table.is_named(at + 1)
            return Header(at + 1 if is_named_below else at)
        if table.is_full(at) and any(map(_is_sentence, table.rows[at])):
            break
    if table.is_group(first):
        return Header(first + 1)
    header = table.judge(first)
    if first and not (header and header.is_likely) and table.has_known_heading(first - 1):
        return table.judge(first - 1)  # a header with unnamed columns looks like a title
    return header


def _is_sentence(cell: str) -> bool:
    return count_words(cell) > _LONGEST_HEADING


def _is_value(cell: str) -> bool:
    return _is_sentence(cell) or (_VALUE.search(cell) is not None and not is_known(cell))


def _is_unlike(cell: str, column: Sequence[str]) -> bool:
    """Is this cell a survey's question over answers, or a year over other figures? Such values are headings."""
    return bool(column) and any(form.search(cell) and not any(map(form.search, column)) for form in _ODD_HEADINGS)


def _shape(cell: str) -> str:
    return re.sub(r"\d+", "0", cell)


class _FirstRows:
    """The first rows of a table, without empty columns on the left, and the tests that find a header among them."""

    def __init__(self, rows: Sequence[Row], wanted: Collection[str]) -> None:
        texts = [row.texts() for row in rows[:_SAMPLE]]
        margin = min((at for cells in texts for at, cell in enumerate(cells) if cell), default=0)
        self.rows = [cells[margin:] for cells in texts]
        self.lines = [row.line for row in rows[:_SAMPLE]]
        self.wanted = wanted
        self.candidates = range(min(TITLE_ROWS, len(self.rows)))
        filled = sorted(sum(map(bool, cells)) for cells in self.rows)
        self.width = filled[-2] if len(filled) > 2 and filled[-2] > 1 else filled[-1]  # one row may overflow

    def is_full(self, at: int) -> bool:
        return sum(map(bool, self.rows[at])) >= self.width

    def is_title(self, at: int) -> bool:
        """Is this row a title, which fills at most half of the table's width?

        Over a single column, a title is a first row that an empty row and a known heading follow.
        """
        cells = self.rows[at]
        if self.width == 1:
            is_apart = at + 1 < len(self.rows) and self.lines[at + 1] > self.lines[at] + 1
            return at == 0 and is_apart and self.has_known_heading(1) and not self.has_known_heading(0)
        is_narrow = 2 * sum(map(bool, cells)) <= self.width and not any(cells[self.width - 1 :])
        return is_narrow and sum(map(is_known, cells)) < 2

    def is_named(self, at: int) -> bool:
        """Has this row a heading that the user named?"""
        return any(plain(cell) in self.wanted for cell in self.rows[at])

    def has_known_heading(self, at: int) -> bool:
        return self.is_named(at) or any(map(is_known, self.rows[at]))

    def is_group(self, at: int) -> bool:
        """Do this row's headings span several columns, which have their own headings in the next row?"""
        cells = self.rows[at]
        if at + 1 == len(self.rows) or len(set(filter(None, cells))) >= len(self.rows[at + 1]):
            return False
        below = self.rows[at + 1]
        return self.has_known_heading(at + 1) and not any(map(_is_value, below)) and self.judge(at + 1) is not None

    def judge(self, at: int) -> Header | None:
        """Judge a row as a header, by comparing each cell with the column below it.

        Returns None for a row with signs of data and none of a header.
        """
        cells = self.rows[at]
        below = [row for row in self.rows[at + 1 :] if row != cells]  # joined files repeat their header
        known = data = over_figures = over_texts = known_over_values = 0
        for cell, *column in zip_longest(cells, *below, fillvalue=""):
            column = list(filter(None, column))
            if not cell or _is_unlike(cell, column):
                continue
            if _is_value(cell) or _shape(cell) in map(_shape, column):
                data += 1
                continue
            known += is_known(cell)
            if 10 * sum(map(_is_value, column)) > 9 * len(column):
                known_over_values += is_known(cell)
                has_texts = any(" " in text or _is_sentence(text) for text in column)
                over_texts += has_texts
                over_figures += not has_texts
        if known > 1 or known_over_values:
            return Header(at)
        if data:
            return Header(at, False, False) if over_figures and len(below) > 1 else None
        return Header(at, bool(known or over_figures or over_texts), bool(known or over_figures))

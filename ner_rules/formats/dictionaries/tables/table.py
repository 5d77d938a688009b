"""Rows to entries and back, whether they come from delimited text, a workbook or records."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import zip_longest

from ner_rules.errors import InputError, Location, counted, excerpt, warn
from ner_rules.formats.dictionaries.entries import Entries, Term
from ner_rules.formats.dictionaries.options import ReadOptions
from ner_rules.formats.dictionaries.tables.cells import entries_of
from ner_rules.formats.dictionaries.tables.columns import ColumnRoles, find_columns, named_by_user
from ner_rules.formats.dictionaries.tables.vocabularies import with_defaults
from ner_rules.formats.tables.grid import Row
from ner_rules.formats.tables.header import find_header
from ner_rules.formats.tables.headings import as_attribute, kind_of
from ner_rules.formats.tables.xlsx import UNSAVED_FORMULA

_TOTAL = re.compile(r"(?i)(grand )?total:?( \d[\d,.]*)+")


def read(file: str, rows: Sequence[Row], options: ReadOptions) -> tuple[Entries, ColumnRoles | None]:
    """Return a table's entries, and its columns' roles unless it is empty. A title and a header may come first."""
    rows = [row for row in rows if row.unsaved or not row.is_blank()]
    if not rows:
        return Entries(file, [], []), None
    header = None
    if (index := header_index(rows, options)) is not None:
        header = _with_group_headings(rows[index], rows[index - 1]) if index else rows[index]
        headings = rows[index].cells
        rows = [row for row in rows[index + 1 :] if row.cells != headings]  # joined files repeat it
    rows = _without_asides(file, rows)
    options = with_defaults(options, header, rows)
    columns = find_columns(file, header, rows, options)
    used = {column for role in columns.roles.values() for column in role}
    if unsaved := next((row for row in rows if row.unsaved and used.intersection(row.unsaved)), None):
        raise InputError(UNSAVED_FORMULA, Location(file, unsaved.line))
    about_header = f"header on line {header.line}" if header else "no header"
    reading = f"{about_header}; {columns.describe()}"
    return replace(entries_of(file, columns, rows, options), reading=reading), columns


def header_index(rows: Sequence[Row], options: ReadOptions) -> int | None:
    """Return the index of the header among the rows, or None.

    A row that merely could be a header is an entry. So is the first row of a lone column, unless it is a heading for
    phrases.
    """
    wanted = named_by_user(options)
    header = find_header(rows, wanted)
    if wanted:  # columns that are not there are then reported as missing from the likeliest row
        return header.at if header else 0
    if header is None or not header.is_likely:
        return None
    cells = list(filter(None, rows[header.at].texts()))
    return None if len(cells) == 1 and kind_of(cells[0]) in ("", "remark", "label", "id") else header.at


def _with_group_headings(header: Row, above: Row) -> Row:
    """Return the header with unknown headings under `Synonyms`, such as `Clinical` and `Lay`, renamed to that."""
    groups = above.texts() if sum(map(bool, above.texts())) > 1 else []
    pairs = zip_longest(header.texts(), groups[: len(header.cells)], fillvalue="")
    headings = [group if kind_of(group) == "synonyms" and not kind_of(heading) else heading for heading, group in pairs]
    return Row(header.line, headings)


def _without_asides(file: str, rows: list[Row]) -> list[Row]:
    """Leave out the titles of sections, and a last row that sums up."""
    if all(sum(map(bool, row.cells)) < 2 for row in rows[:200]):
        return rows
    sums_up = _TOTAL.fullmatch(" ".join(filter(None, rows[-1].texts())))
    body = rows[:-1] if sums_up else rows
    kept = [row for row in body if not row.is_banner]
    if len(kept) < len(rows):
        first = next((row for row in rows if row.is_banner), rows[-1])
        what = counted(len(rows) - len(kept), "row is", "rows are")
        example = excerpt(" ".join(filter(None, first.texts())))
        warn(f"{what} left out as titles or a total, such as {example}", Location(file, first.line))
    return kept


def grid(terms: Sequence[Term]) -> Iterator[list[str]]:
    """Yield a header and a row for each term, without the columns that would be empty."""
    roles = [role for role in ("phrase", "label", "id", "name") if any(getattr(term, role) for term in terms)]
    others = list(dict.fromkeys(heading for term in terms for heading in term.attributes))
    yield [*roles, *map(as_attribute, others)]
    for term in terms:
        yield [*(getattr(term, role) for role in roles), *(term.attributes.get(heading, "") for heading in others)]

"""Makes entries of a table's cells, once the role of each column is known. It works on whole columns, for speed."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from typing import Any, TypeVar

from ner_rules.errors import InputError, Location, counted, excerpt, warn
from ner_rules.formats.dictionaries.entries import Entries
from ner_rules.formats.dictionaries.options import ReadOptions, advice
from ner_rules.formats.dictionaries.tables.columns import ColumnRoles
from ner_rules.formats.dictionaries.tables.decisions import accepted_rows
from ner_rules.formats.dictionaries.tables.synonyms import Splitter, splitter, whole
from ner_rules.formats.tables.grid import Cell, Row, column
from ner_rules.text.concept_ids import split_ids

GROWN = ["phrase", "label", "score", "evidence", "frequency", "example"]  # the header of a grown gazetteer

_MONTH = "(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)"
# What a spreadsheet makes of SEPT2, of 2310009E13 and of -itis.
MANGLED = re.compile(
    rf"\d\d?-{_MONTH}(-\d+)?|{_MONTH}-\d\d|\d{{4}}-\d\d-\d\d( [\d:]+)?|\d\d?[/.]\d\d?[/.](19|20)\d\d"
    r"|\d[.,]\d+[Ee]\+\d+|#(N/A|NAME\?|REF!|VALUE!)"
)
_PLACEHOLDERS = ("-", "--", "–", "—", "n/a", "N/A")

T = TypeVar("T")


def entries_of(file: str, columns: ColumnRoles, rows: Sequence[Row], options: ReadOptions) -> Entries:
    """Return an entry for each phrase, label and id of each row. Of a review's table, only the accepted rows count."""
    if (decision_at := columns.first("decision")) is not None:
        identity = [at for role in ("phrase", "label", "id") for at in columns.roles.get(role, ())]
        rows = accepted_rows(file, rows, decision_at, identity)
    sources = dict.fromkeys([*columns.roles["phrase"], *columns.roles.get("synonyms", ())])
    splitters = {at: splitter(file, columns, at, rows, options.separator) for at in sources}
    labels, ids, names = (column(rows, columns.first(role)) for role in ("label", "id", "name"))
    if "\n" in "".join(labels):
        line, label = next((row.line, label) for row, label in zip(rows, labels, strict=True) if "\n" in label)
        raise InputError(
            f"the label {excerpt(label)} runs on past its line; is a quote left open?", Location(file, line)
        )

    places: list[int] | None = None  # for each entry, the index of its row, unless each row is one entry
    phrases = None if "|" in "".join(labels + ids) else _lone_phrases(rows, columns, splitters)
    if phrases is None:
        by_row = [_phrases(Location(file, row.line), row, columns, splitters) for row in rows]
        places, phrases, labels, ids = _multiplied(by_row, labels, ids, names)

    def of_entries(of_rows: list[T]) -> list[T]:
        return of_rows if places is None else [of_rows[place] for place in places]

    attributes = _attributes(rows, columns)
    entries = replace(
        Entries.trimmed(file, phrases, of_entries([row.line for row in rows])),
        labels=labels if any(labels) else None,
        ids=ids if any(ids) else None,
        names=of_entries(names) if any(names) else None,
        attributes=of_entries(attributes) if any(attributes) else None,
    )
    _warn_of_mangled(file, phrases, entries.lines)
    return entries


def _lone_phrases(rows: Sequence[Row], columns: ColumnRoles, splitters: dict[int, Splitter]) -> list[str] | None:
    """Return the column of phrases as it is, if every row has just one and nothing is amiss."""
    (at, split), *others = splitters.items()
    widths = {len(row.cells) for row in rows}
    if others or split is not whole or not all(at < width <= columns.width for width in widths):
        return None
    cells: list[Any] = [row.cells[at] for row in rows]
    return (
        cells if set(map(type, cells)) == {str} and all(map(str.strip, cells)) and "\n" not in "".join(cells) else None
    )


def _phrases(where: Location, row: Row, columns: ColumnRoles, splitters: dict[int, Splitter]) -> list[str]:
    """Return the row's distinct phrases."""
    if len(row.cells) > columns.width and any(row.texts()[columns.width :]):
        raise InputError(
            f"{len(row.cells)} cells in a table of {columns.width} columns; "
            "give each column a heading, or put quotes around a phrase that holds the separator",
            where,
        )
    found: dict[str, str] = {}
    for at, split in splitters.items():
        cell: Cell = row.cells[at] if at < len(row.cells) else ""
        phrases = split(cell) if isinstance(cell, str) else cell
        for phrase in phrases:
            if "\n" in phrase.strip():
                raise InputError(
                    f"{excerpt(phrase)} runs on past its line; close the quote, or if it is a phrase a line, "
                    + advice(where.file, "separator", "newline"),
                    where,
                )
            found.setdefault(phrase.strip(), phrase)
    found.pop("", None)
    for placeholder in _PLACEHOLDERS:
        if len(found) < 2:
            break
        found.pop(placeholder, None)  # beside a real phrase, it says "no synonyms"
    if not found:
        raise InputError("this row has no phrase; fill it in or delete the row", where)
    return list(found.values())


def _multiplied(
    by_row: list[list[str]], labels: list[str], ids: list[str], names: list[str]
) -> tuple[list[int], list[str], list[str], list[str]]:
    """Combine each row's phrases with each of its labels and ids. Return rows, phrases, labels and ids."""
    places, phrases, single_labels, single_ids = [], [], [], []
    previous = None
    for place, (row_phrases, label, id, name) in enumerate(zip(by_row, labels, ids, names, strict=True)):
        # A table with a row for each synonym says the name again and again.
        if previous == (label, id, name) and len(row_phrases) > 1 and row_phrases[0].strip() == name:
            del row_phrases[0]
        previous = label, id, name
        for phrase, single_label, single_id in product(row_phrases, label.split("|"), split_ids(id)):
            places.append(place)
            phrases.append(phrase)
            single_labels.append(single_label.strip())
            single_ids.append(single_id.strip())
    return places, phrases, single_labels, single_ids


def _attributes(rows: Sequence[Row], columns: ColumnRoles) -> list[dict[str, str]]:
    """Return each row's cells in the columns that have a heading and no role, or nothing if there are none."""
    if columns.headings == GROWN:  # its other columns say why an entry was suggested
        return []
    others = [at for at in columns.free() if columns.headings[at]]
    headings = [columns.headings[at] for at in others]
    return [
        {heading: text for heading, text in zip(headings, texts, strict=True) if text}
        for texts in zip(*(column(rows, at) for at in others), strict=True)
    ]


def _warn_of_mangled(file: str, phrases: list[str], lines: Sequence[int]) -> None:
    if not (found := set(filter(MANGLED.fullmatch, phrases))):
        return
    (line, phrase), *others = dict.fromkeys(pair for pair in zip(lines, phrases, strict=True) if pair[1] in found)
    more = f" (and {counted(len(others), 'other')})" if others else ""
    warn(
        f"{excerpt(phrase)}{more} looks like a name that a "
        "spreadsheet turned into a date or number, as SEPT2 becomes 2-Sep; format the column as text and retype it",
        Location(file, line),
    )

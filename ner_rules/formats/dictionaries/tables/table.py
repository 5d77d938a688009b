"""Rows to entries and back, whether they come from delimited text, a workbook or records."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product, zip_longest

from ner_rules.errors import InputError, Location, counted, excerpt, warn
from ner_rules.formats.dictionaries.entries import NO_ATTRIBUTES, Entries, Term
from ner_rules.formats.dictionaries.options import ReadOptions, advice
from ner_rules.formats.dictionaries.tables.columns import ColumnRoles, find_columns, named_by_user
from ner_rules.formats.dictionaries.tables.decisions import accepted_rows
from ner_rules.formats.dictionaries.tables.synonyms import Splitter, splitter
from ner_rules.formats.dictionaries.tables.vocabularies import with_defaults
from ner_rules.formats.tables.grid import Cell, Row
from ner_rules.formats.tables.header import find_header
from ner_rules.formats.tables.headings import as_attribute, kind_of
from ner_rules.formats.tables.xlsx import UNSAVED_FORMULA
from ner_rules.text.concept_ids import split_ids

GROWN = ["phrase", "label", "score", "evidence", "frequency", "example"]  # the header of a grown gazetteer

_MONTH = "(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)"
# What a spreadsheet makes of SEPT2, of 2310009E13 and of -itis.
MANGLED = re.compile(
    rf"\d\d?-{_MONTH}(-\d+)?|{_MONTH}-\d\d|\d{{4}}-\d\d-\d\d( [\d:]+)?|\d\d?[/.]\d\d?[/.](19|20)\d\d"
    r"|\d[.,]\d+[Ee]\+\d+|#(N/A|NAME\?|REF!|VALUE!)"
)
_PLACEHOLDERS = ("-", "--", "–", "—", "n/a", "N/A")
_TOTAL = re.compile(r"(?i)(grand )?total:?( \d[\d,.]*)+")


def read(file: str, rows: Sequence[Row], options: ReadOptions) -> tuple[Entries, ColumnRoles | None]:
    """Return a table's entries, and its columns' roles unless it is empty. A title and a header may come first."""
    rows = [row for row in rows if "".join(map(str, row.cells)).strip() or row.unsaved]
    if not rows:
        return Entries(file, [], []), None
    header = None
    if (index := header_index(rows, options)) is not None:
        header = _with_group_headings(rows[index], rows[index - 1]) if index else rows[index]
        rows = [row for row in rows[index + 1 :] if row.cells != rows[index].cells]  # joined files repeat it
    rows = _without_asides(file, rows)
    options = with_defaults(options, header, rows)
    columns = find_columns(file, header, rows, options)
    used = {column for role in columns.roles.values() for column in role}
    if unsaved := next((row for row in rows if used.intersection(row.unsaved)), None):
        raise InputError(UNSAVED_FORMULA, Location(file, unsaved.line))
    about_header = f"header on line {header.line}" if header else "no header"
    reading = f"{about_header}; {columns.describe()}"
    return replace(Entries.of(file, terms(file, columns, rows, options)), reading=reading), columns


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


def terms(file: str, columns: ColumnRoles, rows: Sequence[Row], options: ReadOptions) -> Iterator[Term]:
    """Yield a term for each phrase, label and id of each row. Warns of names that a spreadsheet has mangled.

    Of a review's table, only the accepted rows count.
    """
    if (decision_at := columns.first("decision")) is not None:
        identity = [at for role in ("phrase", "label", "id") for at in columns.roles.get(role, ())]
        rows = accepted_rows(file, rows, decision_at, identity)
    sources = dict.fromkeys([*columns.roles["phrase"], *columns.roles.get("synonyms", ())])
    splitters = {at: splitter(file, columns, at, rows, options.separator) for at in sources}
    others = [(columns.headings[at], at) for at in columns.free() if columns.headings[at]]
    if columns.headings == GROWN:  # its other columns say why an entry was suggested, and are no attributes
        others = []
    label_at, id_at, name_at = map(columns.first, ("label", "id", "name"))
    mangled: list[tuple[Location, str]] = []
    previous = None
    for row in rows:
        where = Location(file, row.line)
        label, ids, name = ["" if at is None else row.text(at) for at in (label_at, id_at, name_at)]
        phrases = _phrases(where, row, columns, splitters)
        if "\n" in label:
            raise InputError(f"the label {excerpt(label)} runs on past its line; is a quote left open?", where)
        # A table with a row for each synonym says the name again and again.
        if previous == (label, ids, name) and len(phrases) > 1 and phrases[0].strip() == name:
            del phrases[0]
        previous = label, ids, name
        attributes = {heading: text for heading, at in others if (text := row.text(at))} if others else NO_ATTRIBUTES
        for phrase in phrases:
            if MANGLED.fullmatch(phrase):
                mangled.append((where, phrase))
            for single_label, single_id in product(label.split("|"), split_ids(ids)):
                yield Term(phrase, where, single_label.strip(), single_id.strip(), name, attributes)
    if mangled:
        where, phrase = mangled[0]
        more = f" (and {counted(len(mangled) - 1, 'other')})" if len(mangled) > 1 else ""
        warn(
            f"{excerpt(phrase)}{more} looks like a name that a "
            "spreadsheet turned into a date or number, as SEPT2 becomes 2-Sep; format the column as text and retype it",
            where,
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


def grid(terms: Sequence[Term]) -> Iterator[list[str]]:
    """Yield a header and a row for each term, without the columns that would be empty."""
    roles = [role for role in ("phrase", "label", "id", "name") if any(getattr(term, role) for term in terms)]
    others = list(dict.fromkeys(heading for term in terms for heading in term.attributes))
    yield [*roles, *map(as_attribute, others)]
    for term in terms:
        yield [*(getattr(term, role) for role in roles), *(term.attributes.get(heading, "") for heading in others)]

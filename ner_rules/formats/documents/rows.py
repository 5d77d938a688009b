"""A table as a document a row. One column has the text, and the others pass through."""

from collections import Counter

from ner_rules.document import Document
from ner_rules.errors import InputError, Location
from ner_rules.formats import xlsx
from ner_rules.formats.dictionaries import delimited
from ner_rules.formats.dictionaries.options import ReadOptions
from ner_rules.formats.files import decode
from ner_rules.formats.grid import MOST_COLUMNS, TITLE_ROWS, Row
from ner_rules.formats.text_column import SAMPLE, USUAL, find_column, without_clashes

_LONGEST_HEADING = 40


def read(data: bytes, name: str, format: str, encoding: str | None, asked: str | None) -> list[Document]:
    if format == "xlsx":
        rows = xlsx.read(data, name, "", lambda _: "save each as a file of its own")
    else:
        text = decode(data, name, encoding)
        rows = delimited.rows_of(text, name, ReadOptions(phrase=asked or ""), ",;" if format == "csv" else "\t")[0]
    rows = [row for row in rows if any(row.texts())]
    if not rows:
        return []
    if wide := next((row for row in rows if any(row.cells[MOST_COLUMNS:])), None):
        raise InputError(f"{name}:{wide.line}: a table may have {MOST_COLUMNS:,} columns; delete some")
    at = _header(rows, asked)
    written = [] if at is None else rows[at].texts()
    rows = rows[0 if at is None else at + 1 :]
    width = _width(written)
    for row in rows:
        width = max(width, _width(row.texts()))
        if written and format != "xlsx" and width > len(written):
            raise InputError(
                f"{name}:{row.line}: {len(row.cells)} cells under {len(written)} headings; "
                "put quotes around a text that holds the separator, or for plain text pass --input-format text"
            )
    names = _names(written[:width], width)
    samples = {heading: [row.text(at) for row in rows[:SAMPLE]] for at, heading in enumerate(names)}
    column = find_column(samples, name, asked) if rows else ""
    documents = []
    for row in rows:
        where = Location(name, row.line)
        fields = dict.fromkeys(names, "") | dict(zip(names, map(str, row.cells), strict=False))
        text = fields.pop(column)
        identifier = next((fields.pop(key) for key in list(fields) if key.lower() == "id"), "")
        documents.append(Document(text, [], identifier or str(where), without_clashes(fields), origin=where))
    return documents


def _width(cells: list[str]) -> int:
    """Count up to the last one that is filled."""
    return max((at for at, cell in enumerate(cells, 1) if cell), default=0)


def _header(rows: list[Row], asked: str | None) -> int | None:
    """Return the row that names the text's column; or else the first full one, unless it looks like data."""
    top = [row.texts() for row in rows[:TITLE_ROWS]]
    usual_width = Counter(sum(map(bool, row.texts())) for row in rows[:SAMPLE]).most_common(1)[0][0]
    full = [at for at, cells in enumerate(top) if sum(map(bool, cells)) >= min(2, usual_width)]
    wanted = {asked.lower()} if asked and not asked.isdecimal() else set(USUAL)
    if named := [at for at in full if wanted.intersection(map(str.lower, top[at]))]:
        # Where headings span several columns, the text's own is merged down into the row below them.
        return named[0] + (named[0] + 1 in named and len(set(top[named[0]])) < len(top[named[0]]))
    return None if not full or _is_data(top[full[0]]) else full[0]


def _is_data(cells: list[str]) -> bool:
    return any(len(cell) > _LONGEST_HEADING or cell.count(" ") > 3 or cell.endswith(".") for cell in cells)


def _names(written: list[str], width: int) -> list[str]:
    """A column whose heading is blank, or taken, is known by its number."""
    names: dict[str, None] = {}
    for number, heading in enumerate([*written, *[""] * (width - len(written))], 1):
        names[heading if heading and heading not in names else f"{heading} column {number}".strip()] = None
    return list(names)

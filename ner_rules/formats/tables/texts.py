"""Reads tables with a document in each row. One column has the text, and the others are its fields."""

from collections.abc import Iterator, Mapping

from ner_rules.document import Corpus, Document
from ner_rules.errors import InputError, Location, excerpt, note, option, warn
from ner_rules.formats.source import Skip, Source
from ner_rules.formats.tables import delimited, xlsx
from ner_rules.formats.tables.grid import MOST_COLUMNS, Row
from ner_rules.formats.tables.header import find_header
from ner_rules.formats.tables.headings import plain
from ner_rules.formats.tables.text_column import find_column, without_clashes


def read_csv(source: Source) -> Corpus:
    return _read_delimited(source, "csv")


def read_tsv(source: Source) -> Corpus:
    return _read_delimited(source, "tsv")


def _read_delimited(source: Source, format: str) -> Corpus:
    rows, _ = delimited.read(source.text, source.name, format, _wanted(source))
    table = Table(source.name, rows, _wanted(source))
    overflowing = (
        row for row in table.rows if len(row.cells) > table.heading_count and any(row.texts()[table.heading_count :])
    )
    if table.header and (row := next(overflowing, None)):
        raise InputError(
            f"{len(row.cells)} cells under {table.heading_count} headings; "
            f"put quotes around a text that holds the separator, or for plain text pass {option('format', 'text')}",
            Location(source.name, row.line),
        )
    return _read({"": table}, source)


def read_workbook(source: Source) -> Corpus:
    """Read every sheet that has the text column. The rows of all but the first are located as `file[sheet]:line`."""
    sheets = enumerate(xlsx.read(source.data, source.name).items())
    return _read(
        {
            title: Table(f"{source.name}[{title}]" if number else source.name, rows, _wanted(source))
            for number, (title, rows) in sheets
        },
        source,
    )


def _wanted(source: Source) -> set[str]:
    """Return the heading that the user named, as `find_header` takes it."""
    asked = source.reading.text_column
    return {plain(asked)} if asked and not asked.isdecimal() else set()


def _read(tables: Mapping[str, "Table"], source: Source) -> Corpus:
    """Return the documents of some tables, given by the title of their sheet. All use the same text column."""
    tables = {title: table for title, table in tables.items() if table.rows}
    spellings: dict[str, str] = {}  # sheets may write a heading in different cases
    cells: dict[str, list[str]] = {}
    for table in tables.values():
        for index, name in enumerate(table.names):
            shared = spellings.setdefault(name.lower(), name) if len(tables) > 1 else name
            cells.setdefault(shared, []).extend(row.text(index) for row in table.rows)
    corpus = Corpus(name=source.name)
    column = find_column(cells, source.name, source.reading.text_column) if tables else ""
    for title, table in tables.items():
        if (at := table.find(column)) is None:
            warn(f"sheet {excerpt(title)} is left out, as it has no column {excerpt(column)}", source.name)
            continue
        table.say_how_it_is_read(at)
        for document in table.documents(at, source.skip):
            if len(tables) > 1 and document.id != str(document.origin):  # ids may repeat from sheet to sheet
                document.extra.setdefault("sheet", title)
            corpus.append(document)
    return corpus


class Table:
    """The rows below the header, and a distinct name for each column. Without `may_have_header` all are data."""

    def __init__(self, name: str, rows: list[Row], wanted: set[str], may_have_header: bool = True) -> None:
        rows = [row for row in rows if any(row.texts()) or row.unsaved]
        if wide := next((row for row in rows if any(row.cells[MOST_COLUMNS:])), None):
            raise InputError(f"a table may have {MOST_COLUMNS:,} columns; delete some", Location(name, wide.line))
        found = find_header(rows, wanted) if rows and may_have_header else None
        if found and not found.is_sure and sum(map(bool, rows[found.at].cells)) == 1:
            found = None  # to tag a lone heading does less harm than to drop a text
        self.name = name
        self.header = rows[found.at] if found else None
        self.titles = rows[: found.at] if found else []
        self.is_sure = found is None or found.is_sure
        self.rows = rows[found.at + 1 :] if found else rows
        written = self.header.texts() if self.header else []
        self.heading_count = len(written)
        width = max(map(_width, [*self.rows, Row(0, written)]))
        self.names = _names(written[:width], width)

    def find(self, column: str) -> int | None:
        """Return the index of a column by its name, ignoring case unless there is an exact match."""
        names = self.names if column in self.names else [name.lower() for name in self.names]
        return next((at for at, name in enumerate(names) if name in (column, column.lower())), None)

    def say_how_it_is_read(self, at: int) -> None:
        header = f"the header is on line {self.header.line}" if self.header else "there is no header"
        note(f"{self.name}: {header}, and the text is in {excerpt(self.names[at])}")
        if self.header and not self.is_sure:
            cells = excerpt(" | ".join(self.header.texts()))
            warn(
                f"{cells} is taken for the header; if it is data, add one above it",
                Location(self.name, self.header.line),
            )

    def documents(self, at: int, skip: Skip) -> Iterator[Document]:
        if unsaved := next((row for row in self.rows if row.unsaved and at not in row.unsaved), None):
            warn(f"{xlsx.UNSAVED_FORMULA}. Such cells beside the text are empty", Location(self.name, unsaved.line))
        for row in self.rows:
            where = Location(self.name, row.line)
            if at in row.unsaved:
                skip(InputError(xlsx.UNSAVED_FORMULA, where))
                continue
            fields = dict.fromkeys(self.names, "") | dict(zip(self.names, map(str, row.cells), strict=False))
            text = fields.pop(self.names[at])
            identifier = next((fields.pop(key) for key in list(fields) if key.lower() == "id"), "")
            yield Document(text, [], identifier or str(where), without_clashes(fields), origin=where)


def _width(row: Row) -> int:
    """Count the cells up to the last one that is filled."""
    filled = [at for at, cell in enumerate(row.texts()) if cell]
    return max([-1, *filled[-1:], *row.unsaved]) + 1


def _names(written: list[str], width: int) -> list[str]:
    """Return a distinct name for each column. A blank or repeated heading gets the column's number."""
    names: dict[str, None] = {}
    for number, heading in enumerate([*written, *[""] * (width - len(written))], 1):
        names[heading if heading and heading not in names else f"{heading} column {number}".strip()] = None
    return list(names)

"""Reads files as rows of cells, in which entities are to be replaced."""

import codecs
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from typing import Any

from ner_rules.document import Document
from ner_rules.errors import InputError, Location, warn
from ner_rules.formats import records
from ner_rules.formats.corpora.jsonl import stream as jsonl_stream
from ner_rules.formats.corpora.jsonl.annotations import without_annotations
from ner_rules.formats.corpora.jsonl.token_records import tokens_of
from ner_rules.formats.pieces import Piece
from ner_rules.formats.read_stream import Inputs, OpenFile
from ner_rules.formats.records import Record
from ner_rules.formats.rows import Cells, Origin
from ner_rules.formats.tables import delimited, xlsx
from ner_rules.formats.tables.grid import Row
from ner_rules.formats.tables.headings import plain
from ner_rules.formats.tables.text_column import SAMPLE, find_column
from ner_rules.formats.tables.texts import Table

_DEEPEST = 100
_SPAN_KEY = re.compile(r"(^|\.)(start(_\w+)?|text|word)$")


@dataclass(frozen=True)
class RowReader:
    """Reads the rows of the inputs.

    Attributes:
        is_data: tells from a cell of a supposed header, and whether that header is in doubt, that its row is data.
        asked: the columns that the user named.
        only_text: if none is named, take only the column of the text, and not all.
        as_documents: give every row as an `id`, a `text` and other fields, for an output that holds only the text.
    """

    inputs: Inputs
    is_data: Callable[[str, bool], bool]
    asked: tuple[str, ...] = ()
    only_text: bool = False
    as_documents: bool = False

    def __iter__(self) -> Iterator[Cells | Piece]:
        return self.inputs.each(self._read)

    def _read(self, file: OpenFile) -> Iterable[Cells | Piece]:
        format, source = file.format.name, file.source
        if self.as_documents:
            return self._documents(file)
        if format in ("csv", "tsv"):
            rows, delimiter = delimited.read(file.whole.text, source.name, format, self._wanted)
            has_mark = source.data.startswith(codecs.BOM_UTF8)
            return self._tables({Origin(source.name, True, delimiter=delimiter, has_byte_order_mark=has_mark): rows})
        if format == "xlsx":
            sheets = xlsx.read(file.whole.data, source.name, keeps_types=True)
            return self._tables({Origin(source.name, True, title): rows for title, rows in sheets.items()})
        if format == "parquet":
            return self._parquet(file)
        if format == "jsonl":
            return self._json(file)
        return self._documents(file)

    @property
    def _wanted(self) -> set[str]:
        return {plain(name) for name in self.asked if not name.isdecimal()}

    def _columns(self, samples: Mapping[str, Sequence[str]], file: str) -> tuple[str, ...] | None:
        """Return the columns to replace in, or None for all. A column that was asked for must exist."""
        if samples and (self.asked or self.only_text):
            return tuple(find_column(samples, file, name) for name in self.asked or [None])
        return None

    def _documents(self, file: OpenFile) -> Iterator[Cells | Piece]:
        columns = ("text",) if self.asked or self.only_text else None
        for part in self.inputs.parts_of(file, in_pieces=True):
            if isinstance(part, Piece):
                yield part
                continue
            for document in [part] if isinstance(part, Document) else part.documents(self.inputs.skip):
                fields = {"id": document.id, "text": document.text, **document.extra}
                yield Cells(_without_spans(fields), Origin(file.source.name), columns)

    def _table(self, origin: Origin, rows: list[Row]) -> Table:
        """Return a table. Its header will not be masked, so a first row that holds what must be is no header."""
        table = Table(origin.file, rows, self._wanted)
        cells = table.header.texts() if table.header and not self._wanted else []
        if any(self.is_data(cell, not table.is_sure) for cell in cells):
            return Table(origin.file, rows, self._wanted, may_have_header=False)
        return table

    def _tables(self, sheets: Mapping[Origin, list[Row]]) -> Iterator[Cells]:
        """Yield every row of some tables. A header is kept as it is."""
        tables = {origin: self._table(origin, rows) for origin, rows in sheets.items()}
        samples: dict[str, list[str]] = {}
        for table in tables.values():
            for index, name in enumerate(table.names):
                samples.setdefault(name, []).extend(row.text(index) for row in table.rows[:SAMPLE])
        for origin, table in tables.items():
            chosen = self._columns(samples, origin.file)
            lowered = [name.lower() for name in chosen or ()]  # sheets may write a heading in different cases
            columns = chosen and tuple(name for name in table.names if name.lower() in lowered)
            if unsaved := next((row for row in table.rows if row.unsaved), None):
                warn(f"{xlsx.UNSAVED_FORMULA}. Such cells are empty", Location(origin.file, unsaved.line))
            for row in table.titles:
                cells = {str(index): cell for index, cell in enumerate(row.cells)}
                yield Cells(cells, origin, columns and (), is_header=True)
            if table.header:
                cells = dict(zip(table.names, table.header.cells, strict=False))
                yield Cells(cells, origin, (), is_header=True)
            for row in table.rows:
                yield Cells(
                    dict.fromkeys(table.names, "") | dict(zip(table.names, row.cells, strict=False)), origin, columns
                )

    def _parquet(self, file: OpenFile) -> Iterator[Cells]:
        batches = (rows.without("spans") for rows in self.inputs.parquet_rows(file, finds_text=False))
        first = next(batches)
        found = (record for batch in chain([first], batches) for record in batch.to_pylist())
        origin = Origin(file.source.name, schema=first.schema)
        return chain([Cells({}, origin, is_header=True)], self._records(found, origin))

    def _json(self, file: OpenFile) -> Iterator[Cells | Piece]:
        source = file.source
        if jsonl_stream.is_line_by_line(source):
            found = self._lines(jsonl_stream.lines(source, file.blocks))
        else:
            whole = [_shallow(*located) for located in records.records(file.whole.text, source.name)]
            if any("text" not in record and tokens_of(record) is not None for record in whole[:SAMPLE]):
                return self._documents(file)  # the text is rebuilt from the tokens
            found = iter(whole)
        return self._records(map(_without_spans, found), Origin(source.name))

    def _lines(self, batches: Iterable[jsonl_stream.JsonLines]) -> Iterator[Record]:
        for lines in batches:
            for number, line in lines.numbered():
                try:
                    record = lines.record(line, number)
                    record = record and _shallow(record, Location(lines.name, number))
                except InputError as error:
                    self.inputs.skip(error)
                    continue
                if record is not None:
                    yield record

    def _records(self, found: Iterator[Record], origin: Origin) -> Iterator[Cells]:
        first = list(islice(found, SAMPLE if self.asked or self.only_text else 0))
        samples: dict[str, list[str]] = {}
        for record in first:
            for path, text in _paths(record, ""):
                samples.setdefault(path, []).append(text)
        columns = self._columns(samples, origin.file)
        return (Cells(record, origin, columns) for record in chain(first, found))


def _without_spans(record: Record) -> Record:
    """Return a record without its tokens and spans, which repeat parts of its text and would no longer fit it."""
    others = without_annotations(record)
    texts = [value for value in others.values() if isinstance(value, str)]

    def repeats_text(value: object) -> bool:
        if isinstance(value, dict):  # spaCy's groups of spans
            return any(map(repeats_text, value.values()))
        items = value if isinstance(value, list) else []
        if all(isinstance(item, str) for item in items):
            return bool(items) and any(all(item in text for item in items) for text in texts)
        return isinstance(items[0], list) or any(_SPAN_KEY.search(path) for path, _ in _paths(items, ""))

    return {key: value for key, value in record.items() if key in others or not repeats_text(value)}


def _shallow(record: Record, where: Location) -> Record:
    """Return a record, unless it is nested too deeply to be walked."""
    level: list[Any] = [record]
    for _ in range(_DEEPEST):
        items = chain.from_iterable(value.values() if isinstance(value, dict) else value for value in level)
        if not (level := [item for item in items if isinstance(item, dict | list)]):
            return record
    raise InputError(f"this record is nested over {_DEEPEST} deep; flatten it", where)


def _paths(value: object, path: str) -> Iterator[tuple[str, str]]:
    """Yield the dotted path of every value within a record, with the value if it is a text."""
    if path:
        yield path, value if isinstance(value, str) else ""
    if isinstance(value, dict):
        for key, item in value.items():
            yield from _paths(item, f"{path}.{key}" if path else key)
    elif isinstance(value, list):
        for item in value:
            yield from _paths(item, path)

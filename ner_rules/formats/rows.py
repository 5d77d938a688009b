"""The rows of a table and the records of JSON just as they stand, for writing them again with entities replaced."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, groupby, islice
from typing import Any, TextIO

from ner_rules.errors import Error
from ner_rules.formats.corpora.jsonl import dumps
from ner_rules.formats.losses import Losses
from ner_rules.formats.tables import parquet, xlsx
from ner_rules.formats.tables.grid import TypedCell, write_rows
from ner_rules.formats.tables.text_column import SAMPLE


@dataclass(frozen=True)
class Origin:
    """What the rows of one file or sheet share.

    Attributes:
        file: the file's name.
        is_table: the rows are a table's, and any header is among them. Otherwise they are records with keys.
        sheet: the title of a workbook's sheet.
        delimiter: that of a CSV or TSV file.
        has_byte_order_mark: a CSV file has one, by which Excel knows that it is UTF-8.
        schema: that of a Parquet file.
    """

    file: str
    is_table: bool = False
    sheet: str = ""
    delimiter: str = ""
    has_byte_order_mark: bool = False
    schema: Any = None

    def __str__(self) -> str:
        return f"{self.file}[{self.sheet}]" if self.sheet else self.file


@dataclass(frozen=True)
class Cells:
    """A row or record.

    Attributes:
        fields: its values by heading or key, in order. A document has `id`, `text` and its other fields.
        columns: the keys or dotted paths in which to replace, or None for all.
        is_header: it is a table's header, or a title above that.
        is_unfinished: its `text` is a piece of a long text, which the next row continues.
    """

    fields: Mapping[str, Any]
    origin: Origin
    columns: tuple[str, ...] | None = None
    is_header: bool = False
    is_unfinished: bool = False


def write_texts(rows: Iterable[Cells], stream: TextIO, losses: Losses) -> None:
    """Write only the documents' texts, with a blank line between those of different files."""
    previous = None
    for row in rows:
        losses.add("documents without their id and other fields", len(row.fields) > 2)
        text = row.fields["text"]
        if previous not in (None, row.origin.file):
            stream.write("\n")
        stream.write(text if row.is_unfinished or text.endswith(("\n", "\r")) else text + "\n")
        previous = row.origin.file


def write_jsonl(rows: Iterable[Cells], stream: TextIO, losses: Losses) -> None:
    for row in _finished(rows):
        if not row.is_header:
            fields = {key: cell.value if isinstance(cell, TypedCell) else cell for key, cell in row.fields.items()}
            stream.write(dumps(fields).decode() + "\n")


def write_csv(rows: Iterable[Cells], stream: TextIO, losses: Losses) -> None:
    """Write one table. A CSV file's own delimiter, such as a semicolon, is kept."""
    rest = iter(rows)
    first = list(islice(rest, 1))
    delimiter = first[0].origin.delimiter.strip("\t") if first else ""
    if first and first[0].origin.has_byte_order_mark:
        stream.write("\ufeff")
    write_rows(_one_table(chain(first, rest), losses), stream, delimiter or ",")


def write_tsv(rows: Iterable[Cells], stream: TextIO, losses: Losses) -> None:
    write_rows(_one_table(rows, losses), stream, "\t")


def write_xlsx(rows: Iterable[Cells], stream: TextIO, losses: Losses) -> None:
    """Write a sheet for each table."""
    sheets = ((origin.sheet if origin else "", lines) for origin, lines in _tables(rows, losses))
    stream.buffer.write(xlsx.sheets_to_bytes(((title, (line for line, _ in lines)) for title, lines in sheets), losses))


def write_parquet(rows: Iterable[Cells], stream: TextIO, losses: Losses) -> None:
    """Write rows that came from Parquet, under their own schema."""

    def batches() -> Iterator[Any]:
        for origin, group in groupby(rows, lambda row: row.origin):
            if origin.schema is None:
                raise Error("replaced rows are written as Parquet only if they came from it; write JSONL", origin.file)
            yield parquet.batch_of([], origin.schema)
            data = (row.fields for row in group if not row.is_header)
            while records := list(islice(data, SAMPLE)):
                yield parquet.batch_of(records, origin.schema)

    parquet.write(batches(), stream.buffer, parquet.Rows.of([]).batch)


_Line = tuple[Sequence[object], bool]  # a row's values, and whether it belongs to the header


def _one_table(rows: Iterable[Cells], losses: Losses) -> Iterator[Sequence[object]]:
    """Yield the rows of all the tables under the first one's header, which the others must share."""
    first_header: list[Sequence[object]] | None = None
    for origin, lines in _tables(rows, losses):
        header = []
        for is_header, group in groupby(lines, lambda line: line[1]):
            values = (values for values, _ in group)
            if is_header:
                header = list(values)
                yield from header if first_header is None else []
            elif first_header is None or first_header[-1:] == header[-1:]:
                yield from values
            else:
                raise Error(
                    "its headings differ from those of the table before it; write xlsx or JSONL, or one table a run",
                    str(origin or "the records"),
                )
        first_header = header if first_header is None else first_header


def _tables(rows: Iterable[Cells], losses: Losses) -> Iterator[tuple[Origin | None, Iterator[_Line]]]:
    """Yield each table's lines. Records that follow each other make one table, which has no origin."""
    for origin, group in groupby(_finished(rows), lambda row: row.origin if row.origin.is_table else None):
        if origin:
            yield origin, ((list(row.fields.values()), row.is_header) for row in group)
        else:
            yield None, _under_their_keys((row.fields for row in group if not row.is_header), losses)


def _under_their_keys(records: Iterator[Mapping[str, Any]], losses: Losses) -> Iterator[_Line]:
    """Yield a header and a line for each record. Only the keys of the first records get columns."""
    first = list(islice(records, SAMPLE))
    keys = list(dict.fromkeys(chain.from_iterable(first)))
    yield keys, True
    for record in chain(first, records):
        losses.add_fields(record.keys() - keys)
        yield (
            [dumps(value).decode() if isinstance(value, list | dict) else value for value in map(record.get, keys)],
            False,
        )


def _finished(rows: Iterable[Cells]) -> Iterator[Cells]:
    """Yield the rows with the pieces of each long text joined."""
    pieces = []
    for row in rows:
        if row.is_unfinished:
            pieces.append(row.fields["text"])
        elif pieces:
            yield Cells({**row.fields, "text": "".join([*pieces, row.fields["text"]])}, row.origin)
            pieces = []
        else:
            yield row

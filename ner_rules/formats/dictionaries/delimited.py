"""Tables as text, with tabs, commas, semicolons or bars between the cells."""

import csv
import io
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from ner_rules.errors import InputError
from ner_rules.formats.dictionaries import table
from ner_rules.formats.dictionaries.columns import named_by_user
from ner_rules.formats.dictionaries.entries import Entries, Layout, Term
from ner_rules.formats.dictionaries.headings import kind_of, plain
from ner_rules.formats.dictionaries.options import ReadOptions
from ner_rules.formats.files import split_lines
from ner_rules.formats.grid import GUARDS, TITLE_ROWS, Row, unguarded, write_rows

_SAMPLE = 50_000  # characters


def evident_delimiter(text: str, options: ReadOptions) -> str | None:
    """Return the delimiter that Excel's hint, a header or tabs on most lines give away."""
    sample = [line for line in split_lines(text[:_SAMPLE])[:200] if line.strip()]
    if sample and _is_hint(sample[0]):
        return sample[0][-1]
    wanted = named_by_user(options)
    for line in sample[:TITLE_ROWS]:
        for delimiter in "\t,;|":
            cells = line.replace('"', "").split(delimiter)
            if len(cells) > 1 and sum(2 if plain(cell) in wanted else bool(kind_of(cell)) for cell in cells) > 1:
                return delimiter
    return "\t" if 2 * sum("\t" in line.strip() for line in sample) > len(sample) else None


def _is_hint(line: str) -> bool:
    return line[:-1].lower() == "sep=" and line[-1] not in '" '


def rows_of(text: str, file: str, options: ReadOptions, likely: str) -> tuple[list[Row], str]:
    """Return the rows and their delimiter: an evident one, or the `likely` one that gives the most even table."""
    sample = split_lines(text[:_SAMPLE])[:200]
    delimiter = evident_delimiter(text, options) or max(likely, key=lambda one: _evenness(sample, one))
    try:
        rows = list(_quoted_rows(text, file, delimiter))
    except InputError:
        if delimiter != "\t":
            raise
        # Most programs that write tabs do not quote, and to them a stray quote is just a character.
        rows = [Row(n, list(map(_unquoted, line.split("\t")))) for n, line in enumerate(split_lines(text), 1)]
    return rows[_is_hint(sample[0]) :], delimiter


def _evenness(lines: list[str], delimiter: str) -> int:
    widths = Counter(map(len, csv.reader((line.replace("\0", "") for line in lines if line), delimiter=delimiter)))
    return max((count for width, count in widths.items() if width > 1), default=0)


def read(text: str, file: str, options: ReadOptions, likely: str) -> Entries:
    rows, delimiter = rows_of(text, file, options, likely)
    entries, columns = table.read(file, rows, options)
    if columns is None:
        return entries
    roles = {role: found[0] for role, found in columns.roles.items() if found}
    roles.setdefault("phrase", roles.get("synonyms", 0))
    wrapped = {row.line for row, below in pairwise(rows) if below.line > row.line + 1}
    wrapped |= {row.line for row in rows[-1:] if any("\n" in cell for cell in row.cells)}
    return replace(entries, layout=Layout(delimiter, columns.width, roles, wrapped))


def _quoted_rows(text: str, file: str, delimiter: str) -> Iterator[Row]:
    # Unless it is strict, the reader lets a quote that is left open swallow the rows below.
    csv.field_size_limit(max(csv.field_size_limit(), min(len(text), 2**31 - 1)))
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True, strict=True)
    line, has_guards = 1, any(guard in text for guard in GUARDS)
    try:
        for cells in reader:
            yield Row(line, list(map(unguarded, cells)) if has_guards else cells)
            line = reader.line_num + 1
    except csv.Error as error:
        raise InputError(f'{file}:{line}: {error}; is a quote left open? Within a quoted cell, write ""') from None


def _unquoted(cell: str) -> str:
    bare = cell.strip()
    if len(bare) > 1 and bare[0] == bare[-1] == '"' and '"' not in bare[1:-1].replace('""', ""):
        cell = bare[1:-1].replace('""', '"')
    return unguarded(cell)


def write(terms: Sequence[Term], delimiter: str) -> str:
    stream = io.StringIO()
    write_rows(table.grid(terms), stream, delimiter)
    return stream.getvalue()

"""Reads a file of review decisions, and edits it row by row, so that what the user added to it is kept."""

import codecs
import io
from pathlib import Path

from ner_rules.errors import InputError, Location, excerpt
from ner_rules.files.atomic import replacing
from ner_rules.files.decoding import decode
from ner_rules.files.paths import read_bytes
from ner_rules.formats.dictionaries.tables.decisions import HEADER, verdict
from ner_rules.formats.tables import delimited
from ner_rules.formats.tables.grid import TITLE_ROWS, Row, write_rows
from ner_rules.formats.tables.headings import kind_of, plain
from ner_rules.text.folding import one_line

_CELLS = {True: "accepted", False: "rejected", None: ""}


class DecisionsTable:
    """The text of a decisions file, and what it says.

    Attributes:
        decisions: by phrase and label, whether the entry was accepted. Of several rows, the last counts.
    """

    def __init__(self, text: str, file: str, encoding: str = "utf-8") -> None:
        self.text = text if text.strip() else "\t".join(HEADER) + "\n"
        self.file, self.encoding = file, encoding
        self._all_rows, self._delimiter = delimited.read(self.text, file, "tsv", HEADER)
        filled = [row for row in self._all_rows if any(row.texts())]
        self._header, (self._phrase, self._label, self._decision) = _find_header(file, filled)
        self._rows = [row for row in filled if row.line > self._header.line and row.cells != self._header.cells]
        self.decisions: dict[tuple[str, str], bool] = {}
        for row in self._rows:
            if (is_accepted := verdict(file, row, self._decision)) is None:
                continue
            phrase, labels = one_line(row.text(self._phrase)), self._labels(row)
            if not phrase or not all(labels):
                raise InputError("a row with a decision needs a phrase and a label", Location(file, row.line))
            self.decisions.update({(phrase, label): is_accepted for label in labels})

    @classmethod
    def read(cls, path: Path) -> "DecisionsTable":
        """Read a file. A missing file is an empty table."""
        data = read_bytes(path) if path.exists() else b""
        has_mark = data.startswith((codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))  # as Excel needs
        return cls(decode(data, str(path)), str(path), "utf-8-sig" if has_mark else "utf-8")

    def write(self, path: Path) -> None:
        with replacing(path, self.encoding) as stream:
            stream.write(self.text)

    def with_decision(self, phrase: str, label: str, is_accepted: bool | None) -> "DecisionsTable":
        """Return the table with one decision made, or with None forgotten. Other rows keep their exact text."""
        lines = io.StringIO(self.text, newline="").readlines()
        line_end = "\r\n" if lines[0].endswith("\r\n") else "\n"
        if not lines[-1].endswith(("\n", "\r")):
            lines[-1] += line_end
        own = [row for row in self._rows if one_line(row.text(self._phrase)) == phrase and label in self._labels(row)]
        for row in reversed(own):
            end = next((below.line - 1 for below in self._all_rows if below.line > row.line), len(lines))
            lines[row.line - 1 : end] = [
                self._line(cells, line_end) for cells in self._changed(row, label, is_accepted)
            ]
        if not own and is_accepted is not None:
            cells = [""] * len(self._header.cells)
            cells[self._phrase], cells[self._label], cells[self._decision] = phrase, label, _CELLS[is_accepted]
            lines.append(self._line(cells, line_end))
        table = DecisionsTable("".join(lines), self.file, self.encoding)
        expected = {key: value for key, value in self.decisions.items() if key != (phrase, label)}
        if is_accepted is not None:
            expected[phrase, label] = is_accepted
        if table.decisions != expected:
            raise InputError(f"a row for {excerpt(phrase)} would be misread; is a quote left open?", self.file)
        return table

    def _labels(self, row: Row) -> list[str]:
        return [label.strip() for label in row.text(self._label).split("|")]

    def _changed(self, row: Row, label: str, is_accepted: bool | None) -> list[list[str]]:
        """Return the rows that replace a row. A forgotten decision keeps its row only if the user wrote in it."""
        cells = row.texts() + [""] * (len(self._header.cells) - len(row.cells))
        rows = []
        if others := [other for other in self._labels(row) if other != label]:
            cells[self._label] = "|".join(others)
            rows.append(list(cells))
        cells[self._label], cells[self._decision] = label, _CELLS[is_accepted]
        if any(cell for at, cell in enumerate(cells) if at not in (self._phrase, self._label)):
            rows.append(cells)
        return rows

    def _line(self, cells: list[str], line_end: str) -> str:
        stream = io.StringIO()
        write_rows([cells], stream, self._delimiter)
        return stream.getvalue().removesuffix("\n") + line_end


def _find_header(file: str, rows: list[Row]) -> tuple[Row, list[int]]:
    """Return the header, and its columns for the phrase, the label and the decision."""
    for row in rows[:TITLE_ROWS]:
        # An exact heading comes before another of its kind, as `label` does before an added `category`.
        names = [*map(plain, row.texts()), *map(kind_of, row.texts())]
        if set(HEADER).issubset(names):
            return row, [names.index(heading) % len(row.cells) for heading in HEADER]
    raise InputError("the first row must name the columns phrase, label and decision", Location(file, 1))

"""Scans the lines of a CoNLL file into flat arrays, with no Python object for an ordinary line."""

import re

from ner_rules.errors import InputError, Location, excerpt
from ner_rules.formats.corpora.conll.tagset import (
    DOCUMENT,
    DOCUMENT_START,
    INSIDE,
    OUTSIDE,
    SENTENCE,
    TagLayout,
    is_metadata,
    split_fields,
    split_tag,
)
from ner_rules.structures.arrays import ints
from ner_rules.structures.hash_tables import Strings


class Rows:
    """The tokens of a CoNLL file as parallel arrays, with a row for each token.

    `opens[row]` is SENTENCE or DOCUMENT where one starts, else 0. `tag` holds the last of `tag_columns`, and
    `second_tag` the first if there are two.
    """

    def __init__(self, content: str, name: str, layout: TagLayout, tag_columns: tuple[int, ...]) -> None:
        self.content = content.replace("\r\n", "\n").replace("\r", "\n") if "\r" in content else content
        self.name = name
        self.token_column = layout.token
        self.tag_column = tag_columns[len(tag_columns) - 1]
        self.second_column = tag_columns[0] if len(tag_columns) > 1 else -1
        self.needed = max(layout.token, *tag_columns) + 1
        self.width = layout.width
        self.skips_header = layout.has_header

        self.words = Strings()
        self.document_start = self.words.add(DOCUMENT_START)
        self.tags = Strings()  # valid ones only
        size = self.content.count("\n") + 1
        self.count = 0
        self.word = ints(size)
        self.tag = ints(size)
        self.second_tag = ints(size if self.second_column >= 0 else 0)
        self.line = ints(size)
        self.opens = ints(size + 1)
        self.metadata: dict[int, dict[str, str]] = {}  # the comments before a row
        self.marks_documents = False
        self.bounds = ints(2 * self.needed)

        self.opens[0] = SENTENCE
        at = 0
        for number in range(1, size + 1):
            at = self._scan_line(at, number) + 1
        self.opens[self.count] = DOCUMENT

    def _scan_line(self, start: int, number: int) -> int:
        """Read the line that starts here, and return its end."""
        content = self.content
        size = len(content)
        fields = 0
        tabs = spaces = False
        at = start
        while at < size and content[at] != "\n":
            if content[at] == "\t" or content[at] == " ":
                tabs |= content[at] == "\t"
                spaces |= content[at] == " "
                at += 1
                continue
            field_start = at
            while at < size and content[at] not in " \t\n":
                at += 1
            if fields < self.needed:
                self.bounds[2 * fields] = field_start
                self.bounds[2 * fields + 1] = at
            fields += 1
        if fields == 0:
            self.opens[self.count] = max(self.opens[self.count], SENTENCE)
        elif fields < self.needed or (tabs and spaces) or content[start] == "#" or not self._add_plain(number):
            self._read_carefully(content[start:at], number)
        return at

    def _add_plain(self, number: int) -> bool:
        """Add the row by the fast path, if its word and tags have been seen before, as they nearly always have."""
        tag = self._field(self.tags, self.tag_column)
        second = self._field(self.tags, self.second_column) if self.second_column >= 0 else 0
        if tag < 0 or second < 0:
            return False
        word = self._field(self.words, self.token_column)
        if word < 0 or word == self.document_start:
            return False
        self._add(word, tag, second, number)
        return True

    def _field(self, strings: Strings, column: int) -> int:
        return strings.look_up(self.content, self.bounds[2 * column], self.bounds[2 * column + 1])

    def _add(self, word: int, tag: int, second: int, number: int) -> None:
        self.word[self.count] = word
        self.tag[self.count] = tag
        if self.second_column >= 0:
            self.second_tag[self.count] = second
        self.line[self.count] = number
        self.count += 1

    def _read_carefully(self, line: str, number: int) -> None:
        """Read a line by the slow path: a comment, a header, a new word or tag, or a fault."""
        fields = split_fields(line)
        if not line.strip():
            self.opens[self.count] = max(self.opens[self.count], SENTENCE)
        elif DOCUMENT_START in fields[: self.token_column + 1]:
            self._start_document()
        elif line.startswith("#") and (is_metadata(line) or not self._is_row(line, fields)):
            self._note(line)
        elif self.skips_header and self.count == 0:
            self.skips_header = False
        elif self._is_row(line, fields) or not self._is_no_token(fields):
            if len(fields) < self.needed:
                raise InputError(
                    f"{excerpt(line)} has too few columns; "
                    f"other lines have the token in column {self.token_column + 1} "
                    f"and its tag in column {self.tag_column + 1}",
                    Location(self.name, number),
                )
            second = self._tag(fields[self.second_column], line, number) if self.second_column >= 0 else 0
            tag = self._tag(fields[self.tag_column], line, number)
            self._add(self.words.add(fields[self.token_column]), tag, second, number)

    def _is_row(self, line: str, fields: list[str]) -> bool:
        fits = len(fields) == self.width or ("\t" in line and len(fields) >= self.needed)
        return fits and split_tag(fields[self.tag_column]) is not None

    def _is_no_token(self, fields: list[str]) -> bool:
        """Is this CoNLL-U's line for a contraction, or the row of a token that is a space?"""
        if self.token_column > 0:
            return re.fullmatch(r"\d+[-.]\d+", fields[0]) is not None
        tag = split_tag(fields[0])
        return len(fields) == 1 and self.width == 2 and tag is not None and tag[0] in (OUTSIDE, INSIDE)

    def _tag(self, tag: str, line: str, number: int) -> int:
        if split_tag(tag) is None:
            raise InputError(
                f"unknown tag {excerpt(tag)} in {excerpt(line)}; a tag is O, or B-, I-, E-, L-, S- or U- and a label",
                Location(self.name, number),
            )
        return self.tags.add(tag)

    def _start_document(self) -> None:
        self.marks_documents = True
        self.opens[self.count] = DOCUMENT

    def _note(self, comment: str) -> None:
        key, _, value = comment[1:].partition("=")
        if key.strip().startswith("newdoc"):
            self._start_document()
            key = "newdoc"
        self.metadata.setdefault(self.count, {})[key.strip()] = value.strip()

"""Replaces the entities of a text, of a row's cells, or of a long text that comes in pieces.

Each takes two passes. The first finds the entities, and the second replaces them together with every other occurrence
of their names, so that a name which was found once stays nowhere.
"""

import datetime
import numbers
import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from typing import Any

from ner_rules.document import Span
from ner_rules.formats.tables.grid import TypedCell
from ner_rules.masking.numbering import Numbers
from ner_rules.masking.repeats import Repeats
from ner_rules.masking.replacement import Replacement
from ner_rules.masking.words import WORD, common_words, folded, is_person

Find = Callable[[str], tuple[list[Span], list[Span]]]  # the entities of a text, and the matches that lost to them
Visit = Callable[[str, Any], Any]  # from a cell's heading and value to its new value

_SHORT_CELL = 120  # characters
_MOST_CACHED = 50_000  # short cells, which recur from row to row
_NUMBER = re.compile(r"[-+]?\d+([.,]\d+)?")
_TYPED = (numbers.Number, datetime.date, TypedCell)
_CORE = re.compile(r"(?s)\w(.*\w)?")


class Names:
    """What the first pass has learned about the entities of one document or row."""

    def __init__(self, replacement: Replacement) -> None:
        self.replacement = replacement
        self.repeats = Repeats()
        self.numbers = Numbers()
        self.seen: set[tuple[str, str]] = set()

    def add(self, spans: Iterable[Span]) -> None:
        for span in spans:
            if (span.label, span.text) not in self.seen:
                self.seen.add((span.label, span.text))
                self.numbers.add(span)
                if self.replacement.hides(span):
                    self.repeats.add(span)

    def replace(self, text: str, spans: Iterable[Span], start: int, end: int) -> tuple[str, int]:
        """Return `text[start:end]` with some spans replaced, and where it ends, which a span may put beyond `end`.

        Of spans that overlap, the one that is given first is replaced whole, and the others where they stick out.
        """
        pieces = []
        for span in sorted(_without_overlaps(text, spans, start), key=lambda span: span.start):
            pieces += [text[start : span.start], self.replacement.of(span, self.numbers.of)]
            start = span.end
        return "".join([*pieces, text[start:end]]), max(start, end)


def _without_overlaps(text: str, spans: Iterable[Span], first: int) -> Iterator[Span]:
    """Yield each span, or those of its parts that no earlier span covers and that lie from `first` on."""
    taken = bytearray(b"\1" * first).ljust(len(text) + 1, b"\0")
    for span in spans:
        if taken.find(1, span.start, span.end) < 0:
            yield span
        else:
            for free in re.finditer(b"\0+", taken[span.start : span.end]):
                if core := _CORE.search(text, span.start + free.start(), span.start + free.end()):
                    yield span.replace(start=core.start(), end=core.end(), text=core[0])
        taken[span.start : span.end] = b"\1" * (span.end - span.start)


class Masker:
    """Replaces the entities that have some labels.

    Args:
        labels: the labels to replace, or None for all.
    """

    def __init__(self, find: Find, replacement: Replacement, labels: Collection[str] | None) -> None:
        self.find = find
        self.replacement = replacement
        self.labels = labels
        self.cached: dict[tuple[str, str], list[Span]] = {}

    def spans(self, text: str) -> list[Span]:
        """Return what is to be replaced in a text: its entities, and then the matches that lost to them."""
        entities, losers = self.find(text)
        entities, losers = (
            [span for span in spans if self.labels is None or span.label in self.labels] for spans in (entities, losers)
        )
        return entities + [span for span in losers if self.replacement.hides(span)]

    def text(self, text: str) -> str:
        spans, names = self.spans(text), Names(self.replacement)
        names.add(spans)
        return names.replace(text, [*spans, *names.repeats.find(text, spans)], 0, len(text))[0]

    def row(
        self, fields: Mapping[str, Any], columns: Collection[str] | None = None, names: Names | None = None
    ) -> dict[str, Any]:
        """Return a row or record with its entities replaced, in nested values too.

        A number or a date stays as it is, unless it is found as an identifier, such as a phone number.

        Args:
            columns: the keys, or dotted paths, to replace in. None stands for all.
            names: the names of a longer document that the row belongs to.
        """
        names = names or Names(self.replacement)
        found: list[list[Span]] = []

        def first_pass(heading: str, value: Any) -> Any:
            found.append(self._cell_spans(heading, str(value)))
            if columns is None and _is_typed(value):
                found[-1] = [span for span in found[-1] if _is_identifier(span)]
            names.add(found[-1])
            return value

        def second_pass(heading: str, value: Any) -> Any:
            text, spans = str(value), next(remaining)
            repeats = list(names.repeats.find(text, spans))
            if columns is None and _is_typed(value):
                repeats = [span for span in repeats if _is_identifier(span)]
            spans = spans + repeats
            return names.replace(text, spans, 0, len(text))[0] if spans else value

        _visit(fields, "", columns, first_pass)
        remaining = iter(found)
        replaced: dict[str, Any] = _visit(fields, "", columns, second_pass)
        return replaced

    def is_data(self, cell: str, is_doubted: bool) -> bool:
        """Does a cell of a supposed header hold what must be masked, so that its row is data after all?

        Headings look like names, so unless the header `is_doubted` it takes a person or an address to say so.
        """
        return any(is_doubted or _is_personal(span) for span in self.spans(cell) if self.replacement.hides(span))

    def _cell_spans(self, heading: str, text: str) -> list[Span]:
        """Return what is to be replaced in a cell. A short cell is also read as a form's field: `heading: text`."""
        if len(text) > _SHORT_CELL or not text.strip() or self.replacement.only_normalises:
            return self.spans(text)
        if (heading, text) not in self.cached:
            if len(self.cached) > _MOST_CACHED:
                self.cached.clear()
            label = re.sub(r"(?<=[a-z])(?=[A-Z])|[_.]", " ", heading).lower() + ": "
            shift = len(label)
            in_field = [
                span.replace(
                    start=(start := max(0, span.start - shift)), end=(end := span.end - shift), text=text[start:end]
                )
                for span in self.spans(label + text)
                if span.end > shift
            ]
            self.cached[heading, text] = sorted(self.spans(text) + in_field, key=lambda span: span.start - span.end)
        return self.cached[heading, text]


def _is_personal(span: Span) -> bool:
    if is_person(span):
        return not common_words().issuperset(map(folded, WORD.findall(span.text)))
    return "@" in span.text or (_is_identifier(span) and sum(map(str.isdecimal, span.text)) > 6)


def _is_identifier(span: Span) -> bool:
    """Is the span neither a date nor an amount? A long run of digits is an amount only if it has a unit."""
    return span.value is None or (span.text.isdecimal() and len(span.text) > 4 and not isinstance(span.value, dict))


def _is_typed(value: object) -> bool:
    """Is a cell a number or a date? In CSV, which has no types, a plain number counts."""
    return isinstance(value, _TYPED) or _NUMBER.fullmatch(str(value)) is not None


def _visit(value: Any, path: str, columns: Collection[str] | None, visit: Visit) -> Any:
    """Return a copy of a nested value, with `visit` applied to each text, number and date under the `columns`."""
    if columns is not None and path in columns:
        columns = None
    if isinstance(value, Mapping):
        return {key: _visit(item, f"{path}.{key}" if path else str(key), columns, visit) for key, item in value.items()}
    if getattr(value, "ndim", 0):  # pandas gives a column of lists as arrays
        value = value.tolist()
    if isinstance(value, list | tuple | set | frozenset):
        kind = next(kind for kind in (list, tuple, set, frozenset) if isinstance(value, kind))
        return kind(_visit(item, path, columns, visit) for item in value)
    if isinstance(value, bytes) and columns is None:
        return visit(path, value.decode(errors="surrogateescape")).encode(errors="surrogateescape")
    is_cell = isinstance(value, (str, *_TYPED)) and not isinstance(value, bool)
    return visit(path, value) if is_cell and columns is None else value

"""A count of what an output format could not hold, so that nothing is dropped in silence."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator

from ner_rules.document import Document, Span
from ner_rules.errors import warn


def _has_real_id(document: Document) -> bool:
    """Has the document an id other than the place where it was read?"""
    return document.id is not None and str(document.id).partition("#")[0] != str(document.origin)


def _is_not_one_line(document: Document) -> bool:
    return re.fullmatch(r"[^\r\n]+", document.text.rstrip()) is None


def _spans_with(test: Callable[[Span], object]) -> Callable[[Document], int]:
    return lambda document: sum(bool(test(span)) for span in document.spans)


# What a format may lack: how the loss is worded, and how much of it a document has.
DETAILS: dict[str, tuple[str, Callable[[Document], int]]] = {
    "text": ("documents without their whole text", lambda document: 1),
    "lines": ("documents that are not one line, as each should be", _is_not_one_line),
    "id": ("documents without their id", _has_real_id),
    "fields": ("", lambda document: 0),  # counted by name
    "concept id": ("concept ids left out", _spans_with(lambda span: span.kb_id)),
    "name": ("preferred names left out", _spans_with(lambda span: span.kb_name)),
    "attributes": ("spans without their attributes", _spans_with(lambda span: span.attributes or span.page)),
    "rule": ("spans without their rule", _spans_with(lambda span: span.rule)),
    "value": ("spans without their value", _spans_with(lambda span: span.value is not None)),
    "captures": ("spans without their captures", _spans_with(lambda span: span.captures)),
}


class Losses:
    """Counts what a writer leaves out or alters, by a description of each kind of loss."""

    def __init__(self) -> None:
        self.counts: Counter[str] = Counter()

    def add(self, what: str, count: int = 1) -> None:
        if count:
            self.counts[what] += count

    def add_fields(self, names: Iterable[str]) -> None:
        for name in names:
            self.add(f"documents without their field {name}")

    def counting(self, documents: Iterable[Document], lacks: Collection[str]) -> Iterator[Document]:
        """Pass the documents on to a writer, and count their details that its format `lacks`, by keys of `DETAILS`."""
        for document in documents:
            if "fields" in lacks:
                self.add_fields(document.extra)
            for detail in lacks:
                what, count = DETAILS[detail]
                self.add(what, count(document))
            yield document

    def substitute(self, forbidden: str, by: str, value: object, what: str) -> str:
        """Return `value` as text with the regex `forbidden` replaced, and count the loss `what` if it matched."""
        allowed, count = re.subn(forbidden, by, "" if value is None else str(value))
        self.add(what, count > 0)
        return allowed

    def without_crossing(self, spans: Iterable[Span]) -> list[Span]:
        """Return the spans that nest properly. Of two spans that cross, the later is counted as lost."""
        kept = []
        enclosing: list[int] = []
        for span in sorted(spans, key=lambda span: (span.start, -span.end)):
            while enclosing and enclosing[-1] <= span.start:
                enclosing.pop()
            if enclosing and span.end > enclosing[-1]:
                self.add("spans left out because they cross another")
            else:
                enclosing.append(span.end)
                kept.append(span)
        return kept

    def report(self, format_name: str) -> None:
        """Give one warning that lists all the losses, if there are any."""
        if self.counts:
            losses = "; ".join(f"{what}: {count:,}" for what, count in self.counts.items())
            warn(f"{format_name} output: {losses}. JSONL holds everything")

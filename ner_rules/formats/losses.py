"""A count of what an output format could not hold, so that nothing is dropped in silence."""

import re
from collections import Counter
from collections.abc import Iterable

from ner_rules.document import Document, Span
from ner_rules.errors import warn


class Losses:
    def __init__(self) -> None:
        self.counts: Counter[str] = Counter()

    def add(self, what: str, count: int = 1) -> None:
        if count:
            self.counts[what] += count

    def add_fields(self, document: Document) -> None:
        for name in document.extra:
            self.add(f"documents without their field {name}")

    def add_details(self, document: Document) -> None:
        """For a format that holds only text, bounds and labels."""
        self.add_fields(document)
        self.add("concept ids left out", sum(span.kb_id is not None for span in document.spans))

    def substitute(self, forbidden: str, by: str, value: object, what: str) -> str:
        allowed, count = re.subn(forbidden, by, "" if value is None else str(value))
        self.add(what, count > 0)
        return allowed

    def without_crossing(self, spans: Iterable[Span]) -> list[Span]:
        """Keep the spans that nest properly; of two that cross, the earlier."""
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
        for what, count in self.counts.items():
            warn(f"{format_name} output: {what}: {count:,}; JSONL holds everything")

"""Span, Document and Corpus: the plain values that everything else reads and writes.

The module is compiled, because making spans would otherwise cost more than finding them.
"""

from bisect import bisect_right
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from ner_rules.display.highlight import Mark, for_notebook
from ner_rules.errors import Location, require

Value: TypeAlias = str | float | dict[str, str | float]


FACTS = ("kb_ids", "kb_name", "match", "attributes", "page")


class Span:
    """An entity: a labelled stretch of a document's text. Read-only.

    Attributes:
        start: the offset of its first character, in code points.
        end: the offset after its last character.
        label: its entity type, such as "PERSON".
        text: the document's `text[start:end]`.
        rule: the name of the rule or gazetteer that last shaped it, or None.
        kb_id: the id of its concept in a knowledge base, or None.
    """

    __slots__ = ("_captures", "_facts", "_file", "_line", "_value", "end", "kb_id", "label", "rule", "start", "text")

    def __init__(
        self,
        start: int,
        end: int,
        label: str,
        text: str = "",
        *,
        rule: str | None = None,
        kb_id: str | None = None,
        captures: Mapping[str, str | list[str]] | None = None,
        origin: Location | None = None,
        value: Value | None = None,
        kb_ids: Sequence[str] = (),
        kb_name: str | None = None,
        match: str | None = None,
        attributes: Mapping[str, str | bool] | None = None,
        page: int | None = None,
    ) -> None:
        self.start = start
        self.end = end
        self.label = label
        self.text = text
        self.rule = rule
        self.kb_id = kb_id
        self._captures = dict(captures) if captures else None
        self._file = origin.file if origin else None
        self._line = origin.line if origin else 0
        self._value: Value | Callable[[str], Value | None] | None = value
        self._facts: dict[str, Any] | None = None
        if kb_name or match or attributes or page or len(kb_ids) > 1:
            self._facts = dict(zip(FACTS, (tuple(kb_ids), kb_name, match, attributes, page), strict=True))

    def _fact(self, name: str) -> Any:
        return self._facts.get(name) if self._facts else None

    @property
    def kb_ids(self) -> list[str]:
        """Every concept that the phrase may name, `kb_id` first."""
        ids = self._fact("kb_ids") or ()
        if self.kb_id in ids:
            return list(ids)
        return [self.kb_id] if self.kb_id else []

    @property
    def kb_name(self) -> str | None:
        """The preferred name of the span's concept, or the normal form that its rule gives."""
        return self._fact("kb_name") or None

    @property
    def match(self) -> str | None:
        """How the span matched, where loose matching is on: exact, joined, stem, reorder, fuzzy or abbreviation."""
        return self._fact("match") or None

    @property
    def attributes(self) -> dict[str, str | bool]:
        """Its rule's `attributes`, the other columns of its gazetteer entry, and what the steps have found."""
        return dict(self._fact("attributes") or {})

    @property
    def page(self) -> int | None:
        """The page of a PDF on which the span starts, counted from 1."""
        return self._fact("page") or None

    @property
    def value(self) -> Value | None:
        """What a date, time or amount means, if the span's rule names a parser and the text is unambiguous."""
        return self._value(self.text) if callable(self._value) else self._value

    @property
    def captures(self) -> dict[str, Any]:
        """The text of each `:name` in the rule's pattern, and a list of texts for each `:name[]`."""
        return dict(self._captures) if self._captures else {}

    @property
    def origin(self) -> Location | None:
        """The file and line of the rule or gazetteer entry that last shaped the span."""
        return None if self._file is None else Location(self._file, self._line)

    def replace(self, **changes: Any) -> "Span":
        """Copy the span with some fields changed.

        Args:
            **changes: new values, under the names that the constructor takes. A new `start` or `end` leaves `text` as
                it was.

        Returns:
            The new span.
        """
        return Span(**{**self._fields(), **changes})

    def _fields(self) -> dict[str, Any]:
        names = ("start", "end", "label", "text", "rule", "kb_id", "captures", "origin", "value")
        return {name: getattr(self, name) for name in names + (FACTS if self._facts else ())}

    def _identity(self) -> tuple[Any, ...]:
        return (self.start, self.end, self.label, self.text, self.rule, self.kb_id, self._captures)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Span) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash((self.start, self.end, self.label))

    def __reduce__(self) -> tuple[Any, ...]:
        return _restore, (self._fields(),)

    def __repr__(self) -> str:
        fields = self._fields()
        details = "".join(f", {name}={fields[name]!r}" for name in ("rule", "kb_id", "captures") if fields[name])
        return f"Span({self.start}, {self.end}, {self.label!r}, {self.text!r}{details})"


def _restore(fields: dict[str, Any]) -> Span:
    return Span(**fields)


class Tokenization:
    """The tokens that a document came with: rows `first` up to `last` of its file's token table."""

    __slots__ = ("first", "last", "table")

    def __init__(self, table: "TokenTable", first: int, last: int) -> None:
        self.table = table
        self.first = first
        self.last = last

    def __reduce__(self) -> tuple[Any, ...]:
        return Tokenization, (self.table, self.first, self.last)

    @staticmethod
    def of(offsets: Sequence[tuple[int, int]], opens: Sequence[int], lines: Sequence[int]) -> "Tokenization | None":
        """Return the tokens of a single document, or None if there are none."""
        starts, ends = [start for start, _ in offsets], [end for _, end in offsets]
        return Tokenization(TokenTable(starts, ends, lines, opens, True), 0, len(offsets)) if offsets else None

    def offsets(self) -> list[tuple[int, int]]:
        """Return the start and end of each token, in characters."""
        rows = slice(self.first, self.last)
        return list(zip(self.table.starts[rows], self.table.ends[rows], strict=True))

    def sentence_starts(self) -> list[int]:
        """Return the index of each sentence's first token."""
        return [token for token, opens in enumerate(self.table.opens[self.first : self.last]) if opens]

    def line_at(self, offset: int) -> int:
        """Return the file's line for the token at this offset, or else for the last token before it."""
        return self.table.lines[max(self.first, bisect_right(self.table.starts, offset, self.first, self.last) - 1)]


@dataclass(frozen=True)
class TokenTable:
    """All the tokens of a file. Each token's offsets are into the document that it belongs to."""

    starts: Sequence[int]
    ends: Sequence[int]
    lines: Sequence[int]
    opens: Sequence[int]  # not 0 where a token opens a sentence
    marks_documents: bool


@dataclass(slots=True)
class Document:
    """A text and its entities.

    Attributes:
        text: the whole text.
        spans: its entities.
        id: its name or number in the input.
        extra: the input's other fields, which pass through to the output.
        tokenization: the tokens that it came with, if its format has tokens.
        origin: the file and line that it was read from.
        pages: for a PDF, the offset in `text` at which each page starts.
        first_line: the line of its file on which `text` starts, if the file is plain text; otherwise 0.
    """

    text: str
    spans: list[Span] = field(default_factory=list)
    id: str | int | None = None
    extra: dict[str, Any] = field(default_factory=dict)
    tokenization: Tokenization | None = field(default=None, repr=False, compare=False)
    origin: Location | None = field(default=None, repr=False, compare=False)
    pages: Sequence[int] = field(default=(), repr=False, compare=False)
    first_line: int = field(default=0, repr=False, compare=False)

    def _paged(self, spans: list[Span]) -> list[Span]:
        """Return the spans with their page numbers set, if the document has pages."""
        return [span.replace(page=bisect_right(self.pages, span.start)) for span in spans] if self.pages else spans

    def to_pandas(self) -> Any:
        """Tabulate the document's spans. This needs pandas.

        Returns:
            A DataFrame with a row for each span: id, start, end, label, text, rule, kb_id, kb_name, value and page.
        """
        return _span_frame([self])

    def _repr_html_(self) -> Any:
        return _notebook_html([self])


def labels_in(documents: Iterable[Document]) -> list[str]:
    """Return the distinct labels of the documents' spans, sorted."""
    return sorted({span.label for document in documents for span in document.spans})


def marks_of(document: Document) -> list[Mark]:
    """Return the document's spans as the highlighter takes them."""
    return [Mark(span.start, span.end, span.label, span.rule or "") for span in document.spans]


def _notebook_html(documents: Sequence[Document]) -> str:
    return for_notebook(((document.text, marks_of(document)) for document in documents), len(documents))


def _span_frame(documents: Iterable[Document]) -> Any:
    details = ("rule", "kb_id", "kb_name", "value", "page")
    rows = []
    for document in documents:
        for span in document.spans:
            place = (document.id, span.start, span.end, span.label, document.text[span.start : span.end])
            rows.append((*place, *(getattr(span, name) for name in details)))
    return require("pandas", "pandas").DataFrame(rows, columns=["id", "start", "end", "label", "text", *details])


class Corpus(list[Document]):
    """A list of documents, with what a report should say about how they were read.

    Attributes:
        name: what reports call the corpus.
        files: the format of each file that was read.
        repair: how invalid tag sequences were repaired, if the spans came from tags.
        repairs: the number of such repairs.
        notes: what could not be read as it stood, and how often.
        parts: the name and size of each corpus that this corpus was joined from.
    """

    def __init__(self, documents: Iterable[Document] = (), name: str = "") -> None:
        super().__init__(documents)
        self.name = name
        self.files: dict[str, str] = {}
        self.repair: str | None = None
        self.repairs = 0
        self.notes: Counter[str] = Counter()
        self.parts: list[tuple[str, int]] = []

    def __getitem__(self, index: Any) -> Any:
        """Return a document, or for a slice a Corpus, so that a notebook displays the slice as it does the whole."""
        found = list.__getitem__(self, index)
        return Corpus(found, self.name) if isinstance(index, slice) else found

    @classmethod
    def joined(cls, corpora: Sequence["Corpus"]) -> "Corpus":
        """Concatenate several corpora.

        Args:
            corpora: the corpora, in order. They are not changed.

        Returns:
            A new corpus, named after all of them.
        """
        corpus = cls(name=", ".join(dict.fromkeys(part.name for part in corpora)))
        for part in corpora:
            corpus.absorb(part)
        return corpus

    def to_pandas(self) -> Any:
        """Tabulate the spans of all the documents. This needs pandas.

        Returns:
            A DataFrame with a row for each span, and the columns of `Document.to_pandas`.
        """
        return _span_frame(self)

    def _repr_html_(self) -> Any:
        return _notebook_html(self)

    def absorb(self, other: "Corpus") -> None:
        """Append another corpus to this corpus, in place.

        Args:
            other: the corpus whose documents, files, repairs and notes are added.
        """
        self.extend(other)
        self.files |= other.files
        self.repair = other.repair or self.repair
        self.repairs += other.repairs
        self.notes += other.notes
        self.parts.append((other.name, len(other)))

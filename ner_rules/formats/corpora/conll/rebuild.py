"""Turns the rows of a CoNLL file back into texts with offsets."""

from ner_rules.document import Document, Span, Tokenization, TokenTable
from ner_rules.errors import Location
from ner_rules.formats.corpora.conll.rows import Rows
from ner_rules.formats.corpora.conll.spacing import Spacing
from ner_rules.formats.corpora.conll.tags import Runs
from ner_rules.formats.corpora.conll.tagset import DOCUMENT, SENTENCE
from ner_rules.structures.arrays import as_array, ints

SENTENCE_BREAK = "\n\n"  # a blank line, which no phrase or pattern crosses


class Rebuilder:
    """Joins tokens into texts, and keeps each token's offsets in `start` and `end`."""

    def __init__(self, rows: Rows) -> None:
        self.rows = rows
        self.words = [rows.words.string(word) for word in range(rows.words.count)]
        self.spacing = Spacing(rows, self.words)
        self.start = ints(rows.count)
        self.end = ints(rows.count)

    def documents(self, runs: Runs) -> list[Document]:
        """Return the documents with their spans. If the file marks no documents, each sentence is a document."""
        rows = self.rows
        table = TokenTable(
            as_array(self.start), as_array(self.end), as_array(rows.line), as_array(rows.opens), rows.marks_documents
        )
        boundary = DOCUMENT if rows.marks_documents else SENTENCE
        documents = []
        first = run = 0
        while first < rows.count:
            last = self._next(first, boundary)
            text = self._text(first, last)
            spans = self._spans(runs, run, last, text)
            run += len(spans)
            identifier = self._noted(first, "newdoc" if rows.marks_documents else "sent_id")
            where = Location(rows.name, rows.line[first])
            documents.append(Document(text, spans, identifier, {}, Tokenization(table, first, last), where))
            first = last
        return documents

    def retagged(self, documents: list[Document], runs: Runs) -> list[Document]:
        """Return the same documents with the spans of another column."""
        copies = []
        run = 0
        for document in documents:
            tokens = document.tokenization
            assert tokens is not None
            spans = self._spans(runs, run, tokens.last, document.text)
            run += len(spans)
            copies.append(Document(document.text, spans, document.id, {}, tokens, document.origin))
        return copies

    def _spans(self, runs: Runs, run: int, last: int, text: str) -> list[Span]:
        """Return the spans of the runs from number `run` on that start before the row `last`."""
        spans = []
        while run < runs.count and runs.first[run] < last:
            span = Span.__new__(Span)
            span.start = self.start[runs.first[run]]
            span.end = self.end[runs.last[run] - 1]
            span.label = runs.labels[run]
            span.text = text[span.start : span.end]
            span.rule = span.kb_id = span._captures = span._file = span._value = span._facts = None
            spans.append(span)
            run += 1
        return spans

    def _next(self, row: int, boundary: int) -> int:
        """Return the next row that opens a sentence or document, as `boundary` says."""
        row += 1
        while self.rows.opens[row] < boundary:
            row += 1
        return row

    def _noted(self, row: int, key: str) -> str | None:
        """Return the value of a `# key = value` comment before this row."""
        return (self.rows.metadata[row].get(key) or None) if row in self.rows.metadata else None

    def _text(self, first: int, last: int) -> str:
        sentences = []
        offset = 0
        while first < last:
            following = self._next(first, SENTENCE)
            sentence = self._noted(first, "text")
            if sentence is None or not self._align(sentence, first, following, offset):
                sentence = self._guess(first, following, offset)
            sentences.append(sentence)
            offset += len(sentence) + len(SENTENCE_BREAK)
            first = following
        return SENTENCE_BREAK.join(sentences)

    def _align(self, recorded: str, first: int, last: int, offset: int) -> bool:
        """Find the tokens' offsets in the sentence's `# text` comment. Returns False if they do not spell it."""
        at = 0
        for row in range(first, last):
            word = self.words[self.rows.word[row]]
            while at < len(recorded) and recorded[at].isspace() and not recorded.startswith(word, at):
                at += 1
            if not recorded.startswith(word, at):
                return False
            self.start[row] = offset + at
            at += len(word)
            self.end[row] = offset + at
        return at == len(recorded)

    def _guess(self, first: int, last: int, offset: int) -> str:
        """Return a sentence's text with guessed spacing, and set its tokens' offsets."""
        pieces = []
        for row in range(first, last):
            if not self.spacing.touches(row, first, last) and row > first:
                pieces.append(" ")
                offset += 1
            word = self.words[self.rows.word[row]]
            pieces.append(word)
            self.start[row] = offset
            offset += len(word)
            self.end[row] = offset
        return "".join(pieces)

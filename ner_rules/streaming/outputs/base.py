"""The base class of the outputs that workers encode and the parent process writes."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, TextIO

from ner_rules.document import Document, Span
from ner_rules.engine.extractor import Extractor
from ner_rules.errors import InputError
from ner_rules.formats.losses import Losses
from ner_rules.formats.pieces import Piece
from ner_rules.formats.read_stream import Records

Batch = list[Document] | Records | Piece


@dataclass
class Encoded:
    """A worker's result for a batch: the encoded content, the number of documents, and the errors of bad records."""

    content: Any = None
    documents: int = 0
    skipped: tuple[InputError, ...] = ()

    def skip(self, error: InputError) -> None:
        self.skipped += (error,)


class Output:
    """An output format. A worker calls it to tag and encode a batch, and the parent calls `write` on the results.

    Each process has a separate copy, which may therefore hold caches. `takes_pieces` says whether a long text may
    arrive in several pieces.
    """

    takes_pieces = True

    def __init__(self, extractor: Extractor, labels: list[str] | None, format: str) -> None:
        self.format = format
        self.extractor = extractor
        self.labels = labels

    def __call__(self, batch: Batch) -> Encoded:
        result = Encoded()
        if isinstance(batch, Piece):
            spans = batch.spans_within(self.extractor(batch.text)) if batch.spans is None else batch.spans
            result.content = self.encode_piece(batch, self._wanted(spans))
            result.documents = batch.is_last  # a long text is counted once, at its last piece
        else:
            documents = batch if isinstance(batch, list) else list(batch.documents(result.skip))
            result.content, result.documents = self.encode(documents), len(documents)
        return result

    def find(self, text: str) -> list[Span]:
        """Return the entities in a text that have the wanted labels."""
        return self._wanted(self.extractor(text))

    def _wanted(self, spans: list[Span]) -> list[Span]:
        return [span for span in spans if span.label in self.labels] if self.labels else spans

    def encode(self, documents: list[Document]) -> Any:
        """Tag and encode whole documents, in a worker."""
        raise NotImplementedError

    def encode_piece(self, piece: Piece, spans: list[Span]) -> Any:
        """Encode a piece of a long text with its entities, in a worker."""
        raise NotImplementedError

    def write(self, contents: Iterable[Any], stream: TextIO, losses: Losses) -> None:
        """Write the encoded batches in order, in the parent process."""
        raise NotImplementedError

"""What the two halves of every output have in common."""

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
    content: Any = None
    documents: int = 0
    skipped: tuple[InputError, ...] = ()

    def skip(self, error: InputError) -> None:
        self.skipped += (error,)


class Output:
    """Each process has its own copy, which `__call__` may use for caches."""

    takes_pieces = True

    def __init__(self, extractor: Extractor, labels: list[str] | None) -> None:
        self.extractor = extractor
        self.labels = labels

    def __call__(self, batch: Batch) -> Encoded:
        result = Encoded()
        if isinstance(batch, Piece):
            result.content, result.documents = self.encode_piece(batch, batch.own(self.find(batch.text))), batch.is_last
        else:
            documents = batch if isinstance(batch, list) else list(batch.documents(result.skip))
            result.content, result.documents = self.encode(documents), len(documents)
        return result

    def find(self, text: str) -> list[Span]:
        spans = self.extractor(text)
        return [span for span in spans if span.label in self.labels] if self.labels else spans

    def encode(self, documents: list[Document]) -> Any:
        raise NotImplementedError

    def encode_piece(self, piece: Piece, spans: list[Span]) -> Any:
        raise NotImplementedError

    def write(self, contents: Iterable[Any], stream: TextIO, losses: Losses) -> None:
        raise NotImplementedError

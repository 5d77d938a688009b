"""The output of `extract -f counts`: a frequency table of the distinct entities, the commonest first."""

from collections import Counter
from collections.abc import Iterable
from typing import Any, TextIO

from ner_rules.document import Document, Span
from ner_rules.formats.losses import Losses
from ner_rules.formats.pieces import Piece
from ner_rules.formats.tables.mentions import Entity, count, write_ranked
from ner_rules.streaming.outputs.base import Output


class CountsOutput(Output):
    """Counts each entity's mentions, and the documents that mention it.

    For a batch of whole documents, a worker returns those two counters. For a `Piece` of a long text, it returns the
    mentions and whether the piece is the last, so that `write` counts that text as one document.
    """

    def encode(self, documents: list[Document]) -> tuple[Counter[Entity], Counter[Entity]]:
        return count(self.find(document.text) for document in documents)

    def encode_piece(self, piece: Piece, spans: list[Span]) -> tuple[Counter[Entity], bool]:
        return count([spans])[0], piece.is_last

    def write(self, contents: Iterable[Any], stream: TextIO, losses: Losses) -> None:
        mentions, spread = count([])
        in_long_text: set[Entity] = set()
        for found, documents in contents:
            mentions.update(found)
            if isinstance(documents, Counter):
                spread.update(documents)
                continue
            in_long_text.update(found)
            if documents:
                spread.update(in_long_text)
                in_long_text.clear()
        write_ranked(mentions, spread, stream)

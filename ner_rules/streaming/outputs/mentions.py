"""Tables with a row for each mention."""

import io
from collections.abc import Iterable
from dataclasses import replace
from typing import TextIO

from ner_rules.document import Document, Span
from ner_rules.formats.losses import Losses
from ner_rules.formats.pieces import Piece
from ner_rules.formats.tables.grid import write_rows
from ner_rules.formats.tables.mentions import Batch, batch_of, write_batches
from ner_rules.streaming.outputs.base import Output


class MentionsOutput(Output):
    """Writes a row for each mention, as CSV, TSV or xlsx."""

    def encode(self, documents: list[Document]) -> Batch | str:
        tagged = (replace(document, spans=document._paged(self.find(document.text))) for document in documents)
        return self._finished(batch_of(tagged, self.format == "tsv"))

    def encode_piece(self, piece: Piece, spans: list[Span]) -> Batch | str:
        document = Document(piece.text, spans, piece.name, first_line=piece.first_line)
        return self._finished(batch_of([document], self.format == "tsv", piece.offset))

    def _finished(self, batch: Batch) -> Batch | str:
        """Return the rows as text if they have no extra fields, since only extra fields must wait for the header."""
        if self.format == "xlsx" or any(fields for _, fields in batch):
            return batch
        text = io.StringIO()
        write_rows((row for rows, _ in batch for row in rows), text, "," if self.format == "csv" else "\t")
        return text.getvalue()

    def write(self, contents: Iterable[Batch | str], stream: TextIO, losses: Losses) -> None:
        write_batches(contents, stream, self.format, losses)

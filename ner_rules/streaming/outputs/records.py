"""A record for each document, with a column for each label."""

from collections.abc import Iterable, Iterator
from typing import TextIO

from ner_rules.document import Document, Span
from ner_rules.formats.losses import Losses
from ner_rules.formats.pieces import Piece
from ner_rules.formats.tables import document_records
from ner_rules.formats.tables.document_records import DocumentRecord
from ner_rules.packs.model import Pack
from ner_rules.packs.pattern.nodes import Entity, Pattern, walk
from ner_rules.streaming.outputs.base import Output

_PARSERS_WITH_UNITS = ("money", "quantity")

_Part = tuple[DocumentRecord, bool]  # the record of a document or of a piece, and whether its document ends with it


class RecordsOutput(Output):
    """Writes the records. The columns come from the pack, so they are the same whatever the texts hold."""

    def encode(self, documents: list[Document]) -> list[_Part]:
        return [
            (DocumentRecord(document.id, document.extra).add(self.find(document.text)), True) for document in documents
        ]

    def encode_piece(self, piece: Piece, spans: list[Span]) -> list[_Part]:
        return [(DocumentRecord(piece.name).add(spans), piece.is_last)]

    def write(self, contents: Iterable[list[_Part]], stream: TextIO, losses: Losses) -> None:
        with_units = _labels_with_units(self.extractor.pack)
        labels = {label: label in with_units for label in self.labels or self.extractor.labels}
        document_records.write(_whole(contents), labels, stream, losses, self.format.partition("-")[2] or "csv")


def _labels_with_units(pack: Pack) -> set[str | None]:
    """Return the labels of the rules that parse an amount with a unit, or that relabel such an amount."""
    labels: set[str | None] = set()
    for rule in pack.rules:
        parts = walk(rule.pattern.entity) if rule.action == "relabel" and isinstance(rule.pattern, Pattern) else ()
        if rule.value in _PARSERS_WITH_UNITS or any(
            isinstance(part, Entity) and part.label in labels for part in parts
        ):
            labels.add(rule.label)
    return labels


def _whole(contents: Iterable[list[_Part]]) -> Iterator[DocumentRecord]:
    begun = None
    for parts in contents:
        for record, is_last in parts:
            if begun:
                begun.absorb(record)
            begun = begun or record
            if is_last:
                yield begun
                begun = None

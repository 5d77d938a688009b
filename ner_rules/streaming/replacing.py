"""Replaces the entities in a stream of rows, in several processes and in bounded memory."""

import contextlib
import pickle
import tempfile
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import groupby
from typing import IO, cast

from ner_rules.document import Span
from ner_rules.files.paths import cannot
from ner_rules.formats.pieces import Piece
from ner_rules.formats.rows import Cells, Origin
from ner_rules.masking.masker import Masker, Names
from ner_rules.parallel import batches, map_in_order

Tagged = tuple[Piece, list[Span]]


def replaced_rows(rows: Iterable[Cells | Piece], masker: Masker, masks_ids: bool, jobs: int) -> Iterator[Cells]:
    """Yield the rows with their entities replaced. With `masks_ids`, so is the file name that is a long text's id."""
    with contextlib.closing(map_in_order(_Worker(masker), _batched(rows), jobs)) as results:
        for result in results:
            if isinstance(result, list):
                yield from result
            else:
                yield from _long_text(result, cast(Iterator[Tagged], results), masker, masks_ids)


def _batched(rows: Iterable[Cells | Piece]) -> Iterator[list[Cells] | Piece]:
    for kind, group in groupby(rows, type):
        if kind is Piece:
            yield from cast(Iterator[Piece], group)
        else:
            yield from batches(cast(Iterator[Cells], group), _characters)


def _characters(row: Cells) -> int:
    return sum(len(value) for value in row.fields.values() if isinstance(value, str))


@dataclass(frozen=True)
class _Worker:
    """Replaces the entities of whole rows. A piece of a long text is only tagged, since others may know more names."""

    masker: Masker

    def __call__(self, batch: list[Cells] | Piece) -> list[Cells] | Tagged:
        if isinstance(batch, Piece):
            return batch, batch.spans_within(self.masker.spans(batch.text))
        return [replace(row, fields=self.masker.row(row.fields, row.columns)) for row in batch]


def _long_text(first: Tagged, rest: Iterator[Tagged], masker: Masker, masks_id: bool) -> Iterator[Cells]:
    """Yield a long text in replaced pieces. They wait in a nameless temporary file until all its names are known."""
    names, tagged = Names(masker.replacement), first
    with tempfile.TemporaryFile() as spool:
        while True:
            names.add(tagged[1])
            _keep(tagged, spool)
            if tagged[0].is_last:
                break
            tagged = next(rest)
        spool.seek(0)
        file = first[0].name
        head = masker.row({"id": file}, None if masks_id else (), names)
        done, is_last = 0, False  # characters of the whole text
        while not is_last:
            piece, spans = pickle.load(spool)
            spans += piece.spans_within(list(names.repeats.find(piece.text, spans)))
            text, end = names.replace(piece.text, spans, done - piece.offset, piece.end)
            done, is_last = piece.offset + end, piece.is_last
            yield Cells({**head, "text": text}, Origin(file), is_unfinished=not is_last)


def _keep(tagged: Tagged, spool: IO[bytes]) -> None:
    try:
        pickle.dump(tagged, spool, pickle.HIGHEST_PROTOCOL)
        spool.flush()
    except OSError as error:
        with contextlib.suppress(OSError):
            spool.close()
        raise cannot("write in", f"{tempfile.gettempdir()} (TMPDIR)", error) from None

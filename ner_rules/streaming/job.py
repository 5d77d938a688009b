"""One run of `extract`: inputs are read, tagged and written a batch at a time."""

import contextlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from itertools import groupby
from pathlib import Path
from typing import Any, TextIO, cast

from ner_rules.document import Document
from ner_rules.engine.extractor import Extractor, warn_if_sentences
from ner_rules.engine.long_texts import LongText
from ner_rules.errors import InputError
from ner_rules.formats.losses import Losses
from ner_rules.formats.pieces import Piece
from ner_rules.formats.read_rows import RowReader
from ner_rules.formats.read_stream import Inputs
from ner_rules.formats.registry import FORMATS
from ner_rules.formats.rows import Cells
from ner_rules.formats.source import Reading
from ner_rules.parallel import batches, map_in_order, text_length
from ner_rules.streaming.outputs import OUTPUTS
from ner_rules.streaming.outputs.base import Batch, Encoded
from ner_rules.streaming.replacing import replaced_rows


@dataclass(frozen=True)
class Job:
    """The settings of a run, apart from its inputs: the extractor, the output format and the labels to keep."""

    extractor: Extractor
    format: str
    labels: list[str] | None = None
    reading: Reading = field(default_factory=lambda: Reading(expects="raw"))
    replaces: bool = False  # the output is the texts with their entities replaced
    replace_with: str | None = None
    columns: tuple[str, ...] = ()  # the only ones to replace in

    @property
    def reported_losses(self) -> list[str]:
        """The details that deserve a warning if the output format drops them.

        A user who chose a plain format or a view does not expect rules, values, captures or line ends to survive.
        """
        if self.format in ("highlight", "html"):
            return []
        lacks = FORMATS[self.format].lacks
        return [detail for detail in lacks if detail not in ("rule", "value", "captures", "lines")]


class Run:
    """Applies a job to some files, and counts the documents that were tagged and the inputs that were skipped.

    Args:
        report: called with the error of each input that is skipped.
        advance: called with the number of bytes read so far.
        root: the folder that relative paths start from.
    """

    def __init__(
        self,
        job: Job,
        files: list[Path],
        report: Callable[[InputError], None],
        advance: Callable[[int], None] = lambda done: None,
        root: Path = Path(),
    ) -> None:
        self.job = job
        self.inputs = Inputs(files, job.reading, self._skip, root)
        self.report = report
        self.advance = advance
        self.losses = Losses()
        self.documents = self.skipped = 0

    @property
    def has_failed(self) -> bool:
        """Whether inputs were skipped and nothing was read. An earlier output should then be kept."""
        return self.skipped > 0 and self.documents == 0

    def write(self, stream: TextIO, jobs: int = 1) -> None:
        """Tag the inputs in `jobs` processes, and write them in any format that is a single file."""
        format = FORMATS[self.job.format]
        if self.job.replaces and format.write_rows:
            format.write_rows(self._replaced(jobs), stream, self.losses)
        elif format.name in OUTPUTS:
            output = OUTPUTS[format.name](self.job.extractor, self.job.labels, format.name)
            with contextlib.closing(map_in_order(output, self._batches(output.takes_pieces), jobs)) as results:
                output.write(map(self._content, results), stream, self.losses)
        elif format.write:
            format.write(self.losses.counting(self.tagged(jobs), self.job.reported_losses), stream, self.losses)

    def tagged(self, jobs: int) -> Iterator[Document]:
        """Yield whole documents, for the formats that need them."""
        for document in self.job.extractor.pipe(map(self._checked, self.inputs), jobs):
            self.documents += 1
            if self.job.labels:
                document.spans = [span for span in document.spans if span.label in self.job.labels]
            self.advance(self.inputs.bytes_read)
            yield document

    def _replaced(self, jobs: int) -> Iterator[Cells]:
        job = self.job
        masker = job.extractor._masker(job.replace_with, job.labels)
        only_text = masker.replacement.only_normalises
        rows = RowReader(self.inputs, masker.is_data, job.columns, only_text, as_documents=job.format == "replaced")
        for row in replaced_rows(rows, masker, not (job.columns or only_text), jobs):
            self.documents += not (row.is_header or row.is_unfinished)
            self.advance(self.inputs.bytes_read)
            yield row

    def _batches(self, in_pieces: bool) -> Iterator[Batch]:
        """Yield the batches for the workers. With `in_pieces`, a long text may be split."""
        for kind, parts in groupby(self.inputs.parts(in_pieces), type):
            if kind is Document:
                # Drop the tokenization, or its file's whole token table would be pickled for the worker.
                documents = map(self._checked, cast(Iterator[Document], parts))
                plain = (
                    replace(document, tokenization=None) if document.tokenization else document
                    for document in documents
                )
                yield from batches(plain, text_length)
            elif kind is Piece and self.job.extractor.pack.steps:
                yield from self._tagged_in_order(cast(Iterator[Piece], parts))
            else:
                yield from cast(Iterator[Batch], parts)

    def _tagged_in_order(self, pieces: Iterator[Piece]) -> Iterator[Piece]:
        """Tag pieces here, and not in the workers, since document steps need what the piece before has found."""
        extractor = self.job.extractor
        for piece in pieces:
            if piece.is_first:
                memory = LongText(extractor.program)
            cascade = extractor.pool.take()
            memory.tag(cascade, piece, 0)
            spans = cascade.result()
            extractor.pool.give_back(cascade)
            yield replace(piece, spans=spans)

    def _checked(self, document: Document) -> Document:
        """Return the document, after a warning if its file is split into sentences and the pack needs more."""
        if document.tokenization and document.tokenization.first == 0:
            warn_if_sentences(self.job.extractor, [document])
        return document

    def _content(self, result: Encoded) -> Any:
        """Return a batch's encoded content, after counting its documents and reporting its errors."""
        self.documents += result.documents
        for error in result.skipped:
            self._skip(error)
        self.advance(self.inputs.bytes_read)
        return result.content

    def _skip(self, error: InputError) -> None:
        self.skipped += 1
        self.report(error)

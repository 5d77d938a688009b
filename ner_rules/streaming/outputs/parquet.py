"""Parquet output, tagged straight from Arrow columns."""

from collections.abc import Iterable
from typing import Any, TextIO, cast

from ner_rules.errors import require
from ner_rules.formats.losses import Losses
from ner_rules.formats.read_stream import Records
from ner_rules.formats.tables import parquet
from ner_rules.streaming.outputs.base import Batch, Encoded, Output


class ParquetOutput(Output):
    """Writes the input's rows with a column of spans added."""

    takes_pieces = False  # a cell holds the whole text

    def __call__(self, batch: Batch) -> Encoded:
        from ner_rules.engine.arrow import entities

        result = Encoded()
        if not isinstance(batch, parquet.Rows) or not batch.text_column:
            batch = parquet.Rows.of(batch if isinstance(batch, list) else cast(Records, batch).documents(result.skip))
        texts = batch.batch[batch.text_column]
        spans = entities(self.extractor.pool, self.extractor.program, texts, self.labels, details=True)
        result.content, result.documents = batch.with_spans(spans), len(texts)
        return result

    def write(self, contents: Iterable[Any], stream: TextIO, losses: Losses) -> None:
        require("pyarrow", "arrow")
        parquet.write(contents, stream.buffer, self([]).content)

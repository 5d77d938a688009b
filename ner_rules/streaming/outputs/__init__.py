"""The output formats that are made in two halves: a worker encodes each batch, and the parent joins the results."""

from ner_rules.streaming.outputs.counts import CountsOutput
from ner_rules.streaming.outputs.json_lines import JsonLinesOutput
from ner_rules.streaming.outputs.mentions import CsvOutput, TsvOutput, XlsxOutput
from ner_rules.streaming.outputs.parquet import ParquetOutput

OUTPUTS = {
    "jsonl": JsonLinesOutput,
    "csv": CsvOutput,
    "tsv": TsvOutput,
    "xlsx": XlsxOutput,
    "counts": CountsOutput,
    "parquet": ParquetOutput,
}

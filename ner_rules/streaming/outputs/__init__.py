"""The output formats that are made in two halves: a worker encodes each batch, and the parent joins the results."""

from ner_rules.streaming.outputs.counts import CountsOutput
from ner_rules.streaming.outputs.json_lines import JsonLinesOutput
from ner_rules.streaming.outputs.mentions import Csv, Tsv, Xlsx
from ner_rules.streaming.outputs.parquet import Parquet

OUTPUTS = {"jsonl": JsonLinesOutput, "csv": Csv, "tsv": Tsv, "xlsx": Xlsx, "counts": CountsOutput, "parquet": Parquet}

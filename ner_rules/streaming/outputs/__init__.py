"""The output formats that are made in two halves: a worker encodes each batch, and the parent joins the results."""

from ner_rules.formats.registry import RECORDS
from ner_rules.streaming.outputs.base import Output
from ner_rules.streaming.outputs.counts import CountsOutput
from ner_rules.streaming.outputs.json_lines import JsonLinesOutput
from ner_rules.streaming.outputs.mentions import MentionsOutput
from ner_rules.streaming.outputs.parquet import ParquetOutput
from ner_rules.streaming.outputs.records import RecordsOutput

OUTPUTS: dict[str, type[Output]] = {
    "jsonl": JsonLinesOutput,
    **dict.fromkeys(("csv", "tsv", "xlsx"), MentionsOutput),
    **dict.fromkeys(RECORDS.values(), RecordsOutput),
    "counts": CountsOutput,
    "parquet": ParquetOutput,
}

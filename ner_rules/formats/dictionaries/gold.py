"""Tells annotated text from a dictionary, for a command that takes both."""

import re
from pathlib import Path

from ner_rules.files.compression import read_whole
from ner_rules.formats import registry
from ner_rules.formats.dictionaries import readers, ruler
from ner_rules.formats.source import Reading, Source

_ANNOTATIONS = re.compile(
    r'"(spans|annotations?|completions|predictions|start_offset|tokens)"\s*:|"(labels?|entities)"\s*:\s*\[\s*\['
)


def is_gold(path: Path, encoding: str | None) -> bool:
    """Is this file annotated text, and not a gazetteer?"""
    if not path.is_file():  # a pipe cannot be read twice, so it is not looked into
        return True
    source = Source(path, read_whole(path), Reading(encoding=encoding))
    if source.suffix == ".xls" or readers.SUFFIXES.get(source.suffix) not in (None, "tsv", "json"):
        return False
    format = registry.recognise(source)
    if format.name == "jsonl":
        return not ruler.recognises(source.text) and _ANNOTATIONS.search(source.text) is not None
    return format.is_annotated

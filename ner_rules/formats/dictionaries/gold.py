"""Tells annotated text from a dictionary, for a command that takes both."""

import re
from pathlib import Path

from ner_rules.formats import brackets, brat, registry, spacy_docbin, xlsx
from ner_rules.formats.compression import plain_name, read_whole
from ner_rules.formats.dictionaries import readers, ruler
from ner_rules.formats.files import decode

_ANNOTATIONS = re.compile(r'"(spans|annotations|completions|predictions|start_offset)"\s*:|"labels?"\s*:\s*\[\s*\[')


def is_gold(path: Path, encoding: str | None) -> bool:
    # A pipe cannot be read twice, so it is not looked into.
    if not path.is_file() or brat.owns(path) or path.suffix.lower() == ".spacy":
        return True
    suffix, data = plain_name(path).suffix.lower(), read_whole(path)
    if xlsx.recognises(data) or suffix == ".xls" or readers.SUFFIXES.get(suffix) not in (None, "tsv", "json"):
        return False
    if spacy_docbin.recognises(data):
        return True
    text = decode(data, str(path), encoding)
    match registry.recognise(text, suffix):
        case "jsonl":
            return not ruler.recognises(text) and _ANNOTATIONS.search(text) is not None
        case "brackets":
            return suffix not in readers.SUFFIXES and brackets.looks_marked(text)
        case format:
            return format != "text"

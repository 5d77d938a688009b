"""Tells annotated text from a dictionary, for a command that takes both."""

import re
from pathlib import Path

from ner_rules.formats import brat, registry, spacy_docbin
from ner_rules.formats.dictionaries import readers, ruler, workbook
from ner_rules.formats.files import decode, read_bytes

_ANNOTATIONS = re.compile(r'"(spans|annotations|completions|predictions|start_offset)"\s*:|"labels?"\s*:\s*\[\s*\[')
_BRACKETED = r"(?<![^\s(\"'])\[[^][\n]+\]"  # unlike the brackets of benzo[a]pyrene


def is_gold(path: Path, encoding: str | None) -> bool:
    # A pipe cannot be read twice, so it is not looked into.
    if not path.is_file() or brat.owns(path) or path.suffix == ".spacy":
        return True
    suffix, data = path.suffix.lower(), read_bytes(path)
    if workbook.recognises(data) or suffix == ".xls" or readers.SUFFIXES.get(suffix) not in (None, "tsv", "json"):
        return False
    if spacy_docbin.recognises(data):
        return True
    text = decode(data, str(path), encoding)
    match registry.recognise(text, suffix):
        case "jsonl":
            return not ruler.recognises(text) and _ANNOTATIONS.search(text) is not None
        case "brackets" if suffix not in readers.SUFFIXES:
            lines = [line for line in text.splitlines()[:200] if line.strip()]
            marked = sum(re.search(_BRACKETED + r"(?![\w-])", line) is not None for line in lines)
            return 2 * marked > len(lines) or re.search(r"\]\([^\W\d][\w -]*\)(?![a-z])", text) is not None
        case format:
            return format not in ("text", "brackets")

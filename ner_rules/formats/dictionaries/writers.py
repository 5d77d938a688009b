"""Calls the writer of a dictionary format, and counts what the format cannot hold."""

from collections.abc import Sequence
from pathlib import Path

from ner_rules.errors import warn
from ner_rules.formats.dictionaries import gate, lists, maps, obo, readers, ruler
from ner_rules.formats.dictionaries.entries import Term
from ner_rules.formats.dictionaries.options import ReadOptions, advice
from ner_rules.formats.dictionaries.tables import delimited, table
from ner_rules.formats.losses import Losses
from ner_rules.formats.tables import xlsx

SUFFIXES = {**readers.SUFFIXES, ".txt": "list", ".jsonl": "entityruler", ".ndjson": "entityruler"}
_LACKS = {
    "list": ("label", "id", "name", "attributes"),
    "flashtext": ("label", "id", "attributes"),
    "entityruler": ("name", "attributes"),
    "obo": ("attributes",),
}


def render(terms: Sequence[Term], format: str, path: Path, losses: Losses) -> dict[Path, str | bytes]:
    """Return the content of each file to write; only GATE has more than one."""
    for field in _LACKS.get(format, ()):
        losses.add(f"entries without their {field}", sum(bool(getattr(term, field)) for term in terms))
    match format:
        case "gate":
            return {**gate.write(terms, path, losses)}
        case "csv" | "tsv":
            return {path: delimited.write(terms, "," if format == "csv" else "\t")}
        case "json" | "yaml":
            return {path: maps.write(terms, format)}
        case "xlsx":
            return {path: xlsx.to_bytes(table.grid(terms), losses)}
    write = {"list": lists.write, "flashtext": lists.write_keywords, "entityruler": ruler.write, "obo": obo.write}
    text = write[format](terms, losses)
    if format == "list" and (taken := readers.recognise(text, path.suffix.lower(), ReadOptions())) != format:
        warn(f"this list would be taken for {taken}; to load it, {advice(str(path), 'format', format)}")
    return {path: text}

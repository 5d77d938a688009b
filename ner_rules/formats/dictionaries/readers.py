"""Which reader a dictionary gets."""

import io
import re
from dataclasses import replace
from pathlib import Path

from ner_rules.errors import InputError
from ner_rules.formats import xlsx
from ner_rules.formats.bulk import without_collection
from ner_rules.formats.compression import plain_name, read_rest, unpacked
from ner_rules.formats.dictionaries import delimited, gate, lists, maps, obo, ruler, table
from ner_rules.formats.dictionaries.entries import Entries
from ner_rules.formats.dictionaries.options import OPTIONS_OF, ReadOptions, advice, choice
from ner_rules.formats.files import decode, read_bytes

FORMATS = tuple(OPTIONS_OF)
SUFFIXES = {
    **{f".{format}": format for format in ("tsv", "csv", "xlsx", "json", "yaml", "obo")},
    ".tab": "tsv",
    ".yml": "yaml",
    ".jsonl": "json",
    ".ndjson": "json",
    ".def": "gate",
    ".lst": "gate",
}
_UNREADABLE = (".xls", ".ods", ".numbers", ".owl", ".rdf", ".ttl", ".xml")


@without_collection()
def read_entries(path: Path, options: ReadOptions | None = None, label: str | None = None) -> Entries:
    """`label` is the one that the user gave the file; the keys of a map are then likelier to be names."""
    options, file, suffix = options or ReadOptions(), str(path), plain_name(path).suffix.lower()
    data = read_rest(unpacked(io.BytesIO(read_bytes(path)), file), file)
    if xlsx.recognises(data) or (options.format or SUFFIXES.get(suffix)) == "xlsx":
        options.check("xlsx", file)
        rows = xlsx.read(data, file, options.sheet, lambda title: f"to choose, {advice(file, 'sheet', title)}")
        return replace(table.read(file, rows, options)[0], format="xlsx", options=options)
    if suffix in _UNREADABLE and not options.format:
        raise InputError(f"{path}: {suffix} files cannot be read as dictionaries; save it as .xlsx, .csv or .obo")
    return parse_entries(decode(data, file, options.encoding or None), path, options, label)


def parse_entries(text: str, path: Path, options: ReadOptions | None = None, label: str | None = None) -> Entries:
    file, options = str(path), options or ReadOptions()
    format = choice(file, "format", options.format, FORMATS) or recognise(
        text, plain_name(path).suffix.lower(), options
    )
    options.check(format, file)
    match format:
        case "csv" | "tsv":
            entries = delimited.read(text, file, options, ",;" if format == "csv" else "\t")
        case "json" | "yaml":
            entries = maps.read(text, file, format, options, label)
        case "obo":
            entries = obo.read(text, file, options)
        case "gate":
            entries = gate.read(text, path, options)
        case "flashtext":
            entries = lists.read_keywords(text, file)
        case "entityruler":
            entries = ruler.read(text, file)
        case _:
            entries = lists.read(text, file)
    return replace(entries, format=format, options=options)


def recognise(text: str, suffix: str, options: ReadOptions) -> str:
    if ruler.recognises(text):
        return "entityruler"
    if suffix in SUFFIXES:
        return SUFFIXES[suffix]
    if re.match(r'\s*(\[\s*)?\{\s*"|\s*\[\s*"[^"]*"\s*,', text):
        return "json"
    if obo.recognises(text):
        return "obo"
    if gate.is_index(text):
        return "gate"
    if delimiter := delimited.evident_delimiter(text, options):
        return "tsv" if delimiter == "\t" else "csv"
    return "flashtext" if lists.has_keywords(text) else "list"

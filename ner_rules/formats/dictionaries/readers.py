"""Recognises a dictionary's format, and calls its reader."""

import io
import re
from dataclasses import replace
from pathlib import Path

from ner_rules.errors import InputError, excerpt, warn
from ner_rules.files.compression import plain_name, read_rest, unpacked
from ner_rules.files.decoding import decode
from ner_rules.files.paths import read_bytes
from ner_rules.formats import office
from ner_rules.formats.dictionaries import gate, lists, maps, obo, ruler
from ner_rules.formats.dictionaries.entries import Entries
from ner_rules.formats.dictionaries.options import OPTIONS_OF, ReadOptions, advice, choice
from ner_rules.formats.dictionaries.tables import delimited, table, vocabularies
from ner_rules.formats.dictionaries.tables.columns import named_by_user
from ner_rules.formats.tables import xlsx
from ner_rules.formats.tables.delimited import evident_delimiter, has_tabs
from ner_rules.structures.gc_pause import without_collection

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
_SPREADSHEETS = (".xls", ".ods", ".numbers", ".xml")
_RDF = (".nt", ".nq", ".n3", ".ttl", ".trig", ".owl", ".rdf", ".jsonld")
_RDF_START = re.compile(r"(?m)^(@prefix\s|PREFIX\s+\w*:|<\w+://[^\s>]+>\s+<\w+://|<rdf:RDF\b)")


@without_collection()
def read_entries(path: Path, options: ReadOptions | None = None, label: str | None = None) -> Entries:
    """Read a dictionary file of any format, compressed or not.

    Args:
        label: the label that the user gave the whole file. The keys of a map are then likelier to be names.
    """
    file, options = str(path), options or ReadOptions()
    suffix = plain_name(path).suffix.lower()
    data = read_rest(unpacked(io.BytesIO(read_bytes(path)), file), file)
    if office.is_workbook(data) or (options.format or SUFFIXES.get(suffix)) == "xlsx":
        return _read_workbook(data, file, options)
    if suffix in _SPREADSHEETS and not options.format and b"<rdf:RDF" not in data[:5_000]:
        raise InputError(f"{suffix} files cannot be read as dictionaries; save it as .xlsx, .csv or .obo", path)
    text = decode(data, file, options.encoding or None)
    if not options.format and (suffix in _RDF or _RDF_START.search(text[:5_000])):
        raise InputError(
            "RDF is not read; save it as a table, with a SPARQL query for each concept and its labels, "
            "or as OBO, which `robot convert` writes",
            path,
        )
    return parse_entries(text, path, options, label)


def _read_workbook(data: bytes, file: str, options: ReadOptions) -> Entries:
    """Read the chosen sheet. Of several sheets the first is read, if its header shows that it is a dictionary."""
    options.check("xlsx", file)
    (title, rows), *others = list(xlsx.read(data, file, options.sheet).items()) or [("", [])]
    if others:
        titles, choose = ", ".join(excerpt(other) for other, _ in others), advice(file, "sheet", others[0][0])
        if table.header_index(rows, options) is None:
            raise InputError(f"which sheet has the entries, {excerpt(title)} or {titles}? To choose, {choose}", file)
        warn(f"sheet {excerpt(title)} is read, not {titles}; to choose, {choose}", file)
    entries = table.read(file, rows, options)[0]
    return replace(entries, format="xlsx", options=options, reading=f"sheet {excerpt(title)}, {entries.reading}")


def parse_entries(text: str, path: Path, options: ReadOptions | None = None, label: str | None = None) -> Entries:
    """Read a dictionary from its decoded text, with the arguments of `read_entries`."""
    file, options = str(path), options or ReadOptions()
    suffix = plain_name(path).suffix.lower()
    format = choice(file, "format", options.format, FORMATS) or recognise(text, suffix, options)
    options.check(format, file)
    match format:
        case "csv" | "tsv":
            entries = delimited.read(text, file, options, format)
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
    """Return a dictionary's format, from its content and its file's extension."""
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
    delimiter = "|" if vocabularies.is_umls(text) else evident_delimiter(text, named_by_user(options))
    if delimiter or has_tabs(text):
        return "csv" if delimiter not in (None, "\t") else "tsv"
    return "flashtext" if lists.has_keywords(text) else "list"

"""Reads and writes the files of a review: the grown entries, and the user's decisions, which outlast a run."""

from collections.abc import Iterable
from pathlib import Path
from typing import TextIO

from ner_rules.discovery.entries import Decisions, GrownEntry
from ner_rules.errors import InputError
from ner_rules.files.atomic import replacing
from ner_rules.files.decoding import read_text
from ner_rules.formats.dictionaries.options import ReadOptions
from ner_rules.formats.dictionaries.tables import delimited
from ner_rules.formats.dictionaries.tables.table import GROWN
from ner_rules.formats.tables.grid import write_rows

_HEADER = ("phrase", "label", "decision")  # version 1; a later one will have another header
_VERDICTS = {**dict.fromkeys(("accepted", "accept", "yes"), True), **dict.fromkeys(("rejected", "reject", "no"), False)}


def write_entries(entries: Iterable[GrownEntry], stream: TextIO, delimiter: str = "\t") -> None:
    write_rows([GROWN, *entries], stream, delimiter)


def decisions_file(output: Path) -> Path:
    """Return the path of the decisions that belong to an output file."""
    return output.with_name(f"{output.name.partition('.')[0] or output.name}.review.tsv")


def read_decisions(path: Path) -> dict[tuple[str, str], bool]:
    """Return by phrase and label whether the user accepted an entry. A missing file holds no decisions."""
    if not path.exists():
        return {}
    decisions = {}
    for term in delimited.read(read_text(path), str(path), ReadOptions(), "\t").terms():
        verdict = {name.lower(): value.lower() for name, value in term.attributes.items()}.get("decision", "")
        if verdict not in _VERDICTS or not term.label:
            raise InputError("a row needs a phrase, a label, and accepted or rejected as its decision", term.where)
        decisions[term.phrase.strip(), term.label] = _VERDICTS[verdict]
    return decisions


def write_decisions(decisions: Decisions, path: Path) -> None:
    rows = [
        (phrase, label, "accepted" if is_accepted else "rejected") for (phrase, label), is_accepted in decisions.items()
    ]
    with replacing(path) as stream:
        write_rows([_HEADER, *rows], stream, "\t")

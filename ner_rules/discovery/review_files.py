"""Names and writes the files of a review: the grown entries, and beside them the user's decisions."""

from collections.abc import Iterable
from pathlib import Path
from typing import TextIO

from ner_rules.discovery.decisions_table import DecisionsTable
from ner_rules.discovery.entries import GrownEntry
from ner_rules.files.compression import plain_name
from ner_rules.formats.dictionaries.tables.cells import GROWN
from ner_rules.formats.tables.grid import write_rows

DECISIONS_SUFFIX = ".review.tsv"
_TABLE_SUFFIXES = (".tsv", ".csv", ".txt")


def write_entries(entries: Iterable[GrownEntry], stream: TextIO, delimiter: str = "\t") -> None:
    write_rows([GROWN, *entries], stream, delimiter)


def decisions_file(output: Path) -> Path:
    """Return the path of the decisions that belong to an output file: `list.v1.review.tsv` for `list.v1.tsv`."""
    table = plain_name(output)
    return output.with_name((table.stem if table.suffix.lower() in _TABLE_SUFFIXES else table.name) + DECISIONS_SUFFIX)


def adopt_old_decisions(output: Path) -> Path | None:
    """Copy decisions that are stored under the output's name up to its first dot, if the output has none of its own.

    Returns:
        The file that was copied, which stays as it is; or None.
    """
    own = decisions_file(output)
    stem = output.name.partition(".")[0] or output.name
    old = output.with_name(stem + DECISIONS_SUFFIX)
    if own.exists() or not old.is_file():
        return None
    if not output.exists() and any(output.with_name(stem + suffix).is_file() for suffix in (".tsv", ".csv")):
        # A new list.v2.tsv does not take the decisions of list.tsv. The empty file tells later runs so.
        DecisionsTable.read(own).write(own)
        return None
    DecisionsTable.read(old).write(own)
    return old


def read_decisions(path: Path) -> dict[tuple[str, str], bool]:
    """Return by phrase and label whether the user accepted an entry. A missing file holds no decisions."""
    return DecisionsTable.read(path).decisions


def write_decision(path: Path, phrase: str, label: str, is_accepted: bool | None) -> None:
    """Store a decision, or with None forget it. The rest of the file stays as it is."""
    DecisionsTable.read(path).with_decision(phrase, label, is_accepted).write(path)

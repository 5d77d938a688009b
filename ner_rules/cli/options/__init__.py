"""The single options that several commands share, and the checks on their values."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

from typer import Option

from ner_rules.errors import Error, suggest
from ner_rules.formats.registry import READABLE
from ner_rules.text.commas import comma_separated

Output = Annotated[Path | None, Option("-o", "--output", metavar="FILE", help="Write here, not to standard output.")]
Jobs = Annotated[int, Option("-j", "--jobs", metavar="N", min=1, max=1024, help="Tag in this many processes.")]
InputFormat = Annotated[
    str | None, Option("--input-format", metavar="NAME", help=f"{', '.join(READABLE)}. Recognised if not given.")
]
Encoding = Annotated[
    str | None, Option("--encoding", metavar="NAME", help="The inputs' encoding, if not UTF-8 or marked by a BOM.")
]
TextColumn = Annotated[
    str | None, Option("--text-column", metavar="NAME", help="The column of a table to tag. Found if not given.")
]
Port = Annotated[int, Option("--port", metavar="N", min=0, max=65535, help="The workbench's. Default: any free one.")]
NoBrowser = Annotated[bool, Option("--no-browser", help="Only print the workbench's URL.")]
Caseless = Annotated[
    bool, Option("--caseless", help="For speech transcripts: use the gold without capitals or punctuation.")
]
Labels = Annotated[list[str] | None, Option("--labels", metavar="A,B", help="Keep only these labels.")]
Seed = Annotated[int, Option("--seed", metavar="N", min=0, help="For resampling.")]
Top = Annotated[int, Option("--top", metavar="N", min=0, help="Rows in each list.")]
Force = Annotated[bool, Option("--force", help="Replace the pack in DIR.")]
PredFormat = Annotated[str | None, Option("--pred-format", metavar="NAME", help="As --gold-format, for predictions.")]


def one_of(flag: str, value: str, known: Sequence[str]) -> str:
    """Return the value in lower case, or refuse it if it is not known."""
    if value.lower() not in known:
        raise Error(f"{flag} cannot be {value}; {suggest(value, known)}")
    return value.lower()


def names(values: list[str] | None) -> list[str] | None:
    """Split an option that may be given several times, each with commas."""
    if not values:
        return None
    found = list(comma_separated(",".join(values)))
    if not found:
        raise Error("an option that takes a list was given nothing; separate the names with commas")
    return found


def pairs(flag: str, values: list[str] | None) -> dict[str, str]:
    """Split an option of the form `A=B,C=D` into a mapping."""
    mapping: dict[str, str] = {}
    for pair in names(values) or ():
        old, _, new = map(str.strip, pair.partition("="))
        if not old or not new:
            raise Error(f"{flag} takes pairs joined by =, with commas between them; {pair} is not one")
        if mapping.setdefault(old, new) != new:
            raise Error(f"{flag} gives {old} two values, {mapping[old]} and {new}; keep one")
    return mapping

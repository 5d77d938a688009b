"""The options that several commands share, and what they mean."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

from typer import Option

from ner_rules.engine.extractor import Extractor
from ner_rules.engine.loading import load_program
from ner_rules.errors import Error, suggest, warn
from ner_rules.packs.locate import DEFAULT_PACK
from ner_rules.packs.model import CASES

Packs = Annotated[
    list[str] | None,
    Option("-r", "--rules", metavar="PACK", help="A shipped pack, a YAML file or a folder with pack.yaml; repeatable."),
]
Lists = Annotated[
    list[str] | None,
    Option("-g", "--gazetteer", metavar="[LABEL=]FILE", help="A list, table or ontology; repeatable. Runs first."),
]
Case = Annotated[
    str | None, Option("--case", metavar="MODE", help="How -g lists match: exact (default), smart or ignore.")
]
IgnoreCase = Annotated[bool, Option("-i", "--ignore-case", help="Short for --case ignore.")]
Match = Annotated[
    list[str] | None,
    Option(
        "--match",
        metavar="A,B",
        help="Match -g lists loosely too: stem (or stem=LANGUAGE), fuzzy, reorder, abbreviations.",
    ),
]
Overlaps = Annotated[
    str, Option("--overlaps", metavar="MODE", help="Which overlapping match is kept: longest, leftmost or all.")
]
Until = Annotated[str | None, Option("--until", metavar="PHASE", help="Stop after this phase.")]
Output = Annotated[Path | None, Option("-o", "--output", metavar="FILE", help="Write here, not to standard output.")]
Jobs = Annotated[int, Option("-j", "--jobs", metavar="N", min=1, max=1024, help="Tag in this many processes.")]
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
LabelMap = Annotated[
    list[str] | None, Option("--map", metavar="OLD=NEW,...", help="Rename labels, before --labels; OLD=O drops one.")
]


def one_of(flag: str, value: str, known: Sequence[str]) -> str:
    if value.lower() not in known:
        raise Error(f"{flag} cannot be {value}; {suggest(value, known)}")
    return value.lower()


def names(values: list[str] | None) -> list[str] | None:
    """Split an option that may be given several times, each with commas."""
    if not values:
        return None
    found = list(dict.fromkeys(name.strip() for value in values for name in value.split(",") if name.strip()))
    if not found:
        raise Error("an option that takes a list was given nothing; separate the names with commas")
    return found


def pairs(flag: str, values: list[str] | None) -> dict[str, str]:
    mapping: dict[str, str] = {}
    for pair in names(values) or ():
        old, _, new = map(str.strip, pair.partition("="))
        if not old or not new:
            raise Error(f"{flag} takes pairs joined by =, with commas between them; {pair} is not one")
        if mapping.setdefault(old, new) != new:
            raise Error(f"{flag} gives {old} two values, {mapping[old]} and {new}; keep one")
    return mapping


def case_mode(case: str | None, ignore_case: bool, lists: list[str] | None) -> str:
    mode = one_of("--case", case or ("ignore" if ignore_case else "exact"), CASES)
    if ignore_case and mode != "ignore":
        raise Error(f"-i contradicts --case {mode}; give one of them")
    if (case or ignore_case) and not lists:
        warn("--case and -i apply only to -g lists; in a pack, set `case:` on the gazetteer")
    return mode


def match_kinds(match: list[str] | None, lists: list[str] | None) -> tuple[str, ...]:
    if match and not lists:
        warn("--match applies only to -g lists; in a pack, set `stem`, `fuzzy` or `reorder` on the gazetteer")
    return tuple(kind.lower() for kind in names(match) or ())


def load_extractor(
    packs: list[str] | None,
    lists: list[str] | None,
    case: str | None,
    ignore_case: bool,
    until: str | None,
    match: list[str] | None,
    overlaps: str = "longest",
) -> Extractor:
    paths = [labelled_path(argument) for argument in lists or ()]
    program = load_program(packs or [], paths, case_mode(case, ignore_case, lists), match_kinds(match, lists), until)
    return Extractor(program, overlaps)


def optional_extractor(
    packs: list[str] | None, lists: list[str] | None, case: str | None, ignore_case: bool, match: list[str] | None
) -> Extractor | None:
    """For the commands that start from nothing, rather than from `en`."""
    if packs or lists:
        return load_extractor(packs, lists, case, ignore_case, None, match)
    case_mode(case, ignore_case, lists)  # for their warnings
    match_kinds(match, lists)
    return None


def pack_name(packs: list[str] | None, lists: list[str] | None) -> str:
    return " + ".join([*(lists or ()), *(packs or ())]) or DEFAULT_PACK


def labelled_path(argument: str) -> tuple[str | None, Path]:
    label, equals, file = argument.partition("=")
    before_option = Path(label.rpartition(":")[0])  # the = may be that of FILE:key=value
    if not equals or os.path.lexists(argument) or before_option.suffix or before_option.is_file():
        return None, Path(argument)
    # A shell does not expand ~ in the middle of a word.
    return label.strip() or None, Path(file).expanduser()

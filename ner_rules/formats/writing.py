"""Chooses the format of an output from its name, and writes documents in it."""

import os
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from ner_rules.document import Document
from ner_rules.errors import Error, suggest
from ner_rules.files.atomic import write_folder
from ner_rules.files.compression import plain_name, writing
from ner_rules.formats.losses import Losses
from ner_rules.formats.registry import ALIASES, FORMATS, RECORDS, SUFFIXES

# Gold is written as Label Studio's JSON, and a name with no extension is a folder.
GOLD_SUFFIXES = {**SUFFIXES, ".json": "label-studio", "": "brat"}

# No program could open such a file if it held anything else.
_BINARY = {
    **dict.fromkeys((".xls", ".ods")),
    **{suffix: name for suffix, name in SUFFIXES.items() if FORMATS[name].is_binary},
}
_TEXTUAL = (".csv", ".tsv", ".json", ".jsonl", ".yaml", ".yml", ".html", ".htm", ".md", ".xml", ".conll", ".obo")


def canonical_name(name: str, known: Sequence[str]) -> str:
    """Return the format that a name or alias stands for, or the name itself if it stands for none."""
    return name.lower() if name.lower() in known else ALIASES.get(name.lower(), name)


def chosen_format(
    named: str | None, path: Path | None, known: Sequence[str], by_suffix: Mapping[str, str]
) -> str | None:
    """Return the format that is named, or else the one of the path's extension, or None.

    Raises Error if text would go into a file with a binary format's extension, or the reverse.
    """
    suffixes = [suffix.lower() for suffix in plain_name(path).suffixes] if path else []
    suffix = suffixes[-1] if suffixes else ""
    if named:
        format: str | None = canonical_name(named, known)
        if format not in known:
            raise Error(f"there is no output format {named}; {suggest(named, known)}")
        if format == "records" and SUFFIXES.get(suffix) in RECORDS:
            format = RECORDS[SUFFIXES[suffix]]
    else:
        has_inner = suffix == ".txt" and len(suffixes) > 1 and by_suffix.get(suffixes[-2]) in known  # a.PubTator.txt
        format = by_suffix.get(suffixes[-2] if has_inner else suffix)
        format = format if format in known else None
    kind = format and format.removeprefix("records-")
    is_text = kind is not None and kind not in _BINARY.values()
    if (suffix in _BINARY and _BINARY[suffix] != (kind or "")) or (suffix in _TEXTUAL and not is_text):
        wanted = list(RECORDS) if kind == "records" else [kind] if kind else known
        usable = ", ".join(ending for ending, name in by_suffix.items() if ending and name in wanted)
        subject = f"{format} output" if format else "this output"
        raise Error(f"{subject} cannot be a {suffix} file; end the name in {usable or '.txt'}", path)
    return format


def check_output(path: Path | None, inputs: Iterable[str | os.PathLike[str]]) -> None:
    """Refuse an output that is one of the inputs, or has no folder. A long command calls this before it starts."""
    if path and path.is_file() and any(Path(source).is_file() and path.samefile(source) for source in inputs):
        raise Error(f"{path} is also an input, and would be overwritten; choose another output")
    if path and not os.path.isdir(path.parent):  # noqa: PTH112
        raise Error(f"cannot write it: there is no folder {path.parent}", path)


def write_file(documents: Iterable[Document], name: str, path: Path, losses: Losses) -> None:
    """Write the documents in the named format, to a file or folder that appears only when it is whole."""
    format = FORMATS[name]
    if format.write_folder:
        write_folder(path, format.write_folder(documents, losses))
    elif format.write:
        with writing(path) as stream:
            format.write(documents, stream, losses)

"""The options for reading one dictionary file, as in `FILE:key=value` or a pack's `read`."""

import os
import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from ner_rules.errors import InputError, excerpt, suggest

_COLUMNS = ("phrase", "synonyms", "label", "id", "name", "separator")
OPTIONS_OF = {
    "list": (),
    "tsv": _COLUMNS,
    "csv": _COLUMNS,
    "xlsx": (*_COLUMNS, "sheet"),
    "json": (*_COLUMNS, "keys"),
    "yaml": (*_COLUMNS, "keys"),
    "obo": ("label", "scopes", "root"),
    "gate": ("label", "separator"),
    "flashtext": (),
    "entityruler": (),
}
KEYS = (*_COLUMNS, "sheet", "keys", "scopes", "root", "encoding", "format")
NONE = "none"
_SEPARATORS = {"bar": "|", "comma": ",", "semicolon": ";", "slash": "/", "tab": "\t", "newline": "\n"}


@dataclass(frozen=True)
class ReadOptions:
    """How to read a dictionary. "" leaves a choice to the reader, and `+` joins values where several are allowed."""

    phrase: str = ""
    synonyms: str = ""
    label: str = ""
    id: str = ""
    name: str = ""
    separator: str = ""
    sheet: str = ""
    keys: str = ""
    scopes: str = ""
    root: str = ""
    encoding: str = ""
    format: str = ""

    @classmethod
    def of(cls, given: Mapping[str, str]) -> "ReadOptions":
        """Return the options as the user wrote them, where a separator may be given by name, such as `bar`."""
        separator = given.get("separator", "")
        return cls(**{**given, "separator": _SEPARATORS.get(separator, separator)})

    def check(self, format: str, file: str) -> None:
        """Refuse an option that the format would ignore."""
        allowed = (*OPTIONS_OF[format], "encoding", "format")
        for key in KEYS:
            if getattr(self, key) and key not in allowed:
                raise InputError(f"read as {format}, which has no option {key}; it has {', '.join(allowed)}", file)


def choice(file: str, key: str, value: str, known: tuple[str, ...]) -> str:
    """Return an option's value in lower case, or raise an error if it is neither empty nor `known`."""
    if value and value.lower() not in known:
        raise InputError(f"{key} cannot be {value}; {suggest(value, known)}", file)
    return value.lower()


def advice(file: str, key: str, value: str) -> str:
    """Return the part of a message that shows how to set an option, both after a file's name and in a pack."""
    return f"write {excerpt(f'{Path(file).name}:{key}={value}', 200)}, or in a pack `read: {{{key}: {value}}}`"


def split_options(argument: str | os.PathLike[str]) -> tuple[Path, ReadOptions]:
    """Split `FILE:key=value,key=value` into a path and options, unless a file has that very name."""
    written = re.fullmatch(r"(.+?):(\w+=.*)", os.fspath(argument))
    if not written or os.path.lexists(argument):
        return Path(argument), ReadOptions()
    file, given = written[1], {}
    for pair in re.split(r",\s*(?=\w+=)", written[2]):  # so that a value may hold a comma
        key, _, value = pair.partition("=")
        if key not in KEYS:
            raise InputError(f"unknown option {key}; {suggest(key, KEYS)}", file)
        if key in given or not value:
            raise InputError(f"give {key} once, with a value; + joins several, as in {key}=A+B", file)
        given[key] = value
    return Path(file), ReadOptions.of(given)

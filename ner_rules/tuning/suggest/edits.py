"""Writes a change into the user's own files, touching no other byte."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from ner_rules.errors import Error, excerpt
from ner_rules.files.atomic import replacing
from ner_rules.files.decoding import editable
from ner_rules.files.lines import line_end
from ner_rules.files.paths import cannot, read_bytes
from ner_rules.formats.dictionaries.readers import parse_entries
from ner_rules.packs.editing import yaml_edit
from ner_rules.packs.gazetteer import Gazetteer
from ner_rules.packs.locate import is_shipped
from ner_rules.packs.model import CORRECTIONS
from ner_rules.tuning.suggest.changes import (
    AddEntry,
    AddRule,
    Change,
    DropEntry,
    SetMatching,
    is_editable,
    is_inline,
    new_gazetteer_name,
    row_for,
)

_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+")


@dataclass(frozen=True)
class Edit:
    """A file's bytes before and after a change. None stands for a file that does not exist."""

    path: Path
    before: bytes | None
    after: bytes | None

    def inverse(self) -> "Edit":
        return Edit(self.path, self.after, self.before)

    def write(self) -> None:
        """Write or delete the file, unless it is shipped or no longer holds `before`."""
        if is_shipped(self.path):
            raise Error(f"{self.path} is shipped with ner-rules, and is never written")
        if (read_bytes(self.path) if self.path.exists() else None) != self.before:
            raise Error(f"{self.path} has changed meanwhile, so nothing was written")
        if self.after is not None:
            with replacing(self.path) as stream:
                stream.buffer.write(self.after)
            return
        try:
            self.path.unlink()
        except OSError as error:
            raise cannot("delete", self.path, error) from None


def needs_pack(change: Change) -> bool:
    """Does the change make a new rule or gazetteer, for which a pack file must be chosen?"""
    return isinstance(change, AddRule) or change.gazetteer is None


def edit_for(change: Change, pack: Path | None = None, template: str | None = None) -> Edit:
    """Return the edit that makes a change, without writing it.

    `pack` is the file for a new rule or gazetteer. With a `template`, that is a new file which starts with the
    template's text.
    """
    match change:
        case AddEntry(gazetteer=Gazetteer() as gazetteer) | DropEntry(gazetteer) if not is_editable(gazetteer):
            entries = gazetteer.entries
            raise Error(
                f"a file in this format or encoding cannot be edited safely from here; make the "
                f"change yourself, or convert it with `ner-rules gazetteer build {entries.file} -o names.tsv`",
                entries.file,
            )
        case AddEntry(phrase, label, Gazetteer() as gazetteer):
            return _rewritten(Path(gazetteer.entries.file), lambda text: _with_entry(text, gazetteer, phrase, label))
        case DropEntry(gazetteer, rows):
            return _rewritten(Path(gazetteer.entries.file), lambda text: _without_rows(text, gazetteer, rows))
        case SetMatching(gazetteer, key, value):
            keys = ("gazetteers", gazetteer.name)
            return _rewritten(Path(gazetteer.where.file), lambda text: yaml_edit.put(text, keys, key, value))
    assert pack is not None
    if isinstance(change, AddRule):
        return _rewritten(pack, lambda text: _with_rule(text, change), template)
    return _rewritten(pack, lambda text: _with_gazetteer(text, change), template)


def _rewritten(path: Path, rewrite: Callable[[str], str], template: str | None = None) -> Edit:
    """Return the edit that applies `rewrite` to a file's text and keeps its encoding."""
    before = None if template else read_bytes(path)
    text, codec = (template or "", "utf-8") if before is None else editable(before, str(path))
    try:
        return Edit(path, before, rewrite(text).encode(codec))
    except UnicodeEncodeError as error:
        character = excerpt(error.object[error.start])
        raise Error(f"its encoding, {codec}, has no {character}; save it as UTF-8", path) from None
    except Error as error:
        raise Error(error.message.within(path)) from None


def _with_entry(text: str, gazetteer: Gazetteer, phrase: str, label: str) -> str:
    if is_inline(gazetteer):
        return yaml_edit.append(text, ("gazetteers", gazetteer.name, "entries"), phrase)
    row, end = row_for(gazetteer, phrase, label), line_end(text)
    edited = text + row + end if text.endswith(("\n", "\r")) else text + end + row
    return _reading_as(edited, gazetteer, [*gazetteer.entries.phrases, phrase])


def _without_rows(text: str, gazetteer: Gazetteer, rows: tuple[int, ...]) -> str:
    entries = gazetteer.entries
    if is_inline(gazetteer):
        for row in rows:
            text = yaml_edit.remove(text, ("gazetteers", gazetteer.name, "entries"), entries.phrases[row])
        return text
    mark = "\ufeff" if text.startswith("\ufeff") else ""
    dropped = {entries.lines[row] for row in rows}
    for row, line in enumerate(entries.lines):
        if line in dropped and row not in rows:
            raise Error(f"line {line} also holds {excerpt(entries.phrases[row])}; make the change in an editor")
    if wrapped := dropped.intersection(entries.layout.wrapped if entries.layout else ()):
        raise Error(f"the row at line {min(wrapped)} runs over several lines; make the change in an editor")
    kept = (line for number, line in enumerate(_LINE.findall(text[len(mark) :]), 1) if number not in dropped)
    rest = [phrase for row, phrase in enumerate(entries.phrases) if row not in rows]
    return _reading_as(mark + "".join(kept), gazetteer, rest)


def _reading_as(text: str, gazetteer: Gazetteer, phrases: list[str]) -> str:
    """Return the edited text of a gazetteer's file, after checking that it reads as exactly these phrases.

    A table without a header is read by its content, so one row can change how the others are read.
    """
    entries = gazetteer.entries
    if list(parse_entries(text.removeprefix("\ufeff"), Path(entries.file), entries.options).phrases) != phrases:
        raise Error("this would change how its other lines are read; add a header, or make the change in an editor")
    return text


def _with_gazetteer(text: str, change: AddEntry) -> str:
    name, definition = new_gazetteer_name(change.label), {"label": change.label, "entries": [change.phrase]}
    gazetteers = yaml_edit.load(text).get("gazetteers") or {}
    if name in gazetteers:
        raise Error(f"it has a list {name} already, which does not give {change.label}; rename that")
    if gazetteers:
        return yaml_edit.put(text, ("gazetteers",), name, definition)
    return yaml_edit.put(text, (), "gazetteers", {name: definition})


def _with_rule(text: str, rule: AddRule) -> str:
    phases, phase = yaml_edit.load(text).get("phases"), {"name": CORRECTIONS, "rules": [rule.fields()]}
    if not phases:
        return yaml_edit.put(text, (), "phases", [phase])
    if isinstance(phases, list):
        for index, existing in enumerate(phases):
            if existing["name"] == CORRECTIONS:
                if "rules" in existing:
                    return yaml_edit.append(text, ("phases", index, "rules"), rule.fields())
                return yaml_edit.put(text, ("phases", index), "rules", [rule.fields()])
    return yaml_edit.append(text, ("phases",), phase)

"""Reads YAML as strings, lists and mappings that know their lines. No tags, no anchors, no guessed types."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, TypeAlias

import yaml

from ner_rules.errors import Location, Message, PackError
from ner_rules.formats.yaml_comments import warn_if_cut

_MAX_DEPTH = 20
_FREE_TEXT = ("entries", "pattern", "regex", "macros", "examples", "counterexamples")  # where a # may be meant as text
_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


@dataclass(frozen=True)
class Scalar:
    """A YAML string. `is_block` says that it was written below a `|` or `>`."""

    where: Location
    text: str
    is_block: bool = False


@dataclass(frozen=True)
class Items:
    """A YAML sequence."""

    where: Location
    items: list["Tree"]


@dataclass(frozen=True)
class Fields:
    """A YAML mapping, with the place of each key."""

    where: Location
    keys: dict[str, Location]
    values: dict[str, "Tree"]


Tree: TypeAlias = Scalar | Items | Fields


def parse(source: str, file: str, problems: list[Message]) -> Tree | None:
    """Return the file's one document, or None if it is empty. Lesser mistakes go to `problems`."""
    events = yaml.parse(source, Loader=_Loader)
    documents = []
    try:
        for event in events:
            if isinstance(event, yaml.DocumentStartEvent):
                documents.append(_Builder(events, source, file, problems).build(next(events), 0, False))
    except yaml.MarkedYAMLError as error:
        raise PackError(*problems, _explain(error, source, file)) from None
    except yaml.reader.ReaderError as error:
        stray = re.search("[\0-\x08\v\f\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]", source)
        line = source.count("\n", 0, stray.start()) + 1 if stray else 0
        raise PackError(Message(f"{error.reason}; remove this one", Location(file, line))) from None
    documents = [tree for tree in documents if not (isinstance(tree, Scalar) and not tree.text)]
    if len(documents) > 1:
        problems.append(Message("a second YAML document; remove the --- or include another file", documents[1].where))
    return documents[0] if documents else None


class _Builder:
    """Builds a `Tree` from the YAML parser's events."""

    def __init__(self, events: Iterator[Any], source: str, file: str, problems: list[Message]) -> None:
        self.events = events
        self.lines = source.splitlines()
        self.file = file
        self.problems = problems

    def build(self, event: Any, depth: int, is_free_text: bool) -> Tree:
        where = Location(self.file, event.start_mark.line + 1)
        if depth > _MAX_DEPTH:
            raise PackError(Message(f"nested over {_MAX_DEPTH} deep, which no pack needs", where))
        if event.anchor or event.tag:
            self.problems.append(
                Message(
                    "YAML reads a leading !, & or * as a tag or an anchor, which packs do not use; "
                    "put the value in quotes, or share it as a macro",
                    where,
                )
            )
        if isinstance(event, yaml.SequenceStartEvent):
            items = []
            while not isinstance(event := next(self.events), yaml.SequenceEndEvent):
                items.append(self.build(event, depth + 1, is_free_text))
            return Items(where, items)
        if isinstance(event, yaml.MappingStartEvent):
            fields = Fields(where, {}, {})
            while not isinstance(event := next(self.events), yaml.MappingEndEvent):
                key = self.build(event, depth + 1, False)
                takes_text = is_free_text or (isinstance(key, Scalar) and key.text in _FREE_TEXT)
                value = self.build(next(self.events), depth + 1, takes_text)
                if not isinstance(key, Scalar):
                    self.problems.append(Message("a key must be a word; if this is text, put it in quotes", key.where))
                elif key.text in fields.keys:
                    self.problems.append(
                        Message(f"{key.text} is given twice, first on line {fields.keys[key.text].line}", key.where)
                    )
                else:
                    fields.keys[key.text], fields.values[key.text] = key.where, value
            return fields
        if isinstance(event, yaml.AliasEvent):
            return Scalar(where, "Any")  # a harmless stand-in: the alias has been reported
        if is_free_text:
            warn_if_cut(event, self.lines, self.file)
        is_block = event.style in ("|", ">")
        if is_block:
            where = Location(self.file, where.line + 1)  # the text starts below the | or >
        return Scalar(where, event.value, is_block)


def _explain(error: yaml.MarkedYAMLError, source: str, file: str) -> Message:
    """Word a YAML syntax error, with a guess at its cause and a caret under the line."""
    lines = source.split("\n")
    # An unclosed quote or bracket, or a missing colon, is noticed only lines later.
    opened_earlier = re.search("quoted|flow|simple key", error.context or "")
    mark = (error.context_mark if opened_earlier else None) or error.problem_mark
    number = min(mark.line, len(lines) - 1) if mark else 0
    line = lines[number].rstrip()
    if "\t" in line[: len(line) - len(line.lstrip())]:
        hint = "indent with spaces, not tabs"
    elif re.search(r"examples:\s*[\[\"']|^\s*-\s*\[", line):
        hint = "an example that starts with [ or a quote goes on the next line, after `examples: |`"
    elif re.search(r"(?!.*entries)^[-\s]*\w+:\s*\".*\"\s*\S", line):
        hint = 'a pattern cannot start with a quote; put that literal in brackets, as in ("St.") Cap'
    elif re.search(r":\s.*:\s", line) and "{" not in line:
        hint = "a value that holds `: ` goes on the next line, after a |"
    else:
        hint = "check the indentation, and that quotes and brackets are closed"
    caret = " " * min(mark.column if mark else 0, 200) + "^"
    where = Location(file, number + 1)
    return Message(f"not valid YAML ({error.problem}); {hint}\n    {line[:200]}\n    {caret}", where)

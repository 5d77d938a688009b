"""JSON and YAML as strings, lists and maps that know their lines. `no` and `1.10` stay as they are written."""

import json
import re
from collections.abc import Iterator
from typing import NamedTuple

import yaml

from ner_rules.errors import InputError, Location, excerpt
from ner_rules.files.lines import split_lines
from ner_rules.formats.records import parse_value
from ner_rules.formats.yaml_comments import warn_if_cut

MAX_DEPTH = 20
_JSON_TOKEN = re.compile(r'"[^"\\]*(?:\\.[^"\\]*)*"|[][{}\n]|[^\s,:"[\]{}]+')
_BLANKS = re.compile(r"\s*")

Event = tuple[int, str, str]  # a line; "[", "{", "end" or "text"; and the text


class Node(NamedTuple):
    """A string, list or map, with its line. The line of a map's value is that of its key."""

    line: int
    value: "str | list[Node] | dict[str, Node]"


def parse(text: str, file: str, format: str) -> Node:
    """Return the tree of a `json` or `yaml` text. Several values in a row, as in JSON Lines, are read as a list."""
    text = "\n".join(split_lines(text))
    events = _json_events(text, file) if format == "json" else _yaml_events(text, file)
    roots = [node for event in events if (node := _build(event, events, file, 1)).value]
    return roots[0] if len(roots) == 1 else Node(1, roots)


def _build(event: Event, events: Iterator[Event], file: str, depth: int) -> Node:
    line, kind, text = event
    if kind == "text":
        return Node(line, text)
    if depth > MAX_DEPTH:
        raise InputError(f"nested over {MAX_DEPTH} deep, which no dictionary needs", Location(file, line))
    children = []
    while (event := next(events))[1] != "end":
        children.append(_build(event, events, file, depth + 1))
    if kind == "[":
        return Node(line, children)
    fields: dict[str, Node] = {}
    for (at, key), (_, value) in zip(children[::2], children[1::2], strict=True):
        if not isinstance(key, str):
            raise InputError("a key must be text; put it in quotes", Location(file, at))
        if key in fields:
            raise InputError(
                f"{excerpt(key)} is given twice, first on line {fields[key].line}; join them", Location(file, at)
            )
        fields[key] = Node(at, value)
    return Node(line, fields)


def _json_events(text: str, file: str) -> Iterator[Event]:
    """Yield the events of a JSON text. The json module checks the syntax first, but cannot give the lines."""
    end = 0
    while (blanks := _BLANKS.match(text, end)) and blanks.end() < len(text):
        _, end = parse_value(text, blanks.end(), Location(file, 1))
    line = 1
    for found in _JSON_TOKEN.finditer(text):
        token = found[0]
        if token == "\n":
            line += 1
        elif token[0] == '"':
            yield line, "text", json.loads(token) if "\\" in token else token[1:-1]
        elif token in "[{]}":
            yield line, token if token in "[{" else "end", ""
        else:
            yield line, "text", "" if token in ("null", "NaN") else token


def _yaml_events(text: str, file: str) -> Iterator[Event]:
    lines = text.splitlines() if "#" in text else []
    try:
        for event in yaml.parse(text, Loader=getattr(yaml, "CBaseLoader", yaml.BaseLoader)):
            line = event.start_mark.line + 1 if event.start_mark else 0
            if getattr(event, "anchor", None) or getattr(event, "tag", None):
                raise InputError(
                    "YAML reads a leading !, & or * as a tag or anchor; put it in quotes", Location(file, line)
                )
            if isinstance(event, yaml.ScalarEvent):
                warn_if_cut(event, lines, file)
                yield line, "text", event.value
            elif isinstance(event, yaml.CollectionStartEvent):
                yield line, "[" if isinstance(event, yaml.SequenceStartEvent) else "{", ""
            elif isinstance(event, yaml.CollectionEndEvent):
                yield line, "end", ""
    except yaml.MarkedYAMLError as error:
        where = Location(file, error.problem_mark.line + 1 if error.problem_mark else 0)
        raise InputError(f"not valid YAML ({error.problem}); check the indentation and quotes", where) from None
    except yaml.reader.ReaderError as error:
        raise InputError(f"not valid YAML ({error.reason}); remove character {error.position + 1}", file) from None

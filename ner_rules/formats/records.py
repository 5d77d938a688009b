"""JSON objects from a file: one a line, in an array, or printed over several lines. A string stands for its text."""

import json
import re
from collections.abc import Callable, Iterator
from itertools import chain, islice
from typing import Any

from ner_rules.errors import InputError, Location, excerpt, warn
from ner_rules.formats.files import split_lines
from ner_rules.formats.text_column import USUAL

Record = dict[str, Any]
Skip = Callable[[InputError], None]  # told of what cannot be read, where reading goes on

_ENVELOPES = ("data", "documents", "docs", "texts", "examples", "items", "records", "results", "rows")
_KEY = re.compile(r'[\s,]*"((?:[^"\\]|\\.)*)"\s*:\s*')
_decode = json.JSONDecoder().raw_decode


def is_record(line: str) -> bool:
    try:
        return isinstance(json.loads(line), dict)
    except (ValueError, RecursionError):
        return False


def parse_line(line: str, where: Location) -> Record:
    value, end = parse_value(line, len(line) - len(line.lstrip()), where)
    if line[end:].strip():
        raise InputError(f"{where}: more follows the JSON object; put each document on a line of its own")
    return _as_record(value, where)


def records(content: str, name: str, text_key: str | None = None) -> Iterator[tuple[Record, Location]]:
    """Yield the objects of JSON Lines or of a JSON array, which may lie in an envelope: `{"data": [...]}`."""
    first = list(islice(rest := _records(content, name), 2))
    texts = {key.lower(): value for key, value in first[0][0].items() if isinstance(value, str)} if first else {}
    if len(first) != 1 or texts.keys() & {*USUAL, (text_key or "").lower()} or not (found := _enclosed(content)):
        return chain(first, rest)
    if any(len(text.split()) > 2 for text in texts.values()):
        warn(f'{name}: the array under "{found[0]}" is read; for a text beside it, pass --text-column')
    return _records(found[1], name)


def _enclosed(content: str) -> tuple[str, str] | None:
    """Return an envelope's key, and its array on the lines that it had."""
    at = content.index("{") + 1 if content.lstrip().startswith("{") else 0
    while key := _KEY.match(content, at):
        value, at = _decode(content, key.end())
        if key[1].lower() in _ENVELOPES and isinstance(value, list) and value:
            return key[1], "\n" * (len(split_lines(content[: key.end()])) - 1) + content[key.end() : at]
    return None


def _records(content: str, name: str) -> Iterator[tuple[Record, Location]]:
    lines = split_lines(content)
    if is_record(next((line for line in lines if line.strip()), "{}")):
        for number, line in enumerate(lines, 1):
            if line and not line.isspace():
                where = Location(name, number)
                yield parse_line(line, where), where
        return
    content = "\n".join(lines)
    in_array = content.lstrip().startswith("[")
    at = counted = content.index("[") + 1 if in_array else 0
    number = 1 + content.count("\n", 0, at)
    while True:
        while at < len(content) and content[at] in " \t\n,":
            at += 1
        number, counted = number + content.count("\n", counted, at), at
        if in_array and content.startswith("]", at):
            in_array, at = False, at + 1
        elif at < len(content) or in_array:
            value, at = parse_value(content, at, Location(name, 1))
            yield _as_record(value, Location(name, number)), Location(name, number)
        else:
            return


def parse_value(content: str, at: int, top: Location) -> tuple[Any, int]:
    try:
        return _decode(content, at)
    except json.JSONDecodeError as error:
        problem = f"{top.file}:{top.line + error.lineno - 1}: not valid JSON at column {error.colno}"
        cut_off = error.pos >= len(content.rstrip()) or error.msg.startswith("Unterminated")
        hint = "is the file cut off?" if cut_off else f"look at {excerpt(content[error.pos : error.pos + 30])}"
        raise InputError(f"{problem} ({error.msg.lower().removesuffix(' at')}); {hint}") from None
    except (RecursionError, ValueError):
        raise InputError(f"{top}: this JSON is nested too deeply, or holds a number too long to read") from None


def _as_record(value: object, where: Location) -> Record:
    if isinstance(value, str):
        return {"text": value}
    if not isinstance(value, dict):
        raise InputError(f'{where}: expected an object such as {{"text": "..."}}, not {excerpt(json.dumps(value))}')
    return value


def refuse(error: InputError) -> None:
    """The `Skip` that skips nothing."""
    raise error

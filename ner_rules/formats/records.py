"""Reads JSON records: one a line, in an array, or printed over several lines.

A bare string is read as a record with that text.
"""

import base64
import json
import re
from collections.abc import Iterator
from itertools import chain, islice
from typing import Any

from ner_rules.errors import InputError, Location, excerpt, option, warn
from ner_rules.files.lines import split_lines
from ner_rules.formats.tables.text_column import USUAL, has_usual_prose, holds_prose

Record = dict[str, Any]

_ENVELOPES = ("data", "documents", "docs", "texts", "examples", "items", "records", "results", "rows")
_KEY = re.compile(r'[\s,]*"((?:[^"\\]|\\.)*)"\s*:\s*')
_decode = json.JSONDecoder().raw_decode


def plain_value(value: Any) -> str:
    """Return a string for a value that JSON has no type for, such as a date or a Decimal."""
    if isinstance(value, bytes):
        return base64.b64encode(value).decode()
    return str(value.isoformat() if hasattr(value, "isoformat") else value)


def is_record(line: str) -> bool:
    """Is this line a whole JSON record?"""
    try:
        return isinstance(value := json.loads(line), dict) or _is_spacy_tuple(value)
    except (ValueError, RecursionError):
        return False


def _is_spacy_tuple(value: object) -> bool:
    """Is this `[text, {"entities": ...}]`, as in spaCy's training data?"""
    return isinstance(value, list) and list(map(type, value)) == [str, dict] and "text" not in value[1]


def parse_line(line: str, where: Location) -> Record:
    value, end = parse_value(line, len(line) - len(line.lstrip()), where)
    if line[end:].strip():
        raise InputError("more follows the JSON object; put each document on a line of its own", where)
    return _as_record(value, where)


def records(content: str, name: str, text_key: str | None = None) -> Iterator[tuple[Record, Location]]:
    """Yield the objects of JSON Lines or of a JSON array, which may lie in an envelope: `{"data": [...]}`."""
    rest = _records(content, name)
    first = list(islice(rest, 2))
    if len(first) != 1:
        return chain(first, rest)
    outer, _ = first[0]
    key = envelope(outer, text_key)
    if not key or not (inner := _enclosed(content, key)):
        return iter(first)
    if any(isinstance(text, str) and len(text.split()) > 2 for text in outer.values()):
        warn(f'the array under "{key}" is read; for a text beside it, pass {option("text_column")}', name)
    if others := [other for other in _arrays_of_records(outer) if other != key]:
        warn(f'the array under "{key}" is read, and "{others[0]}" is left out; save each in a file of its own', name)
    return _records(inner, name)


def envelope(record: Record, text_key: str | None) -> str | None:
    """Return the key of the real records if this record is only an envelope, with no text of its own."""
    texts = {key.lower() for key, value in record.items() if isinstance(value, str)}
    if texts & {*USUAL, (text_key or "").lower()}:
        return None
    return next(iter(_arrays_of_records(record)), None)


def _arrays_of_records(record: Record) -> list[str]:
    """Return the keys of arrays that have a usual name, or that hold texts while the record itself has none."""
    has_prose = "tokens" in record or any(holds_prose([text]) for text in record.values() if isinstance(text, str))
    first_items = {key: value[0] for key, value in record.items() if isinstance(value, list) and value}
    return [
        key
        for key, item in first_items.items()
        if key.lower() in _ENVELOPES
        or _is_spacy_tuple(item)
        or (isinstance(item, dict) and not has_prose and has_usual_prose(item))
    ]


def nested_texts(record: Record) -> Iterator[tuple[str, str]]:
    """Yield each string within the record's objects and arrays, with its path, such as `fields.summary`."""
    stack = [(key, value) for key, value in reversed(record.items()) if not isinstance(value, str) and key != "spans"]
    while stack:
        path, value = stack.pop()
        if isinstance(value, str):
            yield path, value
        elif isinstance(value, list):
            stack += [(path, item) for item in reversed(value)]
        elif isinstance(value, dict):
            stack += [(f"{path}.{key}", item) for key, item in reversed(value.items())]


def take_texts(value: object, path: str) -> list[str]:
    """Remove and return the strings at a key, or at a path as `nested_texts` gives it."""
    if isinstance(value, list):
        return [text for item in value for text in take_texts(item, path)]
    if not isinstance(value, dict):
        return []
    if path in value:
        found = value.pop(path)
        return [text for text in (found if isinstance(found, list) else [found]) if isinstance(text, str)]
    inner = (key for key in value if path.startswith(f"{key}."))
    return [text for key in inner for text in take_texts(value[key], path[len(key) + 1 :])]


def _enclosed(content: str, wanted: str) -> str | None:
    """Return the JSON of the array under a key, after blank lines that keep its line numbers true."""
    at = content.index("{") + 1 if content.lstrip().startswith("{") else 0
    while key := _KEY.match(content, at):
        _, at = _decode(content, key.end())
        if key[1] == wanted:
            return "\n" * (len(split_lines(content[: key.end()])) - 1) + content[key.end() : at]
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
    """Return the JSON value at an offset, and the offset after it. `top` is the location of `content`'s first line."""
    try:
        return _decode(content, at)
    except json.JSONDecodeError as error:
        where = Location(top.file, top.line + error.lineno - 1)
        problem = f"not valid JSON at column {error.colno}"
        cut_off = error.pos >= len(content.rstrip()) or error.msg.startswith("Unterminated")
        hint = "is the file cut off?" if cut_off else f"look at {excerpt(content[error.pos : error.pos + 30])}"
        raise InputError(f"{problem} ({error.msg.lower().removesuffix(' at')}); {hint}", where) from None
    except (RecursionError, ValueError):
        raise InputError("this JSON is nested too deeply, or holds a number too long to read", top) from None


def _as_record(value: Any, where: Location) -> Record:
    if isinstance(value, str):
        return {"text": value}
    if _is_spacy_tuple(value):
        return {"text": value[0], **value[1]}
    if not isinstance(value, dict):
        raise InputError(f'expected an object such as {{"text": "..."}}, not {excerpt(json.dumps(value))}', where)
    return value

"""JSON Lines, a document a line: `{"id": ..., "text": ..., "spans": [{"start", "end", "label"}]}`."""

import json
from collections.abc import Iterable, Iterator
from typing import Any, TextIO

from ner_rules.document import Document, Span
from ner_rules.errors import InputError, Location, excerpt, suggest
from ner_rules.formats.files import split_lines
from ner_rules.formats.losses import Losses
from ner_rules.formats.spans import checked_span

Record = dict[str, Any]

_decode = json.JSONDecoder().raw_decode
_encode = json.JSONEncoder(ensure_ascii=False).encode


def is_record(line: str) -> bool:
    try:
        return isinstance(json.loads(line), dict)
    except (ValueError, RecursionError):
        return False


def parse_line(line: str, where: Location) -> Record:
    value, end = _parse(line, len(line) - len(line.lstrip()), where)
    if line[end:].strip():
        raise InputError(f"{where}: more follows the JSON object; put each document on a line of its own")
    return _as_record(value, where)


def records(content: str, name: str) -> Iterator[tuple[Record, Location]]:
    """Yield the objects of JSON Lines, of a JSON array, or of objects printed over several lines."""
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
            value, at = _parse(content, at, Location(name, 1))
            yield _as_record(value, Location(name, number)), Location(name, number)
        else:
            return


def _parse(content: str, at: int, top: Location) -> tuple[Any, int]:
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
    if not isinstance(value, dict):
        raise InputError(f'{where}: expected an object such as {{"text": "..."}}, not {excerpt(json.dumps(value))}')
    return value


def unannotated(record: Record, where: Location) -> Document:
    """Return the record's document, leaving any spans unread."""
    text = record.pop("text", None)
    if not isinstance(text, str):
        texts = [key for key, value in record.items() if isinstance(value, str)]
        hint = suggest("text", texts, 'put the document under "text"').replace("did you mean", "is it under")
        raise InputError(f'{where}: no string under "text"; {hint}')
    record.pop("spans", None)
    identifier = record.pop("id") if type(record.get("id")) in (str, int) else None
    return Document(text, [], identifier, record, None, where)


def annotated(record: Record, where: Location) -> Document:
    items = record.get("spans") or []
    document = unannotated(record, where)
    if not isinstance(items, list):
        raise InputError(f'{where}: "spans" must be a list of {{"start", "end", "label"}}')
    document.spans = [_span(item, document.text, where) for item in items]
    return document


def _span(item: object, text: str, where: Location) -> Span:
    if isinstance(item, list) and len(item) == 3:
        return checked_span(text, item[0], item[1], item[2], where)
    if not isinstance(item, dict):
        raise InputError(f'{where}: a span is {{"start", "end", "label"}}, not {excerpt(json.dumps(item))}')
    get = item.get
    span = checked_span(text, get("start"), get("end"), get("label"), where, get("text"), get("kb_id"))
    rule, captures = get("rule"), get("captures")
    if isinstance(rule, str):
        return span.replace(rule=rule, captures=captures if isinstance(captures, dict) else None)
    return span


def read(content: str, name: str) -> Iterator[Document]:
    return (annotated(record, where) for record, where in records(content, name))


def span_record(span: Span) -> Record:
    record: Record = {"start": span.start, "end": span.end, "label": span.label, "text": span.text}
    if span.rule is not None:
        record["rule"] = span.rule
    if span.kb_id is not None:
        record["kb_id"] = span.kb_id
    if captures := span.captures:
        record["captures"] = captures
    return record


def write(documents: Iterable[Document], stream: TextIO, losses: Losses) -> None:
    for document in documents:
        record: Record = {} if document.id is None else {"id": document.id}
        record |= {"text": document.text, "spans": [span_record(span) for span in document.spans]}
        line = _encode(record | document.extra)
        if not line.isascii():  # JSON allows these raw, but many readers take them for line ends
            line = line.replace("\u2028", "\\u2028").replace("\u2029", "\\u2029").replace("\x85", "\\u0085")
        stream.write(line + "\n")

"""JSON Lines, a document a line: `{"id": ..., "text": ..., "spans": [{"start", "end", "label"}]}`.

That is Prodigy's shape too. The exports of doccano and Label Studio are told from it record by record.
"""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import TextIO

from ner_rules.document import FACTS, Corpus, Document, Span, Tokenization
from ner_rules.errors import InputError, Location, excerpt, suggest
from ner_rules.formats import label_studio
from ner_rules.formats.losses import Losses
from ner_rules.formats.records import Record, Skip, records, refuse
from ner_rules.formats.spans import checked_span
from ner_rules.formats.text_column import SAMPLE, find_column, without_clashes

Located = Iterable[tuple[Record, Location]]

_OTHER_SPAN_KEYS = ("entities", "ents", "label", "labels", "annotations", "ner")
_LINE_ENDS = [(b"\r", b" "), *((end.encode(), b"\\u%04x" % ord(end)) for end in "\u2028\u2029\x85")]
_encode = json.JSONEncoder(ensure_ascii=False).encode


def recognises(content: str) -> bool:
    return re.match(r'\s*(\[\s*)?\{\s*"', content) is not None


def text_key(first: Sequence[Record], name: str, asked: str | None) -> str | None:
    """Return the key of the text in a file that starts with these records, unless that is the usual one."""
    keys = dict.fromkeys(key for record in first for key, value in record.items() if isinstance(value, str))
    if not keys or (not asked and any(record.keys() & {"text", "data"} for record in first)):
        return None
    found = find_column({key: [str(record.get(key) or "") for record in first] for key in keys}, name, asked)
    return None if found == "text" else found


def texts(content: str, name: str, asked: str | None, skip: Skip) -> Iterator[Document]:
    """Yield the documents without their spans."""
    column, found = _with_text_key(records(content, name, asked), name, asked)
    for record, where in found:
        try:
            yield unannotated(record, where, column)
        except InputError as error:
            skip(error)


def _with_text_key(found: Located, name: str, asked: str | None) -> tuple[str | None, Located]:
    first = list(islice(rest := iter(found), SAMPLE))
    return text_key([record for record, _ in first], name, asked), chain(first, rest)


def unannotated(record: Record, where: Location, column: str | None = None) -> Document:
    """Return the record's document, leaving any spans unread. `column` is as `text_key` gives it."""
    if label_studio.is_task(record) and not column:
        return label_studio.unannotated(record, where)
    if column:
        if not isinstance(content := record.pop(column, None), str):
            raise InputError(f'{where}: no string under "{column}", where the other records have their text')
        record = {**without_clashes({key: value for key, value in record.items() if key != "spans"}), "text": content}
    # Some versions of doccano export the text as "data".
    text = record.pop("data" if "text" not in record and "label" in record else "text", None)
    if not isinstance(text, str):
        texts = [key for key, value in record.items() if isinstance(value, str)]
        hint = suggest("text", texts, 'put the document under "text"').replace("did you mean", "is it under")
        raise InputError(f'{where}: no string under "text"; {hint}')
    record.pop("spans", None)
    identifier = record.pop("id") if type(record.get("id")) in (str, int) else None
    return Document(text, [], identifier, record, None, where)


def read(content: str, name: str, asked: str | None = None, skip: Skip = refuse) -> Corpus:
    return annotated(records(content, name, asked), name, asked, skip)


def annotated(found: Located, name: str, asked: str | None, skip: Skip) -> Corpus:
    corpus = Corpus(name=name)
    column, found = _with_text_key(found, name, asked)
    for record, where in found:
        if column and column in record:
            record["text"] = record.pop(column)
        try:
            if record.get("answer") in ("reject", "ignore"):
                corpus.notes["examples left out as rejected or ignored in Prodigy"] += 1
            elif not label_studio.is_task(record):
                corpus.append(_annotated(record, where, corpus))
            elif document := label_studio.annotated(record, where, corpus):
                corpus.append(document)
        except InputError as error:
            skip(error)
    return corpus


def without_annotations(fields: Record) -> Record:
    """Leave out the fields that repeat parts of the text, as tokens and another tool's spans do."""
    repeating = {"tokens", *(key for key in _OTHER_SPAN_KEYS if _holds_spans(fields.get(key)))}
    return {key: value for key, value in fields.items() if key not in repeating}


def _annotated(record: Record, where: Location, corpus: Corpus) -> Document:
    key = "spans" if "spans" in record else next((key for key in _OTHER_SPAN_KEYS if _holds_spans(record.get(key))), "")
    items = record.get(key) or []
    document = unannotated(record, where)
    if not isinstance(items, list):
        raise InputError(f'{where}: "spans" must be a list of {{"start", "end", "label"}}')
    document.extra.pop(key, None)
    for item in items:
        if isinstance(item, dict) and "labels" in item and "label" not in item:
            document.spans += label_studio.spans_of(item, document.text, where)
        elif isinstance(item, dict) and item.get("answer") == "reject":
            corpus.notes["spans left out as rejected in Prodigy"] += 1
        else:
            document.spans.append(_span(item, document.text, where))
    if "tokens" in record:
        document.tokenization = _tokenization(record["tokens"], document.text, where)
    return document


def _holds_spans(value: object) -> bool:
    """A list of strings under such a key classifies the whole text."""
    return isinstance(value, list) and all(isinstance(item, list | dict) for item in value)


def _span(item: object, text: str, where: Location) -> Span:
    if isinstance(item, list) and len(item) == 3:
        return checked_span(text, item[0], item[1], item[2], where)
    if not isinstance(item, dict):
        raise InputError(f'{where}: a span is {{"start", "end", "label"}}, not {excerpt(json.dumps(item))}')
    get = item.get
    start, end = (get("start_offset"), get("end_offset")) if "start_offset" in item else (get("start"), get("end"))
    label = str(item["label"]) if type(get("label")) is int else get("label")
    span = checked_span(text, start, end, label, where, get("text"), get("kb_id"))
    kinds = zip(FACTS, (list, str, str, dict, int), strict=True)
    if facts := {name: item[name] for name, kind in kinds if isinstance(get(name), kind)}:
        span = span.replace(**facts)
    rule, captures = get("rule"), get("captures")
    if isinstance(rule, str):
        return span.replace(rule=rule, captures=captures if isinstance(captures, dict) else None, value=get("value"))
    return span


def _tokenization(tokens: object, text: str, where: Location) -> Tokenization | None:
    """Return Prodigy's tokens. Anything else under that key is just a field."""
    offsets = [(0, 0)]
    for token in tokens if isinstance(tokens, list) else ():
        start, end = (token.get("start"), token.get("end")) if isinstance(token, dict) else (None, None)
        if not (isinstance(start, int) and isinstance(end, int) and offsets[-1][1] <= start < end <= len(text)):
            return None
        if not text[start:end].isspace():
            offsets.append((start, end))
    count = len(offsets) - 1
    return Tokenization.of(offsets[1:], [token == 0 for token in range(count)], [where.line] * count)


def span_record(span: Span) -> Record:
    record: Record = {"start": span.start, "end": span.end, "label": span.label, "text": span.text}
    if span.rule is not None:
        record["rule"] = span.rule
    if span.kb_id is not None:
        record["kb_id"] = span.kb_id
    if captures := span.captures:
        record["captures"] = captures
    if span.kb_id or span.match or span.attributes or span.kb_name or span.page:
        record |= {name: fact for name in FACTS if (fact := getattr(span, name)) and fact != [span.kb_id]}
    if (value := span.value) is not None:
        record["value"] = value
    return record


def write(documents: Iterable[Document], stream: TextIO, losses: Losses) -> None:
    for document in documents:
        record: Record = {} if document.id is None else {"id": document.id}
        record |= {"text": document.text, "spans": [span_record(span) for span in document.spans]}
        stream.write(dumps(record | document.extra).decode() + "\n")


def dumps(value: object) -> bytes:
    data = _encode(value).encode(errors="backslashreplace")
    return data if data.isascii() else on_one_line(data)


def on_one_line(data: bytes) -> bytes:
    """JSON allows these raw, but many readers take them for line ends."""
    for raw, harmless in _LINE_ENDS:
        if raw[-1] in data:  # one byte is far quicker to look for
            data = data.replace(raw, harmless)
    return data

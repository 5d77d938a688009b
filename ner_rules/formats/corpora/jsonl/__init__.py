"""JSON Lines, a document a line: `{"id": ..., "text": ..., "spans": [{"start", "end", "label"}]}`.

Prodigy has this shape too. The shapes of other tools are recognised record by record.
"""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import TextIO

from ner_rules.document import FACTS, Corpus, Document, Span, Tokenization
from ner_rules.errors import InputError, Location, excerpt, note, suggest
from ner_rules.files.lines import split_lines
from ner_rules.files.paths import STANDARD
from ner_rules.formats.corpora import label_studio
from ner_rules.formats.corpora.jsonl import token_records
from ner_rules.formats.corpora.jsonl.annotations import add_spans
from ner_rules.formats.losses import Losses
from ner_rules.formats.records import Record, is_record, nested_texts, plain_value, records, take_texts
from ner_rules.formats.source import Source
from ner_rules.formats.tables.text_column import SAMPLE, find_column, holds_prose, without_clashes

Located = Iterable[tuple[Record, Location]]

_START = re.compile(r"""\s*((\[\s*)?\{\s*"|(\[\s*){1,2}"(?:[^"\\\n]|\\.)*+"\s*,\s*\{\s*("entities"))""")
_LINE_ENDS = [(b"\r", b" "), *((end.encode(), b"\\u%04x" % ord(end)) for end in "\u2028\u2029\x85")]
_encode = json.JSONEncoder(ensure_ascii=False, default=plain_value).encode


def recognises(source: Source) -> bool:
    """Is the file all JSON records, with a key for the text? A log of JSON objects has no such key, and is prose."""
    if not (start := _START.match(source.sample)):
        return False
    if source.is_gold:
        return True
    if not (start[4] or source.reading.text_column or re.search(r'"(text|data|tokens)"\s*:', source.sample)):
        return False
    lines = [line for line in split_lines(source.sample) if line.strip()][:SAMPLE]
    if not is_record(lines[0]):
        return not source.is_all_sampled or _is_json(source)
    fitting = sum(map(is_record, lines))
    # Standard input has no extension to say that it is JSONL with a faulty line.
    if source.path == STANDARD or source.suffix in (".jsonl", ".ndjson", ".json"):
        return 2 * fitting >= len(lines)
    return source.is_proved("jsonl", fitting, len(lines) - fitting)


def _is_json(source: Source) -> bool:
    try:
        return bool(list(records(source.sample, source.name, source.reading.text_column)))
    except InputError:
        return False


def text_key(first: Sequence[Record], source: Source) -> str | None:
    """Return the key of the text in a file that starts with these records, or None if it is the usual key."""
    asked = source.reading.text_column
    if any(isinstance(record.get("fields"), dict) and "responses" in record for record in first):
        raise InputError(
            "this export of Argilla 2 is not read; "
            'write each record as {"text": ..., "spans": [{"start", "end", "label"}]}',
            source.name,
        )
    if first and all(map(label_studio.is_task, first)):
        return label_studio.text_field(first, source)
    if len(first) == 1 and not asked and _is_keyed_table(first[0]):
        raise InputError(
            "the texts lie in objects within an object; save an array of records, "
            'as pandas does with to_json(orient="records")',
            source.name,
        )
    if not asked and any("text" in record or {"data", "label"} <= record.keys() for record in first):
        return None
    keys = dict.fromkeys(key for record in first for key, value in record.items() if isinstance(value, str))
    samples = {key: [text if isinstance(text := record.get(key), str) else "" for record in first] for key in keys}
    has_tokens = not asked and any(map(token_records.tokens_of, first))
    if not has_tokens:
        nested: dict[str, list[str]] = {}
        for path, text in chain.from_iterable(map(nested_texts, first)):
            nested.setdefault(path, []).append(text)
        samples |= {path: texts for path, texts in nested.items() if path == asked or holds_prose(texts)}
    if not samples or (has_tokens and not any(map(holds_prose, samples.values()))):
        return None
    found = find_column(samples, source.name, asked)
    note(f"{source.name}: the text is under {excerpt(found)}")
    return None if found == "text" else found


def _is_keyed_table(record: Record) -> bool:
    """Are all the record's values objects with the same keys, as a table's columns or rows are?"""
    shapes = {tuple(value) if isinstance(value, dict) else () for value in record.values()}
    return len(shapes) == 1 and () not in shapes and (len(record) > 1 or "0" in shapes.pop())


def read(source: Source) -> Corpus:
    found = records(source.text, source.name, source.reading.text_column)
    first = list(islice(found, SAMPLE))
    return read_records(chain(first, found), source, text_key([record for record, _ in first], source))


def read_records(found: Located, source: Source, key: str | None = None) -> Corpus:
    """Return the records' documents, with their spans unless raw text is expected. `key` is as `text_key` gives it."""
    corpus, reading = Corpus(name=source.name), source.reading
    found = list(_with_text(found, key, source))
    is_tokenized = any(token_records.tokens_of(record) is not None for record, _ in found[:SAMPLE])
    tokenizations = token_records.convert(found, source, corpus) if is_tokenized else {}
    for record, where in found:
        try:
            if is_tokenized and not record:
                continue
            if reading.expects == "raw":
                document: Document | None = unannotated(record, where, key if label_studio.is_task(record) else None)
            elif label_studio.is_task(record):
                document = label_studio.annotated(record, where, key, corpus, reading)
            else:
                document = _annotated(record, where, corpus, source)
        except InputError as error:
            source.skip(error)
            continue
        if document:
            document.tokenization = tokenizations.get(id(record), document.tokenization)
            corpus.append(document)
    return corpus


def _with_text(found: Located, key: str | None, source: Source) -> Iterator[tuple[Record, Location]]:
    for record, where in found:
        try:
            if key and not label_studio.is_task(record):
                record = _moved_to_text(record, key, where)
            yield record, where
        except InputError as error:
            source.skip(error)


def _moved_to_text(record: Record, key: str, where: Location) -> Record:
    """Return the record with the strings at `key` joined under "text"."""
    if not (texts := take_texts(record, key)):
        raise InputError(f'no string under "{key}", where the other records have their text', where)
    spans = {"spans": record.pop("spans")} if "spans" in record else {}
    return {**without_clashes(record), "text": "\n\n".join(texts), **spans}


def unannotated(record: Record, where: Location, key: str | None = None) -> Document:
    """Return the record's document, leaving any spans unread. `key` is as `text_key` gives it."""
    if label_studio.is_task(record):
        return label_studio.unannotated(record, where, key)
    if key:
        record = _moved_to_text(record, key, where)
    # Some versions of doccano export the text as "data".
    text = record.pop("data" if "text" not in record and "label" in record else "text", None)
    if not isinstance(text, str):
        texts = [key for key, value in record.items() if isinstance(value, str)]
        hint = suggest("text", texts, 'put the document under "text"').replace("did you mean", "is it under")
        raise InputError(f'no string under "text"; {hint}', where)
    record.pop("spans", None)
    identifier = record.pop("id") if type(record.get("id")) in (str, int) else None
    return Document(text, [], identifier, record, None, where)


def _annotated(record: Record, where: Location, corpus: Corpus, source: Source) -> Document | None:
    """Return the record's document with its spans, or None if it was rejected or ignored in Prodigy."""
    if record.get("answer") in ("reject", "ignore"):
        corpus.notes["examples left out as rejected or ignored in Prodigy"] += 1
        return None
    written_spans = record.get("spans")
    document = unannotated(record, where)
    add_spans(document, written_spans, where, corpus, source.reading)
    if "tokens" in record:
        document.tokenization = _tokenization(record["tokens"], document.text, where)
    return document


def _tokenization(tokens: object, text: str, where: Location) -> Tokenization | None:
    """Return Prodigy's tokens, or None if `tokens` has another shape and so is an ordinary field."""
    if not isinstance(tokens, list):
        return None
    offsets = [(0, 0)]
    for token in tokens:
        start, end = (token.get("start"), token.get("end")) if isinstance(token, dict) else (None, None)
        if not (isinstance(start, int) and isinstance(end, int) and offsets[-1][1] <= start < end <= len(text)):
            return None
        if not text[start:end].isspace():
            offsets.append((start, end))
    count = len(offsets) - 1
    return Tokenization.of(offsets[1:], [token == 0 for token in range(count)], [where.line] * count)


def span_record(span: Span) -> Record:
    """Return a span as a JSON object, without the details that it lacks."""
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
    """Return a value as one line of JSON in UTF-8."""
    data = _encode(value).encode(errors="backslashreplace")
    return data if data.isascii() else on_one_line(data)


def on_one_line(data: bytes) -> bytes:
    """Escape or blank the characters that JSON allows raw, but that many readers take for line ends."""
    for raw, harmless in _LINE_ENDS:
        if raw[-1] in data:  # one byte is far quicker to look for
            data = data.replace(raw, harmless)
    return data

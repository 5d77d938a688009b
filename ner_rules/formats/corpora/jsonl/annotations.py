"""The spans in a JSON record, under the keys and in the shapes that annotation tools give them."""

import json
from collections.abc import Iterator
from typing import Any

from ner_rules.document import FACTS, Corpus, Document, Span
from ner_rules.errors import InputError, Location, excerpt, warn
from ner_rules.formats.corpora import label_studio
from ner_rules.formats.corpora.jsonl.token_records import TOKEN_KEYS
from ner_rules.formats.corpora.spans import checked_span, from_utf16
from ner_rules.formats.records import Record
from ner_rules.formats.source import Reading

_SPAN_KEYS = ("entities", "ents", "label", "labels", "annotations", "annotation", "ner")
_ONLY_FOR_ENTITIES = ("entities", "ents", "ner", "ner_tags", "ner_labels")
_NOT_GOLD = (*TOKEN_KEYS, "sents", "sentences", "relations", "prediction", "predictions", "meta", "metadata")
_STARTS = ("start", "begin", "offset", "start_offset", "startoffset", "start_char", "startchar", "start_index", "pos")
_LABELS = ("label", "labels", "type", "tag", "entity", "entity_type", "entity_group", "category", "class")


def without_annotations(fields: Record) -> Record:
    """Return the fields without those that repeat parts of the text, as tokens and another tool's spans do."""
    repeating = {"spans", *(key for key in TOKEN_KEYS if isinstance(fields.get(key), list)), *_span_keys(fields)}
    return {key: value for key, value in fields.items() if key not in repeating}


def _span_keys(fields: Record) -> list[str]:
    """Return the keys that hold spans: the usual keys, and any key with Label Studio's regions.

    A list of strings under a usual key holds no spans, but classes of the whole text.
    """
    lists = {key: value for key, value in fields.items() if isinstance(value, list)}
    known = [key for key in _SPAN_KEYS if key in lists and all(isinstance(item, list | dict) for item in lists[key])]
    return known + [key for key, items in lists.items() if key not in known and _are_regions(items)]


def _are_regions(items: list[Any]) -> bool:
    return bool(items) and all(map(label_studio.is_region, items))


def add_spans(document: Document, written: object, where: Location, corpus: Corpus, reading: Reading) -> None:
    """Give a document the spans `written` under its record's "spans", or else take spans out of its other fields."""
    fields, key = document.extra, "spans"
    if isinstance(written, dict):  # the span groups of spaCy's `Doc.to_json`
        corpus.notes["span groups other than sc left out"] += len(written.keys() - {"sc"})
        groups = [fields.pop("ents", None) or [], written.get("sc") or []]
    elif written is not None:
        groups = [written]
    else:
        keys = _span_keys(fields)
        filled = [key for key in keys if fields[key]]
        # A project in Label Studio has a field for each set of labels.
        used = [key for key in filled if key == filled[0] or _are_regions(fields[key])] or keys[:1]
        for other in filled:
            corpus.notes[f'records whose spans under "{other}" were left out'] += other not in used
        groups = [fields.pop(key) for key in used]
        key = used[0] if used else ""
    for items in groups:
        if not isinstance(items, list):
            raise InputError('"spans" must be a list of {"start", "end", "label"}', where)
        document.spans += _spans(items, key, document.text, where, corpus)
    if isinstance(written, dict):
        document.spans = list({(span.start, span.end, span.label): span for span in document.spans}.values())
    elif written is None and not document.spans:
        _refuse_unread(fields, where, reading)


def _spans(items: list[Any], key: str, text: str, where: Location, corpus: Corpus) -> Iterator[Span]:
    if key != "spans" and not text.isascii():
        items = _in_code_points(items, key, text)
    for item in items:
        if label_studio.is_region(item) and "label" not in item:
            yield from label_studio.spans_of(item, text, where)
        elif isinstance(item, dict) and item.get("answer") == "reject":
            corpus.notes["spans left out as rejected in Prodigy"] += 1
        else:
            yield _span(item, text, where)


def _in_code_points(items: list[Any], key: str, text: str) -> list[Any]:
    """Convert doccano's offsets from UTF-16 units, in which an emoji is two, to code points.

    Scripts that write doccano's shape count code points, so offsets are kept if they fall on more word edges as they
    stand.
    """
    if all(isinstance(item, dict) and "start_offset" in item for item in items):
        triples = [[item["start_offset"], item.get("end_offset"), item.get("label")] for item in items]
    elif key in ("label", "labels") and all(isinstance(item, list) and len(item) == 3 for item in items):
        triples = items
    else:
        return items
    if not all(type(offset) is int for triple in triples for offset in triple[:2]):
        return items
    offset = from_utf16(text)
    converted = [[offset(start), offset(end), label] for start, end, label in triples]

    def fit(spans: list[Any]) -> int:
        inside = [(start, end) for start, end, _ in spans if 0 <= start < end <= len(text)]
        starts = sum(_is_edge(text, start, start - 1) for start, _ in inside)
        return 3 * len(inside) + starts + sum(_is_edge(text, end - 1, end) for _, end in inside)

    return items if converted == triples or fit(triples) > fit(converted) else converted


def _is_edge(text: str, inner: int, outer: int) -> bool:
    """Is the character at `inner` the edge of a word, on the side of its neighbour at `outer`?"""
    is_joined = 0 <= outer < len(text) and text[outer].isalnum() and text[inner].isalnum()
    return not is_joined and text[inner].isalnum()


def _span(item: object, text: str, where: Location) -> Span:
    if isinstance(item, list) and len(item) == 3:
        return checked_span(text, item[0], item[1], item[2], where)
    if not isinstance(item, dict):
        raise InputError(f'a span is {{"start", "end", "label"}}, not {excerpt(json.dumps(item))}', where)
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


def _refuse_unread(fields: Record, where: Location, reading: Reading) -> None:
    """Raise or warn if a field seems to hold spans in an unknown shape, lest the text pass for having none."""
    for key, value in fields.items():
        if not value or not isinstance(value, list | dict) or key in _NOT_GOLD:
            continue
        if key in _ONLY_FOR_ENTITIES or _holds_offsets(value):
            problem = f'"{key}" seems to hold annotations, in a shape that is not read'
            if reading.expects == "text" or (reading.expects == "either" and reading.text_column):
                warn(problem, where.file)
                return
            raise InputError(
                f'{problem}; write them as "spans": [{{"start", "end", "label"}}], '
                "or to read only the text in Python, pass text_column",
                where,
            )


def _holds_offsets(value: object, depth: int = 4) -> bool:
    """Does this value hold something like a span: an offset with a label?"""
    if isinstance(value, dict):
        keys = {key.lower() for key in value}
        if not keys.isdisjoint(_STARTS) and not keys.isdisjoint(_LABELS):
            return True
        value = list(value.values())
    elif isinstance(value, list) and sorted(type(item).__name__ for item in value[:4]) == ["int", "int", "str"]:
        return True
    return isinstance(value, list) and depth > 0 and any(_holds_offsets(item, depth - 1) for item in value[:20])

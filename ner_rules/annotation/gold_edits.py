"""Writes one document's spans into a gold file, and touches no other line."""

import json
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from ner_rules.document import Corpus, Document, Span
from ner_rules.errors import Error
from ner_rules.files.compression import plain_name
from ner_rules.files.decoding import editable
from ner_rules.files.lines import line_end
from ner_rules.files.paths import read_bytes
from ner_rules.formats import registry
from ner_rules.formats.corpora import brackets, jsonl
from ner_rules.formats.corpora.jsonl.annotations import without_annotations
from ner_rules.formats.source import Reading, Source
from ner_rules.tuning.suggest.edits import Edit

Triple = tuple[int, int, str]  # a span's start, end and label
_Rewrite = Callable[[list[str], Document, Sequence[Triple]], None]  # changes a file's lines in place

_LINE = re.compile(r"([^\r\n]*)(\r\n?|\n|\Z)")
_CLOSING_PREFIXES = (("E", "S"), ("L", "U"))  # of an entity's last token, and of its only one, in BIOES and BILOU
_TAG = re.compile(r"O|[BIESLU]-.+")


def triples(spans: Sequence[Span]) -> list[Triple]:
    return sorted((span.start, span.end, span.label) for span in spans)


def append(path: Path, passage: Document, spans: Sequence[Triple], fields: dict[str, Any]) -> None:
    """Add a document to the end of a JSONL file, which need not exist."""
    before = read_bytes(path) if path.exists() else None
    text, codec = editable(before, str(path)) if before else ("", "utf-8")
    record = {"id": passage.id, "text": passage.text, "spans": [_record(passage, span) for span in spans], **fields}
    end = line_end(text)
    opening = end if text and not text.endswith(("\n", "\r")) else ""
    line = jsonl.dumps(record).decode() if codec.startswith("utf") else json.dumps(record)
    Edit(path, before, (text + opening + line + end).encode(codec)).write()


def rewrite(gold: Corpus, document: Document, spans: Sequence[Triple] | None, reading: Reading) -> None:
    """Give a document of the gold new spans in its file; or with None, delete its line from a JSONL file.

    The file is read again before it is replaced, and must differ in just that way.
    """
    file = document.origin.file if document.origin else ""
    path, format = Path(file), gold.files.get(file, "")
    refusal = Error(
        "this gold cannot be corrected here; JSONL, CoNLL and bracketed text can. "
        f"Run `ner-rules convert {file} gold.jsonl`, and open that",
        file,
    )
    if format not in _REWRITES or plain_name(path) != path or reading.encoding:
        raise refusal
    if format == "conll" and any(len(label.split()) > 1 for _, _, label in spans or ()):
        raise Error("in CoNLL a label cannot have a space; use an underscore", file)
    before = read_bytes(path)
    text, codec = editable(before, file)
    mark = "\ufeff" if text.startswith("\ufeff") else ""
    lines, ends = map(list, zip(*_LINE.findall(text[len(mark) :]), strict=True))
    siblings = [other for other in gold if other.origin and other.origin.file == file]

    def content(data: bytes) -> list[tuple[str, list[Triple]]]:
        found = registry.read(Source(path, data, reading), registry.FORMATS[format])
        return [(other.text, triples(other.spans)) for other in found]

    if content(before) != [(other.text, triples(other.spans)) for other in siblings]:
        raise Error("it has changed meanwhile, so nothing was written", file)
    wanted = [(other.text, sorted(spans or ()) if other is document else triples(other.spans)) for other in siblings]
    try:
        if spans is None:
            assert document.origin
            del wanted[[other is document for other in siblings].index(True)]
            lines[document.origin.line - 1] = ends[document.origin.line - 1] = ""
        else:
            _REWRITES[format](lines, document, spans)
        after = (mark + "".join(line + end for line, end in zip(lines, ends, strict=True))).encode(codec)
        is_as_wanted = content(after) == wanted
    except (ValueError, LookupError, TypeError):
        raise refusal from None
    if not is_as_wanted:
        raise refusal
    Edit(path, before, after).write()


def _record(document: Document, span: Triple) -> dict[str, Any]:
    start, end, label = span
    return {"start": start, "end": end, "label": label, "text": document.text[start:end]}


def _in_jsonl(lines: list[str], document: Document, spans: Sequence[Triple]) -> None:
    """Replace a record's `spans`. A span that stays keeps its other keys, but not `rule`, which means unchecked."""
    assert document.origin
    record = json.loads(lines[document.origin.line - 1])
    if "spans" not in record and without_annotations(record) != record:
        raise ValueError("its spans are in another tool's shape")
    kept = {(span["start"], span["end"], span["label"]): span for span in record.get("spans") or ()}
    for span in kept.values():
        span.pop("rule", None)
    record["spans"] = [kept.get(span) or _record(document, span) for span in sorted(spans)]
    lines[document.origin.line - 1] = jsonl.dumps(record).decode()


def _in_brackets(lines: list[str], document: Document, spans: Sequence[Triple]) -> None:
    assert document.origin
    marked = brackets.mark(document.text, [Span(*span) for span in spans]).split("\n")
    lines[document.origin.line - 1 : document.origin.line - 1 + len(marked)] = marked


def _in_conll(lines: list[str], document: Document, spans: Sequence[Triple]) -> None:
    """Replace the tags of the tokens whose entity has changed, in the scheme that the file's column uses."""
    assert document.tokenization
    offsets = document.tokenization.offsets()
    numbers = [document.tokenization.line_at(start) - 1 for start, _ in offsets]
    old, new = _entities(offsets, triples(document.spans)), _entities(offsets, spans)
    rows = [lines[number].split() for number in numbers]

    def holds_tags(column: int) -> bool:
        tags = [row[column] for row in rows]
        return all(map(_TAG.fullmatch, tags)) and [tag != "O" for tag in tags] == list(map(bool, old))

    column = next(filter(holds_tags, range(-1, -min(map(len, rows)), -1)), None)
    if column is None:
        raise ValueError("no column holds just its tags")
    prefixes = {fields[column][:2] for fields in map(str.split, lines) if len(fields) > -column}
    last, single = next((pair for pair in _CLOSING_PREFIXES if prefixes & {f"{pair[0]}-", f"{pair[1]}-"}), ("I", "B"))
    for (start, end), number, was, entity in zip(offsets, numbers, old, new, strict=True):
        if entity != was:
            tag = "O"
            if entity:
                by_edges = {(True, True): single, (True, False): "B", (False, True): last, (False, False): "I"}
                tag = f"{by_edges[start == entity[0], end == entity[1]]}-{entity[2]}"
            field = list(re.finditer(r"\S+", lines[number]))[column]
            lines[number] = lines[number][: field.start()] + tag + lines[number][field.end() :]


def _entities(offsets: Sequence[tuple[int, int]], spans: Sequence[Triple]) -> list[Triple | None]:
    """Return the span that each token lies in."""
    by_offset = {offset: span for span in spans for offset in range(span[0], span[1])}
    return [by_offset.get(start) for start, _ in offsets]


_REWRITES: dict[str, _Rewrite] = {"jsonl": _in_jsonl, "brackets": _in_brackets, "conll": _in_conll}

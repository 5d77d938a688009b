"""Label Studio's JSON tasks. Spans come from `annotations`, the older `completions`, or else `predictions`."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TextIO

from ner_rules.document import Corpus, Document, Span
from ner_rules.errors import InputError, Location, excerpt, option
from ner_rules.formats.corpora.spans import checked_span, from_utf16
from ner_rules.formats.losses import Losses
from ner_rules.formats.records import Record
from ner_rules.formats.source import Reading, Source
from ner_rules.formats.tables.text_column import find_column, without_clashes

_WORK = ("annotations", "completions", "predictions")
_ADDRESS = re.compile(r"/data/(upload|local-files)/.*|(s3|gs|azure-blob)://\S+|https?://\S+\.txt(\?\S*)?")


def is_task(record: Record) -> bool:
    return isinstance(record.get("data"), dict) and "text" not in record


def is_region(value: object) -> bool:
    """Is this a region, which is Label Studio's word for a labelled span?"""
    return isinstance(value, dict) and "start" in value and ("labels" in value or "taxonomy" in value)


def text_field(tasks: Sequence[Record], source: Source) -> str | None:
    """Return the field of the tasks' text: the user's choice, else that with most regions, else the likeliest."""
    asked = source.reading.text_column
    names = dict.fromkeys(key for task in tasks for key, value in task["data"].items() if isinstance(value, str))
    marked = Counter(
        field
        for task in tasks
        for key in _WORK
        for work in _records(task.get(key), Location(source.name))
        for result in _records(work.get("result"), Location(source.name))
        if is_region(result.get("value")) and (field := _field_of(result, task["data"]))
    )
    if marked and not asked:
        return marked.most_common(1)[0][0]
    samples = {name: [str(task["data"].get(name) or "") for task in tasks] for name in names}
    return find_column(samples, source.name, asked) if names else None


def _field_of(result: Record, data: Record) -> str | None:
    """Return the data field that a region lies in.

    `to_name` names a part of the page, which need not be named as its field is, so the recorded mention decides first.
    """
    texts = {key: text for key, text in data.items() if isinstance(text, str)}
    fitting = [key for key, text in texts.items() if _bounds(result["value"], text)]
    named = str(result.get("to_name"))
    return named if named in (fitting or texts) else next(iter(fitting), None)


def unannotated(task: Record, where: Location, field: str | None) -> Document:
    """Return a task's document, leaving its annotations unread."""
    data = dict(task["data"])
    if not isinstance(text := data.pop(field or "text", None), str):
        raise InputError(f'the task has no text under "data", in "{field or "text"}"', where)
    if _ADDRESS.fullmatch(text):
        raise InputError(
            f"this Label Studio task holds only the address of its text, {excerpt(text)}; "
            "put the text itself in its place",
            where,
        )
    identifier = data.pop("id") if type(data.get("id")) in (str, int) else task.get("id")
    data.pop("spans", None)
    return Document(
        text, [], identifier if type(identifier) in (str, int) else None, without_clashes(data), origin=where
    )


def annotated(task: Record, where: Location, field: str | None, corpus: Corpus, reading: Reading) -> Document | None:
    """Return a task's document with its spans.

    Returns None for a task that nobody finished, since its text is not known to have no entities.
    """
    document = unannotated(task, where, field)
    key = next((key for key in _WORK if task.get(key)), "")
    done = [work for work in _records(task.get(key), where) if not (work.get("was_cancelled") or work.get("skipped"))]
    if not done:
        corpus.notes["tasks left out as unlabelled or skipped"] += 1
        return None
    corpus.notes["tasks read from their predictions, as they have no annotation"] += key == "predictions"
    corpus.notes["tasks with several annotations, of which the ground truth or else the last was read"] += len(done) > 1
    chosen = next((work for work in done if work.get("ground_truth")), done[-1])
    for result in _records(chosen.get("result"), where):
        value = result.get("value")
        if not isinstance(value, dict) or not is_region(value):
            if isinstance(value, dict) and {"hypertextlabels", "paragraphlabels"} & value.keys():
                raise InputError("regions of HyperText or Paragraphs are not read; label with the Text tag", where)
            corpus.notes["relations and other results left out"] += 1
        elif (other := _field_of(result, task["data"])) in (None, field):
            document.spans += spans_of(value, document.text, where)
        elif reading.text_column:
            corpus.notes[f'spans in the field "{other}" left out'] += 1
        else:
            raise InputError(f'both "{field}" and "{other}" have spans; choose one with {option("text_column")}', where)
    return document


def _records(value: object, where: Location) -> list[Record]:
    if value is not None and not (isinstance(value, list) and all(isinstance(item, dict) for item in value)):
        raise InputError("the task's annotations are not lists of objects; export the project as JSON", where)
    return value or []


def _bounds(region: Record, text: str) -> tuple[int, int] | None:
    """Return where the region's recorded mention stands, if its offsets lead there."""
    start, end, mention = region.get("start"), region.get("end"), region.get("text")
    if type(start) is not int or type(end) is not int or not mention:
        return None
    # Older versions count as a browser does, with two for an emoji. A line break is recorded as \n.
    for is_utf16 in (False, True):
        first, last = map(from_utf16(text), (start, end)) if is_utf16 else (start, end)
        if mention in (text[first:last], re.sub(r"[\r\n]", r"\\n", text[first:last])):
            return first, last
    return None


def spans_of(region: Record, text: str, where: Location) -> list[Span]:
    """Return a span for each of a region's labels."""
    labels = region.get("labels", region.get("taxonomy"))
    labels = labels if isinstance(labels, list) and labels else [labels or None]
    labels = ["/".join(map(str, label)) if isinstance(label, list) else label for label in labels]  # a taxonomy's path
    if bounds := _bounds(region, text):
        return [checked_span(text, *bounds, label, where) for label in labels]
    return [
        checked_span(text, region.get("start"), region.get("end"), label, where, region.get("text")) for label in labels
    ]


def write(documents: Iterable[Document], stream: TextIO, losses: Losses) -> None:
    """Write the documents as annotated tasks.

    They suit a project whose labelling config has `<Labels name="label" toName="text">` and `<Text name="text">`.
    """
    stream.write("[")
    for number, document in enumerate(documents):
        results = [
            {
                "from_name": "label",
                "to_name": "text",
                "type": "labels",
                "value": {"start": span.start, "end": span.end, "text": span.text, "labels": [span.label]},
            }
            for span in document.spans
        ]
        data = {"text": document.text, **({} if document.id is None else {"id": document.id}), **document.extra}
        task = json.dumps({"data": data, "annotations": [{"result": results}]}, ensure_ascii=False)
        stream.write(f"{',' if number else ''}\n{task}")
    stream.write("\n]\n")

"""Label Studio's JSON tasks, with `annotations` as now or `completions` as before, or else `predictions`."""

import json
from collections.abc import Iterable
from typing import TextIO

from ner_rules.document import Corpus, Document, Span
from ner_rules.errors import InputError, Location
from ner_rules.formats.losses import Losses
from ner_rules.formats.records import Record
from ner_rules.formats.spans import checked_span, from_utf16

_WORK = ("annotations", "completions", "predictions")


def is_task(record: Record) -> bool:
    return isinstance(record.get("data"), dict) and "text" not in record


def unannotated(task: Record, where: Location) -> Document:
    data = dict(task["data"])
    texts = [key for key, value in data.items() if isinstance(value, str)]
    if not texts:
        raise InputError(f'{where}: the task has no text under "data"')
    text = data.pop("text" if "text" in texts else max(texts, key=lambda key: len(data[key])))
    identifier = data.pop("id") if type(data.get("id")) in (str, int) else task.get("id")
    data.pop("spans", None)
    return Document(text, [], identifier if type(identifier) in (str, int) else None, data, origin=where)


def annotated(task: Record, where: Location, corpus: Corpus) -> Document | None:
    """Return None for a task that nobody finished: its text is not known to have no entities."""
    document = unannotated(task, where)
    key = next((key for key in _WORK if task.get(key)), None)
    done = [one for one in _records(task.get(key or ""), where) if not (one.get("was_cancelled") or one.get("skipped"))]
    if not done:
        corpus.notes["tasks left out as unlabelled or skipped"] += 1
        return None
    corpus.notes["tasks read from their predictions, as they have no annotation"] += key == "predictions"
    corpus.notes["tasks with several annotations, of which the ground truth or else the last was read"] += len(done) > 1
    chosen = next((one for one in done if one.get("ground_truth")), done[-1])
    values = [result.get("value") for result in _records(chosen.get("result"), where)]
    regions = [value for value in values if isinstance(value, dict) and "start" in value and "labels" in value]
    corpus.notes["relations and other results left out"] += len(values) - len(regions)
    document.spans = [span for region in regions for span in spans_of(region, document.text, where)]
    return document


def _records(value: object, where: Location) -> list[Record]:
    if value is not None and not (isinstance(value, list) and all(isinstance(item, dict) for item in value)):
        raise InputError(f"{where}: the task's annotations are not lists of objects; export the project as JSON")
    return value or []


def spans_of(region: Record, text: str, where: Location) -> list[Span]:
    start, end, mention, labels = region.get("start"), region.get("end"), region.get("text"), region["labels"]
    # Older versions count as a browser does, with two for an emoji.
    if type(start) is int and type(end) is int and mention and text[start:end] != mention:
        offset = from_utf16(text)
        if text[offset(start) : offset(end)] == mention:
            start, end = offset(start), offset(end)
    labels = labels if isinstance(labels, list) and labels else [labels or None]
    return [checked_span(text, start, end, label, where, mention) for label in labels]


def write(documents: Iterable[Document], stream: TextIO, losses: Losses) -> None:
    """For a project whose labelling config has `<Labels name="label" toName="text">` and `<Text name="text">`."""
    stream.write("[")
    for number, document in enumerate(documents):
        losses.add("concept ids left out", sum(span.kb_id is not None for span in document.spans))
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

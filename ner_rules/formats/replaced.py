"""Replaces the entities in a text, to normalise them to their preferred names or to mask them."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import TextIO, TypeAlias

from ner_rules.document import Document, Span
from ner_rules.errors import Error, excerpt, suggest, warn
from ner_rules.formats.corpora.jsonl.annotations import without_annotations
from ner_rules.formats.losses import Losses

Replacement: TypeAlias = str | Mapping[str, str] | Callable[[Span], str] | None

_FIELD = re.compile(r"\{(\w+)\}")
_FIELDS: dict[str, Callable[[Span], str]] = {
    "label": lambda span: span.label,
    "text": lambda span: span.text,
    "name": lambda span: span.kb_name or span.text,
    "id": lambda span: span.kb_id or "",
}


def replacer(by: Replacement) -> Callable[[Span], str]:
    """Return a function that gives a span's replacement.

    Args:
        by: a template with {label}, {text}, {name} or {id}; "name" or "label"; a template for each label; a function;
            or None, for the preferred name or else `[LABEL]`.
    """
    if by is None:
        return lambda span: span.kb_name or f"[{span.label}]"
    if callable(by):
        return lambda span: _checked(by(span), span)
    if not isinstance(by, str):
        by_label = {label: replacer(template) for label, template in by.items()}
        return lambda span: by_label.get(span.label, _FIELDS["text"])(span)
    template = {"name": "{name}", "label": "[{label}]"}.get(by, by)
    if unknown := [field for field in _FIELD.findall(template) if field not in _FIELDS]:
        raise Error(f"a replacement cannot have {{{unknown[0]}}}; {suggest(unknown[0], _FIELDS)}")
    return lambda span: _FIELD.sub(lambda field: _FIELDS[field[1]](span), template)


def _checked(replacement: object, span: Span) -> str:
    if not isinstance(replacement, str):
        raise TypeError(f"the function gave {replacement!r} for {span.text!r}; return a str, or span.text to keep it")
    return replacement


def replaced(text: str, spans: Iterable[Span], replacement: Callable[[Span], str]) -> str:
    """Return the text with its spans replaced. Overlapping spans all give way to the first one's replacement."""
    pieces, position = [], 0
    for span in sorted(spans, key=lambda span: (span.start, -span.end)):
        if span.start >= position:
            pieces += [text[position : span.start], replacement(span)]
        position = max(position, span.end)
    return "".join([*pieces, text[position:]])


def replaced_documents(tagged: Iterable[Document], by: str | None, keeps_fields: bool) -> Iterator[Document]:
    """Yield the documents with their entities replaced, and without spans or fields that repeat the text.

    Args:
        by: as for `replacer`.
        keeps_fields: the output holds the other fields, so warn once that they are copied unchanged.
    """
    replacement = replacer(by)
    should_warn = keeps_fields
    for document in tagged:
        fields = without_annotations(document.extra)
        if fields and should_warn:
            warn(f"only the text is replaced; fields such as {excerpt(next(iter(fields)))} are copied as they are")
            should_warn = False
        text = replaced(document.text, document.spans, replacement)
        yield Document(text, [], document.id, fields, None, document.origin)


def write_texts(documents: Iterable[Document], stream: TextIO, losses: Losses) -> None:
    """Write only the documents' texts, with a blank line between those of different files."""
    previous = None
    for document in documents:
        losses.add("documents without their id and other fields", bool(document.extra))
        file, text = document.origin and document.origin.file, document.text
        if previous not in (None, file):
            stream.write("\n")
        stream.write(text if text.endswith(("\n", "\r")) else text + "\n")
        previous = file

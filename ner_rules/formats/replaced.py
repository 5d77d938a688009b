"""A text with its entities replaced: normalised to their preferred names, or masked."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import TypeAlias

from ner_rules.document import Span
from ner_rules.errors import Error, suggest

Replacement: TypeAlias = str | Mapping[str, str] | Callable[[Span], str] | None

_FIELD = re.compile(r"\{(\w+)\}")
_FIELDS: dict[str, Callable[[Span], str]] = {
    "label": lambda span: span.label,
    "text": lambda span: span.text,
    "name": lambda span: span.kb_name or span.text,
    "id": lambda span: span.kb_id or "",
}


def replacer(by: Replacement) -> Callable[[Span], str]:
    if by is None:
        return lambda span: span.kb_name or f"[{span.label}]"
    if callable(by):
        return lambda span: _checked(by(span), span)
    if not isinstance(by, str):
        by_label = {label: replacer(template) for label, template in by.items()}
        return lambda span: by_label.get(span.label, _FIELDS["text"])(span)
    template = {"name": "{name}", "label": "[{label}]"}.get(by, by)
    for field in set(_FIELD.findall(template)).difference(_FIELDS):
        raise Error(f"a replacement cannot have {{{field}}}; {suggest(field, _FIELDS)}")
    return lambda span: _FIELD.sub(lambda field: _FIELDS[field[1]](span), template)


def _checked(replacement: object, span: Span) -> str:
    if not isinstance(replacement, str):
        raise TypeError(f"the function gave {replacement!r} for {span.text!r}; return a str, or span.text to keep it")
    return replacement


def replaced(text: str, spans: Iterable[Span], replacement: Callable[[Span], str]) -> str:
    """Of spans that overlap, the first is replaced, and the rest of the others' text is dropped with it."""
    pieces, position = [], 0
    for span in sorted(spans, key=lambda span: (span.start, -span.end)):
        if span.start >= position:
            pieces += [text[position : span.start], replacement(span)]
        position = max(position, span.end)
    return "".join([*pieces, text[position:]])

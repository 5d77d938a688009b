"""What an entity is replaced with: a template, its preferred name, or the result of the user's function."""

import re
from collections.abc import Callable, Mapping
from typing import TypeAlias

from ner_rules.document import Span
from ner_rules.errors import Error, suggest

By: TypeAlias = str | Mapping[str, str] | Callable[[Span], str] | None
Numbering: TypeAlias = Callable[[Span], int]

_SHORTHANDS = {"name": "{name}", "label": "[{label}]"}
_FIELD = re.compile(r"\{(\w+)\}")
_FIELDS: dict[str, Callable[[Span, Numbering], str]] = {
    "label": lambda span, _: span.label,
    "text": lambda span, _: span.text,
    "name": lambda span, _: span.kb_name or span.text,
    "id": lambda span, _: span.kb_id or "",
    "n": lambda span, number: str(number(span)),
}


class Replacement:
    """The user's choice of replacement, checked.

    Args:
        by: a template; "name" or "label"; one of these for each label; a function of the span; or None, for the
            preferred name or else `[LABEL]`.
    """

    def __init__(self, by: By) -> None:
        self.by = by
        templates = by.values() if isinstance(by, Mapping) else [by]
        fields = [field for template in templates if isinstance(template, str) for field in _FIELD.findall(template)]
        if unknown := [field for field in fields if field not in _FIELDS]:
            raise Error(f"a replacement cannot have {{{unknown[0]}}}; {suggest(unknown[0], _FIELDS)}")

    @property
    def only_normalises(self) -> bool:
        return self.by in ("name", "{name}")

    def hides(self, span: Span) -> bool:
        """Is the span masked, and not merely given its preferred name?"""
        return self._template(span) != "{name}"

    def of(self, span: Span, number: Numbering) -> str:
        """Return the text that takes a span's place."""
        template = self._template(span)
        if isinstance(template, str):
            return _FIELD.sub(lambda field: _FIELDS[field[1]](span, number), template)
        if not isinstance(text := template(span), str):
            raise TypeError(f"the function gave {text!r} for {span.text!r}; return a str, or span.text to keep it")
        return text

    def _template(self, span: Span) -> str | Callable[[Span], str]:
        by = self.by[span.label] if isinstance(self.by, Mapping) else self.by
        if by is None:
            by = "name" if span.kb_name else "label"
        return _SHORTHANDS.get(by, by) if isinstance(by, str) else by

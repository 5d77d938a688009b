"""The templates of a rule's `kb_id`, `kb_name` and `attributes`, such as `{volume} {reporter.name} {page}`."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping

from ner_rules.errors import suggest
from ner_rules.text.folding import one_line

WHOLE = "text"  # the field for the span's whole text, unless a capture has this name
LOOKUPS = ("name", "id")  # these come from the gazetteer entry that the capture matched
_CHANGES: dict[str, Callable[[str], str]] = {
    "upper": str.upper,
    "lower": str.lower,
    "compact": lambda text: "".join(filter(str.isalnum, text)),
}
_PART = re.compile(r"\{\{|\}\}|\{(\w+)((?:\.\w+)*)\}|[{}]")


def looks_up(template: str) -> bool:
    """Does the template need the gazetteer entry of a capture?"""
    return any(_forms(part)[:1] in (["name"], ["id"]) for part in _PART.finditer(template))


def mistakes(template: str, captures: Collection[str], with_entries: Collection[str]) -> Iterator[str]:
    """Yield what is wrong with a template, given its rule's captures and those of them that test a gazetteer."""
    for part in _PART.finditer(template):
        name, forms = part[1], _forms(part)
        if part[0] in ("{", "}"):
            yield f"a field is a capture's name in braces, as in {{page}}; write {part[0] * 2} for a brace itself"
        elif name and name != WHOLE and name not in captures:
            yield f"the rule captures no {name}; {suggest(name, [*captures, WHOLE])}"
        elif forms and forms[0] in LOOKUPS and name not in with_entries:
            yield f"{{{name}.{forms[0]}}} needs a capture of a gazetteer, as in $list:{name}"
        elif unknown := [
            form for place, form in enumerate(forms) if form not in _CHANGES and (place or form not in LOOKUPS)
        ]:
            yield f"a field cannot end in .{unknown[0]}; {suggest(unknown[0], [*LOOKUPS, *_CHANGES])}"


def fill(template: str, fields: Mapping[str, str | list[str]]) -> str:
    """Fill in a template, on one line. `fields` has each capture, and its lookups under keys such as `court.id`."""

    def value(part: re.Match[str]) -> str:
        if not part[1]:
            return part[0][0]
        name, forms = part[1], _forms(part)
        if forms and forms[0] in LOOKUPS:
            name = f"{name}.{forms.pop(0)}"
        found = fields.get(name, "")
        items: Iterable[str] = [found] if isinstance(found, str) else found
        for form in forms:
            items = map(_CHANGES[form], items)
        return ", ".join(items)

    return one_line(_PART.sub(value, template)).strip()


def _forms(part: re.Match[str]) -> list[str]:
    return (part[2] or "").split(".")[1:]

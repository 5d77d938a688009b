"""Puts a span's value into a table's cells, so that a spreadsheet can add up amounts."""

from ner_rules.formats.corpora.jsonl import dumps

_UNIT_KEYS = ("currency", "unit")


def value_and_unit(value: object) -> tuple[object, str]:
    """Return a value as one cell, and its currency or unit as another. An amount is a number; a range is `2 to 3`."""
    if not isinstance(value, dict | list | tuple):
        return value, ""
    parts = dict(value) if isinstance(value, dict) else {}
    unit = next((str(parts.pop(key)) for key in _UNIT_KEYS if key in parts), "")
    if parts.keys() == {"amount"}:
        return parts["amount"], unit
    if parts.keys() == {"amount", "tolerance"}:
        return f"{parts['amount']} ± {parts['tolerance']}", unit
    if parts.keys() == {"min", "max"}:
        return f"{parts['min']} to {parts['max']}", unit
    return dumps(value).decode(), ""

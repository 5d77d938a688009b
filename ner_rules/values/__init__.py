"""What English dates, times and amounts mean, for the rules that name a `value`."""

from collections.abc import Callable

from ner_rules.document import Value

DATE_ORDERS = ("dmy", "mdy")

# Each takes a span's text and the pack's `date_order`, and returns None where the text has no single meaning.
PARSERS: dict[str, Callable[[str, str | None], Value | None]] = {}


def parse(parser: str, date_order: str | None, text: str) -> Value | None:
    return PARSERS[parser](text, date_order)

"""Parses dates, times and amounts into normalised values, for the rules that name a `value`."""

from collections.abc import Callable

from ner_rules.document import Value
from ner_rules.values.conventions import Conventions
from ner_rules.values.dates import parse_date
from ner_rules.values.durations import parse_duration
from ner_rules.values.figures import plain
from ner_rules.values.measures import parse_number, parse_percent
from ner_rules.values.money import parse_money
from ner_rules.values.quantities import parse_quantity
from ner_rules.values.times import parse_time

# Each returns None unless it understands every word of the text, and the text is unambiguous.
PARSERS: dict[str, Callable[[str, Conventions], Value | None]] = {
    "date": parse_date,
    "time": parse_time,
    "duration": parse_duration,
    "money": parse_money,
    "percent": parse_percent,
    "quantity": parse_quantity,
    "number": parse_number,
}
AMOUNTS = ("duration", "money", "percent", "quantity", "number")


def parse(parser: str, conventions: Conventions, text: str) -> Value | None:
    """Return the value of a span's text by the parser of this name, or None."""
    return PARSERS[parser](conventions.vocabulary.glossed(plain(text)), conventions)

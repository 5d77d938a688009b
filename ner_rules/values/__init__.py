"""What English dates, times and amounts mean, for the rules that name a `value`."""

from collections.abc import Callable

from ner_rules.document import Value
from ner_rules.values.dates import parse_date
from ner_rules.values.money import parse_money
from ner_rules.values.numbers import parse_number, parse_percent
from ner_rules.values.quantities import parse_quantity
from ner_rules.values.times import parse_time

DATE_ORDERS = ("dmy", "mdy")

# Each takes a span's text and the pack's `date_order`, and returns None where the text has no single meaning.
PARSERS: dict[str, Callable[[str, str | None], Value | None]] = {
    "date": parse_date,
    "time": lambda text, _: parse_time(text),
    "money": lambda text, _: parse_money(text),
    "percent": lambda text, _: parse_percent(text),
    "quantity": lambda text, _: parse_quantity(text),
    "number": lambda text, _: parse_number(text),
}


def parse(parser: str, date_order: str | None, text: str) -> Value | None:
    return PARSERS[parser](text, date_order)

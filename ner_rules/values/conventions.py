"""The settings that value parsers need, because a span's text does not give them."""

from dataclasses import dataclass

DATE_ORDERS = ("dmy", "mdy")
DECIMAL_MARKS = ("point", "comma")


@dataclass(frozen=True)
class Conventions:
    """How to read ambiguous dates and numbers. A field is None if it is not set; in `a | b`, `b` overrides."""

    date_order: str | None = None
    decimal_mark: str | None = None
    today: str | None = None  # in ISO 8601

    def __or__(self, later: "Conventions") -> "Conventions":
        return Conventions(
            later.date_order or self.date_order, later.decimal_mark or self.decimal_mark, later.today or self.today
        )

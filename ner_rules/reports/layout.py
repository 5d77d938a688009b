"""A report's content as tables and sentences, before any medium is chosen."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Column:
    title: str
    group: str = ""  # a heading shared by neighbouring columns
    is_text: bool = False


@dataclass(frozen=True)
class Table:
    columns: list[Column]
    rows: list[list[str]]
    totals: list[list[str]] = field(default_factory=list)
    title: str = ""


Block = Table | str

"""A report's content as headings, tables, charts and sentences, before any medium is chosen."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Heading:
    text: str


@dataclass(frozen=True)
class Column:
    title: str
    group: str = ""  # a heading shared by neighbouring columns
    is_text: bool = False
    is_detail: bool = False  # where space is short, it goes on a line of its own below the row


@dataclass(frozen=True)
class Table:
    """Rows of cells, with `totals` set apart below. With `is_matrix`, HTML shades the cells by their counts."""

    columns: list[Column]
    rows: list[list[str]]
    totals: list[list[str]] = field(default_factory=list)
    is_matrix: bool = False


@dataclass(frozen=True)
class Chart:
    """Two figures from 0 to 1 for each name. It repeats a table, so media without pictures leave it out."""

    title: str
    series: tuple[str, str]
    points: list[tuple[str, float, float]]
    is_sequence: bool  # the names are steps, to be joined by lines


@dataclass(frozen=True)
class Bullets:
    """A titled list of sentences."""

    title: str
    items: list[str]
    code: str = ""  # a last line, to be copied as it stands


@dataclass(frozen=True)
class More:
    """Says how many rows a table left out, and how to see them from the command line."""

    count: str  # such as "And 12 more"
    hint: str = "--top N shows more"

    @property
    def with_hint(self) -> str:
        return f"{self.count}; {self.hint}."

    @property
    def without_hint(self) -> str:
        return f"{self.count}."


Block = Heading | Table | Chart | Bullets | More | str


def columns(*titles: str, text: int = 1) -> list[Column]:
    """Return columns with these titles. The first `text` columns hold words, and the rest numbers."""
    return [Column(title, is_text=index < text) for index, title in enumerate(titles)]

"""The arguments of `load`: the packs and gazetteers, and how they run."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass, field

from ner_rules.errors import Error, suggest
from ner_rules.packs.locate import GazetteerInput, PathLike, default_pack
from ner_rules.packs.model import CASES, LINE_BREAKS
from ner_rules.packs.plugins import Plugins


@dataclass(frozen=True)
class LoadOptions:
    """The arguments of `ner_rules.load`, which describes them.

    Each of `gazetteers` is a pair of a label, or None for the labels in its file, and the phrases or
    their file.
    """

    packs: Sequence[PathLike] = ()
    gazetteers: Sequence[tuple[str | None, GazetteerInput]] = ()
    case: str | None = None
    match: Sequence[str] = ()
    overlaps: str = "longest"
    until: str | None = None
    line_breaks: str | None = None
    today: str | None = None  # in ISO 8601
    plugins: Plugins = field(default_factory=Plugins)
    language: str | None = None

    def __post_init__(self) -> None:
        for name, value, allowed in (("case", self.case, CASES), ("line_breaks", self.line_breaks, LINE_BREAKS)):
            if value is not None and value not in allowed:
                raise Error(f"{name} cannot be {value}; {suggest(value, allowed)}")

    @property
    def packs_to_run(self) -> list[PathLike]:
        """The packs, or with neither packs nor gazetteers the shipped pack for the language."""
        return list(self.packs or ([] if self.gazetteers else [default_pack(self.language)]))


def iso_day(day: datetime.date | str | None) -> str | None:
    """Return a date, or the day of a timestamp, as YYYY-MM-DD."""
    try:
        return None if day is None else datetime.datetime.fromisoformat(str(day)).date().isoformat()
    except ValueError:
        raise Error(f"today cannot be {day}; write the year, month and day, as in 2024-03-15") from None

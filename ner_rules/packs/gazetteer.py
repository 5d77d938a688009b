"""A gazetteer of a loaded pack: its entries, and how they match."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import ClassVar

from ner_rules.errors import Location
from ner_rules.formats.dictionaries.entries import Entries


@dataclass(frozen=True, eq=False)
class Gazetteer:
    name: str
    entries: Entries = field(repr=False)
    where: Location
    label: str | None = None
    priority: int = 0
    case: str = "exact"
    fold_accents: bool = False
    edges: str | None = None
    stem: str | None = None
    fuzzy: int = 0
    reorder: bool = False
    joined: bool = False
    # So that it can stand wherever a rule or a step does.
    action: ClassVar[str] = "add"
    weight: ClassVar[int] = 0

    @property
    def is_loose(self) -> bool:
        return bool(self.stem or self.fuzzy or self.reorder or self.joined)

    @property
    def is_declared(self) -> bool:
        """Does a pack declare it? If not, it was given beside the packs, as `-g` gives one."""
        return self.where.line != 0

    @cached_property
    def labels(self) -> list[str]:
        """The labels that its hits can take; none if it is only a list for patterns."""
        own = dict.fromkeys(self.entries.labels or [""])
        return list(dict.fromkeys(label for label in (label or self.label for label in own) if label))

"""A gazetteer of a loaded pack: its entries, and how they match."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import ClassVar

from ner_rules.errors import Location
from ner_rules.formats.dictionaries.entries import Entries


@dataclass(frozen=True, eq=False)
class Gazetteer:
    """Phrases to match, with the options of `keys.GAZETTEER`. `label` is for entries that have no label."""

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
    # The engine treats gazetteers, rules and steps alike as sources of spans, and these have both.
    action: ClassVar[str] = "add"
    weight: ClassVar[int] = 0

    @property
    def is_loose(self) -> bool:
        """Does it also match inexactly: by stem, with typing errors, reordered or joined?"""
        return bool(self.stem or self.fuzzy or self.reorder or self.joined)

    @property
    def is_declared(self) -> bool:
        """Does a pack declare the gazetteer? If not, it was given beside the packs, as with `-g`."""
        return self.where.line != 0

    @cached_property
    def labels(self) -> list[str]:
        """The labels that its hits can take. Empty if the gazetteer only serves as a test in patterns."""
        entry_labels = dict.fromkeys(self.entries.labels or [""])
        labels = (label or self.label for label in entry_labels)
        return list(dict.fromkeys(label for label in labels if label))

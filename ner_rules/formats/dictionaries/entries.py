"""A gazetteer's entries, as every dictionary reader returns them."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from ner_rules.errors import Location
from ner_rules.formats.dictionaries.options import ReadOptions

NO_ATTRIBUTES: Mapping[str, str] = {}


@dataclass(frozen=True)
class Layout:
    """The delimiter and columns of a delimited table, as needed to edit it in place."""

    delimiter: str
    width: int
    columns: Mapping[str, int]  # by role
    wrapped: Collection[int] = ()  # the first line of each row that has several


class Term(NamedTuple):
    """One row of `Entries`. A reader leaves its phrase as it was written."""

    phrase: str
    where: Location
    label: str = ""
    id: str = ""
    name: str = ""
    attributes: Mapping[str, str] = NO_ATTRIBUTES


@dataclass(frozen=True)
class Entries:
    """A gazetteer's entries, stored by column since there may be millions. A blank cell is ""."""

    file: str
    phrases: Sequence[str]
    lines: Sequence[int]
    labels: Sequence[str] | None = None
    ids: Sequence[str] | None = None
    layout: Layout | None = None  # if the entries come from a delimited table
    names: Sequence[str] | None = None  # the preferred name of each entry's concept
    attributes: Sequence[Mapping[str, str]] | None = None
    format: str = "list"
    options: ReadOptions = field(default_factory=ReadOptions)
    origins: Sequence[Location] | None = None  # where each entry is written, if `file` is an index of other files
    padded: Mapping[int, str] = field(default_factory=dict)  # by row, phrases as they were before trimming
    caseless: int = 0  # the number of entries that the file itself marks as case-insensitive
    reading: str = ""  # a one-line account of how a table was read

    @property
    def usual_case(self) -> str:
        """The default case mode of the phrases. flashtext ignores case, and so do its files."""
        return "ignore" if self.format == "flashtext" else "exact"

    @classmethod
    def of(cls, file: str, terms: Iterable[Term]) -> "Entries":
        rows = list(terms)
        labels, ids = [term.label for term in rows], [term.id for term in rows]
        names, attributes = [term.name for term in rows], [term.attributes for term in rows]
        return replace(
            cls.trimmed(file, [term.phrase for term in rows], [term.where.line for term in rows]),
            labels=labels if any(labels) else None,
            ids=ids if any(ids) else None,
            names=names if any(names) else None,
            attributes=attributes if any(attributes) else None,
        )

    @classmethod
    def trimmed(cls, file: str, written: list[str], lines: Sequence[int]) -> "Entries":
        """Return entries of phrases alone, stripped of white space. `padded` keeps the originals that had any."""
        phrases = list(map(str.strip, written))
        padded = {} if phrases == written else {row: text for row, text in enumerate(written) if text != phrases[row]}
        return cls(file, phrases, lines, padded=padded)

    @property
    def files(self) -> list[str]:
        """All the files that were read."""
        return list(dict.fromkeys([self.file, *(origin.file for origin in self.origins or ())]))

    def terms(self, label: str = "") -> Iterator[Term]:
        """Yield the entries as they were written. `label` is for the entries that have none."""
        for row, phrase in enumerate(self.phrases):
            yield Term(
                self.padded.get(row, phrase),
                self.origins[row] if self.origins else Location(self.file, self.lines[row]),
                (self.labels[row] if self.labels else "") or label,
                self.ids[row] if self.ids else "",
                self.names[row] if self.names else "",
                self.attributes[row] if self.attributes else NO_ATTRIBUTES,
            )


def concepts(terms: Iterable[Term]) -> list[tuple[Term, list[str]]]:
    """Group the terms that differ only in their phrase, and return each group's first term and all its phrases."""
    groups: dict[object, tuple[Term, list[str]]] = {}
    for term in terms:
        key = (term.label, term.id, term.name, *term.attributes.items())
        groups.setdefault(key, (term, []))[1].append(term.phrase)
    return list(groups.values())

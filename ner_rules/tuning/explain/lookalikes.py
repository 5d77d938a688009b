"""Finds the gazetteer entries that nearly match a text."""

import re
from collections.abc import Callable, Iterable, MutableMapping
from functools import cached_property
from itertools import chain
from weakref import WeakKeyDictionary

from ner_rules.engine.tracing.tracer import TracedEntry
from ner_rules.packs.gazetteer import Gazetteer
from ner_rules.packs.locate import is_shipped
from ner_rules.text.folding import fold, fold_accents, fold_case, one_line

_FOLDS: dict[str, Callable[[str], str]] = {
    "": lambda text: one_line(fold(text)),
    "case": fold_case,
    "accents": fold_accents,
    "spacing or punctuation": lambda text: re.sub(r"[\W_]", "", text),
    "a final s": lambda text: text.removesuffix("s") if len(text) > 3 else text,
}

_SHIPPED: MutableMapping[object, dict[str, list[int]]] = {}  # by file
_OTHERS: MutableMapping[object, dict[str, list[int]]] = WeakKeyDictionary()  # by gazetteer


def _essence(text: str) -> str:
    """Normalise a text by every fold in `_FOLDS`."""
    if text.isascii() and text.isalpha():  # most entries, on which most folds do nothing
        return _FOLDS["a final s"](text.lower())
    for step in _FOLDS.values():
        text = step(text)
    return text


def _digits(text: str) -> str:
    return re.sub(r"\D", "", text)


def difference(phrase: str, text: str) -> str:
    """Name the kind of difference between an entry and a text, such as "case"; "" if they are the same."""
    for name, step in _FOLDS.items():
        phrase, text = step(phrase), step(text)
        if phrase == text:
            return name
    return "spelling"


def _index(gazetteer: Gazetteer) -> dict[str, list[int]]:
    """Return a gazetteer's rows by their normalised text. A shipped file is indexed only once."""
    entries = gazetteer.entries
    is_fixed = gazetteer.where.file != entries.file and is_shipped(entries.file)
    known, key = (_SHIPPED, (entries.file, entries.options)) if is_fixed else (_OTHERS, gazetteer)
    if key not in known:
        rows: dict[str, list[int]] = {}
        for row, phrase in enumerate(entries.phrases):
            rows.setdefault(_essence(phrase), []).append(row)
        known[key] = rows
    return known[key]


class Lookalikes:
    """Looks up the entries of some gazetteers by their normalised text."""

    def __init__(self, gazetteers: Iterable[Gazetteer]) -> None:
        self.indexes = [(gazetteer, _index(gazetteer)) for gazetteer in gazetteers]

    def of(self, text: str) -> list[TracedEntry]:
        """Return the entries that differ from the text at most in case, accents, spacing, punctuation and a final s."""
        return self._under(_essence(text) or " ")

    def _under(self, key: str) -> list[TracedEntry]:
        return [TracedEntry(gazetteer, [row]) for gazetteer, rows in self.indexes for row in rows.get(key, ())]

    @cached_property
    def _keys(self) -> list[str]:
        return list(dict.fromkeys(chain.from_iterable(rows for _, rows in self.indexes)))

    def misspelt(self, text: str) -> list[TracedEntry]:
        """Return up to three entries with the text's digits that are one edit away, or two edits for a long text."""
        from rapidfuzz import process
        from rapidfuzz.distance import OSA

        essence = _essence(text)
        edits = sum(len(essence) >= length for length in (4, 9))  # one edit from 4 characters, two from 9
        near = process.extract(essence, self._keys, scorer=OSA.distance, score_cutoff=edits, limit=3)
        return [self._under(key)[0] for key, distance, _ in near if distance and _digits(key) == _digits(essence)]

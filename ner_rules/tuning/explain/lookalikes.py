"""Finds the gazetteer entries that nearly match a text."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cached_property

from ner_rules.engine.tracing.tracer import TracedEntry
from ner_rules.packs.gazetteer import Gazetteer
from ner_rules.text.folding import fold, fold_accents, fold_case, one_line

_FOLDS: dict[str, Callable[[str], str]] = {
    "": lambda text: one_line(fold(text)),
    "case": fold_case,
    "accents": fold_accents,
    "spacing or punctuation": lambda text: re.sub(r"[\W_]", "", text),
    "a final s": lambda text: text.removesuffix("s") if len(text) > 3 else text,
}


def _essence(text: str) -> str:
    """Normalise a text by every fold in `_FOLDS`."""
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


class Lookalikes:
    """An index of the entries of some gazetteers, by their normalised text."""

    def __init__(self, gazetteers: Iterable[Gazetteer]) -> None:
        self.rows: defaultdict[str, list[tuple[Gazetteer, int]]] = defaultdict(list)
        for gazetteer in gazetteers:
            for row, phrase in enumerate(gazetteer.entries.phrases):
                self.rows[_essence(phrase)].append((gazetteer, row))

    def of(self, text: str) -> list[TracedEntry]:
        """Return the entries that differ from the text at most in case, accents, spacing, punctuation and a final s."""
        return [TracedEntry(gazetteer, [row]) for gazetteer, row in self.rows.get(_essence(text) or " ", ())]

    @cached_property
    def _keys(self) -> list[str]:
        return list(self.rows)

    def misspelt(self, text: str) -> list[TracedEntry]:
        """Return up to three entries with the text's digits that are one edit away, or two edits for a long text."""
        from rapidfuzz import process
        from rapidfuzz.distance import OSA

        essence = _essence(text)
        edits = sum(len(essence) >= length for length in (4, 9))  # one edit from 4 characters, two from 9
        near = process.extract(essence, self._keys, scorer=OSA.distance, score_cutoff=edits, limit=3)
        return [
            TracedEntry(self.rows[key][0][0], [self.rows[key][0][1]])
            for key, distance, _ in near
            if distance and _digits(key) == _digits(essence)
        ]

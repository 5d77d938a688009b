"""Builds gazetteers from the gold's names, pruned by precision, and finds their cross-validated hits."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from ner_rules.engine.extractor import Extractor
from ner_rules.errors import Location
from ner_rules.formats.dictionaries.entries import Entries
from ner_rules.learning.induction.gold_arrays import FOLDS, GoldArrays, Spans
from ner_rules.packs.gazetteer import Gazetteer
from ner_rules.packs.model import Pack, Phase
from ner_rules.structures.numpy_columns import Array, numbered
from ner_rules.text.acronyms import is_acronym
from ner_rules.text.folding import fold_case

LONGEST_NAME = 32  # tokens
LEAST_PRECISION = 0.5


@dataclass(frozen=True)
class NameGazetteers:
    """A label's names: those that match in any case (acronyms excepted), and those that match only as written."""

    caseless: list[str]
    cased: list[str]
    has_case: bool


class Names:
    """Every occurrence in the sample of the text of a gold span, whether it is annotated there or not.

    Attributes:
        start, end: by occurrence, its range of tokens.
        spelling, name: by occurrence, a number for its text as written, and for its text without regard to case.
        label: by occurrence, the label of the gold span with the same bounds, or -1.
        counts: by occurrence, whether it counts toward the precision of its name.
    """

    def __init__(self, sample: GoldArrays, has_case: bool) -> None:
        self.sample = sample
        self.has_case = has_case
        self.start, self.end = _occurrences(sample)
        spelt = [" ".join(sample.token_text[start:end]) for start, end in zip(self.start, self.end, strict=True)]
        self.spelling = numbered(spelt)[1]
        names = [text if has_case and is_acronym(text) else fold_case(text) for text in spelt]
        # An acronym is a separate name, and also a hit of the name that has its letters in lower case.
        self.name, self.name_in_any_case = np.split(numbered([*names, *map(fold_case, spelt)])[1], 2)
        self.fold = sample.fold[self.start]

        gold = sample.outermost
        span_at = gold.cover(sample.size)
        around = span_at[self.start]
        is_inside = (around >= 0) & (around == span_at[self.end - 1])
        is_whole = is_inside & (gold.start[around] == self.start) & (gold.end[around] == self.end)
        self.label = np.where(is_whole, gold.label[around], -1)
        # Inside a longer name a hit does no harm: the longer name wins, or a rule extends the hit.
        self.counts = is_whole | ~is_inside
        # One sense per discourse: a spelling counts once for each label that it has in a document.
        ways = np.array([sample.document[self.start], self.spelling, self.label, self.counts])
        self.counts[np.setdiff1d(np.arange(len(spelt)), np.unique(ways, axis=1, return_index=True)[1])] = False

    def hits(self) -> Spans:
        """Return the hits that each fold gets from gazetteers built from the other folds."""
        label = np.full(len(self.start), -1)
        for fold in range(FOLDS):
            caseless, cased = self._labels(self.fold != fold)
            in_fold = self.fold == fold
            for found in (
                caseless[self.name_in_any_case[in_fold]],
                caseless[self.name[in_fold]],
                cased[self.spelling[in_fold]],
            ):
                label[in_fold] = np.where(found >= 0, found, label[in_fold])
        return Spans(self.start, self.end, label)[label >= 0]

    def gazetteers(self, without_fold: int | None = None) -> Iterator[NameGazetteers]:
        """Yield each label's gazetteers, as built from all the folds or from all but one."""
        is_known = self.fold != without_fold
        caseless, cased = self._labels(is_known)
        for label in range(len(self.sample.labels)):
            rows = np.flatnonzero(is_known & (self.label == label))
            yield NameGazetteers(
                self._phrases(rows[caseless[self.name[rows]] == label], self.name),
                self._phrases(rows[cased[self.spelling[rows]] == label], self.spelling),
                self.has_case,
            )

    def _phrases(self, rows: Array, key: Array) -> list[str]:
        """Return the text of the first occurrence of each key, sorted."""
        phrases = {key[row]: self.sample.phrase(self.start[row], self.end[row]) for row in rows[::-1]}
        return sorted(phrases.values(), key=lambda phrase: (phrase.casefold(), phrase))

    def _labels(self, is_known: Array) -> tuple[Array, Array]:
        """Return the label of each name and of each spelling, or -1 if it stays out of the gazetteers."""
        rows = np.flatnonzero(is_known & self.counts)
        strays = rows[(self.name[rows] != self.name_in_any_case[rows]) & (self.label[rows] < 0)]
        caseless = self._winners(
            np.append(self.name[rows], self.name_in_any_case[strays]), self.label[np.append(rows, strays)]
        )
        cased = self._winners(self.spelling[rows], self.label[rows])
        cased[self.spelling[caseless[self.name] == cased[self.spelling]]] = -1
        return caseless, cased

    def _winners(self, key: Array, label: Array) -> Array:
        """Return the majority label of each key, or -1 if its precision is too low."""
        right = np.zeros((2 * len(self.start) + 2, len(self.sample.labels)), dtype=np.int32)
        np.add.at(right, (key[label >= 0], label[label >= 0]), 1)
        best, total = right.max(axis=1), np.bincount(key, minlength=len(right))
        return np.where((best > 0) & (best >= LEAST_PRECISION * total), right.argmax(axis=1), -1)


def _occurrences(sample: GoldArrays) -> tuple[Array, Array]:
    """Return every place where the text of a gold span stands, in any case."""
    gold = sample.gold[sample.gold.end - sample.gold.start <= LONGEST_NAME]
    phrases = sorted(set(map(sample.phrase, gold.start, gold.end)))
    gazetteer = Gazetteer("names", Entries("", phrases, range(len(phrases))), Location(""), "NAME", case="ignore")
    hits = Extractor(Pack((Phase("names", (), (gazetteer,)),), language=sample.language), "all")(sample.text)
    start = np.searchsorted(sample.start, [hit.start for hit in hits])
    return start, np.searchsorted(sample.end, [hit.end for hit in hits]) + 1

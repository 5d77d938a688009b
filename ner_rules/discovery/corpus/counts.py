"""The candidates, their mentions, and the sparse feature counts from which every ranking method starts."""

import functools
import operator
import re
from bisect import bisect_right
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from scipy import sparse

from ner_rules.discovery.corpus.candidates import LONGEST, Runs, in_terms
from ner_rules.discovery.corpus.word_index import BLOCK, WordIndex
from ner_rules.structures.numpy_columns import Array, combinations, numbered
from ner_rules.text.features import shape_of
from ner_rules.text.folding import caseless, one_line
from ner_rules.text.tokenizer.flags import FIRST

MOST_CANDIDATES = 100_000  # the most frequent
MOST_MENTIONS = 100  # of one candidate, evenly spaced; more would tell little more
_FEWEST_MENTIONS, _ALL_MENTIONS = 20, 2_000_000  # the sample shrinks toward the first to keep the total to the second
_CONTEXTS = ((-1,), (1,), (-2, -1), (1, 2), (-1, 1))  # offsets in words from a mention
_WINDOW = 5  # words on each side
_ALONE = 0.4  # the share of a term's mentions that must not end a longer term, for full confidence
_EXAMPLE = 7  # words on each side


@dataclass(frozen=True)
class View:
    """A sparse feature matrix with a row for each candidate, and a function that names a column."""

    matrix: Any
    name: Callable[[int], str]


def joined(views: Sequence[View]) -> View:
    """Return the views side by side."""
    bases = np.cumsum([0, *(view.matrix.shape[1] for view in views)]).tolist()
    names = [view.name for view in views]

    def name(feature: int) -> str:
        part = bisect_right(bases, feature) - 1
        return names[part](feature - bases[part])

    return View(sparse.hstack([view.matrix for view in views], format="csr"), name)


def context_name(words: Mapping[int, str]) -> str:
    """Write a context from its words by offset, with `_` for the mention and `¶` for the edge of a sentence."""
    shown = {0: "_"} | {by: word or "¶" for by, word in words.items()}
    return re.sub(r"^-(?=\w)", "…-", " ".join(shown[by] for by in sorted(shown)))


@dataclass(frozen=True)
class Slot:
    """The n-gram contexts at some offsets from the mentions.

    `of_mention` has the number of each mention's context, and `sample` has a mention for each context.
    """

    offsets: tuple[int, ...]
    of_mention: Array
    sample: Array


class Counts:
    """The candidates of a corpus, with a sample of their mentions and the features of those.

    Runs with the same word types are mentions of the same candidate. Only the most frequent candidates are kept, and
    those of the `required` runs.

    Attributes:
        frequency: by candidate, the number of its mentions.
        spread: by candidate, its document frequency, counted in blocks.
        start, end, candidate: by sampled mention, its range of words and its candidate. Sorted by candidate.
        first_mention: by candidate, where its mentions start in those arrays.
    """

    def __init__(self, index: WordIndex, runs: Sequence[Runs], required: Runs) -> None:
        self.index = index
        places, wanted = np.concatenate(list(map(_places, (required, *runs)))), _places(required)
        places.sort()
        places = places[np.diff(places, prepend=-1) != 0]
        start, length = (places // (LONGEST + 1)).astype(np.int32), (places % (LONGEST + 1)).astype(np.int8)
        wanted = np.searchsorted(places, wanted)
        del places
        key = _keys(index, start, length)
        frequency = np.bincount(key)
        priority = frequency.copy()
        priority[key[wanted]] += len(key)
        kept = np.sort(np.argsort(-priority, kind="stable")[: min(MOST_CANDIDATES, np.count_nonzero(priority))])
        self.frequency = frequency[kept]
        rows = np.flatnonzero(np.isin(key, kept, kind="table"))
        rows = rows[np.argsort(key[rows], kind="stable")].astype(np.int32)
        candidate = np.repeat(np.arange(len(kept), dtype=np.int32), self.frequency)
        is_new_block = np.diff(start[rows] // BLOCK, prepend=-1) != 0
        self.spread = np.bincount(candidate[is_new_block], minlength=len(kept)).clip(1)
        most = max(_FEWEST_MENTIONS, min(MOST_MENTIONS, _ALL_MENTIONS // max(1, len(kept))))
        turn = np.arange(len(rows)) - (self.frequency.cumsum() - self.frequency)[candidate]
        is_sampled = turn % -(-self.frequency // most)[candidate] == 0
        rows, self.candidate = rows[is_sampled], candidate[is_sampled]
        self.start, self.end = start[rows].astype(np.int64), (start[rows] + length[rows]).astype(np.int64)
        self.first_mention = np.searchsorted(self.candidate, np.arange(len(kept) + 1))

    def __len__(self) -> int:
        return len(self.frequency)

    @cached_property
    def typical(self) -> Array:
        """By candidate, a mention with its commonest spelling, and if possible inside a sentence."""
        index = self.index
        spelling = combinations(self.candidate, index.words[self.start], index.words[self.end - 1])
        is_informative = index.flags[self.start] & FIRST == 0
        votes = np.bincount(spelling, is_informative + 0.1)[spelling] + 0.01 * is_informative
        return np.asarray(np.lexsort((-votes, self.candidate))[self.first_mention[:-1]])

    @cached_property
    def phrases(self) -> list[str]:
        """By candidate, its text in its commonest spelling."""
        return list(map(self.index.text, self.start[self.typical].tolist(), self.end[self.typical].tolist()))

    @cached_property
    def words(self) -> list[list[int]]:
        """By candidate, its types."""
        bounds = zip(self.start[self.typical].tolist(), self.end[self.typical].tolist(), strict=True)
        return [self.index.type[start:end].tolist() for start, end in bounds]

    @cached_property
    def _numbers(self) -> dict[tuple[int, ...], int]:
        return {tuple(words): number for number, words in enumerate(self.words)}

    def at(self, start: int, end: int) -> int:
        """Return the candidate that has the words of this range, or -1."""
        return self._numbers.get(tuple(self.index.type[start:end].tolist()), -1)

    @cached_property
    def confidence(self) -> Array:
        """By candidate, from 0 to 1, how likely it is to be a whole name or term of any label (termhood).

        Confidence is high for a short candidate that is frequent in several blocks. A term must also not be mostly the
        end of a longer term, as `damage` is, and must be bursty, as `however` is not.
        """
        index, lengths = self.index, np.array(list(map(len, self.words)))
        is_name = np.array([phrase[0].istitle() for phrase in self.phrases])
        evidence = np.sqrt(self.frequency * self.spread)
        doubt = 1.5 + 2 * np.where(is_name, 2 * (lengths - 1) * (lengths > 2), lengths - 1)
        is_alone = ~in_terms(index)[self.start - 1] | index.opens[self.start] | is_name[self.candidate]
        alone = (np.bincount(self.candidate, is_alone) + 0.5) / (np.bincount(self.candidate) + 1)
        bursts = (self.frequency + 8) / (self.spread + 5) - 1  # mentions beyond the first, in a block that has one
        topical = np.where(is_name, 1, (2 * bursts).clip(0.1, 1))
        return np.asarray(evidence / (evidence + doubt) * np.minimum(1, alone / _ALONE) * topical)

    def find(self, phrase: str) -> int:
        """Return the candidate that has this text, or failing that has it in another case; or -1."""
        start, length = self.index.occurrences(phrase)
        found = self.at(start[0], start[0] + length) if len(start) else -1
        return found if found >= 0 else self._by_phrase.get(caseless(one_line(phrase)), -1)

    @cached_property
    def _by_phrase(self) -> dict[str, int]:
        return {caseless(phrase): row for row, phrase in enumerate(self.phrases)}

    def example(self, candidate: int) -> str:
        """Return a typical mention of the candidate, with some words of its sentence on each side."""
        index, mention = self.index, self.typical[candidate]
        start, end = int(self.start[mention]), int(self.end[mention])
        low, high = start, end
        while low > start - _EXAMPLE and not index.opens[low]:
            low -= 1
        while high < end + _EXAMPLE and not index.opens[high]:
            high += 1
        return index.text(low, high)

    def beside(self, by: int) -> Array:
        """Return for each mention the type of the word `by` words after it, or before it if `by` is negative."""
        return self.index.beside(self.end if by > 0 else self.start, by)

    @cached_property
    def slots(self) -> list[Slot]:
        found = []
        for offsets in _CONTEXTS:
            numbers = combinations(*map(self.beside, offsets))
            found.append(Slot(offsets, numbers, np.unique(numbers, return_index=True)[1]))
        return found

    def context_words(self, feature: int) -> dict[int, str]:
        """Return the words of a feature of `contexts`, by offset. The edge of a sentence is ""."""
        for slot in self.slots:
            if feature < len(slot.sample):
                start, end = (side[slot.sample[[feature]]] for side in (self.start, self.end))
                return {by: self.index.types[self.index.beside(end if by > 0 else start, by)[0]] for by in slot.offsets}
            feature -= len(slot.sample)
        raise IndexError(feature)

    @cached_property
    def contexts(self) -> View:
        """The counts of the unigrams and bigrams next to each candidate, and of the pairs of words around it."""
        parts = [self._tally(self.candidate, slot.of_mention, len(slot.sample)) for slot in self.slots]
        return View(sparse.hstack(parts, format="csr"), lambda feature: context_name(self.context_words(feature)))

    @cached_property
    def contexts_by_mention(self) -> Array:
        """By slot and mention, the column of `contexts` that the mention counts toward."""
        bases = np.cumsum([0, *(len(slot.sample) for slot in self.slots)])
        return np.array([base + slot.of_mention for base, slot in zip(bases, self.slots, strict=False)])

    @cached_property
    def window(self) -> View:
        """The bag of words near each candidate."""
        types = self.index.types
        parts = (self._tally(self.candidate, self.beside(by), len(types)) for by in range(-_WINDOW, _WINDOW + 1) if by)
        return View(functools.reduce(operator.add, parts)[:, 1:], lambda feature: f"near {types[feature + 1]}")

    @cached_property
    def spelling(self) -> View:
        """Binary features of each candidate's spelling: its words, prefixes, suffixes and shape."""
        return self.binary_view(self._spelling)

    def _spelling(self, candidate: int) -> list[str]:
        words, phrase = [self.index.types[word] for word in self.words[candidate]], self.phrases[candidate]
        found = [f"has {word}" for word in words] + [f"starts with {words[0]}", f"ends with {words[-1]}"]
        found += [f"ends in -{words[-1][-size:]}" for size in (2, 3, 4, 5, 6) if size < len(words[-1])]
        found += [f"starts {words[0][:size]}-" for size in (4, 6) if size < len(words[0])]
        return [*found, "shape " + re.sub(r"(.)\1+", r"\1", shape_of(phrase))]

    def binary_view(self, features: Callable[[int], list[str]]) -> View:
        """Build a binary feature matrix from a function that names a candidate's features."""
        by_candidate = [features(candidate) for candidate in range(len(self))]
        names, columns = numbered([name for names in by_candidate for name in names])
        rows = np.repeat(np.arange(len(self)), list(map(len, by_candidate)))
        return View(self._tally(rows, columns, len(names)).sign(), names.__getitem__)

    def _tally(self, rows: Array, columns: Array, width: int) -> Any:
        places = rows.astype(np.int32), columns.astype(np.int32)
        return sparse.csr_array((np.ones(len(rows), dtype=np.float32), places), shape=(len(self), width))


def _places(runs: Runs) -> Array:
    """Encode the start and length of each run as a single integer, leaving out the runs that are too long."""
    start, end = runs
    return np.asarray((start.astype(np.int64) * (LONGEST + 1) + (end - start))[end - start <= LONGEST])


def _keys(index: WordIndex, start: Array, length: Array) -> Array:
    """Number the runs so that those with the same types, and no others, have the same number."""
    key, taken = index.type[start], len(index.types)
    for offset in range(1, LONGEST):
        rows = np.flatnonzero(length > offset)
        key[rows] = taken + combinations(key[rows], index.type[start[rows] + offset])
        taken = int(key.max(initial=taken)) + 1
    return np.asarray(key)

"""Collins and Singer's two views of a candidate: its spelling, and the contexts of its mentions."""

import functools
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy import sparse

from ner_rules.discovery.corpus import enumerations
from ner_rules.discovery.corpus.counts import Counts, View, context_name, joined
from ner_rules.structures.numpy_columns import Array, combinations, numbered

SPELLING, CONTEXT = range(2)
_PRONOUNS = ("he", "his", "him", "she", "her", "it", "its", "they", "their", "there", "who", "which", "where")
_PRONOUN_REACH = 8  # words after a mention
_LONGEST_ACRONYM = 5  # letters


@dataclass(frozen=True)
class Views:
    """The features of the candidates, in two views that are about independent of each other.

    Attributes:
        spelling: the binary features of each candidate.
        contexts: the logarithm of how often each candidate has each context.
        mentions: a sparse matrix of which mention has which context.
    """

    spelling: View
    contexts: View
    mentions: Any

    def __getitem__(self, view: int) -> View:
        return (self.spelling, self.contexts)[view]


@functools.lru_cache(maxsize=1)  # a review ranks the same counts again and again
def views_of(counts: Counts) -> Views:
    """Return the two views of the candidates."""
    mentions = joined([*_neighbouring_words(counts), _next_pronoun(counts), _fellow_items(counts)])
    size = len(counts.candidate)
    pooled = sparse.csr_array((np.ones(size, dtype=np.float32), (counts.candidate, np.arange(size)))) @ mentions.matrix
    # A context of a single candidate could teach nothing about another.
    shared = np.flatnonzero(np.bincount(pooled.indices, minlength=pooled.shape[1]) > 1)
    contexts = View(pooled[:, shared].log1p() / np.log(2), lambda feature: mentions.name(int(shared[feature])))
    spelling = counts.binary_view(functools.partial(_spelling, counts))
    return Views(spelling, contexts, mentions.matrix[:, shared])


def _spelling(counts: Counts, candidate: int) -> list[str]:
    """Return a candidate's spelling features. Case and periods are dropped from its words, so `U.S.` is `US`."""
    phrase = counts.phrases[candidate]
    words = [counts.index.types[word].lower().replace(".", "") for word in counts.words[candidate]]
    words = [word for word in words if word[:1].isalnum()] or [phrase]
    found = [f"has {word}" if len(word) > 1 else "has a single letter" for word in words]
    if len(words) == 1 and phrase.isupper() and len(words[0]) <= _LONGEST_ACRONYM:
        found.append("all capitals")
    if others := re.sub(r"[^\W\d_]| ", "", phrase):
        found.append("written with " + re.sub(r"\d+", "0", others))
    if phrase.islower():  # the paper has no suffixes, since they say little of names; but terms have little else
        found += [f"ends in -{words[-1][-size:]}" for size in (3, 4, 5) if size + 1 < len(words[-1])]
    elif len(words) > 1:
        index = counts.index
        is_common = (index.capital_share[word] < 0.8 and index.count[word] > 3 for word in counts.words[candidate])
        kinds = " ".join("word" if common else "Name" for common in is_common)
        found.append("of the form " + re.sub(r"(\w+)( \1){2,}", r"\1 \1", kinds))
    return found


def _neighbouring_words(counts: Counts) -> Iterator[View]:
    """Yield by mention the words and the pairs of words next to it, with a view for each position.

    `the` is passed over, so `in the Alps` and `in Peru` share a context. Numbers of the same length are alike. A
    context of punctuation alone is left out, since it tells of the layout and not of the label.
    """
    index = counts.index
    has_article = (index.among(*index.language.articles) & ~np.roll(index.opens, -1))[counts.start - 1]
    spellings, merged = numbered(["0" * len(word) if word.isdecimal() else word for word in index.types])
    beside = {by: merged[counts.beside(by)] for by in (-3, -2, -1, 1, 2)}
    beside |= {by: np.where(has_article, beside[by - 1], beside[by]) for by in (-2, -1)}
    is_word = np.array([word.lstrip("-")[:1].isalnum() for word in spellings])
    for slot in counts.slots:
        words = {by: beside[by] for by in slot.offsets}
        number = combinations(*words.values())
        sample = np.unique(number, return_index=True)[1]
        has_word = np.any([is_word[types] for types in words.values()], axis=0)

        def name(feature: int, words: dict[int, Array] = words, sample: Array = sample) -> str:
            return context_name({by: spellings[types[sample[feature]]] for by, types in words.items()})

        yield View(_indicators(has_word, number, len(sample)), name)


def _next_pronoun(counts: Counts) -> View:
    """Return by mention the first pronoun that soon follows it in its sentence."""
    types = counts.index.types
    is_pronoun, first = np.isin(types, _PRONOUNS), np.zeros(len(counts.start), dtype=np.int32)
    for by in range(_PRONOUN_REACH, 0, -1):
        word = counts.beside(by)
        first = np.where(is_pronoun[word], word, first)
    return View(_indicators(first > 0, first, len(types)), lambda feature: f"_ … {types[feature]}")


def _fellow_items(counts: Counts) -> View:
    """Return by mention the candidates that it is coordinated with, and its own candidate if there are any."""
    left, right = enumerations.linked(counts)
    places = np.concatenate([left, right, left, right]), counts.candidate[np.concatenate([right, left, left, right])]
    ones = np.ones(len(places[0]), dtype=np.float32)
    matrix = sparse.csr_array((ones, places), shape=(len(counts.start), len(counts))).sign()
    return View(matrix, lambda feature: f"in a list with {counts.phrases[feature]}")


def _indicators(has_any: Array, feature: Array, width: int) -> Any:
    """Return a sparse matrix in which each row that has any feature has the given feature."""
    ones = np.ones(np.count_nonzero(has_any), dtype=np.float32)
    return sparse.csr_array((ones, feature[has_any], np.append(0, has_any.cumsum())), shape=(len(has_any), width))

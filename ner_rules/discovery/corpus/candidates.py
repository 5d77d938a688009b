"""Finds the candidates for gazetteer entries: capitalised runs, term-like phrases, and noun chunks."""

import re
from collections.abc import Iterator
from itertools import dropwhile

import numpy as np

from ner_rules.discovery.corpus.word_index import Marker, Marks, WordIndex
from ner_rules.document import Span
from ner_rules.engine.pos_tagger import load_model
from ner_rules.errors import option
from ner_rules.structures.numpy_columns import Array, combinations
from ner_rules.text.features import CLASSES
from ner_rules.text.regex import utf8
from ner_rules.text.segmenter.traits import PREFIX, listed_traits
from ner_rules.text.tokenizer.flags import FIRST, TOUCHES

LONGEST = 8  # words
_LONGEST_TERM = 4
_LEAST_IDF = 1.1  # a word in a third of all blocks says nothing
_COHESION = 0.1  # the share of its rarest word's occurrences that a term must have
_CLOSING = 0.2  # the share of a term's occurrences at which no rare word follows
_OFTEN = 4  # occurrences
_SELDOM = 0.3  # a word that has a capital less often inside sentences is a common word

Runs = tuple[Array, Array]  # the starts and the ends


def names(index: WordIndex) -> Runs:
    """Return the runs of capitalised words, without a first word that owes its capital to the sentence."""
    share = index.capital_share
    is_opener = (share < _SELDOM) | (share <= 0.5) & (index.count >= _OFTEN)
    is_part = index.where(
        lambda word: word[0].istitle() and word.partition("'")[0] != "I" and not word[-3:].isdecimal()
    )
    is_part &= np.where(index.flags & FIRST, ~is_opener[index.type], (_is_rare(index) | (share > 0.5))[index.type])
    is_letter = is_part & index.where(lambda word: len(word) == 1)
    is_part |= index.among(".") & np.roll(is_letter, 1) & np.roll(is_part & ~index.opens, -1)
    goes_on = is_part & np.roll(is_part, 1) & ~index.opens
    start, end = np.flatnonzero(is_part & ~goes_on), np.flatnonzero(is_part & ~np.roll(goes_on, -1)) + 1
    # Leave out a lone letter, title or common noun, and a lone word that is not mostly capitalised inside sentences.
    listed = listed_traits(index.language)
    is_plain = index.where(lambda word: listed.get(word) == PREFIX or word.lower() in index.common_words)
    keep = (end - start > 1) | ~is_letter[start] & ~is_plain[start] & (share[index.type[start]] > 0.5)
    return start[keep], end[keep]


def items(index: WordIndex, are_names: bool) -> Runs:
    """Return the short items of bullet lists and tables. With `are_names`, only those that are written as names."""
    start, end = index.marks["layout"].start, index.marks["layout"].end
    keep = end - start <= _LONGEST_TERM
    if are_names:
        first = index.type[start]
        keep &= index.where(lambda word: word[0].istitle())[start] & ~index.where(str.islower)[end - 1]
        # Leave out a common word, and a phrase such as `On Monday,` that only opens a sentence.
        is_common = (end - start == 1) | ~_is_rare(index)[first] & index.among(",")[end]
        keep &= ~is_common | (index.capital_share[first] >= _SELDOM)
    return start[keep], end[keep]


def outside(runs: Runs, marks: Marks) -> Runs:
    """Return the runs that overlap none of the marks."""
    start, end = runs
    is_free = np.searchsorted(np.sort(marks.start), end) == np.searchsorted(np.sort(marks.end), start, "right")
    return start[is_free], end[is_free]


def terms(index: WordIndex) -> Runs:
    """Return the n-grams of rare (high-IDF) words that are collocations, and that often end a phrase."""
    is_part, is_possessive = in_terms(index), index.among("'s")
    is_joined = (is_part | is_possessive & np.roll(is_part, -1)) & ~index.opens
    is_fragment = (index.flags & TOUCHES != 0) & np.roll(index.among(",", ")", "]", "'"), 1)  # of 3,4-methylene
    start = np.flatnonzero(is_part & ~is_fragment).astype(np.int32)
    key, found = index.type[start], []
    rarest = index.count.astype(np.int32)[key]
    for length in range(1, _LONGEST_TERM + 1):
        count = np.bincount(key)
        closes = np.bincount(key[~is_joined[start + length]], minlength=len(count)) >= _CLOSING * count
        is_term = (closes & (count >= min(length, 2)))[key] & (count[key] >= _COHESION * rarest)
        term_start = start[is_term & ~is_possessive[start + length - 1]]
        found.append((term_start, term_start + length))
        goes_on = is_joined[start + length] & (count > 1)[key]
        start, key, rarest = start[goes_on], key[goes_on], rarest[goes_on]
        following = index.type[start + length]
        key, rarest = combinations(key, following), np.minimum(rarest, index.count[following])
    first, last = map(np.concatenate, zip(*found, strict=True))
    return first, last


def in_terms(index: WordIndex) -> Array:
    """Return whether each word could be part of a term."""
    is_word = index.where(lambda word: word[0].isalnum() and CLASSES["Word"](word))
    return np.asarray(is_word & _is_rare(index)[index.type])


def _is_rare(index: WordIndex) -> Array:
    is_function_word = np.fromiter((word in index.function_words for word in index.types), bool, len(index.types))
    return np.asarray((index.idf >= _LEAST_IDF) & ~is_function_word)


def chunker(model: str) -> Marker:
    """Return a marker that finds spaCy's noun chunks, without their determiners, numbers and possessive pronouns."""
    nlp = load_model(model, option("candidates", "chunks"), exclude=["ner", "lemmatizer"])

    def chunks(text: str) -> Iterator[Span]:
        for paragraph in re.finditer(r"(?s)\S.{0,50000}?(?=\n\s*\n|\Z)|\S.{0,50000}", text):
            for chunk in nlp(utf8(paragraph[0]).decode()).noun_chunks:
                words = list(dropwhile(lambda word: word.pos_ in ("DET", "NUM", "PRON", "PUNCT"), chunk))
                if words:
                    yield Span(paragraph.start() + words[0].idx, paragraph.start() + chunk.end_char, "chunk")

    return chunks

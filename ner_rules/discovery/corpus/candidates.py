"""The runs of words that could be entries: capitalised runs, term-like phrases, and noun chunks."""

import re
from collections.abc import Iterator
from itertools import dropwhile

import numpy as np

from ner_rules.discovery.corpus.word_index import Marker, WordIndex
from ner_rules.document import Span
from ner_rules.engine.pos_tagger import load_model
from ner_rules.structures.numpy_columns import Array, combinations
from ner_rules.text.features import CLASSES
from ner_rules.text.regex import utf8
from ner_rules.text.segmenter.traits import LISTED, PREFIX
from ner_rules.text.tokenizer.flags import FIRST, TOUCHES

LONGEST = 8  # words
_LONGEST_TERM = 4
_LEAST_IDF = 1.1  # a word in a third of all blocks says nothing
_COHESION = 0.1  # the share of its rarest word's occurrences that a term must have
_CLOSING = 0.2  # the share of a term's occurrences at which no rare word follows
_OFTEN = 4

Runs = tuple[Array, Array]  # the starts and the ends


def names(stream: WordIndex) -> Runs:
    """Runs of capitalised words, without a first word that owes its capital to the sentence."""
    share = stream.capital_share
    is_opener = (share < 0.3) | (share <= 0.5) & (stream.count >= _OFTEN)
    is_part = stream.where(lambda one: one[0].istitle() and one.partition("'")[0] != "I" and not one[-3:].isdecimal())
    is_part &= np.where(stream.flags & FIRST, ~is_opener[stream.type], (_is_rare(stream) | (share > 0.5))[stream.type])
    is_letter = is_part & stream.where(lambda word: len(word) == 1)
    is_part |= stream.among(".") & np.roll(is_letter, 1) & np.roll(is_part & ~stream.opens, -1)
    goes_on = is_part & np.roll(is_part, 1) & ~stream.opens
    start, end = np.flatnonzero(is_part & ~goes_on), np.flatnonzero(is_part & ~np.roll(goes_on, -1)) + 1
    # A lone word that only ever opens sentences may well be no name, and a title is none.
    is_title = stream.where(lambda word: LISTED.get(word) == PREFIX)
    keep = (end - start > 1) | ~is_letter[start] & ~is_title[start] & (share[stream.type[start]] > 0.5)
    return start[keep], end[keep]


def terms(stream: WordIndex) -> Runs:
    """Runs of rare words that keep together, and that are seen to end a phrase."""
    is_part, is_possessive = in_terms(stream), stream.among("'s")
    is_joined = (is_part | is_possessive & np.roll(is_part, -1)) & ~stream.opens
    is_fragment = (stream.flags & TOUCHES != 0) & np.roll(stream.among(",", ")", "]", "'"), 1)  # of 3,4-methylene
    start = np.flatnonzero(is_part & ~is_fragment).astype(np.int32)
    key, found = stream.type[start], []
    rarest = stream.count.astype(np.int32)[key]
    for length in range(1, _LONGEST_TERM + 1):
        count = np.bincount(key)
        closes = np.bincount(key[~is_joined[start + length]], minlength=len(count)) >= _CLOSING * count
        is_term = (closes & (count >= min(length, 2)))[key] & (count[key] >= _COHESION * rarest)
        own = start[is_term & ~is_possessive[start + length - 1]]
        found.append((own, own + length))
        goes_on = is_joined[start + length] & (count > 1)[key]
        start, key, rarest = start[goes_on], key[goes_on], rarest[goes_on]
        following = stream.type[start + length]
        key, rarest = combinations(key, following), np.minimum(rarest, stream.count[following])
    first, last = map(np.concatenate, zip(*found, strict=True))
    return first, last


def in_terms(stream: WordIndex) -> Array:
    """Return whether each word could be part of a term."""
    is_word = stream.where(lambda word: word[0].isalnum() and CLASSES["Word"](word))
    return np.asarray(is_word & _is_rare(stream)[stream.type])


def _is_rare(stream: WordIndex) -> Array:
    return np.asarray(stream.idf >= _LEAST_IDF)


def chunker(model: str) -> Marker:
    """Return what finds spaCy's noun chunks, without their determiners, numbers and possessive pronouns."""
    nlp = load_model(model, "--candidates chunks", exclude=["ner", "lemmatizer"])

    def chunks(text: str) -> Iterator[Span]:
        for paragraph in re.finditer(r"(?s)\S.{0,50000}?(?=\n\s*\n|\Z)|\S.{0,50000}", text):
            for chunk in nlp(utf8(paragraph[0]).decode()).noun_chunks:
                words = list(dropwhile(lambda word: word.pos_ in ("DET", "NUM", "PRON", "PUNCT"), chunk))
                if words:
                    yield Span(paragraph.start() + words[0].idx, paragraph.start() + chunk.end_char, "chunk")

    return chunks

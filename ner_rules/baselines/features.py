"""The features that the taggers share. Each is a column with a number for every token, and 0 where it is absent."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from scipy import sparse

from ner_rules.baselines.task import Task, tags_of
from ner_rules.engine.extractor import Extractor
from ner_rules.learning.induction.gold_arrays import GoldArrays, Spans
from ner_rules.packs.model import Pack, Phase
from ner_rules.packs.pattern.nodes import InGazetteer
from ner_rules.structures.numpy_columns import Array, combinations, numbered, ranges
from ner_rules.text.acronyms import is_short_form, long_form_start
from ner_rules.text.features import shape_of
from ner_rules.text.folding import fold_case
from ner_rules.text.tokenizer.flags import FIRST

_BRACKETED = re.compile(r"\(\s*([^(),;]{2,10}?)\s*[),;]")


@dataclass(frozen=True)
class TokenFeature:
    """A categorical feature with a value for each token. `group` lets a tagger leave out related features."""

    group: str
    values: Array


class TokenColumns:
    """The basic columns of a sample's tokens, from which the features are made."""

    def __init__(self, sample: GoldArrays) -> None:
        self.sample = sample
        self.spellings, self.spelling = numbered(sample.token_text.tolist())
        self.word = self.of_spelling(fold_case)
        self.is_capital = self.of_spelling(lambda word: "Cap" if word[:1].istitle() else "") != 0
        self.is_first = sample.flags[:-1] & FIRST != 0

    def of_spelling(self, function: Callable[[str], str]) -> Array:
        """Number the tokens by a function of their spelling. The empty string gets 0."""
        return np.asarray(numbered(list(map(function, self.spellings)))[1][self.spelling])

    def affix(self, part: slice) -> Array:
        """Number the tokens by a part of their spelling in lower case."""
        return self.of_spelling(lambda word: fold_case(word)[part])

    def shifted(self, values: Array, by: int) -> Array:
        """Return the value of the token `by` places on, or a special value where that is outside the sentence."""
        sentence = self.sample.sentence[:-1]
        tokens = np.arange(len(values))
        is_within = (np.roll(sentence, -by) == sentence) & (np.roll(tokens, -by) - by == tokens)
        return np.where(is_within, np.roll(values, -by), values.max() + 1)


def joint(*columns: Array) -> Array:
    """Number the combinations of values, from 1."""
    return combinations(*columns) + 1


def features(task: Task) -> list[TokenFeature]:
    columns = TokenColumns(task.sample)
    from_pack = _pack_features(task.pack, columns) if task.pack else ()
    return [*_words(columns), *from_pack, *_document(columns), *_corpus(columns)]


def one_hot(found: Sequence[TokenFeature], known: int, fewest: int) -> Any:
    """One-hot encode the features as a sparse matrix with a row for each token.

    A value is left out if it occurs under `fewest` times in the training data, which is the first `known` tokens.
    """
    rows, columns, width = [], [], 0
    for feature in found:
        is_kept = np.bincount(feature.values[:known], minlength=feature.values.max() + 1) >= fewest
        is_kept[0] = False
        rows.append(np.flatnonzero(is_kept[feature.values]).astype(np.int32))
        columns.append((width + is_kept.cumsum()[feature.values[rows[-1]]] - 1).astype(np.int32))
        width += int(is_kept.sum())
    places = np.concatenate(rows), np.concatenate(columns)
    return sparse.csr_matrix((np.ones(len(places[0])), places), shape=(len(found[0].values), width))


def _words(columns: TokenColumns) -> Iterator[TokenFeature]:
    """Yield the local features: the word, its shape and affixes, and those of its neighbours."""
    sample, word, shifted = columns.sample, columns.word, columns.shifted
    shape = columns.of_spelling(shape_of)
    outline = joint(columns.of_spelling(lambda text: re.sub(r"(.)\1+", r"\1", shape_of(text))), sample.is_spaced[:-1])
    whole = sample.type[sample.words][np.cumsum(sample.is_edge[:-1]) - 1]
    ending = columns.affix(slice(-3, None))
    stem = columns.affix(slice(6))
    yield from (
        TokenFeature("word", values)
        for values in (word, columns.spelling, stem, np.where(sample.is_edge[:-1] & sample.is_edge[1:], 0, whole))
    )
    yield from (
        TokenFeature("spelling", values) for values in (shape, outline, ending, joint(outline, columns.is_first))
    )
    for cut in (slice(2), slice(3), slice(4), slice(-2, None), slice(-4, None), slice(-5, None)):
        yield TokenFeature("spelling", columns.affix(cut))
    for by in (-2, -1, 1, 2):
        yield from (TokenFeature("context", shifted(values, by)) for values in (word, outline))
    for by in (-1, 1):
        yield from (TokenFeature("context", shifted(values, by)) for values in (ending, stem))
        yield TokenFeature("word", joint(word, shifted(word, by)))
        yield TokenFeature("context", joint(outline, shifted(word, by)))
    yield TokenFeature("spelling", joint(shifted(outline, -1), outline, shifted(outline, 1)))


def _pack_features(pack: Extractor, columns: TokenColumns) -> Iterator[TokenFeature]:
    """Yield the pack's tags as features, as in MENE, and the hits of each of its gazetteers."""
    sample = columns.sample
    found = sample.in_tokens((pack(document.text) for document in sample.documents), pack.labels)
    tags = tags_of(found, sample.size) + 1
    yield from (
        TokenFeature("gazetteers", values) for values in (tags, columns.shifted(tags, -1), columns.shifted(tags, 1))
    )
    named = {
        name: parsed.node.gazetteer for name, parsed in pack.pack.names.items() if isinstance(parsed.node, InGazetteer)
    }
    gazetteers = [
        replace(gazetteer, label=name, entries=replace(gazetteer.entries, labels=None))
        for name, gazetteer in named.items()
    ]
    every_hit = Extractor(Pack((Phase("lists", (), tuple(gazetteers)),)), "all")
    hits = sample.in_tokens((every_hit(document.text) for document in sample.documents), list(named))
    for number in np.unique(hits.label):
        spans, place = hits[hits.label == number], np.zeros(sample.size, dtype=np.int64)
        place[ranges(spans.start, spans.end)] = 2
        place[spans.start] = 1
        yield TokenFeature("gazetteers", np.where(place, 2 * place + columns.is_capital, 0))


def _document(columns: TokenColumns) -> Iterator[TokenFeature]:
    """Yield features from the word's other occurrences in the document, after Chieu and Ng."""
    sample = columns.sample
    key = joint(sample.document, columns.word)
    count = np.bincount(key)[key]

    def first(values: Array, where: Array) -> Array:
        by_key = np.zeros(key.max(initial=0) + 1, dtype=np.int64)
        keys, places = np.unique(key[where], return_index=True)
        by_key[keys] = values[where][places]
        return np.asarray(by_key[key])

    yield TokenFeature(
        "document", joint(first(columns.is_capital + 1, ~columns.is_first), columns.is_capital, columns.is_first)
    )
    yield TokenFeature("document", joint(np.minimum(count, 4), columns.is_capital))
    for by in (-1, 1):
        beside = first(columns.shifted(columns.word, by), columns.is_capital)
        yield TokenFeature("document", np.where(columns.is_capital & (count > 1), beside, 0))
        pair = joint(key, columns.shifted(columns.word, by))
        in_run = columns.is_capital & (columns.shifted(columns.is_capital.astype(np.int64), by) == 1)
        yield TokenFeature("document", np.where(in_run, 1 + (np.bincount(pair)[pair] > 1), 0))

    short, long = _definitions(sample)
    meaning, in_long = np.zeros((2, sample.size), dtype=np.int64)
    is_short = np.zeros(sample.size, dtype=bool)
    is_short[ranges(short.start, short.end)] = True
    for values in (columns.word, columns.affix(slice(-3, None))):
        meaning[ranges(short.start, short.end)] = np.repeat(values[long.end - 1], short.end - short.start)
        yield TokenFeature("document", np.where(columns.is_capital, first(meaning, is_short), 0))
    in_long[ranges(long.start, long.end)] = 2
    in_long[long.start] = 1
    yield TokenFeature("document", in_long)


def _definitions(sample: GoldArrays) -> tuple[Spans, Spans]:
    """Return the short forms that stand in brackets, and their long forms."""
    rows = []
    for found in _BRACKETED.finditer(sample.text):
        low = max(0, found.start() - 200)
        before = sample.text[low : found.start()].rstrip()
        if is_short_form(found[1]) and (start := long_form_start(found[1], before)) >= 0:
            rows.append((*found.span(1), low + start, low + len(before)))
    start, end, long_start, long_end = np.searchsorted(sample.start, np.array(rows, dtype=np.int64).reshape(-1, 4).T)
    return Spans(start, end, start), Spans(long_start, long_end, start)


def _corpus(columns: TokenColumns) -> Iterator[TokenFeature]:
    """Yield the word's frequency and its rate of capitalisation, in the training text and the input together."""
    word = columns.word
    count = np.bincount(word)[word]
    mid_sentence = np.bincount(word, ~columns.is_first)[word]
    capitals = np.bincount(word, columns.is_capital & ~columns.is_first)[word]
    yield TokenFeature("corpus", joint(np.log2(count).astype(np.int64).clip(0, 8), columns.is_capital))
    yield TokenFeature(
        "corpus",
        joint(np.where(mid_sentence, 1 + 4 * capitals // mid_sentence.clip(1), 0).astype(np.int64), columns.is_capital),
    )

"""Tells cheaply which kinds of loose matching could mend a miss, since trying a kind means compiling the pack again.

Names are compared as tuples of words, roughly as the engine compares them. The trial then measures the real effect.
"""

import re
from collections.abc import Callable, Collection, Iterator
from functools import cache
from itertools import chain, product

from ner_rules.engine.compile.speller import Speller
from ner_rules.packs.gazetteer import Gazetteer
from ner_rules.text.folding import fold, fold_accents, fold_case
from ner_rules.text.language import Language
from ner_rules.text.stems import singular_acronym, spelt_out, stemmer

MOST_EDITS = 2  # as for `--match fuzzy`
_WORD = re.compile(r"[^\W\d_]+|\d+")

_Words = tuple[str, ...]


def promising_modes(gazetteer: Gazetteer, missed: Collection[str], language: Language) -> Iterator[str]:
    """Yield each of "stem", "fuzzy" and "reorder" that is off, and with which an entry might match a missed text."""
    if not missed:
        return
    search = _Search(gazetteer, missed, language)
    if language.stemmer and not gazetteer.stem and search.finds_by_stem():
        yield "stem"
    if not gazetteer.fuzzy and search.finds_with_typos():
        yield "fuzzy"
    if not gazetteer.reorder and search.finds_in_any_order():
        yield "reorder"


def _words(text: str) -> _Words:
    return tuple(_WORD.findall(text))


class _Search:
    """Looks missed texts up in a gazetteer.

    Attributes:
        texts: the words of each missed text that is not an entry as it stands.
        corrected: the ways to read those texts with their typing errors corrected.
        entries: the words of each entry that has no word unlike all of theirs, which leaves few of a large gazetteer.
    """

    def __init__(self, gazetteer: Gazetteer, missed: Collection[str], language: Language) -> None:
        self.language = language
        self.fillers = {*language.fillers, "s"}
        self.gazetteer = gazetteer
        self.normal = self._normaliser(gazetteer.stem)
        self.stem = self._normaliser(gazetteer.stem or language.stemmer)
        chunks = {chunk: _words(chunk) for chunk in set(" ".join(gazetteer.entries.phrases).split())}
        vocabulary = set(chain.from_iterable(chunks.values()))
        self.corrected = [] if gazetteer.fuzzy else list(self._corrections(missed, set(map(self._fold, vocabulary))))
        wanted = {self._root(word) for words in (*map(_words, missed), *self.corrected) for word in words}
        alike = {word for word in vocabulary if word.lower() in self.fillers or self._root(word) in wanted}
        usable = {chunk for chunk, words in chunks.items() if alike.issuperset(words)}
        phrases = [phrase for phrase in gazetteer.entries.phrases if usable.issuperset(phrase.split())]
        listed = set(map(self._fold, phrases))
        self.entries = set(map(_words, phrases))
        self.texts = [_words(text) for text in missed if self._fold(text) not in listed]

    def finds_by_stem(self) -> bool:
        return self._finds(self.texts, lambda words: self._key(words, self.stem))

    def finds_with_typos(self) -> bool:
        return self._finds(self.corrected, lambda words: self._key(words, self.normal))

    def finds_in_any_order(self) -> bool:
        return self._finds(self.texts, lambda words: _bag(words, self.normal, self.fillers))

    def _finds(self, texts: Collection[_Words], key: Callable[[_Words], _Words]) -> bool:
        return not set(map(key, texts)).isdisjoint(map(key, self.entries))

    def _corrections(self, missed: Collection[str], vocabulary: set[str]) -> Iterator[_Words]:
        """Yield each text with one or two of its words corrected to words of the vocabulary, in every way."""
        speller = Speller(vocabulary, MOST_EDITS, self.language)
        for text in missed:
            words = tuple(map(self._fold, _words(text)))
            corrections = [[] if word in vocabulary else speller.corrections(word) for word in words]
            if 0 < sum(map(bool, corrections)) <= MOST_EDITS:
                pairs = zip(words, corrections, strict=True)
                readings = [[word, *(other for _, other in others)] for word, others in pairs]
                yield from (reading for reading in product(*readings) if reading != words)

    def _root(self, word: str) -> str:
        """Return a form that two words share if any mode takes them for the same."""
        return self.stem(_spelt_out(word))

    def _fold(self, text: str) -> str:
        text = fold(text) if self.gazetteer.case == "exact" else fold_case(fold(text))
        return fold_accents(text) if self.gazetteer.fold_accents else text

    def _normaliser(self, language: str | None) -> Callable[[str], str]:
        """Return a function that folds a word, and stems it if a language is given."""
        stem = stemmer(language)
        return cache(lambda word: stem(self._fold(singular_acronym(word) if language else word)))

    def _key(self, words: _Words, normal: Callable[[str], str]) -> _Words:
        return _bag(words, normal, self.fillers) if self.gazetteer.reorder else tuple(map(normal, words))


def _bag(words: _Words, normal: Callable[[str], str], fillers: Collection[str]) -> _Words:
    """Return the normalised words in sorted order, without those that reordering may drop."""
    return tuple(sorted([normal(_spelt_out(word)) for word in words if word.lower() not in fillers]))


def _spelt_out(word: str) -> str:
    """Return a Roman numeral in digits, a Greek letter by its name, and any other word as it is."""
    return spelt_out(word) or word

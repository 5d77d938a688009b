"""Spelling correction for fuzzy matching: finds the gazetteer words that a word of the text may be a typo of.

As in SymSpell, each gazetteer word is indexed under itself, and under each string left by deleting a letter from it. A
typo and its correction share such a key, so the edit distance is computed for a few words only. A long word that may
have two edits is indexed in the same way by its first and its last `_HALF` letters instead.

`index` is a sorted array, in which each number has the hash of a key in its high half and a word's place in its low.
"""

from array import array
from collections.abc import Iterable
from functools import cache
from typing import Any

from ner_rules.text.language import Language, lower_case_words
from ner_rules.text.stems import LIGHT, light_stem

SHORTEST_WORD = 4  # letters
LONG_WORD = 12  # from here up, a second edit may be allowed
_HALF = LONG_WORD // 2
_WHOLE, _START, _END = 1, 2, 3  # the kinds of key
_LONGEST_WORD = 60
_MOST_READINGS = 6
_DERIVED = ("ic", "in", "yl", "al", "ed", "ry")
_OPPOSITES = (("hyper", "hypo"), ("inter", "intra"), ("micro", "macro"), ("endo", "exo"), ("ab", "ad"), ("in", "ex"))


def _keys(word: str, kind: int) -> list[int]:
    """Return the hashes of the word itself, and of the word without each of its letters in turn."""
    keys = []
    for deleted in range(len(word) + 1):
        digest = kind
        for at in range(len(word)):
            if at != deleted:
                digest = (digest * 16777619 + ord(word[at])) & 0x7FFFFFFF
        keys.append(digest)
    return keys


def _keys_of_ends(word: str) -> list[int]:
    """Return the keys of a long word's two ends. Two edits leave some end with at most a single edit."""
    return _keys(word[:_HALF], _START) + _keys(word[len(word) - _HALF :], _END)


@cache
def _osa_distance() -> Any:
    """Return RapidFuzz's edit distance, which is imported on first use."""
    from rapidfuzz.distance import OSA

    return OSA.distance


class Speller:
    """Corrects a word to gazetteer words within edit distance 1, or within `most_edits` if they are long."""

    def __init__(self, words: Iterable[str], most_edits: int, language: Language) -> None:
        self.most_edits = most_edits
        self.function_words = frozenset(map(str.lower, language.function_words))
        self.language = language
        self.words = sorted(word for word in words if SHORTEST_WORD <= len(word) <= _LONGEST_WORD and word.isalpha())
        postings = [
            key << 32 | place
            for place, word in enumerate(self.words)
            for key in (_keys_of_ends(word) if most_edits > 1 and len(word) >= LONG_WORD else _keys(word, _WHOLE))
        ]
        self.index = array("q", sorted(postings))

    def __getstate__(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in ("most_edits", "function_words", "language", "words", "index")}

    def corrections(self, word: str) -> list[tuple[int, str]]:
        """Return (edit distance, gazetteer word) pairs, nearest first. Real and all-capital words get none."""
        if (
            not SHORTEST_WORD - 1 <= len(word) <= _LONGEST_WORD
            or self._is_word(lower := word.lower())
            or word.isupper()
        ):
            return []
        keys = _keys(word, _WHOLE) + (_keys_of_ends(word) if self.most_edits > 1 and len(word) >= LONG_WORD - 2 else [])
        if not (near := self._words_under(keys)):
            return []
        found = sorted(
            (edits, other)
            for other in near
            if 0 < (edits := _osa_distance()(word, other, score_cutoff=2)) <= self._most_edits_of(other)
            and not _are_relatives(lower, other.lower())
        )
        stem = light_stem(lower) if found and self.language.stemmer == LIGHT else lower
        return [] if self._is_word(stem) else found[:_MOST_READINGS]

    def _words_under(self, keys: list[int]) -> list[str]:
        """Return the words indexed under any of the keys. The binary search is written out, for Cython to compile."""
        places = set()
        for key in keys:
            low, high = 0, len(self.index)
            while low < high:
                middle = (low + high) // 2
                if self.index[middle] >> 32 < key:
                    low = middle + 1
                else:
                    high = middle
            while low < len(self.index) and self.index[low] >> 32 == key:
                places.add(self.index[low] & 0x7FFFFFFF)
                low += 1
        return [self.words[place] for place in places]

    def _most_edits_of(self, word: str) -> int:
        return self.most_edits if len(word) >= LONG_WORD else 1

    def _is_word(self, word: str) -> bool:
        return word in lower_case_words(self.language.dictionary) or word in self.function_words


def _are_relatives(word: str, other: str) -> bool:
    """Is `word` derived from `other`, or its opposite, and so no typo?

    The English word list cannot have every `bradycardic`, nor every opposite.
    """
    stem = len(word) - 2
    if (
        word.endswith(_DERIVED)
        and not other.endswith(word[stem:])
        and other.startswith(word[:stem])
        and not other.startswith(word)
    ):
        return True
    return any(
        word.startswith(prefix) and other == opposite + word[len(prefix) :]
        for pair in _OPPOSITES
        for prefix, opposite in (pair, pair[::-1])
    )

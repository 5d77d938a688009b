"""Spelling correction for fuzzy matching: finds the gazetteer words that a word of the text may be a typo of.

As in SymSpell, `index` maps each gazetteer word, and each string left by deleting a letter from it, to the word. A typo
and its correction share such a key, so the edit distance is computed for a few words only. A long word that may have
two edits is indexed in the same way by its first and its last `_HALF` letters instead.
"""

from collections import defaultdict
from collections.abc import Iterable

from ner_rules.text.language import Language, lower_case_words
from ner_rules.text.stems import LIGHT, light_stem

SHORTEST_WORD = 4  # letters
LONG_WORD = 12  # from here up, a second edit may be allowed
_HALF = LONG_WORD // 2
_LONGEST_WORD = 60
_MOST_READINGS = 6
_DERIVED = ("ic", "in", "yl", "al", "ed", "ry")
_OPPOSITES = (("hyper", "hypo"), ("inter", "intra"), ("micro", "macro"), ("endo", "exo"), ("ab", "ad"), ("in", "ex"))


def _deletions(word: str) -> set[str]:
    """Return the word itself, and the word without each of its letters in turn."""
    return {word[:at] + word[at + 1 :] for at in range(len(word) + 1)}


def _halves(word: str) -> set[str]:
    """Return the index keys of a long word's two ends. Two edits leave some end with at most a single edit."""
    return {"<" + key for key in _deletions(word[:_HALF])} | {
        ">" + key for key in _deletions(word[len(word) - _HALF :])
    }


class Speller:
    """Corrects a word to gazetteer words within edit distance 1, or within `most_edits` if they are long."""

    def __init__(self, words: Iterable[str], most_edits: int, language: Language) -> None:
        from rapidfuzz.distance import OSA

        self.distance = OSA.distance
        self.most_edits = most_edits
        self.function_words = frozenset(map(str.lower, language.function_words))
        self.dictionary = language.dictionary
        self.stem = light_stem if language.stemmer == LIGHT else str
        index = defaultdict(list)
        for word in words:
            if SHORTEST_WORD <= len(word) <= _LONGEST_WORD and word.isalpha():
                keys = _halves(word) if most_edits > 1 and len(word) >= LONG_WORD else _deletions(word)
                for key in keys:
                    index[key].append(word)
        self.index = dict(index)

    def corrections(self, word: str) -> list[tuple[int, str]]:
        """Return (edit distance, gazetteer word) pairs, nearest first. Real and all-capital words get none."""
        if (
            not SHORTEST_WORD - 1 <= len(word) <= _LONGEST_WORD
            or self._is_word(lower := word.lower())
            or word.isupper()
        ):
            return []
        keys = _deletions(word) | (_halves(word) if self.most_edits > 1 and len(word) >= LONG_WORD - 2 else set())
        near = {other for key in keys & self.index.keys() for other in self.index[key]}
        found = sorted(
            (edits, other)
            for other in near
            if 0
            < (edits := self.distance(word, other, score_cutoff=2))
            <= (self.most_edits if len(other) >= LONG_WORD else 1)
            and not _are_relatives(lower, other.lower())
        )
        return found[:_MOST_READINGS] if found and not self._is_word(self.stem(lower)) else []

    def _is_word(self, word: str) -> bool:
        return word in lower_case_words(self.dictionary) or word in self.function_words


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

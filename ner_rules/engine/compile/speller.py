"""Finds the words of a list that some word may be a typo of, through an index of deletions (as in SymSpell)."""

import functools
from collections import defaultdict
from collections.abc import Iterable

from ner_rules.text.shipped_data import DATA
from ner_rules.text.stems import light_stem

SHORTEST_WORD = 4  # letters
LONG_WORD = 12  # from here up, a second edit may be allowed
_HALF = LONG_WORD // 2
_LONGEST_WORD = 60
_MOST_READINGS = 6
_DERIVED = ("ic", "in", "yl", "al", "ed", "ry")
_OPPOSITES = (("hyper", "hypo"), ("inter", "intra"), ("micro", "macro"), ("endo", "exo"), ("ab", "ad"), ("in", "ex"))


@functools.cache
def _english() -> frozenset[str]:
    return frozenset((DATA / "gazetteers/derived/english_words.txt").read_text(encoding="utf-8").split())


def _deletions(word: str) -> set[str]:
    return {word[:at] + word[at + 1 :] for at in range(len(word) + 1)}


def _halves(word: str) -> set[str]:
    """Of two edits, one end of a long word has at most one."""
    return {"<" + key for key in _deletions(word[:_HALF])} | {
        ">" + key for key in _deletions(word[len(word) - _HALF :])
    }


class Speller:
    def __init__(self, words: Iterable[str], most_edits: int) -> None:
        from rapidfuzz.distance import OSA

        self.distance = OSA.distance
        self.most_edits = most_edits
        index = defaultdict(list)
        for word in words:
            if SHORTEST_WORD <= len(word) <= _LONGEST_WORD and word.isalpha():
                for key in _halves(word) if most_edits > 1 and len(word) >= LONG_WORD else _deletions(word):
                    index[key].append(word)
        self.index = dict(index)

    def corrections(self, word: str) -> list[tuple[int, str]]:
        """Return the nearest words with their distances; none if the word is English as it stands."""
        if (
            not SHORTEST_WORD - 1 <= len(word) <= _LONGEST_WORD
            or (lower := word.lower()) in _english()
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
        return found[:_MOST_READINGS] if found and light_stem(lower) not in _english() else []


def _are_relatives(one: str, other: str) -> bool:
    """No word list has every `bradycardic`, nor every opposite."""
    stem = len(one) - 2
    if (
        one.endswith(_DERIVED)
        and not other.endswith(one[stem:])
        and other.startswith(one[:stem])
        and not other.startswith(one)
    ):
        return True
    return any(
        one.startswith(ours) and other == theirs + one[len(ours) :]
        for pair in _OPPOSITES
        for ours, theirs in (pair, pair[::-1])
    )

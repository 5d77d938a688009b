"""Induces word classes from the gold, such as the words that mostly end a PER or the suffixes of a Disease.

They are cross-validated: during learning, each fold sees the classes as induced from the other folds.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from scipy import sparse

from ner_rules.learning.induction.gold_arrays import FOLDS, GoldArrays, Spans
from ner_rules.packs.editing.naming import Naming
from ner_rules.structures.numpy_columns import Array

_AFFIX_LENGTHS = {"ending": range(2, 8), "beginning": range(3, 8), "part": range(4, 7)}
_AFFIXES: dict[str, Callable[[str, int], list[str]]] = {
    "ending": lambda word, length: [word[-length:]],
    "beginning": lambda word, length: [word[:length]],
    "part": lambda word, length: [word[at : at + length] for at in range(len(word) - length + 1)],
}
_AFFIX_SHARES = {
    "sure ": 0.8,
    "": 0.55,
    "weak ": 0.3,
}  # the least precision of an affix, by the prefix of its class's name
_ORDINARY_SHARE = 0.4  # of the usual rate of words in names, which an ordinary affix stays under
_FEWEST_WORDS = 2  # distinct words that must have an affix
_LONGEST_WORD = 60  # characters
_COMMON = 8  # occurrences outside entities that make a word common
_OUTSIDER, _OUTSIDER_SHARE = 6, 0.005  # an outsider's fewest occurrences, and the most of them that are in entities
_CUE_SHARE = 0.25  # of a word's occurrences outside entities that must be next to an entity, for it to be a cue


@dataclass(frozen=True)
class WordClass:
    """A set of words, which the pack holds as a gazetteer, or of affixes, which it holds as a regex.

    `kind` is "word", "shape", "ending", "beginning" or "part". `about` becomes a comment in the pack. A class that was
    made for a single vote has in `by_fold` the entries that it had without each fold.
    """

    name: str
    about: str
    kind: str
    entries: list[str]
    by_fold: Sequence[list[str]] = ()


class _Selection(NamedTuple):
    """A word class as a mask over the sample's types or affixes."""

    name: str
    about: str
    kind: str
    chosen: Array  # by type or affix


class _Roles(NamedTuple):
    """By stretch, whether it has each position relative to the entities of a label."""

    inside: Array
    last: Array
    not_last: Array
    not_first: Array
    before: Array
    after: Array


class WordClasses:
    """Induces the word classes from any part of a sample. The `given` classes of words are the same for every part."""

    def __init__(self, sample: GoldArrays, naming: Naming, given: Iterable[WordClass]) -> None:
        self.given = {word_class.name: word_class for word_class in given}
        self.sample = sample
        self.naming = naming
        gold = sample.outermost
        self.roles = {label: self._roles(gold[gold.label == number]) for number, label in enumerate(sample.labels)}
        self.of_any = self._roles(gold)
        self.is_outside = ~self.of_any.inside
        if len(self.roles) > 1:
            self.roles.setdefault("any name", self.of_any)
        self.is_lower = np.array([spelling.islower() for spelling in sample.spellings])[sample.spelling]
        self.affixes = {kind: self._affix_table(kind) for kind in _AFFIXES}

    def by_fold(self) -> dict[str, Array]:
        """Return for each class, by fold and type, whether the type is a member when that fold is held out."""
        folds = [self._induce(self.sample.stretch_fold != fold) for fold in range(FOLDS)]
        members = {
            selections[0].name: np.array(list(map(self._members, selections)))
            for selections in zip(*folds, strict=True)
        }
        for name, word_class in self.given.items():
            entries = set(word_class.entries)
            members[name] = np.tile([word in entries for word in self.sample.types], (FOLDS, 1))
        return members

    def whole(self, without_fold: int | None = None) -> dict[str, WordClass]:
        """Return the classes by name, as induced from all the folds or from all but one."""
        sample, found = self.sample, dict(self.given)
        is_known = sample.stretch_fold != without_fold
        for name, about, kind, chosen in self._induce(is_known):
            values = sample.types if kind == "word" else self.affixes[kind][0]
            entries = {values[number] for number in np.flatnonzero(chosen)} - {""}
            found[name] = WordClass(name, about, kind, sorted(entries if kind == "word" else _shortest(entries, kind)))
        return found

    def _members(self, selection: _Selection) -> Array:
        """Return whether each type is in the class."""
        return (
            selection.chosen
            if selection.kind == "word"
            else self.affixes[selection.kind][1] @ selection.chosen.astype(np.float32) > 0
        )

    def _induce(self, is_known: Array) -> Iterator[_Selection]:
        """Yield every class, as induced from the stretches that are known."""
        sample, name = self.sample, self.naming.gazetteer_name

        def count(holds: Array) -> Array:
            return np.bincount(sample.type[is_known & holds], minlength=len(sample.types))

        total, outside = count(is_known), count(self.is_outside)
        yield _Selection(
            name("ordinary"), "Words seen outside entities.", "word", (outside > 0) & (3 * outside >= total)
        )
        is_common = (outside >= _COMMON) & (2 * outside >= total)
        yield _Selection(name("common"), "Words often seen outside entities.", "word", is_common)
        is_outsider = (outside >= _OUTSIDER) & (total - outside <= _OUTSIDER_SHARE * total)
        yield _Selection(name("outsiders"), "Frequent words that are hardly ever in entities.", "word", is_outsider)
        yield _Selection(name("lower case"), "Words seen in lower case.", "word", count(self.is_lower) > 0)
        yield from self._loose_parts(count)
        yield from self._ordinary_affixes(total, outside)
        for label, roles in self.roles.items():
            counts = _Roles(*map(count, roles))
            for title, about, part, least in (
                ("words", "mostly stand in", counts.inside, total / 2),
                ("sure words", "nearly always stand in", counts.inside, 0.8 * total + 0.3),
                ("likely words", "often stand in", counts.inside, total / 5),
                ("any words", "have stood in", counts.inside, 0),
                ("heads", "mostly end", counts.last, total / 2),
                ("modifiers", "are more often in than just before", counts.not_last, counts.before),
                ("tails", "are more often in than just after", counts.not_first, counts.after),
                ("cues before", "often stand before", counts.before, np.maximum(2, _CUE_SHARE * (outside + 2))),
                ("cues after", "often stand after", counts.after, np.maximum(2, _CUE_SHARE * (outside + 2))),
            ):
                yield _Selection(
                    name(label, title), f"Words that {about} {label}.", "word", (part > 0) & (part >= least)
                )
            yield from self._affix_classes(label, counts, total)

    def _loose_parts(self, count: Callable[[Array], Array]) -> Iterator[_Selection]:
        """Yield the heads and the tails of words that are mostly left out of the name that they are joined to."""
        sample, inside = self.sample, self.of_any.inside
        for title, side, parts, others in (
            ("loose heads", "before", sample.cut_heads, sample.cut_tails),
            ("loose tails", "after", sample.cut_tails, sample.cut_heads),
        ):
            is_loose, is_held = np.zeros((2, len(inside)), dtype=bool)
            is_loose[parts], is_held[parts] = inside[others] & ~inside[parts], inside[parts]
            about = f"Parts of words that stand just {side} a name, joined to it by a hyphen or apostrophe."
            yield _Selection(self.naming.gazetteer_name(title), about, "word", count(is_loose) > count(is_held))

    def _ordinary_affixes(self, total: Array, outside: Array) -> Iterator[_Selection]:
        """Yield the classes of affixes whose words are seldom in names."""
        for kind, (_, table) in self.affixes.items():
            seen = table.T @ (total > 0).astype(np.float32)
            in_names = table.T @ (2 * outside < total).astype(np.float32)
            usual = np.mean(2 * outside[total > 0] < total[total > 0])
            chosen = in_names + 1 <= _ORDINARY_SHARE * (usual * seen + 1)
            about = f"Words with one of these {kind}s are seldom in names."
            yield _Selection(self.naming.gazetteer_name(f"ordinary {kind}s"), about, kind, chosen)

    def _affix_classes(self, label: str, counts: _Roles, total: Array) -> Iterator[_Selection]:
        """Yield the classes of affixes that predict a label.

        Types are counted, not occurrences, since an affix has to generalise to unseen words.
        """
        for kind, (_, table) in self.affixes.items():
            in_role, verb = (counts.last, "end") if kind == "ending" else (counts.inside, "stand in")
            seen = table.T @ (total > 0).astype(np.float32)
            right = table.T @ ((in_role > 0) & (2 * in_role >= total)).astype(np.float32)
            for strength, share in _AFFIX_SHARES.items():
                about = f"Of the words with one of these {kind}s, {share:.0%} or more {verb} {label}."
                chosen = (right >= _FEWEST_WORDS) & (right >= share * (seen + 1))
                yield _Selection(self.naming.gazetteer_name(label, f"{strength}{kind}s"), about, kind, chosen)

    def _roles(self, gold: Spans) -> _Roles:
        sample = self.sample
        span_at = gold.cover(sample.size)
        start, end = sample.stretch_start, sample.stretch_end
        opens, closes = np.zeros((2, sample.size + 1), dtype=bool)
        opens[gold.start] = closes[gold.end] = True
        inside = (span_at[start] >= 0) & (span_at[start] == span_at[end - 1])
        last = inside & closes[end]
        return _Roles(inside, last, inside & ~last, inside & ~opens[start], opens[end], closes[start])

    def _affix_table(self, kind: str) -> tuple[list[str], sparse.csr_array]:
        """Return the affixes that several types share, and a matrix of which type has which affix."""
        numbers: dict[str, int] = {}
        rows, columns = [], []
        for row, word in enumerate(self.sample.types):
            if len(word) >= _LONGEST_WORD:
                continue
            for length in _AFFIX_LENGTHS[kind]:
                if length > len(word):
                    break
                for affix in set(_AFFIXES[kind](word, length)):
                    if affix.isalpha():
                        rows.append(row)
                        columns.append(numbers.setdefault(affix, len(numbers)))
        shape = (len(self.sample.types), len(numbers))
        table = sparse.csc_array((np.ones(len(rows), dtype=np.float32), (rows, columns)), shape=shape)
        shared = np.flatnonzero(np.diff(table.indptr) >= _FEWEST_WORDS)
        affixes = list(numbers)
        return [affixes[number] for number in shared], table[:, shared].tocsr()


def _shortest(affixes: set[str], kind: str) -> Iterator[str]:
    """Yield the affixes that no shorter affix in the set covers."""
    for affix in affixes:
        if not any(affixes.intersection(_AFFIXES[kind](affix, length)) for length in range(2, len(affix))):
            yield affix

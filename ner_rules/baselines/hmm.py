"""IdentiFinder (Bikel et al. 1997): a bigram model of words inside each class, and Viterbi across the classes."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence

import numpy as np

from ner_rules.baselines.task import BEGIN, CONTINUE, Task, begin_or_continue
from ner_rules.structures.numpy_columns import Array

Pair = tuple[str, int]  # a word and its shape

_UNKNOWN = ""
_EDGE: Pair = (" ", -1)  # opens and closes a run of one class
_SENTENCE = -1  # the class before and after a sentence; 0 is not-a-name
_SHAPES = [re.compile(shape) for shape in (r"\d\d", r"\d{4}", r"\d+")]
_SHAPE_COUNT = 9


def _shape(word: str, is_first: bool) -> int:
    digits = (shape.fullmatch(word) for shape in _SHAPES)
    tests = (*digits, word.isupper() and len(word) > 1, word.isupper(), is_first, word[:1].istitle(), word.islower())
    return next((number for number, holds in enumerate(tests) if holds), len(tests))


class _Counts:
    """Conditional counts at several levels of detail, mixed as the paper does."""

    def __init__(self) -> None:
        self.outcomes: defaultdict[Hashable, Counter[Hashable]] = defaultdict(Counter)
        self.totals: Counter[Hashable] = Counter()

    def add(self, outcome: Hashable, contexts: Sequence[Hashable]) -> None:
        for context in contexts:
            self.outcomes[context][outcome] += 1
            self.totals[context] += 1

    def probability(self, outcome: Hashable, contexts: Sequence[Hashable], floor: float) -> float:
        """The contexts go from the most detailed to the least."""
        probability, left = 0.0, 1.0
        for context in contexts:
            if total := self.totals.get(context, 0):
                weight = total / (total + len(self.outcomes[context]))
                probability += left * weight * self.outcomes[context].get(outcome, 0) / total
                left *= 1 - weight
        return probability + left * floor


class _Model:
    def __init__(self, classes: int, vocabulary: int) -> None:
        self.counts = _Counts()
        self.classes, self.vocabulary = classes, vocabulary

    def count(self, pairs: Sequence[Pair], runs: Sequence[tuple[int, bool]]) -> None:
        """`runs` has each word's class, and whether it opens a run of it."""
        before, previous = _SENTENCE, _EDGE
        for pair, (own, opens) in zip([*pairs, _EDGE], [*runs, (_SENTENCE, True)], strict=True):
            if opens:
                if before != _SENTENCE:
                    self.counts.add(_EDGE, self._next_contexts(before, previous))
                self.counts.add(own, self._class_contexts(before, previous))
            self.counts.add(pair, self._first_contexts(own, before) if opens else self._next_contexts(own, previous))
            self.counts.add(pair[0], [("word", own)])
            self.counts.add(pair[1], [("shape", own)])
            before, previous = own, pair

    def switch(self, before: int, previous: Pair, own: int) -> float:
        """The probability that a run ends after `previous`, and that one of this class follows."""
        ends = 1.0 if before == _SENTENCE else self._pair(_EDGE, before, self._next_contexts(before, previous))
        return ends * self.counts.probability(own, self._class_contexts(before, previous), 1 / (self.classes + 1))

    def first(self, own: int, before: int, pair: Pair) -> float:
        return self._pair(pair, own, self._first_contexts(own, before))

    def next(self, own: int, previous: Pair, pair: Pair) -> float:
        return self._pair(pair, own, self._next_contexts(own, previous))

    def _pair(self, pair: Pair, own: int, contexts: Sequence[Hashable]) -> float:
        word = self.counts.probability(pair[0], [("word", own)], 1 / self.vocabulary)
        shape = self.counts.probability(pair[1], [("shape", own)], 1 / _SHAPE_COUNT)
        return self.counts.probability(pair, contexts, word * shape)

    def _class_contexts(self, before: int, previous: Pair) -> list[Hashable]:
        return [("class", before, previous[0]), ("class", before), "class"]

    def _first_contexts(self, own: int, before: int) -> list[Hashable]:
        return [("first", own, before), ("first", own), ("pair", own)]

    def _next_contexts(self, own: int, previous: Pair) -> list[Hashable]:
        return [("next", own, previous), ("pair", own)]


def tag(task: Task) -> Array:
    words = task.sample.token_text.tolist()
    openers = {sentence.start for sentence in task.sentences}
    pairs = [(word.lower(), _shape(word, token in openers)) for token, word in enumerate(words)]
    vocabulary = {word for word, _ in pairs[: task.known]}
    tags = begin_or_continue(task.tags)
    classes = (tags + 3) // 4
    opens = (tags % 4 == 1 + BEGIN) | (classes != np.roll(classes, 1))
    opens[[sentence.start for sentence in task.known_sentences]] = True
    runs = list(zip(classes.tolist(), opens.tolist(), strict=True))

    # A second model, for bigrams with an unknown word, is counted with the words masked that only one fold has.
    folds_with = Counter(
        word for word, _ in set(zip((word for word, _ in pairs), task.folds(10).tolist(), strict=False))
    )
    known, unknown = (_Model(len(task.labels) + 1, len(vocabulary) + 1) for _ in range(2))
    for sentence in task.known_sentences:
        known.count(pairs[sentence], runs[sentence])
        unknown.count(
            [(word if folds_with[word] > 1 else _UNKNOWN, shape) for word, shape in pairs[sentence]], runs[sentence]
        )
    masked = [(word if word in vocabulary else _UNKNOWN, shape) for word, shape in pairs]
    return np.array(
        [one for part in task.new_sentences for one in _decoded(masked[part], known, unknown)], dtype=np.int64
    )


def _decoded(pairs: list[Pair], known: _Model, unknown: _Model) -> Iterator[int]:
    best, previous = {_SENTENCE: 0.0}, _EDGE
    trail: list[dict[int, tuple[int, bool]]] = []
    for pair in pairs:
        model = unknown if _UNKNOWN in (pair[0], previous[0]) else known
        steps = {}
        for own in range(model.classes):
            # Not-a-name never follows itself as a new run.
            options = [
                (score + math.log(model.switch(before, previous, own) * model.first(own, before, pair)), before, True)
                for before, score in best.items()
                if before or own
            ]
            options += [(best[own] + math.log(model.next(own, previous, pair)), own, False)] if own in best else []
            steps[own] = max(options)
        best, previous = {own: step[0] for own, step in steps.items()}, pair
        trail.append({own: step[1:] for own, step in steps.items()})
    last = unknown if previous[0] == _UNKNOWN else known
    own = max(best, key=lambda one: best[one] + math.log(last.switch(one, previous, _SENTENCE)))
    tags = []
    for choices in reversed(trail):
        before, opens = choices[own]
        tags.append(own and 4 * own - 3 + (BEGIN if opens else CONTINUE))
        own = before
    return reversed(tags)

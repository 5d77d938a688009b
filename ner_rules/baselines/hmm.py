"""IdentiFinder (Bikel et al. 1997): an HMM with a state for each name class, and a word bigram model in each state."""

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
    """Return the number of the first word feature that fits, such as two digits or all capitals."""
    digits = (shape.fullmatch(word) for shape in _SHAPES)
    tests = (*digits, word.isupper() and len(word) > 1, word.isupper(), is_first, word[:1].istitle(), word.islower())
    return next((number for number, holds in enumerate(tests) if holds), len(tests))


class _Counts:
    """Conditional counts with back-off to less detailed contexts, interpolated as in the paper."""

    def __init__(self) -> None:
        self.outcomes: defaultdict[Hashable, Counter[Hashable]] = defaultdict(Counter)
        self.totals: Counter[Hashable] = Counter()

    def add(self, outcome: Hashable, contexts: Sequence[Hashable]) -> None:
        for context in contexts:
            self.outcomes[context][outcome] += 1
            self.totals[context] += 1

    def probability(self, outcome: Hashable, contexts: Sequence[Hashable], floor: float) -> float:
        """Interpolate over the contexts, from the most detailed to the least. `floor` is the last back-off."""
        probability, left = 0.0, 1.0
        for context in contexts:
            if total := self.totals.get(context, 0):
                weight = total / (total + len(self.outcomes[context]))
                probability += left * weight * self.outcomes[context].get(outcome, 0) / total
                left *= 1 - weight
        return probability + left * floor


class _Model:
    """The transition and emission probabilities. `state` is the current class, and `before` the class before."""

    def __init__(self, classes: int, vocabulary: int) -> None:
        self.counts = _Counts()
        self.classes, self.vocabulary = classes, vocabulary

    def count(self, pairs: Sequence[Pair], runs: Sequence[tuple[int, bool]]) -> None:
        """Train on a sentence. `runs` has each word's class, and whether the word opens a run of that class."""
        before, previous = _SENTENCE, _EDGE
        for pair, (state, opens) in zip([*pairs, _EDGE], [*runs, (_SENTENCE, True)], strict=True):
            if opens:
                if before != _SENTENCE:
                    self.counts.add(_EDGE, self._next_contexts(before, previous))
                self.counts.add(state, self._class_contexts(before, previous))
            self.counts.add(
                pair, self._first_contexts(state, before) if opens else self._next_contexts(state, previous)
            )
            self.counts.add(pair[0], [("word", state)])
            self.counts.add(pair[1], [("shape", state)])
            before, previous = state, pair

    def switch(self, before: int, previous: Pair, state: int) -> float:
        """Return the probability that a run ends after `previous`, and that a run of `state` follows."""
        ends = 1.0 if before == _SENTENCE else self._pair(_EDGE, before, self._next_contexts(before, previous))
        return ends * self.counts.probability(state, self._class_contexts(before, previous), 1 / (self.classes + 1))

    def first(self, state: int, before: int, pair: Pair) -> float:
        """Return the probability of a word as the first of a run."""
        return self._pair(pair, state, self._first_contexts(state, before))

    def next(self, state: int, previous: Pair, pair: Pair) -> float:
        """Return the probability of a word after `previous` in the same run."""
        return self._pair(pair, state, self._next_contexts(state, previous))

    def _pair(self, pair: Pair, state: int, contexts: Sequence[Hashable]) -> float:
        word = self.counts.probability(pair[0], [("word", state)], 1 / self.vocabulary)
        shape = self.counts.probability(pair[1], [("shape", state)], 1 / _SHAPE_COUNT)
        return self.counts.probability(pair, contexts, word * shape)

    def _class_contexts(self, before: int, previous: Pair) -> list[Hashable]:
        return [("class", before, previous[0]), ("class", before), "class"]

    def _first_contexts(self, state: int, before: int) -> list[Hashable]:
        return [("first", state, before), ("first", state), ("pair", state)]

    def _next_contexts(self, state: int, previous: Pair) -> list[Hashable]:
        return [("next", state, previous), ("pair", state)]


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

    # Bigrams with an unknown word have a second model, trained with the words masked that occur in a single fold.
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
        [tag for sentence in task.new_sentences for tag in _decoded(masked[sentence], known, unknown)], dtype=np.int64
    )


def _decoded(pairs: list[Pair], known: _Model, unknown: _Model) -> Iterator[int]:
    """Return the tags of a sentence's likeliest path, by Viterbi."""
    best, previous = {_SENTENCE: 0.0}, _EDGE
    trail: list[dict[int, tuple[int, bool]]] = []
    for pair in pairs:
        model = unknown if _UNKNOWN in (pair[0], previous[0]) else known
        steps = {}
        for state in range(model.classes):
            # Not-a-name never follows itself as a new run.
            options = [
                (
                    score + math.log(model.switch(before, previous, state) * model.first(state, before, pair)),
                    before,
                    True,
                )
                for before, score in best.items()
                if before or state
            ]
            if state in best:
                options.append((best[state] + math.log(model.next(state, previous, pair)), state, False))
            steps[state] = max(options)
        best, previous = {state: step[0] for state, step in steps.items()}, pair
        trail.append({state: step[1:] for state, step in steps.items()})
    last = unknown if previous[0] == _UNKNOWN else known
    state = max(best, key=lambda final: best[final] + math.log(last.switch(final, previous, _SENTENCE)))
    tags = []
    for choices in reversed(trail):
        before, opens = choices[state]
        tags.append(4 * state - 3 + (BEGIN if opens else CONTINUE) if state else 0)
        state = before
    return reversed(tags)

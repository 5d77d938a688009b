"""A round of voting: fits the votes on some candidates, writes them as rules, and counts them as the engine does."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from ner_rules.learning.induction.clues import Clues, inside
from ner_rules.learning.induction.gold_arrays import Spans
from ner_rules.learning.induction.tagging import Tagging
from ner_rules.learning.induction.word_classes import WordClass
from ner_rules.learning.output.rules import RuleDraft
from ner_rules.learning.scorecard.evidence import Evidence, Test, pattern_of
from ner_rules.learning.scorecard.regression import POINTS, Regression
from ner_rules.learning.scorecard.selection import Clue, select
from ner_rules.learning.scorecard.smoothing import chances_of
from ner_rules.packs.editing.naming import Naming
from ner_rules.structures.numpy_columns import Array, combinations

_SMOOTHING = 0.65  # the share of each target that comes from the model of all the tests, and not from the gold


@dataclass(frozen=True)
class Question:
    """What a round decides.

    Attributes:
        name: the start of its rules' ids.
        source: the label of the candidates.
        answers: the labels that they may get. The first means "no", and is voted for only if there are over two.
        truth: by candidate, the index of the right answer, or -1 if there is nothing to learn from it.
        leaning: the log odds by which the other answers are favoured over "no".
        wanted: the number of gold items to find, which sets the threshold for the best F1; or 0 for even odds.
        earlier: by candidate, the sum of the votes that it has kept from an earlier round with two answers.
    """

    name: str
    source: str
    answers: Sequence[str]
    candidates: Spans
    truth: Array
    leaning: float = 0
    wanted: int = 0
    earlier: Array | int = 0


@dataclass(frozen=True)
class Outcome:
    """A round's rules, and by candidate the index of the answer that it got and the sum of its votes for each."""

    rules: list[RuleDraft]
    answer: Array
    sums: Array


@dataclass(frozen=True)
class Voters:
    """What all the rounds share. `names` has the hits of each name gazetteer, by the reference to it."""

    clues: Clues
    names: Mapping[str, Spans]
    naming: Naming
    cuts_words: bool

    def decide(self, question: Question, tagging: Tagging, most: int) -> Outcome:
        """Learn at most `most` votes, which see the entities of `tagging`."""
        sample, candidates, classes = tagging.judge.sample, question.candidates, len(question.answers)
        clues = self.clues.with_entity_tests(tagging)
        evidence = Evidence(sample, clues, self.names, candidates)
        sums = np.zeros((len(candidates), classes), dtype=np.int64)
        sums[:, 1] = question.earlier
        importance, is_true = _importance(evidence, question.truth), question.truth[:, None] == np.arange(classes)
        target = _SMOOTHING * chances_of(evidence.passes, is_true, importance) + (1 - _SMOOTHING) * is_true
        model = Regression(target, importance, sums / POINTS)
        chosen = select(evidence, clues.columns, model, most - (classes if classes > 2 else 1))
        weights = model.rounded()
        leaning = question.leaning + (_leaning_for_f1(model.chances(), question.wanted) if question.wanted else 0)
        weights[0] -= round(leaning * POINTS)
        weights[:classes] -= weights[0]
        always = [Clue(0, target, (), np.ones(len(candidates), dtype=bool)) for target in range(classes)]
        strongest = np.full(sums.shape, -1000)
        for clue, weight in zip([*always, *chosen], weights, strict=True):
            sums[clue.passes, clue.target] += weight
        if classes > 2:
            lift = max(0, 1 - sums.max(axis=1).min())  # an answer must have a sum above zero to win
            weights[:classes] += lift
            sums += lift
        votes = _merged([*always, *chosen], weights)
        for clue, weight in votes:
            strongest[clue.passes, clue.target] = strongest[clue.passes, clue.target].clip(weight)
        answer = np.where(sums.max(axis=1) > 0, (sums * 4000 + strongest).argmax(axis=1), 0)
        return Outcome(list(self._rules(question, votes, tagging.judge.labels)), answer, sums)

    def _rules(self, question: Question, votes: list[tuple[Clue, int]], labels: Sequence[str]) -> Iterator[RuleDraft]:
        """Yield the votes as rules, by answer, with the strongest first."""
        for clue, weight in sorted(votes, key=lambda vote: (vote[0].target, bool(vote[0].gain), -abs(vote[1]))):
            label, tests, word_class = question.answers[clue.target], clue.tests, None
            subject = label if len(question.answers) > 2 else question.name
            slots = [clue.listed.slot] if clue.listed else dict.fromkeys(test.slot for test in tests)
            side = "for" if weight > 0 else "against"
            name = self.naming.fresh(side, subject, "by", *slots) if slots else self.naming.fresh(subject, "prior")
            if listed := clue.listed:
                about = f"For the rule {name}."
                word_class = WordClass(self.naming.gazetteer_name(name), about, listed.kind, listed.values)
                word_class = replace(word_class, by_fold=listed.by_fold)
                tests = (Test(listed.slot, f"${word_class.name}"),)
            tested = {test.written.removeprefix("!") for test in tests}
            needs = {question.source, *(needed for needed in labels if inside(needed) in tested)}
            voted = clue.passes & (question.truth >= 0)
            agrees = voted & ((question.truth == clue.target) == (weight > 0))
            pattern = pattern_of(tests, question.source, self.cuts_words)
            support, sites = int(voted.sum()), question.candidates[agrees]
            yield RuleDraft(name, "add", question.source, needs, label, pattern, support, sites, word_class, weight)


def _merged(clues: Sequence[Clue], weights: Array) -> list[tuple[Clue, int]]:
    """Return each distinct clue with its total weight, unless that is 0.

    The L2 penalty holds a strong clue's weight down, so the selection may choose that clue again.
    """
    votes: dict[Hashable, tuple[Clue, int]] = {}
    for clue, weight in zip(clues, weights, strict=True):
        listed = clue.listed and (clue.listed.slot, clue.listed.kind, *clue.listed.values)
        key = (clue.target, frozenset(clue.tests), listed, clue.passes.tobytes())
        first, total = votes.get(key, (clue, 0))
        votes[key] = first, total + int(weight)
    return [(clue, weight) for clue, weight in votes.values() if weight]


def _importance(evidence: Evidence, truth: Array) -> Array:
    """Return how much each candidate counts. A document's `n` mentions of a name count as the square root of `n`."""
    sample = evidence.sample
    words = (sample.type[evidence.slots.get(slot, evidence.slots["word"])] for slot in ("first", "last"))
    name = combinations(sample.document[evidence.start], *words, truth + 1)
    return np.asarray((truth >= 0) / np.sqrt(np.bincount(name)[name]))


def _leaning_for_f1(chances: Array, wanted: int) -> float:
    """Return the log odds by which to favour "yes", so that it wins where it raises the expected F1.

    That is where its chance is above half the best F1 (Lipton, Elkan and Naryanaswamy 2014).
    """
    right = np.sort(chances[:, 1:].max(axis=1))[::-1].cumsum()
    f1 = min(1.0, (2 * right / (np.arange(1, len(right) + 1) + wanted)).max())
    return float(np.log((2 - f1) / f1))

"""Learns the scorecard's phases: which words are in names, where each name starts, and its label."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ner_rules.errors import Location
from ner_rules.learning.induction.clues import Clues
from ner_rules.learning.induction.gold_arrays import Spans
from ner_rules.learning.induction.tagging import Tagging
from ner_rules.learning.output.rules import RuleDraft
from ner_rules.learning.scorecard.evidence import in_context
from ner_rules.learning.scorecard.rounds import Question, Voters
from ner_rules.learning.scorecard.words import cuts_words, word_candidates
from ner_rules.packs.editing.naming import Naming
from ner_rules.packs.editing.rewrite import entity
from ner_rules.packs.model import Step
from ner_rules.structures.numpy_columns import Array

_HIDDEN = ("_WORD", "_PART", "_PIECE", "_START", "_NAME", "_OTHER")
_LONGEST_SHORT_FORM = 6  # characters
_FIXED_RULES = 9  # the most rules that propose, join and drop candidates
FEWEST_RULES = 30  # a scorecard needs room for these, and for one more for each label
# The most that each round may take of the rules that are left when it starts.
_SHARES = {"words": 0.4, "neighbours": 0.25, "splits": 0.1}
# In log odds. The first round takes the likely words, and the second is generous, as a name can still be refused.
_LEANINGS = {"words": -0.25, "neighbours": 0.5}


def hidden_labels(taken: Sequence[str]) -> list[str]:
    """Return the labels of the scorecard's candidates, which differ from those that are taken."""
    prefix = ""
    while any(prefix + label in taken for label in _HIDDEN):
        prefix += "_NEW"
    return [prefix + label for label in _HIDDEN]


class Scorecard:
    """Learns the phases in turn. `tagging` is the result of those so far, and its last labels are `hidden_labels`."""

    def __init__(self, tagging: Tagging, clues: Clues, hits: Spans, naming: Naming, most: int) -> None:
        """`hits` are those of the name gazetteers, and `most` limits the number of rules."""
        self.tagging, self.naming, self.most = tagging, naming, most
        self.sample, self.labels = tagging.judge.sample, tagging.judge.labels
        self.word, self.part, self.piece, self.opener, self.name, self.other = range(len(self.labels))[-len(_HIDDEN) :]
        names = {
            f"${naming.gazetteer_name(self.labels[label], 'names')}": hits[hits.label == label]
            for label in np.unique(hits.label)
        }
        self.voters = Voters(clues, names, naming, cuts_words(self.sample))
        self.phases: dict[str, list[RuleDraft]] = {}
        self.is_defined = _defined_short_forms(tagging)

    def learn(self, reopens_entities: bool) -> None:
        """Learn all the phases. With `reopens_entities`, the entities found so far become candidates too."""
        self._find_parts(reopens_entities)
        listed = self._output_labels() if reopens_entities else []
        # An entity that is extended to another label loses its votes, which would otherwise compete in the next rounds.
        self._edit("splits", "piece", "extend", [*listed, self.part], self.piece)
        self._edit("splits", "outside-names", "veto", [self.word], self.word)
        if len(parts := self._labelled(self.piece)):
            self._label(self._join(parts))

    def _find_parts(self, reopens_entities: bool) -> None:
        """Vote on which words are in names, and again on the rest once their neighbours are known."""
        gold = self.sample.outermost
        if not reopens_entities:
            tagged = np.append(0, np.cumsum(self.tagging.span_at >= 0))
            gold = gold[tagged[gold.end] == tagged[gold.start]]
        span_at = gold.cover(self.sample.size)
        found = list(word_candidates(self.tagging, self.voters.clues, self.naming))
        for number, (name, pattern, spans) in enumerate(found):
            self._set(spans, self.word)
            self._add_rule("words", name, "add", [], self.word, pattern, spans, len(found) - 1 - number)
        earlier: Array | int = 0
        for phase in ("words", "neighbours"):
            if not len(words := self._labelled(self.word)):
                return
            truth = ((span_at[words.start] >= 0) & (span_at[words.end - 1] >= 0)).astype(np.int64)
            truth[self.is_defined[words.start]] = -1
            answers = [self.labels[self.word], self.labels[self.part]]
            wanted = int((truth > 0).sum()) if phase == "words" else 0
            question = Question("part", answers[0], answers, words, truth, _LEANINGS[phase], wanted, earlier)
            outcome = self.voters.decide(question, self.tagging, self._allowed(phase))
            # With only votes against, the last round would leave every word as it is.
            if phase == "words" or any(rule.weight > 0 for rule in outcome.rules):
                self.phases.setdefault(phase, []).extend(outcome.rules)
            self._set(words[outcome.answer == 1], self.part)
            earlier = outcome.sums[outcome.answer == 0, 1]

    def _join(self, parts: Spans) -> Spans:
        """Vote on which parts start a name although they follow a part, and return the names that the parts make."""
        sample, gold = self.sample, self.sample.outermost
        follows = np.append(False, parts.end[:-1] == parts.start[1:]) & (sample.before(parts.start) > 0)
        is_split = np.isin(parts.start, np.append(gold.start, gold.end))
        sources = [self.piece]
        if (follows & is_split).any():
            answers = [self.labels[self.piece], self.labels[self.opener]]
            question = Question("split", answers[0], answers, parts[follows], is_split[follows].astype(np.int64))
            outcome = self.voters.decide(question, self.tagging, self._allowed("splits"))
            if outcome.answer.any():
                self.phases.setdefault("splits", []).extend(outcome.rules)
                follows[follows] = outcome.answer == 0
                sources.append(self.opener)
        names = Spans(parts.start[~follows], parts.end[np.append(~follows[1:], True)], parts.start[~follows])
        core = f"{self._choice(sources)} {entity(self.labels[self.piece])}*"
        pattern = in_context("", core, "", self.voters.cuts_words)
        self._add_rule("labels", "name", "extend", sources, self.name, pattern, names)
        self._set(names, self.name)
        return names

    def _label(self, names: Spans) -> None:
        """Vote on each name's label, and drop the names that get none."""
        judge = self.tagging.judge
        truth = np.zeros(len(names), dtype=np.int64)
        for label in judge.targets:
            truth[judge.worth(replace(names, label=np.full(len(names), label))) > 0] = label + 1
        numbers = np.array([self.other, *judge.targets])
        answers, truth = np.unique(np.append(truth, 0), return_inverse=True)
        truth = np.where(self.is_defined[names.start], -1, truth[:-1])
        if len(answers) > 1:
            labels = [self.labels[number] for number in numbers[answers]]
            question = Question(labels[1], self.labels[self.name], labels, names, truth, wanted=len(self.sample.gold))
            outcome = self.voters.decide(question, self.tagging, self.most - self._count() - 3)
            self.phases["labels"] += outcome.rules
            for answer in range(1, len(answers)):
                self._set(names[outcome.answer == answer], numbers[answers[answer]])
        self._edit("leftovers", "undecided", "veto", [self.name], self.name)
        if any(rule.label == self.labels[self.other] for rule in self.phases["labels"]):
            self._edit("leftovers", "not-a-name", "veto", [self.other], self.other)
        self._drop_punctuation()

    def _drop_punctuation(self) -> None:
        """Veto a name that is a single mark, unless the gold has such names. A step would tag all its repeats."""
        sample, clues, entities = self.sample, self.voters.clues, self.tagging.entities

        def is_mark(spans: Spans) -> Array:
            return clues.passing("Punct", sample.stretch_on(spans.start, spans.end))

        labels = self._output_labels()
        if labels and "Punct" in clues.tests and not is_mark(sample.gold).any():
            needs, pattern = {self.labels[label] for label in labels}, f"{self._choice(labels)} & Punct"
            marks = entities[is_mark(entities) & np.isin(entities.label, labels)]
            rule = RuleDraft(self.naming.fresh("only-a-mark"), "veto", None, needs, None, pattern, 0, marks, None)
            self.phases["leftovers"].append(rule)
            self._set(marks, None)

    def _edit(self, phase: str, name: str, action: str, sources: list[int], label: int) -> None:
        """Add a rule that relabels or vetoes every entity that has one of the `sources` labels."""
        if not sources:
            return
        spans = self.tagging.entities[np.isin(self.tagging.entities.label, sources)]
        cuts = self.voters.cuts_words
        if not cuts:
            spans = spans[self.sample.is_edge[spans.start] & self.sample.is_edge[spans.end]]
        self._add_rule(phase, name, action, sources, label, in_context("", self._choice(sources), "", cuts), spans)
        self._set(spans, None if action == "veto" else label)

    def _add_rule(
        self,
        phase: str,
        name: str,
        action: str,
        sources: list[int],
        label: int,
        pattern: str,
        spans: Spans,
        priority: int = 0,
    ) -> None:
        if len(spans) or action == "veto":
            needs = {self.labels[source] for source in sources}
            rule = RuleDraft(self.naming.fresh(name), action, None, needs, self.labels[label], pattern, 0, spans, None)
            self.phases.setdefault(phase, []).append(replace(rule, priority=priority))

    def _set(self, spans: Spans, label: int | None) -> None:
        """Replace whatever entities lie on the spans with entities of a label, or with none."""
        new = [] if label is None else [replace(spans, label=np.full(len(spans), label))]
        self.tagging = self.tagging.joined(spans.cover(self.sample.size) < 0, new, False)

    def _labelled(self, label: int) -> Spans:
        return self.tagging.entities[self.tagging.entities.label == label]

    def _output_labels(self) -> list[int]:
        """Return the gold's labels that some entity has."""
        return [label for label in self.tagging.judge.targets if label in self.tagging.entities.label]

    def _choice(self, labels: list[int]) -> str:
        written = " | ".join(entity(self.labels[label]) for label in labels)
        return f"({written})" if len(labels) > 1 else written

    def _count(self) -> int:
        return sum(map(len, self.phases.values()))

    def _allowed(self, phase: str) -> int:
        """Return the most votes that a round may have."""
        return int(_SHARES[phase] * (self.most - self._count() - _FIXED_RULES - len(self.sample.labels)))


def _defined_short_forms(tagging: Tagging) -> Array:
    """Return by token whether the `abbreviations` step would tag it, given the gold's longer names.

    The votes need not find those, and so are free to learn that the other short forms are seldom names.
    """
    sample = tagging.judge.sample
    gold = sample.outermost
    long_forms = gold[sample.end[gold.end - 1] - sample.start[gold.start] > _LONGEST_SHORT_FORM]
    before = Tagging.of_hits(tagging.judge, long_forms)
    labels = tuple(tagging.judge.labels[label] for label in tagging.judge.targets)
    after = before.after_step(Step("abbreviations", Location(""), "abbreviations", labels))
    return np.asarray((after.span_at >= 0) & (before.span_at < 0))

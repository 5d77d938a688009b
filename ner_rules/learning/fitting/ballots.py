"""Records the votes on each candidate of the gold as arrays, so that other weights can be tried without the engine."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from ner_rules.document import Document, Span
from ner_rules.engine.extractor import Extractor
from ner_rules.engine.tracing.tracer import Proposal, Trace
from ner_rules.evaluation.settings import Settings
from ner_rules.learning.fitting.weights import Weights, tracer_with
from ner_rules.packs.keys import MOST_WEIGHT
from ner_rules.packs.model import is_hidden
from ner_rules.structures.numpy_columns import Array

Extent = tuple[int, int]

_UNREACHABLE = 1000 * MOST_WEIGHT


class _Vote(NamedTuple):
    phase: int
    label: str
    voter: str


@dataclass(frozen=True)
class Ballots:
    """The candidates that got a vote, with their votes. A round is a phase that has votes.

    Attributes:
        candidate, round, label, voter: for each vote, what it was cast on, when, for which label and by which source.
            Rounds and voters are numbered in the order of `Weights`.
        rounds: for each candidate, the number of rounds that pass before a rule or step takes it.
        is_right: by candidate and label, whether that decision would be right.
        fallback: for each candidate, the right spans and all the spans (0 or 1) that it gives if it stays undecided.
        is_output: for each label, whether it is not hidden, so that it ends the voting on a candidate.
        is_scored: for each label, whether its spans are scored.
        elsewhere: the right spans and all the spans that come from no such candidate.
        gold: the number of gold spans.
    """

    candidate: Array
    round: Array
    label: Array
    voter: Array
    rounds: Array
    is_right: Array
    fallback: Array
    is_output: Array
    is_scored: Array
    elsewhere: Array
    gold: int

    def sums(self, weights: Array, rounds: int) -> Array:
        """Return the sum of the weights so far, by round, candidate and label."""
        shape = (rounds, *self.is_right.shape)
        cells = np.ravel_multi_index((self.round, self.candidate, self.label), shape)
        return np.bincount(cells, weights[self.voter], int(np.prod(shape))).reshape(shape).cumsum(axis=0)

    def f1(self, sums: Array, margins: Array) -> float:
        """Return the F1 that these sums and margins give, if no decision changes the votes on another candidate."""
        rows = np.arange(len(self.rounds))
        outcome, is_open = self.fallback.copy(), np.ones(len(rows), dtype=bool)
        for number, margin in enumerate(margins):
            best = sums[number].argmax(axis=1)
            ranked = np.sort(np.column_stack([sums[number], np.zeros(len(rows))]), axis=1)
            wins = sums[number, rows, best] >= np.maximum(1, ranked[:, -2] + margin)
            decided = is_open & wins & self.is_output[best] & (number < self.rounds)
            outcome[decided] = np.column_stack([self.is_right[rows, best], self.is_scored[best]])[decided]
            is_open &= ~decided
        right, predicted = self.elsewhere + outcome.sum(axis=0)
        return float(2 * right / max(1, predicted + self.gold))


@dataclass
class _History:
    """What happened to a candidate in a run. Phases are given by their index."""

    votes: list[_Vote] = field(default_factory=list)
    decided_in: int | None = None  # when the votes gave it a label that is not hidden
    taken_in: int | None = None  # when anything else took its tokens
    result: Span | None = None  # the span of the output that it became
    label: str = ""  # its latest hidden label
    restarts: int = 0  # the times that a rule gave it another hidden label, which discards its votes


@dataclass(frozen=True)
class _Candidate:
    votes: list[_Vote]
    rounds: int
    gold_label: str | None
    fallback: tuple[int, int]


@dataclass(frozen=True)
class Record:
    """A run on a document.

    Attributes:
        total: the numbers of right and of predicted spans.
        elsewhere: the same, for the spans that come from none of the `candidates`.
        gold: the number of gold spans.
    """

    total: tuple[int, int]
    candidates: list[_Candidate]
    elsewhere: tuple[int, int]
    gold: int


class Recorder:
    """Records the votes on gold documents, whose labels are those that are scored.

    A run does not show the votes that are switched off, nor those that a candidate would get if it were decided later.
    They are taken from a run in which every vote is on and no margin can be reached.
    """

    def __init__(self, extractor: Extractor, gold: Sequence[Document], settings: Settings) -> None:
        self.extractor = extractor
        self.gold = gold
        self.settings = settings
        weights = Weights.of(extractor.pack)
        self.voters = {name: number for number, name in enumerate(weights.votes)}
        self.phases = {name: index for index, name in enumerate(extractor.phases)}
        self.round_phases = [self.phases[name] for name in weights.margins]
        tracer = tracer_with(extractor, Weights(weights.votes, dict.fromkeys(weights.margins, _UNREACHABLE)))
        self.undecided = [self._histories(tracer.trace(document.text)) for document in gold]

    def record(self, numbers: Iterable[int], weights: Weights) -> list[Record]:
        """Run the pack with these weights on the documents that have these numbers."""
        tracer = tracer_with(self.extractor, weights)
        return [self._record(number, tracer.trace(self.gold[number].text), weights) for number in numbers]

    def ballots(self, records: Sequence[Record]) -> Ballots:
        """Join the records of some documents."""
        candidates = [candidate for record in records for candidate in record.candidates]
        voted = {label for candidate in candidates for _, label, _ in candidate.votes}
        labels = [label for label in self.extractor.pack.labels if label in voted]
        votes = [
            (number, self.round_phases.index(phase), labels.index(label), self.voters[voter])
            for number, candidate in enumerate(candidates)
            for phase, label, voter in candidate.votes
        ]
        scored = [None if is_hidden(label) else self.settings.relabel(label) for label in labels]
        is_right = [[bool(label) and label == candidate.gold_label for label in scored] for candidate in candidates]
        candidate_column, round_column, label_column, voter_column = np.array(votes, dtype=int).reshape(-1, 4).T
        return Ballots(
            candidate_column,
            round_column,
            label_column,
            voter_column,
            rounds=np.array([candidate.rounds for candidate in candidates], dtype=int),
            is_right=np.array(is_right, dtype=bool).reshape(len(candidates), len(labels)),
            fallback=np.array([candidate.fallback for candidate in candidates], dtype=int).reshape(-1, 2),
            is_output=np.array([not is_hidden(label) for label in labels], dtype=bool),
            is_scored=np.array([label is not None for label in scored], dtype=bool),
            elsewhere=np.array(_total(record.elsewhere for record in records)),
            gold=sum(record.gold for record in records),
        )

    def _record(self, number: int, trace: Trace, weights: Weights) -> Record:
        gold = {(span.start, span.end): span.label for span in self.gold[number].spans}

        def counts(span: Span | None) -> tuple[int, int]:
            label = self.settings.relabel(span.label) if span else None
            return (int(gold.get((span.start, span.end)) == label), 1) if span and label else (0, 0)

        candidates, from_votes = [], set()
        for extent, history in self._histories(trace).items():
            undecided = self.undecided[number].get(extent, _History())
            if undecided.restarts != history.restarts:
                undecided = _History()
            votes = history.votes + _unseen_votes(history, undecided, weights)
            if all(is_hidden(vote.label) for vote in votes):  # no weights could make it an entity
                continue
            ending = history if history.decided_in is None else undecided
            last = len(self.phases) if ending.taken_in is None else ending.taken_in
            rounds = sum(phase < last or phase == history.decided_in for phase in self.round_phases)
            if history.result:  # a later rule may have moved its bounds
                extent = history.result.start, history.result.end
                from_votes.add(extent)
            candidates.append(_Candidate(votes, rounds, gold.get(extent), counts(ending.result)))
        elsewhere = _total(counts(span) for span in trace.spans if (span.start, span.end) not in from_votes)
        return Record(_total(map(counts, trace.spans)), candidates, elsewhere, len(self.gold[number].spans))

    def _histories(self, trace: Trace) -> dict[Extent, _History]:
        """Return the history of each candidate."""
        histories: dict[Extent, _History] = {}
        for proposal in trace.proposals:
            span, rival = proposal.span, proposal.rival
            if proposal.fate == "counted":
                vote = _Vote(self.phases[proposal.phase], span.label, proposal.source.name)
                histories[_extent(proposal)].votes.append(vote)
            elif is_hidden(span.label) and proposal.action != "veto" and proposal.fate != "lost":
                history = histories.setdefault(_extent(proposal), _History())
                if history.votes and span.label != history.label and not proposal.is_decision:
                    history = histories[_extent(proposal)] = _History(restarts=history.restarts + 1)
                history.label, history.taken_in, history.result = span.label, None, _result(proposal)
                if rival and not rival.is_decision:
                    history.taken_in = self.phases[rival.phase]
                elif rival and not is_hidden(rival.span.label):
                    history.decided_in = self.phases[rival.phase]
        return histories


def f1_of(records: Sequence[Record]) -> float:
    """Return the exact F1 of the recorded runs."""
    right, predicted = _total(record.total for record in records)
    return 2 * right / max(1, predicted + sum(record.gold for record in records))


def _total(counts: Iterable[tuple[int, int]]) -> tuple[int, int]:
    pairs = list(counts)
    return sum(right for right, _ in pairs), sum(predicted for _, predicted in pairs)


def _unseen_votes(history: _History, undecided: _History, weights: Weights) -> list[_Vote]:
    """Return the votes that a candidate did not get, because they were switched off or it was decided before them."""
    decided_in = math.inf if history.decided_in is None else history.decided_in
    return [vote for vote in undecided.votes if vote.phase > decided_in or not weights.votes[vote.voter]]


def _extent(proposal: Proposal) -> Extent:
    return proposal.span.start, proposal.span.end


def _result(proposal: Proposal) -> Span | None:
    """Return the span of the output that an entity became, or None."""
    while proposal.fate == "replaced" and proposal.rival:
        proposal = proposal.rival
    return None if proposal.rival or is_hidden(proposal.span.label) else proposal.span

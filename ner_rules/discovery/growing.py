"""Reads a corpus once, and then ranks its candidates by any method, from any seeds."""

import importlib
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from ner_rules.discovery import candidates, series
from ner_rules.discovery.counts import Counts
from ner_rules.discovery.problem import UNKNOWN, Clue, Problem, Ranking
from ner_rules.discovery.stream import Marker, Stream
from ner_rules.engine.extractor import Extractor
from ner_rules.errors import InputError, counted, excerpt, warn
from ner_rules.packs.model import DEFAULT_SPACY_MODEL
from ner_rules.text.columns import Array, ranges
from ner_rules.text.folding import fold, fold_case, one_line

SMALL = 20_000  # words
_BATCH = 200_000  # characters
_NAMED = 10

Decisions = Mapping[tuple[str, str], bool]  # by phrase and label: was it accepted?


class Entry(NamedTuple):
    phrase: str
    label: str
    score: float
    evidence: str
    frequency: int
    example: str


@dataclass(frozen=True)
class Seeds:
    """By label, names and nouns for the class; and a pack whose rules find more names."""

    names: Mapping[str, Sequence[str]] = field(default_factory=dict)
    classes: Mapping[str, Sequence[str]] = field(default_factory=dict)
    rules: Extractor | None = None

    @property
    def labels(self) -> list[str]:
        return list(dict.fromkeys([*self.names, *self.classes, *(self.rules.labels if self.rules else ())]))


@dataclass(frozen=True)
class Growth:
    """`entries` are by label, and the best first. `groups` describes the labels that `clusters` made."""

    entries: list[Entry]
    labels: Sequence[str]
    clues: Sequence[Clue]
    groups: Mapping[str, str]


def caseless(phrase: str) -> str:
    return fold_case(fold(one_line(phrase)))


class Grower:
    """`kind` names the candidates. With `given`, they are the spans that it finds in each text, and no others."""

    def __init__(
        self,
        texts: Iterable[str],
        seeds: Seeds,
        kind: str = "auto",
        advance: Callable[[], None] = lambda: None,
        given: Marker | None = None,
    ) -> None:
        self.seeds = seeds
        self.is_closed = given is not None
        markers: dict[str, Marker | None] = {"layout": series.Layout(), "rules": seeds.rules, "given": given}
        markers["given"] = candidates.chunker(DEFAULT_SPACY_MODEL) if kind == "chunks" else given
        batches = texts if given else _batches(texts)
        self.stream = stream = Stream(batches, {name: marker for name, marker in markers.items() if marker})
        advance()
        self.places = {name: stream.occurrences(name) for names in seeds.names.values() for name in names}
        self._warn_of_seeds()
        starts = [start for start, _ in self.places.values()]
        ends = [start + length for start, length in self.places.values()]
        required = tuple(np.concatenate([np.zeros(0, dtype=np.int64), *side]) for side in (starts, ends))
        self.are_names = self._are_names(kind)
        self.counts = Counts(stream, list(self._runs()), (required[0], required[1]))
        advance()
        if len(stream) < SMALL:
            warn(
                f"the text has only {counted(len(stream) - 2, 'word')}, too few to learn much from, so only entries "
                f"that share contexts with the seeds are offered; a hundred thousand or more work best"
            )

    def _warn_of_seeds(self) -> None:
        for label, names in self.seeds.names.items():
            absent = [name for name in names if not len(self.places[name][0])]
            if absent:
                more = f" and {len(absent) - _NAMED:,} more" * (len(absent) > _NAMED)
                verb = "never occurs" if len(absent) == 1 else "never occur"
                warn(f"of the seeds of {label}, {', '.join(map(excerpt, absent[:_NAMED]))}{more} {verb} in the text")

    def _are_names(self, kind: str) -> set[bool]:
        """Say whether names are wanted, terms, or both: by how the text writes each label's seeds."""
        if kind != "auto":
            return {kind == "names"}
        found = set()
        for names in self.seeds.names.values():
            first_words = [self.stream.type[self.places[name][0][0]] for name in names if len(self.places[name][0])]
            found |= {bool(np.median(self.stream.capital_share[first_words]) > 0.5)} if first_words else set()
        usual = {"PER", "LOC", "ORG"}.issuperset(self.seeds.classes) and (self.stream.capital_share > 0.5).any()
        return found or ({True} if usual else {False, True} if self.seeds.classes else {False})

    def _runs(self) -> Iterator[candidates.Runs]:
        marks = self.stream.marks
        if "given" in marks:
            yield marks["given"].start, marks["given"].end
            return
        yield from ((candidates.names if own else candidates.terms)(self.stream) for own in sorted(self.are_names))
        if "rules" in marks:
            yield marks["rules"].start, marks["rules"].end
        items = marks["layout"]
        is_short = items.end - items.start <= 4
        is_short &= self.stream.where(lambda word: word[0].istitle())[items.start] | (False in self.are_names)
        yield items.start[is_short], items.end[is_short]

    def candidate(self, phrase: str) -> int:
        return self._candidates.get(caseless(phrase), -1) if (found := self._exactly(phrase)) < 0 else found

    def _exactly(self, phrase: str) -> int:
        start, length = self.stream.occurrences(phrase)
        return self.counts.at(start[0], start[0] + length) if len(start) else -1

    @cached_property
    def _candidates(self) -> dict[str, int]:
        return {caseless(phrase): row for row, phrase in enumerate(self.counts.phrases)}

    def problem(self, decisions: Decisions) -> Problem:
        labels = self.seeds.labels
        known, rejected = self._found_by_rules(labels), np.zeros((len(self.counts), len(labels)), dtype=bool)
        seeds = {(name, label): True for label, names in self.seeds.names.items() for name in names}
        for (phrase, label), is_accepted in {**decisions, **seeds}.items():
            if label in labels and (row := self.candidate(phrase)) >= 0:
                number = labels.index(label)
                rejected[row, number] = not is_accepted
                known[row] = number if is_accepted else UNKNOWN if known[row] == number else known[row]
        return Problem(self.counts, labels, known, rejected, self.seeds.classes, self.is_closed)

    def _found_by_rules(self, labels: list[str]) -> Array:
        """A candidate takes the commonest label of the rules' spans that end where a mention of it does."""
        counts, votes = self.counts, np.zeros((len(self.counts), len(labels) + 1))
        if marks := self.stream.marks.get("rules"):
            label = np.array([labels.index(name) + 1 if name else 0 for name in marks.labels])[marks.label]
            at = np.zeros(len(self.stream), dtype=np.int16)
            at[ranges(marks.start, marks.end)] = np.repeat(label, marks.end - marks.start)
            own = np.where(at[counts.start] == at[counts.end - 1], at[counts.start], 0)
            np.add.at(votes, (counts.candidate[own > 0], own[own > 0]), 1)
        return np.asarray(votes.argmax(axis=1) - 1)

    def rank(self, method: str, problem: Problem) -> Ranking:
        if method not in ("patterns", "clusters") and self.seeds.classes and len(self.counts):
            problem = _with_proposals(problem, self.rank("patterns", problem))
        if not len(self.counts) or (method not in ("patterns", "clusters") and (problem.known == UNKNOWN).all()):
            return Ranking(np.zeros(problem.rejected.shape), lambda row, label: "")
        ranking: Ranking = importlib.import_module(f"ner_rules.discovery.{method}").rank(problem)
        return ranking

    def grow(self, method: str, top: int, decisions: Decisions) -> Growth:
        problem, counts = self.problem(decisions), self.counts
        if self.seeds.names and not self.seeds.classes and method != "clusters" and (problem.known == UNKNOWN).all():
            raise InputError("none of the seeds occurs in the text, so nothing can be grown; choose frequent names")
        ranking = self.rank(method, problem)
        labels = problem.labels if ranking.groups is None else list(ranking.groups)
        scores = ranking.scores.astype(np.float64).round(4).clip(0, 1)
        is_found = np.zeros(scores.shape, dtype=bool)
        if ranking.groups is None:
            is_found[:] = problem.memberships(problem.known)
            scores = np.where(is_found.any(axis=1, keepdims=True), is_found, scores * ~problem.rejected)
            scores *= self._is_borne_out(problem) | is_found if len(self.stream) < SMALL else 1
        taken = {caseless(name) for names in self.seeds.names.values() for name in names}
        taken |= {caseless(phrase) for (phrase, _), is_accepted in decisions.items() if is_accepted}
        refused = {(caseless(phrase), label) for phrase, label in decisions}
        chosen: list[list[tuple[int, Entry]]] = [[] for _ in labels]
        for (phrase, name), is_accepted in decisions.items():
            if is_accepted and name in labels:
                row = self.candidate(phrase)
                chosen[labels.index(name)].append((row, self.entry(row, phrase, name, 1, "accepted")))
        room = [len(own) + top for own in chosen]
        best = scores.max(axis=1, initial=0)
        for row in np.lexsort((-counts.frequency, -best))[: np.count_nonzero(best)].tolist():
            label, phrase = int(scores[row].argmax()), counts.phrases[row]
            if (
                len(chosen[label]) < room[label]
                and caseless(phrase) not in taken
                and (caseless(phrase), labels[label]) not in refused
            ):
                taken.add(caseless(phrase))
                evidence = "a seed rule" if is_found[row, label] else ranking.evidence(row, label)
                chosen[label].append((row, self.entry(row, phrase, labels[label], best[row], evidence)))
        clues = _telling_contexts(problem, chosen) if ranking.clues is None else ranking.clues
        return Growth([entry for own in chosen for _, entry in own], labels, clues, ranking.groups or {})

    def entry(self, row: int, phrase: str, label: str, score: float, evidence: str) -> Entry:
        frequency, example = (int(self.counts.frequency[row]), self.counts.example(row)) if row >= 0 else (0, "")
        return Entry(phrase, label, float(score), evidence or "its spelling and spread", frequency, example)

    def _is_borne_out(self, problem: Problem) -> Array:
        """In a small text, ask for a list, or two contexts, in common with seeds of the label."""
        counts, seeds = self.counts, problem.memberships(problem.known)
        if not len(counts) or self.seeds.classes:
            return np.ones(seeds.shape, dtype=bool)
        contexts, lists = counts.contexts.matrix.sign(), series.members(counts)
        among = contexts.T @ seeds
        is_telling = (among > 0) & (5 * among >= contexts.sum(axis=0)[:, None])
        return np.asarray((contexts @ is_telling.astype(np.float32) > 1) | (lists.T @ (lists @ seeds) > 0))


def _batches(texts: Iterable[str]) -> Iterator[str]:
    batch: list[str] = []
    size = 0
    for text in texts:
        batch.append(text)
        if (size := size + len(text)) > _BATCH:
            yield "\n\n.\n\n".join(batch)
            batch, size = [], 0
    yield "\n\n.\n\n".join(batch)


def _with_proposals(problem: Problem, ranking: Ranking) -> Problem:
    """A label that has nouns but no names starts from the best that the patterns find."""
    known = problem.known.copy()
    for label in np.setdiff1d(np.arange(len(problem.labels)), known):
        best = np.argsort(-ranking.scores[:, label].round(6), kind="stable")[:_NAMED]
        known[best[(ranking.scores[best, label] > 0) & (known[best] == UNKNOWN)]] = label
    return replace(problem, known=known)


def _telling_contexts(problem: Problem, chosen: list[list[tuple[int, Entry]]]) -> list[Clue]:
    """Return the contexts in which most of the candidates, and several, are seeds or entries of one label."""
    if not any(chosen):
        return []
    contexts, clues = problem.counts.contexts.matrix.sign().T.tocsr(), []
    for label, own in enumerate(chosen):
        is_member = (problem.known == label) & (len(chosen) == len(problem.labels))
        is_member[[row for row, _ in own if row >= 0]] = True
        among = contexts @ is_member.astype(np.float32)
        share = among / (contexts.sum(axis=1) + 1)
        found = np.flatnonzero((among >= 4) & (share >= 0.65))
        clues += [
            Clue(label, float(share[one]), one) for one in found[np.argsort(-among[found], kind="stable")].tolist()
        ]
    return clues

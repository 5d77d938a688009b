"""From a method's scores to the entries that are offered: new, distinct, and each with its evidence."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ner_rules.discovery.corpus import enumerations
from ner_rules.discovery.corpus.counts import Counts
from ner_rules.discovery.methods.inputs import Clue, MethodInputs, Ranking
from ner_rules.structures.numpy_columns import Array
from ner_rules.text.folding import caseless

SMALL = 20_000  # words

Decisions = Mapping[tuple[str, str], bool]  # by phrase and label: was it accepted?
_Chosen = list[list[tuple[int, "GrownEntry"]]]  # by label, each entry with its candidate, or -1


class GrownEntry(NamedTuple):
    phrase: str
    label: str
    score: float
    evidence: str
    frequency: int
    example: str


@dataclass(frozen=True)
class Growth:
    """`entries` are by label, and the best first. `groups` describes the labels that `clusters` made."""

    entries: list[GrownEntry]
    labels: Sequence[str]
    clues: Sequence[Clue]
    groups: Mapping[str, str]


def select(problem: MethodInputs, ranking: Ranking, top: int, seeds: Iterable[str], decisions: Decisions) -> Growth:
    """Return the accepted entries, and after them the `top` best new ones of each label."""
    counts = problem.counts
    labels = problem.labels if ranking.groups is None else list(ranking.groups)
    scores = ranking.scores.astype(np.float64).round(4).clip(0, 1)
    is_known = np.zeros(scores.shape, dtype=bool)
    if ranking.groups is None:
        is_known[:] = problem.memberships(problem.known)
        scores *= ~problem.rejected & _is_borne_out(problem)
        scores = np.where(is_known.any(axis=1, keepdims=True), is_known, scores)

    chosen: _Chosen = [[] for _ in labels]
    taken = set(map(caseless, seeds))
    for (phrase, name), is_accepted in decisions.items():
        if is_accepted and name in labels:
            row = counts.find(phrase)
            taken.add(caseless(phrase))
            chosen[labels.index(name)].append((row, _entry(counts, row, phrase, name, 1, "accepted")))
    decided = {(caseless(phrase), name) for phrase, name in decisions}
    room, best = [len(own) + top for own in chosen], scores.max(axis=1, initial=0)
    for row in np.lexsort((-counts.frequency, -best))[: np.count_nonzero(best)].tolist():
        label, phrase = int(scores[row].argmax()), counts.phrases[row]
        key = caseless(phrase)
        if len(chosen[label]) < room[label] and key not in taken and (key, labels[label]) not in decided:
            taken.add(key)
            evidence = "a seed rule" if is_known[row, label] else ranking.evidence(row, label)
            chosen[label].append((row, _entry(counts, row, phrase, labels[label], best[row], evidence)))
    clues = _telling_contexts(problem, chosen) if ranking.clues is None else ranking.clues
    return Growth([entry for own in chosen for _, entry in own], labels, clues, ranking.groups or {})


def _entry(counts: Counts, row: int, phrase: str, label: str, score: float, evidence: str) -> GrownEntry:
    frequency, example = (int(counts.frequency[row]), counts.example(row)) if row >= 0 else (0, "")
    return GrownEntry(phrase, label, float(score), evidence or "its spelling and spread", frequency, example)


def _is_borne_out(problem: MethodInputs) -> Array:
    """In a small text, ask for a list, or two contexts, in common with seeds of the label."""
    counts, seeds = problem.counts, problem.memberships(problem.known)
    if len(counts.stream) >= SMALL or not len(counts) or problem.classes:
        return np.ones(seeds.shape, dtype=bool)
    contexts, lists = counts.contexts.matrix.sign(), enumerations.members(counts)
    among = contexts.T @ seeds
    is_telling = (among > 0) & (5 * among >= contexts.sum(axis=0)[:, None])
    return np.asarray((contexts @ is_telling.astype(np.float32) > 1) | (lists.T @ (lists @ seeds) > 0))


def _telling_contexts(problem: MethodInputs, chosen: _Chosen) -> list[Clue]:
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

"""Selects the entries to offer from a method's scores: new, distinct, and each with its evidence."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from ner_rules.discovery.corpus import enumerations
from ner_rules.discovery.corpus.counts import Counts
from ner_rules.discovery.methods.inputs import Clue, MethodInputs, Ranking
from ner_rules.structures.numpy_columns import Array
from ner_rules.text.folding import caseless

SMALL = 20_000  # words; in a shorter text, an entry needs direct support from the seeds
_ACCEPTED = "accepted"  # the evidence of an accepted entry

Decisions = Mapping[tuple[str, str], bool]  # by phrase and label: was it accepted?
_Chosen = list[list[tuple[int, "GrownEntry"]]]  # by label, each entry with its candidate, or -1


class GrownEntry(NamedTuple):
    """A phrase that is offered for a gazetteer.

    Attributes:
        phrase: its text, in its commonest spelling.
        label: the label that it is offered for.
        score: from 0 to 1, where higher is surer. An accepted entry has 1.
        evidence: in words, what speaks for it, such as the contexts that it shares with the seeds.
        frequency: the number of its mentions in the text.
        example: a mention with the words around it.
    """

    phrase: str
    label: str
    score: float
    evidence: str
    frequency: int
    example: str


@dataclass(frozen=True)
class Growth:
    """The result of growing gazetteers.

    Attributes:
        entries: the entries, grouped by label; the accepted first, and then by falling score.
        labels: the seeds' labels, or those that the method `clusters` made.
        clues: the contexts and spellings that predict a label, from which a pack's rules can be made.
        groups: a description of each label that `clusters` made. Empty for the other methods.
    """

    entries: list[GrownEntry]
    labels: Sequence[str]
    clues: Sequence[Clue]
    groups: Mapping[str, str]


def select(inputs: MethodInputs, ranking: Ranking, top: int, seeds: Iterable[str], decisions: Decisions) -> Growth:
    """Return the accepted entries, and after them the `top` best new ones of each label."""
    counts = inputs.counts
    labels = inputs.labels if ranking.groups is None else list(ranking.groups)
    scores = ranking.scores.astype(np.float64).round(4).clip(0, 1)
    is_known = np.zeros(scores.shape, dtype=bool)
    if ranking.groups is None:
        is_known[:] = inputs.memberships(inputs.known)
        scores *= ~inputs.rejected & _has_support(inputs)
        scores = np.where(is_known.any(axis=1, keepdims=True), is_known, scores)

    chosen: _Chosen = [[] for _ in labels]
    taken = set(map(caseless, seeds))
    for (phrase, name), is_accepted in decisions.items():
        if is_accepted and name in labels:
            row = counts.find(phrase)
            taken.add(caseless(phrase))
            chosen[labels.index(name)].append((row, _entry(counts, row, phrase, name, 1, _ACCEPTED)))
    decided = {(caseless(phrase), name) for phrase, name in decisions}
    room, best = [len(entries) + top for entries in chosen], scores.max(axis=1, initial=0)
    for row in np.lexsort((-counts.frequency, -best))[: np.count_nonzero(best)].tolist():
        label, phrase = int(scores[row].argmax()), counts.phrases[row]
        key = caseless(phrase)
        if len(chosen[label]) < room[label] and key not in taken and (key, labels[label]) not in decided:
            taken.add(key)
            evidence = "a seed rule" if is_known[row, label] else ranking.evidence(row, label)
            chosen[label].append((row, _entry(counts, row, phrase, labels[label], best[row], evidence)))
    clues = [*ranking.clues, *_predictive_contexts(inputs, chosen)]
    return Growth([entry for entries in chosen for _, entry in entries], labels, clues, ranking.groups or {})


def apply_decisions(growth: Growth, counts: Counts, decisions: Decisions) -> Growth:
    """Return a ranking with the accepted entries first and the rejected ones left out. No new entry is offered."""
    accepted = [
        _entry(counts, counts.find(phrase), phrase, label, 1, _ACCEPTED)
        for (phrase, label), is_accepted in decisions.items()
        if is_accepted and label in growth.labels
    ]
    taken = {caseless(entry.phrase) for entry in accepted}
    decided = {(caseless(phrase), label) for phrase, label in decisions}
    undecided = [
        entry
        for entry in growth.entries
        if entry.evidence != _ACCEPTED
        and caseless(entry.phrase) not in taken
        and (caseless(entry.phrase), entry.label) not in decided
    ]
    return replace(growth, entries=sorted(accepted + undecided, key=lambda entry: growth.labels.index(entry.label)))


def _entry(counts: Counts, row: int, phrase: str, label: str, score: float, evidence: str) -> GrownEntry:
    frequency, example = (int(counts.frequency[row]), counts.example(row)) if row >= 0 else (0, "")
    return GrownEntry(phrase, label, float(score), evidence or "its spelling and spread", frequency, example)


def _has_support(inputs: MethodInputs) -> Array:
    """Return by candidate and label whether there is enough evidence to offer it.

    In a small text, a candidate must share an enumeration or two contexts with the label's seeds.
    """
    counts, seeds = inputs.counts, inputs.memberships(inputs.known)
    if len(counts.index) >= SMALL or not len(counts) or inputs.classes:
        return np.ones(seeds.shape, dtype=bool)
    contexts, lists = counts.contexts.matrix.sign(), enumerations.members(counts)
    among = contexts.T @ seeds
    is_informative = (among > 0) & (5 * among >= contexts.sum(axis=0)[:, None])
    return np.asarray((contexts @ is_informative.astype(np.float32) > 1) | (lists.T @ (lists @ seeds) > 0))


def _predictive_contexts(inputs: MethodInputs, chosen: _Chosen) -> list[Clue]:
    """Return the contexts in which several candidates, and most of them, are seeds or entries of the same label."""
    if not any(chosen):
        return []
    contexts, clues = inputs.counts.contexts.matrix.sign().T.tocsr(), []
    for label, entries in enumerate(chosen):
        is_member = (inputs.known == label) & (len(chosen) == len(inputs.labels))
        is_member[[row for row, _ in entries if row >= 0]] = True
        among = contexts @ is_member.astype(np.float32)
        share = among / (contexts.sum(axis=1) + 1)
        found = np.flatnonzero((among >= 4) & (share >= 0.65))
        clues += [
            Clue(label, float(share[context]), context)
            for context in found[np.argsort(-among[found], kind="stable")].tolist()
        ]
    return clues

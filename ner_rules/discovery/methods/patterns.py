"""KnowItAll (Etzioni et al. 2005): English patterns propose members of a class, and the corpus's PMI assesses."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np

from ner_rules.discovery.corpus import enumerations
from ner_rules.discovery.corpus.counts import Counts, View
from ner_rules.discovery.methods.inputs import MethodInputs, Ranking, scaled, strongest
from ner_rules.structures.numpy_columns import Array

USUAL_NOUNS = {
    "PER": ("person", "president", "minister", "author", "director"),
    "LOC": ("city", "country", "town", "state", "region"),
    "ORG": ("company", "organization", "organisation", "agency", "group"),
}
# `{}` is the class's noun and `{s}` its plural. A list may stand at `_`.
_PATTERNS = (
    *("{s} such as _", "{s} , such as _", "such {s} as _", "{s} including _", "{s} , including _", "{s} like _"),
    *("{s} especially _", "{s} , especially _", "_ and other {s}", "_ or other {s}", "_ , and other {s}"),
    *("_ is a {}", "_ is an {}", "_ , a {}", "_ , an {}", "the {} of _", "the {} _", "{} _", "_ is the {}"),
)
_LOOSE = ("{} _", "the {} of _")  # these fit only names
_EXAMPLES, _DISCRIMINATORS = 20, 30


def rank(problem: MethodInputs) -> Ranking:
    counts = problem.counts
    proposed = [
        _proposals(counts, problem.classes.get(label) or USUAL_NOUNS.get(label, [label])) for label in problem.labels
    ]
    hits = np.zeros(problem.rejected.shape)
    for label, own in enumerate(proposed):
        hits[list(own), label] = list(map(len, own.values()))
    hits[problem.rejected] = 0
    pmi = hits / (counts.frequency[:, None] + 1) * counts.confidence[:, None] * np.sqrt(counts.spread)[:, None]
    examples = problem.memberships(problem.known)
    for label, column in enumerate(pmi.T):
        best = np.argsort(-column.round(9), kind="stable")[:_EXAMPLES]
        examples[best[(column[best] > 0) & (pmi[best].argmax(axis=1) == label)], label] = 1

    # A discriminator counts for a candidate if their PMI is above that of candidates at large.
    rates = scaled(counts.contexts.matrix, rows=1 / (np.diff(counts.first_mention) + 1))
    rates.data = (rates.data > (rates.sum(axis=0) / len(counts))[rates.indices]).astype(np.float32)
    odds = _log_odds(rates, examples, np.sqrt(counts.spread))
    assessed = 1 / (1 + np.exp(4 - (rates @ odds).clip(0, 30) / 2))
    # What only the learned patterns propose must have several of them.
    is_proposed = (hits > 0) | (rates @ (odds > 0).astype(np.float32) > 2)
    scores = is_proposed * counts.confidence[:, None] * (assessed + 1 - 0.75**hits) / 2
    view = View(rates, counts.contexts.name)

    def evidence(row: int, label: int) -> str:
        return "; ".join(filter(None, [*proposed[label].get(row, [])[:2], strongest(view, row, odds[:, label], 2)]))

    return Ranking(scores, evidence)


def _log_odds(rates: Array, examples: Array, weight: Array) -> Array:
    """Return naive Bayes weights, for each label's best discriminators only. Frequent candidates are the yardstick."""
    among = rates.T @ examples
    inside = among / (examples.sum(axis=0) + 1)
    outside = ((rates.T @ weight + 1) / weight.sum())[:, None]
    odds = np.where(among > 1, np.log((inside + 1e-9) / outside), 0).clip(0)
    for column, worth in zip(odds.T, (inside * odds**2).T, strict=True):
        column[np.argsort(-worth.round(9), kind="stable")[_DISCRIMINATORS:]] = 0
    return odds


def _proposals(counts: Counts, nouns: Sequence[str]) -> dict[int, list[str]]:
    """Return, by candidate, the distinct phrases that propose it."""
    left, right = (side.tolist() for side in enumerations.linked(counts))
    onward = dict(zip(left, right, strict=True)), dict(zip(right, left, strict=True))
    found: defaultdict[int, list[str]] = defaultdict(list)
    for pattern, phrase in ((one, one.format(noun, s=_plural(noun))) for noun in nouns for one in _PATTERNS):
        is_after = phrase.startswith("_")
        for mention in _beside(counts, phrase.strip("_ "), is_after):
            if pattern in _LOOSE and not counts.phrases[counts.candidate[mention]][0].istitle():
                continue
            item: int | None = mention
            while item is not None:
                found[int(counts.candidate[item])].append(phrase)
                item = onward[is_after].get(item) if "{s}" in pattern else None
    return {candidate: list(dict.fromkeys(phrases)) for candidate, phrases in found.items()}


def _beside(counts: Counts, words: str, is_after: bool) -> Iterator[int]:
    """Yield the longest mention next to each occurrence of the words."""
    start, length = counts.stream.occurrences(words)
    edge, places = (counts.end, start) if is_after else (counts.start, start + length)
    mentions = np.flatnonzero(np.isin(edge, places[~counts.stream.opens[places]], kind="table"))
    mentions = mentions[np.argsort(counts.end[mentions] - counts.start[mentions], kind="stable")]
    return iter({edge[mention]: mention for mention in mentions.tolist()}.values())


def _plural(noun: str) -> str:
    if noun.lower().endswith("person"):
        return noun[:-6] + "people"
    if noun.endswith("y") and noun[-2:-1] not in "aeiou":
        return noun[:-1] + "ies"
    return noun + ("es" if noun.endswith(("s", "x", "ch", "sh")) else "s")

"""KnowItAll (Etzioni et al. 2005): Hearst patterns propose members of a class, and PMI in the corpus assesses them.

The patterns are English. A discriminator is a context whose PMI with a candidate is evidence for the class.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import product

import numpy as np
from scipy.special import expit

from ner_rules.discovery.corpus import enumerations
from ner_rules.discovery.corpus.counts import Counts, View
from ner_rules.discovery.methods.inputs import MethodInputs, Ranking, margins, scaled, strongest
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
_LOOSE = ("{} _", "the {} _", "the {} of _")  # these fit only names: `the disease locus` is no disease
# `the city of Oslo` names a city, but `the president of Peru` names no president.
_NAMED_WITH_OF = (
    *("borough", "city", "country", "county", "district", "island", "kingdom", "month", "municipality", "nation"),
    *("parish", "port", "province", "region", "republic", "state", "suburb", "town", "village"),
)
_EXAMPLES = (20, 30, 40)  # by round, how many of a label's best candidates its discriminators are learned from
_DISCRIMINATORS = 30
_DOUBT = 3  # the log odds against a candidate that has no more discriminators than chance gives
_LEAST_EXAMPLE, _FLOOR = 0.05, 0.15  # the scores that an example and an entry must exceed, if no pattern proposed them


def rank(inputs: MethodInputs) -> Ranking:
    counts = inputs.counts
    proposed = [
        _proposals(counts, inputs.classes.get(label) or USUAL_NOUNS.get(label, [label])) for label in inputs.labels
    ]
    hits = np.zeros(inputs.rejected.shape)
    for label, proposals in enumerate(proposed):
        hits[list(proposals), label] = list(map(len, proposals.values()))
    hits[inputs.rejected] = 0
    pmi = hits / (counts.frequency[:, None] + 1) * counts.confidence[:, None] * np.sqrt(counts.spread)[:, None]

    # A discriminator counts for a candidate if their PMI is above that of candidates at large.
    rates = scaled(counts.contexts.matrix, rows=1 / (np.diff(counts.first_mention) + 1))
    rates.data = (rates.data > (rates.sum(axis=0) / len(counts))[rates.indices]).astype(np.float32)
    # The first examples have the highest PMI with the patterns. They are few, so the assessed candidates follow them.
    scores = pmi * (pmi.argmax(axis=1)[:, None] == np.arange(pmi.shape[1]))
    for most in _EXAMPLES:
        odds = _log_odds(
            rates, _examples(inputs, scores * ((scores > _LEAST_EXAMPLE) | (hits > 0)), most), np.sqrt(counts.spread)
        )
        assessed = expit((rates @ odds - _by_chance(counts, odds)) / 2 - _DOUBT)
        # A candidate that no Hearst pattern proposed needs several discriminators.
        is_proposed = (hits > 0) | (rates @ (odds > 0).astype(np.float32) > 2)
        scores = margins(is_proposed * ~inputs.rejected * counts.confidence[:, None] * (assessed + 1 - 0.75**hits) / 2)
    view = View(rates, counts.contexts.name)

    def evidence(row: int, label: int) -> str:
        return "; ".join(filter(None, [*proposed[label].get(row, [])[:2], strongest(view, row, odds[:, label], 2)]))

    return Ranking(scores * (scores > np.where(hits > 0, 0, _FLOOR)), evidence)


def _examples(inputs: MethodInputs, scores: Array, most: int) -> Array:
    """Return by candidate and label whether it is a seed, or among the `most` with the best positive scores."""
    examples = inputs.memberships(inputs.known)
    for label, column in enumerate(scores.T):
        best = np.argsort(-column.round(9), kind="stable")[:most]
        examples[best[column[best] > 0], label] = 1
    return examples


def _by_chance(counts: Counts, odds: Array) -> Array:
    """Return by candidate and label the sum of `odds` that any candidate with as many mentions is expected to get.

    A frequent word turns up in most contexts sooner or later, whatever its class.
    """
    used = np.flatnonzero(odds.any(axis=1))
    per_mention = counts.contexts.matrix.sum(axis=0)[used] / len(counts.start)
    mentions, row = np.unique(np.diff(counts.first_mention), return_inverse=True)
    return np.asarray((1 - np.exp(-np.outer(mentions, per_mention))) @ odds[used])[row]


def _log_odds(rates: Array, examples: Array, weight: Array) -> Array:
    """Return naive Bayes weights for each label's best discriminators, and 0 for the other contexts.

    The negative class is all the candidates, with more `weight` on the frequent.
    """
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
    next_item, previous_item = dict(zip(left, right, strict=True)), dict(zip(right, left, strict=True))
    found: defaultdict[int, list[str]] = defaultdict(list)
    for noun, pattern in product(nouns, _PATTERNS):
        if pattern == "the {} of _" and noun.lower() not in _NAMED_WITH_OF:
            continue
        phrase = pattern.format(noun, s=_plural(noun))
        is_after = phrase.startswith("_")
        onward = previous_item if is_after else next_item
        for mention in _beside(counts, phrase.strip("_ "), is_after):
            if pattern in _LOOSE and not counts.phrases[counts.candidate[mention]][0].istitle():
                continue
            item: int | None = mention
            while item is not None:
                found[int(counts.candidate[item])].append(phrase)
                item = onward.get(item) if "{s}" in pattern else None
    for candidate, phrase in enumerate(counts.phrases):  # a term's last word names its class, as in `liver disease`
        if " " in phrase and (head := phrase.rpartition(" ")[2]) in nouns:
            found[candidate].append(f"ends in {head}")
    return {candidate: list(dict.fromkeys(phrases)) for candidate, phrases in found.items()}


def _beside(counts: Counts, words: str, is_after: bool) -> Iterator[int]:
    """Yield the longest mention next to each occurrence of the words. With `is_after`, the words follow it."""
    start, length = counts.index.occurrences(words)
    edge, places = (counts.end, start) if is_after else (counts.start, start + length)
    mentions = np.flatnonzero(np.isin(edge, places[~counts.index.opens[places]], kind="table"))
    mentions = mentions[np.argsort(counts.end[mentions] - counts.start[mentions], kind="stable")]
    return iter({edge[mention]: mention for mention in mentions.tolist()}.values())


def _plural(noun: str) -> str:
    if noun.lower().endswith("person"):
        return noun[:-6] + "people"
    if noun.endswith("y") and noun[-2:-1] not in "aeiou":
        return noun[:-1] + "ies"
    return noun + ("es" if noun.endswith(("s", "x", "ch", "sh")) else "s")

"""Set expansion from lists (Nadeau, Turney and Matwin 2006): the other items of a list with known names are offered."""

import numpy as np

from ner_rules.discovery.corpus import enumerations
from ner_rules.discovery.methods import signatures
from ner_rules.discovery.methods.inputs import UNKNOWN, MethodInputs, Ranking

_ROUNDS = 4
_DECAY = 0.5  # of a vote, for each round that it took to get from the seeds to the list
_PROMOTING = 2  # trusted lists that must hold a name before it counts as known
_SHORT = 4  # items; a list this short is trusted, by half, on a single known name
_LEAST_LEAD = 0.03  # by which an item of such a list must be nearer to the label's signature than to any other
_FLOOR = 0.12  # the score that an entry must exceed


def rank(inputs: MethodInputs) -> Ranking:
    counts, lists = inputs.counts, enumerations.members(inputs.counts, enumerations.in_series(inputs.counts))
    size, label = np.diff(lists.indptr)[:, None], inputs.known
    # Running text coordinates unlike things too, so one known name vouches only for items that are used like the seeds.
    is_alike = signatures.leads(inputs) >= _LEAST_LEAD
    support = np.zeros(inputs.rejected.shape)
    for turn in range(_ROUNDS):
        members = inputs.memberships(label)
        known = lists @ members
        is_clear = 2 * known > (known.sum(axis=1, keepdims=True) + lists @ inputs.rejected.astype(np.float32))
        is_strong, is_weak = is_clear & (known > 1), is_clear & (known == 1) & (size <= _SHORT)
        strong, weak = (lists.T @ is_trusted.astype(np.float32) for is_trusted in (is_strong, is_weak))
        weak *= is_alike & (members == 0)  # a name that is known already does not vouch for itself
        votes = (strong + weak / 2) * ~inputs.rejected
        support = np.maximum(support, _DECAY**turn * (1 - 0.5**votes) * votes / (lists.sum(axis=0)[:, None] + 2))
        is_promoted = ((strong + weak >= _PROMOTING) & (votes >= 0.1 * lists.sum(axis=0)[:, None])).any(axis=1)
        label = np.where((label == UNKNOWN) & is_promoted, votes.argmax(axis=1), label)
    holders = lists.T.tocsr()

    def evidence(row: int, column: int) -> str:
        shared = [number for number in holders[[row]].indices if known[number, column]]
        items = lists[shared].indices.tolist()
        fellows = dict.fromkeys(item for item in items if label[item] == column and item != row)
        return f"listed with {', '.join(counts.phrases[item] for item in list(fellows)[:3])}"

    scores = np.sqrt(support) * counts.confidence[:, None]
    return Ranking(scores * (scores > _FLOOR), evidence)

"""Set expansion from lists (Nadeau, Turney and Matwin 2006): the other items of a list with known names are offered."""

import numpy as np

from ner_rules.discovery.corpus import enumerations
from ner_rules.discovery.methods import signatures
from ner_rules.discovery.methods.inputs import UNKNOWN, MethodInputs, Ranking

_ROUNDS = 10
_PROMOTING = 2  # trusted lists that must hold a name before it counts as known
_SHORT = 4  # items; a list this short is trusted, by half, on a single known name
_FLOOR = 0.12  # the score that an entry must exceed


def rank(inputs: MethodInputs) -> Ranking:
    counts, lists = inputs.counts, enumerations.members(inputs.counts, enumerations.in_series(inputs.counts))
    size, label = np.diff(lists.indptr)[:, None], inputs.known
    for _ in range(_ROUNDS):
        members = inputs.memberships(label)
        known = lists @ members
        is_clear = 2 * known > (known.sum(axis=1, keepdims=True) + lists @ inputs.rejected.astype(np.float32))
        trust = is_clear * np.where(known > 1, 1, 0.5 * (size <= _SHORT))
        # A name that is known already does not vouch for itself.
        votes = np.where(members > 0, lists.T @ (is_clear * (known > 1) * 1.0), lists.T @ trust) * ~inputs.rejected
        trusted_lists = lists.T @ (trust > 0).astype(np.float32)
        is_promoted = (votes.max(axis=1) >= _PROMOTING / 2) & (trusted_lists >= _PROMOTING).any(axis=1)
        is_promoted &= votes.max(axis=1) >= 0.1 * lists.sum(axis=0)
        label = np.where((label == UNKNOWN) & is_promoted, votes.argmax(axis=1), label)
    holders = lists.T.tocsr()

    def evidence(row: int, column: int) -> str:
        trusted = [number for number in holders[[row]].indices if trust[number, column]]
        items = lists[trusted].indices.tolist()
        fellows = dict.fromkeys(item for item in items if label[item] == column and item != row)
        return f"listed with {', '.join(counts.phrases[item] for item in list(fellows)[:3])}"

    share = votes / (lists.sum(axis=0)[:, None] + 2)
    scores = np.sqrt(share * (1 - 0.5**votes)) * counts.confidence[:, None]
    # Running text coordinates unlike things too, so an item that is used more like another label's seeds is left out.
    is_plausible = signatures.leads(inputs) >= 0
    return Ranking(scores * (is_plausible & (scores > _FLOOR)), evidence)

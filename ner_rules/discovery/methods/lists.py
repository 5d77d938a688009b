"""Nadeau, Turney and Matwin 2006: a list that holds known names gives its other items."""

import numpy as np

from ner_rules.discovery.corpus import enumerations
from ner_rules.discovery.methods.inputs import UNKNOWN, MethodInputs, Ranking

_ROUNDS = 10
_PROMOTING = 2  # lists that must give a name before it can vouch for others
_SHORT = 4  # items; one known name will do for such a list, though for less


def rank(problem: MethodInputs) -> Ranking:
    counts, lists = problem.counts, enumerations.members(problem.counts)
    size, label = np.diff(lists.indptr)[:, None], problem.known
    for _ in range(_ROUNDS):
        members = problem.memberships(label)
        known = lists @ members
        is_clear = 2 * known > (known.sum(axis=1, keepdims=True) + lists @ problem.rejected.astype(np.float32))
        trust = is_clear * np.where(known > 1, 1, 0.5 * (size <= _SHORT))
        # A name that is known already does not vouch for itself.
        votes = np.where(members > 0, lists.T @ (is_clear * (known > 1) * 1.0), lists.T @ trust) * ~problem.rejected
        is_promoted = (votes.max(axis=1) >= _PROMOTING / 2) & (
            lists.T @ (trust > 0).astype(np.float32) >= _PROMOTING
        ).any(axis=1)
        is_promoted &= votes.max(axis=1) >= 0.1 * lists.sum(axis=0)
        label = np.where((label == UNKNOWN) & is_promoted, votes.argmax(axis=1), label)
    holders = lists.T.tocsr()

    def evidence(row: int, own: int) -> str:
        trusted = [one for one in holders[[row]].indices if trust[one, own]]
        fellows = dict.fromkeys(one for one in lists[trusted].indices.tolist() if label[one] == own and one != row)
        return f"listed with {', '.join(counts.phrases[one] for one in list(fellows)[:3])}"

    share = votes / (lists.sum(axis=0)[:, None] + 2)
    return Ranking(np.sqrt(share * (1 - 0.5**votes)) * counts.confidence[:, None], evidence)

"""Votes on candidates: "Weighted evidence" in docs/language.md."""

from collections import Counter
from dataclasses import replace


def count_votes(entities, votes, margin):
    """Add a phase's votes to their candidates, and label each candidate that has a clear winner."""
    decisions = []
    for candidate in [entity for entity in entities.standing if entity.is_candidate]:
        new = tuple(vote for vote in votes if vote.tokens == candidate.tokens)
        entities.update(candidate, votes=candidate.votes + new)
        winner = _winner(candidate.votes + new, margin, entities.fired)
        if winner and winner.label != candidate.label and not candidate.tokens & entities.closed(winner.label):
            decisions.append(replace(winner, antecedent=winner))
            if candidate.votes:
                entities.fired["votes from several phases decide"] += 1
    entities.settle(decisions)


def _winner(votes, margin, fired):
    """Return the strongest vote for the label that leads every other, and zero, by the margin; or None."""
    if not votes:
        return None
    sums = Counter()
    for vote in votes:
        sums[vote.label] += vote.source.weight
    # Undocumented: of equal votes the first counts, and even at margin 0 the sum must be above zero.
    best = max(votes, key=lambda vote: (sums[vote.label], vote.source.weight))
    if sums[best.label] <= 0:
        if any(vote.source.weight > 0 for vote in votes):
            fired["negative votes prevail"] += 1
        return None
    lead = sums[best.label] - max([0, *(total for label, total in sums.items() if label != best.label)])
    if lead < margin:
        fired["a lead is short of the margin"] += 1
    if lead == margin == 0:
        fired["the strongest vote breaks a tie"] += 1
    return best if lead >= margin else None

"""Labels candidates by weighted votes, as in FACILE and NetOwl.

A candidate is an entity with a hidden label, and a vote is a weighted rule's proposal on a candidate. The weights are
added up by label in `sums`. If the best label leads by the phase's margin, the candidate is proposed again with that
label.
"""

from ner_rules.engine.constants import COUNTED
from ner_rules.engine.proposals import Proposals
from ner_rules.structures.arrays import ints


class Voting:
    """Counts the votes of a stage.

    A candidate's votes are a linked list in `Proposals.link`: the candidate points to its last vote, and each vote to
    the vote before. So votes outlast a phase.
    """

    def __init__(self, proposals: Proposals, margin: int) -> None:
        self.proposals = proposals
        self.margin = margin
        self.sums = ints(len(proposals.hidden))  # by label

    def decide(self) -> None:
        """Take the new proposals as votes, and propose the label of each candidate that has a clear winner."""
        proposals = self.proposals
        for vote in range(proposals.settled, proposals.count):
            candidate = proposals.holder[proposals.start[vote]]
            proposals.fate[vote] = COUNTED
            proposals.link[vote] = proposals.link[candidate]
            proposals.link[candidate] = vote
        proposals.settled = proposals.count
        proposals.in_text_order = False
        entity = proposals.next_entity(0)
        while entity:
            if proposals.hidden[proposals.label[entity]]:
                self._elect(entity)
            entity = proposals.next_entity(proposals.end[entity])

    def _elect(self, candidate: int) -> None:
        """Propose the candidate's winning label, if a label wins by the margin."""
        proposals = self.proposals
        self._add_up(candidate, 1)
        # The winning label's strongest vote, the earliest of equals, is credited with the decision.
        best = 0
        vote = proposals.link[candidate]
        while vote:
            lead = 1 if best == 0 else self.sums[proposals.label[vote]] - self.sums[proposals.label[best]]
            if (lead or proposals.weight[proposals.source[vote]] - proposals.weight[proposals.source[best]]) >= 0:
                best = vote
            vote = proposals.link[vote]
        if best == 0:
            return
        label = proposals.label[best]
        runner_up = 0
        for other in range(len(self.sums)):
            runner_up = runner_up if other == label else max(runner_up, self.sums[other])
        wins = self.sums[label] >= max(1, runner_up + self.margin) and label != proposals.label[candidate]
        self._add_up(candidate, -1)
        if wins and proposals.closed_tokens(label, proposals.start[candidate], proposals.end[candidate]) == 0:
            decision = proposals.propose(
                proposals.source[best], label, proposals.start[candidate], proposals.end[candidate], -1
            )
            proposals.antecedent[decision] = best
            if best in proposals.captures:
                proposals.captures[decision] = proposals.captures[best]

    def _add_up(self, candidate: int, sign: int) -> None:
        """Add the weights of a candidate's votes to `sums`, or with a `sign` of -1 take them off again."""
        proposals = self.proposals
        vote = proposals.link[candidate]
        while vote:
            self.sums[proposals.label[vote]] += sign * proposals.weight[proposals.source[vote]]
            vote = proposals.link[vote]

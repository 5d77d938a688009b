"""Weighted evidence, as in FACILE and NetOwl: rules vote on a candidate, and the sums decide."""

from ner_rules.engine.board import Board
from ner_rules.engine.codes import COUNTED
from ner_rules.text.arrays import ints


class Ballot:
    """A candidate's `link` on the board is its last vote, and a vote's is the one before. So votes outlast a phase."""

    def __init__(self, board: Board, margin: int) -> None:
        self.board = board
        self.margin = margin
        self.sums = ints(len(board.hidden))  # by label

    def decide(self) -> None:
        """Take the new proposals as votes, and propose the label of each candidate that has a clear winner."""
        board = self.board
        for vote in range(board.settled, board.count):
            candidate = board.holder[board.start[vote]]
            board.fate[vote] = COUNTED
            board.link[vote] = board.link[candidate]
            board.link[candidate] = vote
        board.settled = board.count
        board.in_text_order = False
        entity = board.next_entity(0)
        while entity:
            if board.hidden[board.label[entity]]:
                self._elect(entity)
            entity = board.next_entity(board.end[entity])

    def _elect(self, candidate: int) -> None:
        board = self.board
        self._add_up(candidate, 1)
        # The winning label's strongest vote, the earliest of equals, stands for it.
        best = 0
        vote = board.link[candidate]
        while vote:
            lead = 1 if best == 0 else self.sums[board.label[vote]] - self.sums[board.label[best]]
            if (lead or board.weight[board.source[vote]] - board.weight[board.source[best]]) >= 0:
                best = vote
            vote = board.link[vote]
        if best == 0:
            return
        label = board.label[best]
        runner_up = 0
        for other in range(len(self.sums)):
            runner_up = runner_up if other == label else max(runner_up, self.sums[other])
        wins = self.sums[label] >= max(1, runner_up + self.margin) and label != board.label[candidate]
        self._add_up(candidate, -1)
        if wins and board.closed_tokens(label, board.start[candidate], board.end[candidate]) == 0:
            decision = board.propose(board.source[best], label, board.start[candidate], board.end[candidate], -1)
            board.antecedent[decision] = best
            if best in board.captures:
                board.captures[decision] = board.captures[best]

    def _add_up(self, candidate: int, sign: int) -> None:
        board = self.board
        vote = board.link[candidate]
        while vote:
            self.sums[board.label[vote]] += sign * board.weight[board.source[vote]]
            vote = board.link[vote]

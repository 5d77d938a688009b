"""Two steps that assume that a word has a single sense throughout a document.

`OneLabel` reads the entities found so far, and proposes the same label for identical names. `CommonWords` reads the
tokens, and proposes the step's label on capitalised words that also occur in lower case.
"""

from ner_rules.engine.compile.program import Program
from ner_rules.engine.constants import CAPITALISED, LOWER, UPPER
from ner_rules.engine.proposals import Proposals
from ner_rules.engine.steps.base import DocumentStep
from ner_rules.engine.steps.mentions import Mentions
from ner_rules.structures.arrays import grown, ints
from ner_rules.text.tokenizer.flags import LETTERS, NEW_WORD


class OneLabel(DocumentStep):
    """Gives identical names their commonest label. In a tie, the label that was mentioned first wins."""

    def propose(self) -> None:
        proposals = self.proposals
        self.mentions.clear()
        groups: dict[int, list[int]] = {}
        entity = self.next_name(0)
        while entity:
            if node := self.mentions.add(proposals.start[entity], proposals.end[entity], entity):
                groups.setdefault(node, []).append(entity)
            entity = self.next_name(proposals.end[entity])
        for group in groups.values():
            if len(group) > 1:
                self._unify(group)

    def _unify(self, group: list[int]) -> None:
        proposals = self.proposals
        labels = [proposals.label[entity] for entity in group]
        winner = max(dict.fromkeys(labels), key=labels.count)
        model = group[labels.index(winner)]
        for entity in group:
            self.offer(winner, proposals.start[entity], proposals.end[entity], model)


class CommonWords(DocumentStep):
    """Marks capitalised words that the document also has in lower case, which are probably no names (Nadeau)."""

    def __init__(self, program: Program, source: int, mentions: Mentions, proposals: Proposals) -> None:
        DocumentStep.__init__(self, program, source, mentions, proposals)
        self.label = program.labels[self.step.label or ""]
        self.document = 0
        self.seen_in = ints(256)  # by key: the last document that had it in lower case

    def propose(self) -> None:
        tokens, proposals = self.tokens, self.proposals
        self.document = self.document % 1_000_000_000 + 1
        mentions = self.mentions
        for token in range(tokens.count):
            lexeme = tokens.lexeme[token]
            key = mentions.keys[lexeme] if lexeme < len(mentions.keys) else -1
            if key < 0:
                key = mentions.key(token)
            if key >= len(self.seen_in):
                self.seen_in = grown(self.seen_in, 2 * key)
            # Without a branch, which the processor would often guess wrongly.
            is_evidence = self._is_word(token) & (proposals.holder[token] == 0) & (mentions.cases[lexeme] == LOWER)
            self.seen_in[key] = self.document if is_evidence else self.seen_in[key]
        token = 0
        while token < tokens.count:
            entity = proposals.next_entity(token) if self.only_candidates else proposals.holder[token]
            if entity and proposals.hidden[proposals.label[entity]]:
                self._judge(proposals.start[entity], proposals.end[entity])
            elif not entity and self.only_candidates:
                break
            elif not entity and self._is_word(token):
                self._judge(token, token + 1)
            token = proposals.end[entity] if entity else token + 1

    def _is_word(self, token: int) -> bool:
        """Is the token a whole word? A part of a longer word, as in a web address, is no evidence."""
        return self.tokens.flags[token] & self.tokens.flags[token + 1] & NEW_WORD != 0

    def _judge(self, start: int, end: int) -> None:
        """Offer the step's label on capitalised tokens, if all their words occur in lower case too."""
        if self.mentions.case(start) not in (CAPITALISED, UPPER):
            return
        for token in range(start, end):
            key = self.mentions.key(token)
            if self.tokens.flags[token] & LETTERS and (key >= len(self.seen_in) or self.seen_in[key] != self.document):
                return
        self.offer(self.label, start, end, 0)

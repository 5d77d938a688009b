"""The base class of the document steps, with what a step needs to read entities and to propose or annotate them."""

import importlib

from ner_rules.engine.compile.program import Program
from ner_rules.engine.constants import REFUSED
from ner_rules.engine.proposals import Proposals
from ner_rules.engine.steps.mentions import Mentions
from ner_rules.packs.model import Step, is_hidden
from ner_rules.structures.arrays import ints
from ner_rules.text.tokenizer.flags import NEW_PARAGRAPH, NEW_WORD


class DocumentStep:
    def __init__(self, program: Program, source: int, mentions: Mentions, proposals: Proposals) -> None:
        step = program.sources[source]
        assert isinstance(step, Step)
        self.step = step
        self.source = source
        self.only_candidates = step.weight != 0
        self.confirms = step.traits.confirms
        self.mentions = mentions
        self.tokens = mentions.tokens
        self.proposals = proposals
        self.applies = ints(len(program.labels))  # by label
        for label, number in program.labels.items():
            self.applies[number] = label in step.labels if step.labels else not is_hidden(label)

    def propose(self) -> None:
        raise NotImplementedError

    def next_name(self, token: int) -> int:
        """Return the first entity from this token on that has one of the step's labels, or 0."""
        proposals = self.proposals
        entity = proposals.next_entity(token)
        while entity and not self.applies[proposals.label[entity]]:
            entity = proposals.next_entity(proposals.end[entity])
        return entity

    def start_of_word(self, token: int) -> int:
        while token and not self.tokens.flags[token] & NEW_WORD:
            token -= 1
        return token

    def offer(self, label: int, start: int, end: int, antecedent: int) -> None:
        entity = self.proposals.holder[start]
        if entity and (entity == antecedent or (self.proposals.label[entity] == label and not self.confirms)):
            return
        if self.proposals.admit(self.source, label, start, end) != REFUSED:
            proposal = self.proposals.propose(self.source, label, start, end, -1)
            self.proposals.antecedent[proposal] = antecedent

    def set_attribute(self, entity: int, name: str, value: str | bool) -> None:
        """Give an entity an attribute, which its span will have."""
        self.proposals.notes.setdefault(entity, {}).setdefault("set_by_steps", {})[name] = value

    def spread(self) -> None:
        """Offer each name in the trie wherever it stands again."""
        proposals = self.proposals
        if self.mentions.node_count == 1:
            return
        for start in range(0 if self.only_candidates else self.tokens.count):
            self._spread_from(start)
        entity = proposals.next_entity(0) if self.only_candidates else 0
        while entity:
            if proposals.hidden[proposals.label[entity]]:
                self._spread_from(proposals.start[entity])
            entity = proposals.next_entity(proposals.end[entity])

    def _spread_from(self, start: int) -> None:
        mentions = self.mentions
        node = mentions.children.get(0, mentions.key(start))
        if node < 0 or not self.is_edge(start, start - 2):
            return
        end = start + 1
        while node >= 0:
            entity = mentions.entity[node]
            if entity and self.is_edge(end, end + 1) and self.accepts(node, start, end):
                self.offer(self.proposals.label[entity], start, end, entity)
            if self.tokens.flags[end] & NEW_PARAGRAPH:
                return
            node = mentions.children.get(node, mentions.key(end))
            end += 1

    def is_edge(self, place: int, beyond: int) -> bool:
        """May a name start or end here? `beyond` is the next token but one on the outside."""
        return self.tokens.flags[place] & NEW_WORD != 0

    def accepts(self, node: int, start: int, end: int) -> bool:
        """The trie ignores case; is this occurrence written enough like the name?"""
        return self.mentions.case(start) == self.mentions.case(self.mentions.model[node])


def runner_of(step: Step) -> type[DocumentStep]:
    """Return the class that the table of steps names for this one."""
    module, _, name = step.traits.runner.partition(".")
    runner: type[DocumentStep] = getattr(importlib.import_module(f"ner_rules.engine.steps.{module}"), name)
    return runner

"""The base class of the document steps, which look at all the entities of a text together.

A step reads the entities that earlier phases left in `Proposals`, and proposes more or sets their attributes. Most
compiled steps put names into the trie of `Mentions`, and call `spread` to propose their other occurrences. `applies`
says for each label whether the step works on it.
"""

import importlib

from ner_rules.engine.compile.program import Program
from ner_rules.engine.constants import REFUSED
from ner_rules.engine.proposals import Proposals
from ner_rules.engine.steps.mentions import Mentions
from ner_rules.packs.model import Step, is_hidden
from ner_rules.structures.arrays import ints
from ner_rules.text.tokenizer.flags import NEW_PARAGRAPH, NEW_WORD


class DocumentStep:
    """A step that runs once for each text. A subclass implements `propose`."""

    def __init__(self, program: Program, source: int, mentions: Mentions, proposals: Proposals) -> None:
        step = program.sources[source]
        assert isinstance(step, Step)
        self.step = step
        self.language = program.pack.language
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
        """Make the step's proposals for the current text."""
        raise NotImplementedError

    def next_name(self, token: int) -> int:
        """Return the first entity from this token on that has any of the step's labels, or 0."""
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
        """Propose a label for exactly these tokens, unless that adds nothing or is not admitted.

        `antecedent` is the entity that the span derives from and takes its concept from, or 0.
        """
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
        """Offer every occurrence of each name in the trie of `Mentions`. A step that votes looks only at candidates."""
        proposals = self.proposals
        if self.mentions.node_count == 1:
            return
        if not self.only_candidates:
            start = self.mentions.next_start(0)
            while start < self.tokens.count:
                self._spread_from(start)
                start = self.mentions.next_start(start + 1)
            return
        entity = proposals.next_entity(0)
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
        """May a name start or end at `place`? `beyond` is the second token outside the name."""
        return self.tokens.flags[place] & NEW_WORD != 0

    def accepts(self, node: int, start: int, end: int) -> bool:
        """Is this occurrence written enough like the name at `node`? The trie itself ignores case."""
        return self.mentions.case(start) == self.mentions.case(self.mentions.model[node])


def runner_of(step: Step) -> type[DocumentStep]:
    """Return the class that runs a step, as the table in `packs/steps.py` names it."""
    module, _, name = step.traits.runner.partition(".")
    runner: type[DocumentStep] = getattr(importlib.import_module(f"ner_rules.engine.steps.{module}"), name)
    return runner

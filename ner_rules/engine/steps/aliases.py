"""The `aliases` step: tags repeats and short forms of the names found so far, after LaSIE-II and NetOwl.

Each entity's name goes into the trie of `Mentions`, with short forms such as its last word or its initials. Their other
occurrences are then proposed with the entity's label. `forms` holds, for each label, the bits of the short forms that
are wanted.
"""

from ner_rules.engine.compile.program import Program
from ner_rules.engine.constants import CAPITALISED, LOWER, UPPER
from ner_rules.engine.proposals import Proposals
from ner_rules.engine.steps.base import DocumentStep
from ner_rules.engine.steps.mentions import Mentions
from ner_rules.packs.steps import ALIAS_FORMS
from ner_rules.structures.arrays import ints
from ner_rules.text.names import DESIGNATORS, PEOPLE
from ner_rules.text.tokenizer.flags import FIRST, LETTERS, NEW_COLUMN, NEW_SENTENCE, NEW_WORD, PUNCTUATION

REPEATS, NO_DESIGNATOR, LAST_WORD, FIRST_WORD, INITIALS = (1 << place for place in range(len(ALIAS_FORMS)))


class Aliases(DocumentStep):
    def __init__(self, program: Program, source: int, mentions: Mentions, proposals: Proposals) -> None:
        DocumentStep.__init__(self, program, source, mentions, proposals)
        self.designators = {
            mentions.key_of(word.replace(".", "")) for word in self.step.options.get("designators") or DESIGNATORS
        }
        self.genitive_endings = self.language.genitive_endings
        self.forms = ints(len(program.labels))  # by label
        for label, number in program.labels.items():
            usual = REPEATS | NO_DESIGNATOR | (LAST_WORD | FIRST_WORD if label.upper() in PEOPLE else INITIALS)
            self.forms[number] = (
                sum({1 << ALIAS_FORMS.index(form) for form in self.step.options.get("forms", ())}) or usual
            )

    def propose(self) -> None:
        proposals = self.proposals
        self.mentions.clear()
        # Whole names claim their spelling before any short form can.
        for whole in (True, False):
            entity = self.next_name(0)
            while entity:
                if not whole:
                    self._add_short_forms(entity, proposals.start[entity], self.forms[proposals.label[entity]])
                elif self.forms[proposals.label[entity]] & REPEATS:
                    self._add(proposals.start[entity], proposals.end[entity], entity)
                entity = self.next_name(proposals.end[entity])
        self.spread()

    def _add(self, start: int, end: int, entity: int) -> None:
        """Add a name, and its genitives if the language writes them without an apostrophe: `Merkels`."""
        mentions = self.mentions
        if not mentions.add(start, end, entity):
            return
        for ending in self.genitive_endings:
            node = 0
            for token in range(start, end - 1):
                node = mentions.child(node, mentions.key(token))
            node = mentions.child(node, mentions.key_of(self.tokens.slice(end - 1, end) + ending))
            if not mentions.entity[node]:
                mentions.entity[node], mentions.model[node] = entity, start

    def _add_short_forms(self, entity: int, start: int, forms: int) -> None:
        end = self._without_designators(start, self.proposals.end[entity])
        if forms & NO_DESIGNATOR and end < self.proposals.end[entity]:
            self._add(start, end, entity)
        last = self.start_of_word(end - 1)
        if last <= start:
            return
        if forms & LAST_WORD:
            self._add_word(last, end, entity)
            while last > start + 1 and self.mentions.case(last - 1) == LOWER:  # de Gaulle
                last -= 1
                self._add(last, end, entity)
        if forms & FIRST_WORD:
            second = start + 1
            while not self.tokens.flags[second] & NEW_WORD:
                second += 1
            self._add_word(start, second, entity)
        if forms & INITIALS:
            self._add_initials(start, end, entity, False)
            self._add_initials(start, end, entity, True)
            self._add_initials(start, self.proposals.end[entity], entity, False)

    def _without_designators(self, start: int, end: int) -> int:
        """Return where a name ends without its trailing designators, such as `Inc.` or `Jr`."""
        whole = end
        while True:
            last = self.start_of_word(end - 1)
            if last <= start:
                return end
            if self.tokens.flags[last] & PUNCTUATION:
                is_spare = end < whole or self.tokens.slice(last, end) == "."
            elif end == last + 1:
                is_spare = self.mentions.key(last) in self.designators
            else:
                is_spare = self.mentions.key_of(self.tokens.slice(last, end).replace(".", "")) in self.designators
            if not is_spare:
                return end
            end = last

    def _add_word(self, start: int, end: int, entity: int) -> None:
        is_initial = self.tokens.end[end - 1] - self.tokens.start[start] < 2
        if self.mentions.case(start) in (CAPITALISED, UPPER) and not is_initial:
            self._add(start, end, entity)

    def _add_initials(self, start: int, end: int, entity: int, with_small_words: bool) -> None:
        initials = ""
        for token in range(start, end):
            is_word = self.tokens.flags[token] & (NEW_WORD | LETTERS) == NEW_WORD | LETTERS
            if is_word and (with_small_words or self.mentions.case(token) != LOWER):
                initials += self.tokens.text[self.tokens.start[token]]
        if len(initials) > 1 and self.mentions.case(start) != LOWER:
            node = self.mentions.child(0, self.mentions.key_of(initials))
            self.mentions.entity[node] = self.mentions.entity[node] or entity

    def accepts(self, node: int, start: int, end: int) -> bool:
        """Does this occurrence have a case that fits the name, and is it no part of a longer name?"""
        mentions, tokens = self.mentions, self.tokens
        model, case = mentions.model[node], mentions.case(start)
        if model < 0:
            return case == UPPER
        # `Lee` in `Lee County` is part of another name.
        goes_on = not tokens.flags[end] & (NEW_SENTENCE | NEW_COLUMN) and mentions.case(end) == CAPITALISED
        if goes_on and case == CAPITALISED and not self.proposals.holder[end]:
            return False
        if case == mentions.case(model) or end > start + 1:
            return True
        if mentions.case(model) == LOWER:
            return tokens.flags[start] & FIRST != 0
        # A headline may have a name in capitals, but `Who` is not the `WHO`.
        return case != LOWER and tokens.end[start] - tokens.start[start] > (2 if case == UPPER else 3)

"""The `support` step: vetoes acronyms and ambiguous synonyms that nothing else in the document supports.

As in ProMiner, a concept is attested if the document also has an unambiguous name for it. A doubtful hit with an
attested concept is narrowed to the attested concepts, and most others are vetoed as false positives.
"""

import re
from collections import defaultdict
from typing import Any

from ner_rules.engine.compile.program import Program
from ner_rules.engine.gazetteers.concepts import concepts_of
from ner_rules.engine.proposals import Proposals
from ner_rules.engine.steps.base import DocumentStep
from ner_rules.engine.steps.mentions import Mentions
from ner_rules.text.acronyms import is_acronym


class Support(DocumentStep):
    """Judges the entities that come straight from a gazetteer, and so not those that `abbreviations` has confirmed."""

    def __init__(self, program: Program, source: int, mentions: Mentions, proposals: Proposals) -> None:
        DocumentStep.__init__(self, program, source, mentions, proposals)
        self.concepts = [concepts_of(other, program.trie) for other in program.sources]
        self.sources: list[Any] = program.sources
        self.initials: dict[int, set[str]] = {}

    def propose(self) -> None:
        proposals = self.proposals
        doubtful: defaultdict[str, list[int]] = defaultdict(list)
        long_forms: dict[int, int] = {}  # by their short form, which is all that a gazetteer had
        attested: set[str] = set()
        entity = self.next_name(0)
        while entity:
            text, ids = (
                self.tokens.slice(proposals.start[entity], proposals.end[entity]),
                self._ids(proposals.gazetteer_hit(entity)),
            )
            if proposals.entry[entity] >= 0 and (len(ids) > 1 or is_acronym(text)):
                doubtful[text].append(entity)
                if not is_acronym(text):
                    attested.update(self._preferring(entity))
            elif self._spells_out(entity, proposals.antecedent[entity]):
                long_forms[proposals.antecedent[entity]] = entity
            else:
                attested.update(ids)
            entity = self.next_name(proposals.end[entity])
        for text, entities in doubtful.items():
            is_redefined = self._has_meaning(entities[0], text) and not long_forms.keys().isdisjoint(entities)
            for entity in entities:
                if is_redefined or not self._is_borne_out(entity, attested, is_acronym(text)):
                    for vetoed in {entity, long_forms.get(entity, entity)}:
                        proposals.propose(
                            self.source, proposals.label[vetoed], proposals.start[vetoed], proposals.end[vetoed], -1
                        )

    def _spells_out(self, entity: int, short_form: int) -> bool:
        """Is the entity the long form that stands just before the bracket of `short_form`?"""
        proposals = self.proposals
        if not short_form or proposals.start[short_form] != proposals.end[entity] + 1:
            return False
        return len(self.tokens.slice(proposals.start[entity], proposals.end[entity])) > len(
            self.tokens.slice(proposals.start[short_form], proposals.end[short_form])
        )

    def _preferring(self, entity: int) -> list[str]:
        """Return the ids of the concepts that have the entity's phrase as their preferred name."""
        concepts = self.concepts[self.proposals.source[entity]]
        if concepts is None or concepts.entries.ids is None:
            return []
        rows = concepts.trie.rows_of(self.proposals.entry[entity])
        return [concepts.entries.ids[row] for row in rows if concepts.is_preferred(row)]

    def _ids(self, proposal: int) -> tuple[str, ...]:
        concepts = self.concepts[self.proposals.source[proposal]] if proposal else None
        ids: tuple[str, ...] = concepts.facts(self.proposals.entry[proposal]).get("kb_ids", ()) if concepts else ()
        return ids

    def _is_borne_out(self, entity: int, attested: set[str], is_short: bool) -> bool:
        """Should a doubtful entity be kept? Its concepts are narrowed to those that are attested, if any are.

        An entity without concept ids is kept, since nothing could attest it.
        """
        concepts = self.concepts[self.proposals.source[entity]]
        if concepts is None or concepts.entries.ids is None or not self._ids(entity):
            return True
        rows = concepts.trie.rows_of(self.proposals.entry[entity])
        if kept := [row for row in rows if concepts.entries.ids[row] in attested]:
            self.proposals.notes[entity] = {**self.proposals.notes.get(entity, {}), **concepts.of_rows(kept)}
        return bool(kept) or bool(self._preferring(entity)) or (not is_short and concepts.entries.names is None)

    def _has_meaning(self, entity: int, acronym: str) -> bool:
        """Does the gazetteer say what the acronym stands for? If not, the text's definition may be what was meant."""
        source = self.proposals.source[entity]
        if source not in self.initials:
            phrases = self.sources[source].entries.phrases
            self.initials[source] = {
                "".join([word[0] for word in re.findall(r"\w+", phrase)]).upper() for phrase in phrases
            }
        return bool(self._ids(entity)) or acronym in self.initials[source]

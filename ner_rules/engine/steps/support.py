"""Vetoes the acronyms and shared synonyms that nothing else in the document bears out (after ProMiner)."""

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
    """It judges only entities straight from a list: one that `abbreviations` has confirmed is no longer that."""

    def __init__(self, program: Program, source: int, mentions: Mentions, proposals: Proposals) -> None:
        DocumentStep.__init__(self, program, source, mentions, proposals)
        self.concepts = [concepts_of(one, program.trie) for one in program.sources]
        self.sources: list[Any] = program.sources
        self.initials: dict[int, set[str]] = {}

    def propose(self) -> None:
        proposals = self.proposals
        doubtful: defaultdict[str, list[int]] = defaultdict(list)
        long_forms: dict[int, int] = {}  # by their short form, which is all that a list had
        attested: set[str] = set()
        entity = self.next_name(0)
        while entity:
            text, ids = (
                self.tokens.slice(proposals.start[entity], proposals.end[entity]),
                self._ids(proposals.listed(entity)),
            )
            if proposals.entry[entity] >= 0 and (len(ids) > 1 or is_acronym(text)):
                doubtful[text].append(entity)
                attested.update(() if is_acronym(text) else self._preferring(entity))
            elif self._spells_out(entity, proposals.antecedent[entity]):
                long_forms[proposals.antecedent[entity]] = entity
            else:
                attested.update(ids)
            entity = self.next_name(proposals.end[entity])
        for text, entities in doubtful.items():
            is_redefined = self._has_meaning(entities[0], text) and not long_forms.keys().isdisjoint(entities)
            for entity in entities:
                if is_redefined or not self._is_borne_out(entity, attested, is_acronym(text)):
                    for one in {entity, long_forms.get(entity, entity)}:
                        proposals.propose(
                            self.source, proposals.label[one], proposals.start[one], proposals.end[one], -1
                        )

    def _spells_out(self, entity: int, short_form: int) -> bool:
        proposals = self.proposals
        if not short_form or proposals.start[short_form] != proposals.end[entity] + 1:
            return False
        return len(self.tokens.slice(proposals.start[entity], proposals.end[entity])) > len(
            self.tokens.slice(proposals.start[short_form], proposals.end[short_form])
        )

    def _preferring(self, entity: int) -> list[str]:
        """Return the ids of the concepts whose preferred name it is."""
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
        """Without ids nothing could bear it out, so it stands."""
        concepts = self.concepts[self.proposals.source[entity]]
        if concepts is None or concepts.entries.ids is None or not self._ids(entity):
            return True
        rows = concepts.trie.rows_of(self.proposals.entry[entity])
        if kept := [row for row in rows if concepts.entries.ids[row] in attested]:
            self.proposals.notes[entity] = {**self.proposals.notes.get(entity, {}), **concepts.of_rows(kept)}
        return bool(kept) or bool(self._preferring(entity)) or (not is_short and concepts.entries.names is None)

    def _has_meaning(self, entity: int, acronym: str) -> bool:
        """Does its list say what it stands for? If not, whatever the text says may well be what was meant."""
        source = self.proposals.source[entity]
        if source not in self.initials:
            phrases = self.sources[source].entries.phrases
            self.initials[source] = {"".join([word[0] for word in re.findall(r"\w+", one)]).upper() for one in phrases}
        return bool(self._ids(entity)) or acronym in self.initials[source]

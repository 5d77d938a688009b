"""Vetoes the acronyms and shared synonyms that nothing else in the document bears out (after ProMiner)."""

import re
from collections import defaultdict
from typing import Any

from ner_rules.engine.board import Board
from ner_rules.engine.concepts import concepts_of
from ner_rules.engine.program import Program
from ner_rules.engine.steps.mentions import DocumentStep, Mentions
from ner_rules.engine.trie import is_acronym


class Support(DocumentStep):
    """It judges only entities straight from a list: one that `abbreviations` has confirmed is no longer that."""

    def __init__(self, program: Program, source: int, mentions: Mentions, board: Board) -> None:
        DocumentStep.__init__(self, program, source, mentions, board)
        self.concepts = [concepts_of(one, program.trie) for one in program.sources]
        self.sources: list[Any] = program.sources
        self.initials: dict[int, set[str]] = {}

    def propose(self) -> None:
        board = self.board
        doubtful: defaultdict[str, list[int]] = defaultdict(list)
        long_forms: dict[int, int] = {}  # by their short form, which is all that a list had
        attested: set[str] = set()
        entity = self.next_name(0)
        while entity:
            text, ids = self.tokens.slice(board.start[entity], board.end[entity]), self._ids(board.listed(entity))
            if board.entry[entity] >= 0 and (len(ids) > 1 or is_acronym(text)):
                doubtful[text].append(entity)
                attested.update(() if is_acronym(text) else self._preferring(entity))
            elif self._spells_out(entity, board.antecedent[entity]):
                long_forms[board.antecedent[entity]] = entity
            else:
                attested.update(ids)
            entity = self.next_name(board.end[entity])
        for text, entities in doubtful.items():
            is_redefined = self._has_meaning(entities[0], text) and not long_forms.keys().isdisjoint(entities)
            for entity in entities:
                if is_redefined or not self._is_borne_out(entity, attested, is_acronym(text)):
                    for one in {entity, long_forms.get(entity, entity)}:
                        board.propose(self.source, board.label[one], board.start[one], board.end[one], -1)

    def _spells_out(self, entity: int, short_form: int) -> bool:
        board = self.board
        if not short_form or board.start[short_form] != board.end[entity] + 1:
            return False
        return len(self.tokens.slice(board.start[entity], board.end[entity])) > len(
            self.tokens.slice(board.start[short_form], board.end[short_form])
        )

    def _preferring(self, entity: int) -> list[str]:
        """Return the ids of the concepts whose preferred name it is."""
        concepts = self.concepts[self.board.source[entity]]
        if concepts is None or concepts.entries.ids is None:
            return []
        rows = concepts.trie.rows_of(self.board.entry[entity])
        return [concepts.entries.ids[row] for row in rows if concepts.is_preferred(row)]

    def _ids(self, proposal: int) -> tuple[str, ...]:
        concepts = self.concepts[self.board.source[proposal]] if proposal else None
        ids: tuple[str, ...] = concepts.facts(self.board.entry[proposal]).get("kb_ids", ()) if concepts else ()
        return ids

    def _is_borne_out(self, entity: int, attested: set[str], is_short: bool) -> bool:
        """Without ids nothing could bear it out, so it stands."""
        concepts = self.concepts[self.board.source[entity]]
        if concepts is None or concepts.entries.ids is None or not self._ids(entity):
            return True
        rows = concepts.trie.rows_of(self.board.entry[entity])
        if kept := [row for row in rows if concepts.entries.ids[row] in attested]:
            self.board.notes[entity] = {**self.board.notes.get(entity, {}), **concepts.of_rows(kept)}
        return bool(kept) or bool(self._preferring(entity)) or (not is_short and concepts.entries.names is None)

    def _has_meaning(self, entity: int, acronym: str) -> bool:
        """Does its list say what it stands for? If not, whatever the text says may well be what was meant."""
        source = self.board.source[entity]
        if source not in self.initials:
            phrases = self.sources[source].entries.phrases
            self.initials[source] = {"".join([word[0] for word in re.findall(r"\w+", one)]).upper() for one in phrases}
        return bool(self._ids(entity)) or acronym in self.initials[source]

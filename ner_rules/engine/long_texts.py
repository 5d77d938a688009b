"""Tags a long text piece by piece, and carries what its document steps have learned from each piece to the next.

The names and abbreviations of earlier pieces are put before a piece as a preamble, where they are entities from the
start. The steps then find them as they would in the whole text, and need no memory of their own.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ner_rules.engine.cascade import Cascade
from ner_rules.engine.compile.program import Program
from ner_rules.formats.pieces import Piece, cut
from ner_rules.packs.model import Rule, Step, is_hidden

MOST_NAMES = 100_000  # past this, those that were mentioned least recently are forgotten
_LONGEST_PASSAGE = 300  # characters
_WORD = re.compile(r"\w+")


class Carried(NamedTuple):
    """An entity of an earlier piece, at `start` and `end` in a passage that is its name or defines its abbreviation."""

    passage: str
    start: int
    end: int
    source: int
    label: int
    entry: int
    captures: object
    clues: frozenset[str]  # the words, in lower case, without one of which a piece cannot refer to it


class LongText:
    """The memory of a text's earlier pieces."""

    def __init__(self, program: Program) -> None:
        self.sources = program.sources
        self.steps = {number: step for number, step in enumerate(program.sources) if isinstance(step, Step)}
        self.known: dict[tuple[str, int], Carried] = {}
        self.heading = ""

    def tag(self, cascade: Cascade, piece: Piece, offset: int) -> None:
        """Tag the next piece. The cascade then gives its entities, at their offsets in `piece.text` plus `offset`."""
        self.cascade = cascade
        words = set(_WORD.findall(piece.text.lower())) if self.known else set()
        passages, given, size = [], [], 0
        for known in self.known.values():
            if not known.clues.isdisjoint(words):
                given.append((size + known.start, size + known.end, *known[3:7]))
                passages.append(f"{known.passage}\n\n")
                size += len(known.passage) + 2
        preamble = "".join(passages) + self.heading
        low, high = len(preamble) + piece.start, len(preamble) + piece.end
        self.cascade.tag_part(preamble + piece.text, given, low, high, offset - len(preamble))
        if not piece.is_last:
            self._remember(low, high)

    def _remember(self, low: int, high: int) -> None:
        """Add the entities between these offsets that a step could read, and the definitions of abbreviations."""
        cascade, proposals, tokens = self.cascade, self.cascade.proposals, self.cascade.tokens
        last_reader = max([number for number, step in self.steps.items() if not step.traits.only_annotates], default=-1)
        for entity in cascade.entities():
            start, end = tokens.start[proposals.start[entity]], tokens.end[proposals.end[entity] - 1]
            if not low <= start < high or is_hidden(cascade.labels[proposals.label[entity]]):
                continue
            step = self.steps.get(proposals.source[entity])
            if step is None and proposals.source[entity] < last_reader:
                self._add(entity, start, end, start, end)
            elif step and step.kind == "abbreviations":
                self._add_definition(proposals.antecedent[entity], start, end)
        # The next piece's margin starts before `high`, so this is the heading above its first line.
        if heading := cascade.section_at(high - (len(tokens.text) - high)):
            self.heading = f"# {heading}\n\n"
        for key in list(self.known)[: max(0, len(self.known) - MOST_NAMES)]:
            del self.known[key]

    def _add_definition(self, long_form: int, short_start: int, short_end: int) -> None:
        """Keep `long form (SF)` or `SF (long form)`, if this occurrence of the short form is beside its long form."""
        proposals, tokens = self.cascade.proposals, self.cascade.tokens
        start, end = tokens.start[proposals.start[long_form]], tokens.end[proposals.end[long_form] - 1]
        if 0 < short_start - end <= 3:  # the long form may start some words before its entity
            self._add(long_form, start, end, max(0, min(start, end - _LONGEST_PASSAGE // 3)), short_end + 1)
        elif 0 < start - short_end <= 3:
            self._add(long_form, start, end, short_start, end + 1)

    def _add(self, entity: int, start: int, end: int, passage_start: int, passage_end: int) -> None:
        cascade, proposals = self.cascade, self.cascade.proposals
        if passage_end - passage_start > _LONGEST_PASSAGE:
            return
        key = (cascade.tokens.text[passage_start:passage_end], proposals.label[entity])
        if (known := self.known.pop(key, None)) is None:
            source, entry, captures = cascade.provenance(entity)
            rule = self.sources[source]
            if isinstance(rule, Rule) and (not rule.templates or rule.action == "trim"):
                source = min(self.steps)  # it states nothing
            words = _WORD.findall(cascade.tokens.text[start:passage_end].lower()) or [""]
            capitals = "".join(word[0] for word in _WORD.findall(key[0]) if word[0].isupper()).lower()
            initials = ("".join(word[0] for word in words), capitals, capitals[:-1])
            ends = (*_WORD.findall(key[0].lower())[:1], *words[:1], *words[-2:])
            clues = frozenset((*ends, *initials, *(word + "s" for word in ends), words[-1].removesuffix("s")))
            known = Carried(key[0], start - passage_start, end - passage_start, source, key[1], entry, captures, clues)
        self.known[key] = known


def tagged_pieces(cascade: Cascade, program: Program, text: str) -> Iterator[None]:
    """Tag a whole text as its pieces are tagged when it is streamed. After each, the cascade gives its entities."""
    memory = LongText(program)
    for piece in cut([text], ""):
        memory.tag(cascade, piece, piece.offset)
        yield

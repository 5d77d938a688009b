"""Tags a long text piece by piece, and carries what its document steps have learned from each piece to the next.

The names and abbreviations of earlier pieces are put before a piece as a preamble, where they are entities from the
start. The steps then find them as they would in the whole text, and need no memory of their own.
"""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from ner_rules.engine.cascade import Cascade
from ner_rules.engine.compile.program import Program
from ner_rules.engine.constants import VETOED
from ner_rules.formats.pieces import Piece, cut
from ner_rules.packs.model import Rule, Step, is_hidden

MOST_NAMES = 100_000  # past this, those that were mentioned least recently are forgotten
_LONGEST_PASSAGE = 300  # characters
_WORD = re.compile(r"\w+")
_OPENING = re.compile(r'\s*[(\[（]\s*["“]?')


class Carried(NamedTuple):
    """A passage of an earlier piece, which is a name or defines an abbreviation."""

    passage: str
    entity: tuple[Any, ...] | None  # as `Cascade.tag_part` takes it, with offsets in the passage
    clues: frozenset[str] | None  # the words without one of which a piece cannot refer to it, or None if any may


class LongText:
    """The memory of a text's earlier pieces."""

    def __init__(self, program: Program) -> None:
        self.sources = program.sources
        self.steps = {number: step for number, step in enumerate(program.sources) if isinstance(step, Step)}
        self.kinds = {number: step.kind for number, step in self.steps.items()}
        self.known: dict[tuple[str, int], Carried] = {}
        self.heading = ""

    def tag(self, cascade: Cascade, piece: Piece, offset: int) -> None:
        """Tag the next piece. The cascade then gives its entities, at their offsets in `piece.text` plus `offset`."""
        self.cascade = cascade
        words = set(_words(piece.text)) if self.known else set()
        passages, given, size = [], [], 0
        for passage, entity, clues in self.known.values():
            if clues is None or not clues.isdisjoint(words):
                given += [(size + entity[0], size + entity[1], *entity[2:])] if entity else []
                passages.append(f"{passage}\n\n")
                size += len(passage) + 2
        # The margin may start within a line. After a word in lower case, that line cannot pass for a heading.
        preamble = "" if piece.is_first else "".join(passages) + self.heading + "and "
        low, high = len(preamble) + piece.start, len(preamble) + piece.end
        self.cascade.tag_part(preamble + piece.text, given, low, high, offset - len(preamble))
        if not piece.is_last:
            self._remember_names(low, high)
            self._remember_definitions(low, high)
            self._remember_heading(len(preamble), high - (len(piece.text) - piece.end))
            for key in list(self.known)[: max(0, len(self.known) - MOST_NAMES)]:
                del self.known[key]

    def _bounds(self, proposal: int) -> tuple[int, int]:
        proposals, tokens = self.cascade.proposals, self.cascade.tokens
        return tokens.start[proposals.start[proposal]], tokens.end[proposals.end[proposal] - 1]

    def _remember_names(self, low: int, high: int) -> None:
        """Add the entities between these offsets that a step could read."""
        last_reader = max([number for number, step in self.steps.items() if not step.traits.only_annotates], default=-1)
        for entity in self.cascade.entities():
            (start, end), source = self._bounds(entity), self.cascade.proposals.source[entity]
            is_read = source < last_reader and source not in self.steps
            if (
                is_read
                and low <= start < high
                and not is_hidden(self.cascade.labels[self.cascade.proposals.label[entity]])
            ):
                self._add(entity, start, end, start)

    def _remember_definitions(self, low: int, high: int) -> None:
        """Add each `long form (SF)` and `SF (long form)`, even if it was vetoed, since later mentions are too."""
        proposals, text = self.cascade.proposals, self.cascade.tokens.text
        for proposal in range(1, proposals.count):
            if self.kinds.get(proposals.source[proposal]) == "abbreviations":
                entity = proposals.antecedent[proposal]
                (start, before), (after, end) = sorted([self._bounds(proposal), self._bounds(entity)])
                if low <= start < high and _OPENING.fullmatch(text, before, after):
                    # A long form may start some words before its entity.
                    earliest = max(low, min(start, before - _LONGEST_PASSAGE // 3))
                    self._add(entity, earliest, end + 1 + (text[end : end + 1] in '"”'), start)

    def _remember_heading(self, low: int, margin: int) -> None:
        """Keep the last heading from `low` up to the start of the next piece's margin."""
        tokens = self.cascade.tokens
        headings = [heading for heading in self.cascade.headings() if low <= tokens.start[heading.line] <= margin]
        if headings:
            first, start, end = headings[-1]
            line = tokens.text[tokens.text.rfind("\n", 0, tokens.start[first]) + 1 :][:_LONGEST_PASSAGE].splitlines()[0]
            has_content = ":" in line.rstrip(" :*_")
            indentation = line[: len(line) - len(line.lstrip())]
            self.heading = f"{line}\n\n" if has_content else f"{indentation}# {tokens.slice(start, end)}\n\n"

    def _add(self, entity: int, low: int, high: int, name_start: int) -> None:
        """Add the passage between two offsets. A later piece may refer to its words from `name_start` on."""
        proposals, text = self.cascade.proposals, self.cascade.tokens.text
        if high - low > _LONGEST_PASSAGE:
            return
        key = (text[low:high], proposals.label[entity])
        if (known := self.known.pop(key, None)) is None:
            (start, end), (source, entry, captures) = self._bounds(entity), self.cascade.provenance(entity)
            rule = self.sources[source]
            if isinstance(rule, Rule) and (not rule.templates or rule.action == "trim"):
                source = min(self.steps)  # it states nothing
            given = (start - low, end - low, source, key[1], entry, captures)
            is_evidence = entry >= 0 and "support" in self.kinds.values()  # for any synonym
            clues = None if is_evidence else _clues(text[name_start:high])
            known = Carried(key[0], None if proposals.fate[entity] == VETOED else given, clues)
        self.known[key] = known


def _words(text: str) -> list[str]:
    return _WORD.findall(text.casefold())


def _clues(name: str) -> frozenset[str]:
    """Return the words that the short forms of a name start with, or are: its ends, their plurals, and its initials."""
    words = _words(name) or [""]
    ends = (words[0], *words[-2:])
    capitals = "".join(word[0] for word in _WORD.findall(name) if word[0].isupper()).casefold()
    initials = ("".join(word[:1] for word in words), capitals, capitals[:-1])
    return frozenset((*ends, *initials, *(word + "s" for word in ends), words[-1].removesuffix("s")))


def tagged_pieces(cascade: Cascade, program: Program, text: str) -> Iterator[None]:
    """Tag a whole text as its pieces are tagged when it is streamed. After each, the cascade gives its entities."""
    memory = LongText(program)
    for piece in cut([text], ""):
        memory.tag(cascade, piece, piece.offset)
        yield

"""Collects the entities of many texts in flat arrays, with no Python object for a span.

Texts go in through `add`. Each entity becomes a row of six parallel arrays, from which `engine/arrow.py` builds a
column. `start` and `end` are character offsets into the entity's text.
"""

from ner_rules.engine.cascade import Cascade
from ner_rules.structures.arrays import grown, ints


class SpanArrays:
    """A table of entities, whose rows below `count` are in use.

    `label` indexes `cascade.labels`, and `source` the program's sources. `listed` and `entry` are the source number of
    the gazetteer and the trie entry that the entity goes back to, or -1.
    """

    def __init__(self) -> None:
        self.count = 0
        self.start = ints(0)
        self.end = ints(0)
        self.label = ints(0)
        self.source = ints(0)
        self.listed = ints(0)
        self.entry = ints(0)

    def add(self, cascade: Cascade) -> None:
        """Add the entities that a cascade has just found."""
        proposals, tokens = cascade.proposals, cascade.tokens
        found = cascade.select()
        if self.count + found > len(self.start):
            self._grow(2 * (self.count + found))
        for place in range(found):
            proposal = cascade.selected[place]
            hit = proposals.gazetteer_hit(proposal)
            self.start[self.count] = tokens.start[proposals.start[proposal]] + cascade.offset
            self.end[self.count] = tokens.end[proposals.end[proposal] - 1] + cascade.offset
            self.label[self.count] = proposals.label[proposal]
            self.source[self.count] = proposals.source[proposal]
            self.listed[self.count] = proposals.source[hit] if hit else -1
            self.entry[self.count] = proposals.entry[hit] if hit else -1
            self.count += 1

    def _grow(self, size: int) -> None:
        self.start = grown(self.start, size)
        self.end = grown(self.end, size)
        self.label = grown(self.label, size)
        self.source = grown(self.source, size)
        self.listed = grown(self.listed, size)
        self.entry = grown(self.entry, size)

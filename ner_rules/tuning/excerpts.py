"""Measures a change on just the sentences of a long passage that it can affect, so that cost is linear in the gold.

The passage is cut into blocks of a few sentences. An excerpt is made of the blocks in which the change matches, and is
tagged with and without the change. Document steps reach further. So the excerpt also has the blocks that introduce its
names and sections, and is widened to the blocks that mention a name whose entity has changed.
"""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cached_property
from itertools import accumulate

from ner_rules.document import Span
from ner_rules.engine.tracing.tracer import Trace

SHORTEST_BLOCK = 300  # characters
_SUPPORTERS = 2  # blocks that are kept for each concept id, as evidence for the `support` step
_WORD = re.compile(r"\w+")

Key = tuple[int, int, str]  # a span's bounds, and its label
Tag = Callable[[str], list[Span]]


def block_starts(sentence_starts: Iterable[int], spans: Iterable[tuple[int, int]]) -> list[int]:
    """Return offsets at which to cut a passage: starts of sentences that are far enough apart and inside no span."""
    bounds = sorted(spans)
    reaches = list(accumulate((end for _, end in bounds), max, initial=0))
    starts = [0]
    for offset in sentence_starts:
        if offset - starts[-1] >= SHORTEST_BLOCK and reaches[bisect_right(bounds, (offset, 0))] <= offset:
            starts.append(offset)
    return starts


class Excerpts:
    """The blocks of a long passage, and how its trace links them. `steps` has the kinds of the pack's steps."""

    def __init__(self, text: str, starts: Sequence[int], trace: Trace, steps: Collection[str]) -> None:
        self.text = text
        self.bounds = [*starts, len(text)]
        self.trace = trace
        self.steps = steps

    def block_at(self, offset: int) -> int:
        return bisect_right(self.bounds, offset) - 1

    def changes(self, affected: Iterable[tuple[int, int]], before: Tag, after: Tag) -> tuple[set[Key], set[Key]] | None:
        """Return the spans that a change removes and adds, or None if it is quicker to tag the whole passage."""
        scored = {block for start, end in affected for block in range(self.block_at(start), self.block_at(end - 1) + 1)}
        while True:
            blocks = sorted(scored.union(*(self._sources.get(block, ()) for block in scored)))
            if 2 * len(blocks) > len(self.bounds):
                return None
            old, new = (self._tagged(blocks, scored, tag) for tag in (before, after))
            changed = [old.get(key) or new[key] for key in old.keys() ^ new.keys()] if self.steps else []
            if not (further := set().union(*map(self._mentioning, changed)) - scored):
                return old.keys() - new.keys(), new.keys() - old.keys()
            scored |= further

    def _tagged(self, blocks: list[int], scored: set[int], tag: Tag) -> dict[Key, Span]:
        """Tag some blocks as one text, and return the spans in the `scored` ones by their bounds in the passage."""
        parts = [
            self.text[self.bounds[block] : self.bounds[block + 1]] + ("" if following == block + 1 else "\n\n")
            for block, following in zip(blocks, [*blocks[1:], 0], strict=True)
        ]
        starts, found = list(accumulate(map(len, parts), initial=0)), {}
        for span in tag("".join(parts)):
            place = bisect_right(starts, span.start) - 1
            if blocks[place] in scored:
                shift = self.bounds[blocks[place]] - starts[place]
                found[span.start + shift, span.end + shift, span.label] = span
        return found

    def _mentioning(self, span: Span) -> set[int]:
        """Return the blocks in which a step could treat a mention differently, now that this entity has changed."""
        words = _WORD.findall(span.text.lower())
        if not words:
            return set()
        places = sorted((self._by_word.get(word, set()) for word in words), key=len)
        short_forms = {words[0] + "s", words[0].removesuffix("s")} if len(words) == 1 else set()
        if "aliases" in self.steps:
            short_forms |= {words[0], words[-1], "".join(word[0] for word in words)}
        return (
            places[0]
            .intersection(*places[1:])
            .union(
                *(self._by_word.get(word, ()) for word in short_forms),
                *(self._by_id[concept] for concept in span.kb_ids),
            )
        )

    @cached_property
    def _by_word(self) -> dict[str, set[int]]:
        blocks = defaultdict(set)
        for block in range(len(self.bounds) - 1):
            for word in _WORD.findall(self.text[self.bounds[block] : self.bounds[block + 1]].lower()):
                blocks[word].add(block)
        return blocks

    @cached_property
    def _by_id(self) -> dict[str, list[int]]:
        """By concept id, the blocks that have a match with it, in order."""
        blocks = defaultdict(list)
        for proposal in self.trace.proposals if "support" in self.steps else ():
            for concept in proposal.span.kb_ids:
                blocks[concept].append(self.block_at(proposal.span.start))
        return blocks

    @cached_property
    def _sources(self) -> dict[int, set[int]]:
        """By block, the blocks from which steps took what they did in it, such as the one with its heading."""
        sources = defaultdict(set)
        for block, start in enumerate(self.bounds[:-1]):
            if section := bisect_right(self.trace.sections, start):
                sources[block].add(self.block_at(self.trace.sections[section - 1]))
        for proposal in self.trace.proposals if self.steps else ():
            block = self.block_at(proposal.span.start)
            if proposal.antecedent:
                sources[block].add(self.block_at(proposal.antecedent.span.start))
            for concept in proposal.span.kb_ids if proposal.span.text.isupper() or proposal.span.kb_ids[1:] else ():
                sources[block].update(self._by_id[concept][:_SUPPORTERS])
        return sources

"""The spans proposed for a text, and the resolution of their overlaps.

Rules, gazetteers and steps (the sources) ask `admit` whether their action fits some tokens, and then `propose` a span.
At the end of a stage `settle` ranks the new proposals and gives each token to the best; a proposal that holds its
tokens is an entity. A proposal is a number that indexes the parallel arrays `start`, `end` (both in tokens), `label`,
`source`, `fate` and so on. `holder[token]` is the entity on a token.
"""

from collections.abc import Mapping
from typing import Any

from ner_rules.engine.compile.program import Program
from ner_rules.engine.constants import (
    ADD,
    EXTEND,
    LOST,
    REFUSED,
    RELABEL,
    REPLACED,
    STANDS,
    TAKES_CANDIDATES,
    TAKES_ENTITIES,
    TRIM,
    VETO,
    VETOED,
)
from ner_rules.packs.model import ACTIONS, Rule, Step, is_hidden
from ner_rules.structures.arrays import grown, ints, longs
from ner_rules.structures.interned_sets import InternedSets, lowest_bit

ONE = 1  # of 64 bits when compiled


class Proposals:
    """The proposals for the current text. They are numbered from 1, so that `holder[token]` is 0 for a free token."""

    def __init__(self, program: Program, leftmost: bool) -> None:
        self.leftmost = leftmost
        self.action = ints(len(program.sources), ADD)  # by source
        self.priority = ints(len(program.sources))
        self.rule_label = ints(len(program.sources), -1)
        self.weight = ints(len(program.sources))
        self.takes = ints(len(program.sources))
        for number, source in enumerate(program.sources):
            self.priority[number] = source.priority
            self.weight[number] = source.weight
            self.action[number] = ACTIONS.index(source.action)
            if isinstance(source, Step):
                self.takes[number] = TAKES_ENTITIES if source.traits.relabels else TAKES_CANDIDATES
            if isinstance(source, Rule):
                self.rule_label[number] = program.labels.get(source.label or "", -1)

        self.muted = ints(len(program.sources))  # for trying the pack without some of its sources
        self.refusals: list[tuple[int, int, int, int, int, str]] | None = None  # kept only when someone asks

        self.hidden = ints(len(program.labels))  # an entity with a hidden label is a candidate
        for label, number in program.labels.items():
            self.hidden[number] = is_hidden(label)
        self.label_sets = InternedSets()
        singles = [1 << label for label in program.labels.values()]
        for single in singles:
            self.label_sets.of(single)  # so the set of a single label is numbered label + 1
        self.all_labels = self.label_sets.of(sum(singles))

        self.token_count = 0
        self.holder = ints(0)  # by token
        self.held = longs(0)  # a bit for each token that has a holder
        self.closed = ints(0)  # the set of labels that vetoes have forbidden on the token
        self.any_closed = False

        self.count = 1
        self.settled = 1  # the first proposal that has not been settled yet
        self.in_text_order = True  # the proposals are sorted by start, and none is a veto
        self.start = ints(0)  # by proposal
        self.end = ints(0)
        self.source = ints(0)
        self.label = ints(0)
        self.entry = ints(0)  # in the trie, or -1 for a rule's
        self.parent = ints(0)  # the entity that it replaces, unless it replaces several
        self.fate = ints(0)
        self.rival = ints(0)  # the proposal that beat, replaced or vetoed it
        self.antecedent = ints(0)  # the entity from which a step derived it, or the vote that stands for a decision
        self.link = ints(0)  # see Voting
        self.kind = ints(0)  # for a gazetteer hit, an index into MATCHES
        self.ranking = ints(0)
        self.scratch = ints(0)
        self.captures: dict[int, Mapping[str, str | list[str]]] = {}
        self.notes: dict[int, dict[str, Any]] = {}  # what steps have found out about an entity
        self.section_starts: list[int] = []  # the first token of each section, if a step has found them
        self.section_titles: list[str] = []
        self._grow(64)

    def reset(self, token_count: int) -> None:
        """Forget the last text's proposals, and make room for a text of `token_count` tokens."""
        self.token_count = token_count
        if token_count >= len(self.holder):
            self.holder = ints(2 * token_count + 1)
            self.held = longs(token_count // 32 + 1)
            self.closed = ints(2 * token_count + 1)
        else:
            for proposal in range(1, self.count):
                for token in range(self.start[proposal], self.end[proposal]):
                    self.holder[token] = self.closed[token] = 0
                    self.held[token >> 6] = 0
        self.any_closed = False
        self.count = self.settled = 1
        self.in_text_order = True
        if self.section_starts:
            self.section_starts = []
        if self.captures or self.notes:
            self.captures.clear()
            self.notes.clear()

    def admit(self, source: int, label: int, start: int, end: int) -> int:
        """Return the label that `source` would give these tokens, or REFUSED if its action does not fit."""
        action = self.action[source]
        if self.muted[source]:
            return REFUSED
        if action == VETO:
            return label
        entity = self._first_entity(start, end) if self.settled > 1 else 0
        is_whole = entity != 0 and self.start[entity] == start and self.end[entity] == end
        if self.weight[source]:
            return label if is_whole and self.hidden[self.label[entity]] else REFUSED
        if is_whole and self.takes[source] >= (TAKES_CANDIDATES if self.hidden[self.label[entity]] else TAKES_ENTITIES):
            action = RELABEL
        if (entity == 0) != (action == ADD):
            return self.refuse(source, label, start, end, "held" if entity else "unfit")
        if action == EXTEND:
            last = self.holder[end - 1]
            fits = self.start[entity] >= start and (last == 0 or self.end[last] == end)
        elif action == RELABEL:
            fits = is_whole
        else:
            fits = action == ADD or (self.start[entity] <= start and end <= self.end[entity])
        label = label if label >= 0 else self.label[entity]
        if fits and self.closed_tokens(label, start, end) == 0:
            return label
        return self.refuse(source, label, start, end, "closed" if fits else "unfit")

    def gazetteer_hit(self, proposal: int) -> int:
        """Return the gazetteer hit that an entity goes back to through steps and corrections, or 0.

        Extending an entity to another label drops the hit, and so its concept id.
        """
        if not proposal or self.entry[proposal] >= 0:
            return proposal
        return self.gazetteer_hit(self.antecedent[proposal]) or self.gazetteer_hit(self.same_concept(proposal))

    def same_concept(self, proposal: int) -> int:
        """Return the entity that a proposal replaced and whose concept it keeps, or 0."""
        parent = self.parent[proposal]
        is_other = self.action[self.source[proposal]] == EXTEND and self.label[parent] != self.label[proposal]
        return 0 if is_other else parent

    def next_entity(self, token: int) -> int:
        """Return the first entity that holds this token or any later token, or 0."""
        if token >= self.token_count:
            return 0
        index = token >> 6
        word = self.held[index] >> (token & 63) << (token & 63)
        while not word and index < self.token_count >> 6:
            index += 1
            word = self.held[index]
        return self.holder[64 * index + lowest_bit(word)] if word else 0

    def refuse(self, source: int, label: int, start: int, end: int, reason: str) -> int:
        """Note why a match was not admitted, if a tracer is recording, and return REFUSED."""
        if self.refusals is not None:
            self.refusals.append((source, label, start, end, self._first_entity(start, end), reason))
        return REFUSED

    def closed_tokens(self, label: int, start: int, end: int) -> int:
        """Count the tokens from `start` up to `end` on which a veto has forbidden this label."""
        closed = 0
        if self.any_closed:
            for token in range(start, end):
                closed += self.label_sets.both(self.closed[token], label + 1) != 0
        return closed

    def propose(self, source: int, label: int, start: int, end: int, entry: int) -> int:
        """Record an admitted proposal, and return its number."""
        proposal = self.count
        if proposal == len(self.start):
            self._grow(2 * proposal)
        self.start[proposal] = start
        self.end[proposal] = end
        self.source[proposal] = source
        self.label[proposal] = label
        self.entry[proposal] = entry
        self.parent[proposal] = self.antecedent[proposal] = self.link[proposal] = self.kind[proposal] = 0
        self.fate[proposal] = STANDS
        self.count += 1
        return proposal

    def enforce_vetoes(self) -> None:
        """Apply the new proposals as vetoes: remove the entities within each, and close its tokens to the label."""
        for veto in range(self.settled, self.count):
            label = self.label[veto]
            for token in range(self.start[veto], self.end[veto]):
                labels = self.all_labels if label < 0 else label + 1
                self.closed[token] = self.label_sets.either(self.closed[token], labels)
                entity = self.holder[token]
                inside = entity != 0 and self.start[entity] == token and self.end[entity] <= self.end[veto]
                if inside and (label < 0 or label == self.label[entity]):
                    self._remove(entity, VETOED, veto)
            self.any_closed = True
            self.in_text_order = False
        self.settled = self.count

    def settle(self) -> None:
        """Give the new proposals their tokens greedily, best first. A proposal that overlaps a winner loses."""
        # A trim contests its whole entity, so record the entity before any entity changes.
        in_order = True
        for proposal in range(self.settled, self.count):
            if self.action[self.source[proposal]] == TRIM:
                self.parent[proposal] = self.holder[self.start[proposal]]
                in_order = False
            in_order &= (proposal == self.settled) | (self.start[proposal - 1] <= self.start[proposal])
        # Proposals that came in text order fall into small groups that overlap, and each group is ranked apart.
        first = self.settled
        self.in_text_order &= first == self.count or (in_order and first == 1)
        while first < self.count:
            last = self._end_of_group(first) if in_order else self.count
            self._contest(first, last)
            first = last
        for proposal in range(self.settled, self.count):
            if self.fate[proposal] == STANDS and self.action[self.source[proposal]] == TRIM:
                self._hold(self.parent[proposal], 0)
                self._hold(proposal, proposal)
        self.settled = self.count

    def _end_of_group(self, first: int) -> int:
        """Return the proposal after the run of overlapping proposals that starts with `first`."""
        reach = self.end[first]
        last = first + 1
        while last < self.count and self.start[last] < reach:
            reach = max(reach, self.end[last])
            last += 1
        return last

    def _contest(self, first: int, last: int) -> None:
        """Resolve the overlaps among the proposals from `first` up to `last`."""
        if last == first + 1:
            self._install(first)
            return
        self._rank(first, last - first)
        for place in range(last - first):
            proposal = self.ranking[place]
            rival = self._rival(proposal) if place else 0
            if rival:
                self.fate[proposal] = LOST
                self.rival[proposal] = rival
            else:
                self._install(proposal)

    def _contested(self, proposal: int) -> int:
        """Return the proposal whose tokens `proposal` needs: itself, or the entity that it trims."""
        return self.parent[proposal] if self.action[self.source[proposal]] == TRIM else proposal

    def _rival(self, proposal: int) -> int:
        """Return a winner of this stage that already holds some of the tokens that `proposal` needs, or 0."""
        extent = self._contested(proposal)
        for token in range(self.start[extent], self.end[extent]):
            if self.holder[token] >= self.settled:
                return self.holder[token]
        return 0

    def _install(self, proposal: int) -> None:
        """Give a proposal its tokens, and remove the entities of earlier stages that it replaces."""
        extent = self._contested(proposal)
        replaced = 0
        for token in range(self.start[extent], self.end[extent]):
            if self.holder[token]:
                self.parent[proposal] = self.holder[token] if replaced == 0 else 0
                self._remove(self.holder[token], REPLACED, proposal)
                replaced += 1
        self._hold(extent, proposal)
        parent = self.same_concept(proposal)
        if parent and self.start[parent] == self.start[proposal] and self.end[parent] == self.end[proposal]:
            self.link[proposal] = self.link[parent]

    def _remove(self, entity: int, fate: int, rival: int) -> None:
        self.fate[entity] = fate
        self.rival[entity] = rival
        self._hold(entity, 0)

    def _hold(self, extent: int, holder: int) -> None:
        """Make `holder` the holder of the tokens of the proposal `extent`. A holder of 0 frees them."""
        for token in range(self.start[extent], self.end[extent]):
            self.holder[token] = holder
            bit = ONE << (token & 63)
            self.held[token >> 6] = self.held[token >> 6] | bit if holder else self.held[token >> 6] & ~bit

    def _first_entity(self, start: int, end: int) -> int:
        for token in range(start, end):
            if self.holder[token]:
                return self.holder[token]
        return 0

    def _beats(self, proposal: int, other: int) -> bool:
        """Does `proposal` outrank `other`?

        The order is higher priority, more tokens, nearer match, earlier start, and then the source and entry that come
        first in the pack. With `leftmost`, the earlier start comes second.
        """
        lead = self.priority[self.source[proposal]] - self.priority[self.source[other]]
        longer = self.end[proposal] - self.start[proposal] - self.end[other] + self.start[other]
        earlier = self.start[other] - self.start[proposal]
        lead = (
            lead
            or (earlier if self.leftmost else longer)
            or longer
            or self.kind[other] - self.kind[proposal]
            or earlier
        )
        return (lead or self.source[other] - self.source[proposal] or self.entry[other] - self.entry[proposal]) > 0

    def _rank(self, first: int, count: int) -> None:
        """Fill `ranking` with these proposals, best first, by a bottom-up merge sort."""
        for place in range(count):
            self.ranking[place] = first + place
        width = 1
        while width < count:
            low = 0
            while low + width < count:
                self._merge(low, low + width, min(low + 2 * width, count))
                low += 2 * width
            width *= 2

    def _merge(self, low: int, middle: int, high: int) -> None:
        if not self._beats(self.ranking[middle], self.ranking[middle - 1]):
            return
        for place in range(low, middle):
            self.scratch[place] = self.ranking[place]
        left = place = low
        right = middle
        while left < middle:
            if right < high and self._beats(self.ranking[right], self.scratch[left]):
                self.ranking[place] = self.ranking[right]
                right += 1
            else:
                self.ranking[place] = self.scratch[left]
                left += 1
            place += 1

    def _grow(self, size: int) -> None:
        self.start = grown(self.start, size)
        self.end = grown(self.end, size)
        self.source = grown(self.source, size)
        self.label = grown(self.label, size)
        self.entry = grown(self.entry, size)
        self.parent = grown(self.parent, size)
        self.fate = grown(self.fate, size)
        self.rival = grown(self.rival, size)
        self.antecedent = grown(self.antecedent, size)
        self.link = grown(self.link, size)
        self.kind = grown(self.kind, size)
        self.ranking = ints(size)
        self.scratch = ints(size)

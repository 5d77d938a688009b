"""Matches a stage's pattern rules, and proposes each rule's leftmost-longest matches.

A pattern is a left context, an entity part and a right context. The DFA tries the entity parts of all the rules at once
from each token, and looks at contexts only where an entity part matched. `ends` and `matched` hold the end and the rule
variants of each match from the current token. A match that passes its negations and checksum goes to `Proposals`.
"""

from collections.abc import Callable

from ner_rules.engine.compile.program import ALL_ENTITIES, ALL_LEFTS, ALL_RIGHTS, Program, StagePlan, Variant
from ner_rules.engine.constants import GAP_KINDS, REFUSED, WORD_EDGE
from ner_rules.engine.patterns.captures import Capturer
from ner_rules.engine.patterns.dfa import Dfa
from ner_rules.engine.patterns.lattice import Lattice
from ner_rules.engine.proposals import Proposals
from ner_rules.engine.user_code import validator_of
from ner_rules.errors import warn
from ner_rules.packs.locate import is_shipped
from ner_rules.packs.model import Rule
from ner_rules.packs.pattern.nodes import MAX_TOKENS, Entity
from ner_rules.structures.arrays import ints, longs
from ner_rules.structures.interned_sets import lowest_bit, members
from ner_rules.text.checksums import KNOWS_LENGTH
from ner_rules.text.segmenter.fragments import Fragments

FORWARD, BACKWARD = 0, 1


class PatternMatcher:
    """Makes the proposals of a stage's pattern rules."""

    def __init__(
        self, program: Program, plan: StagePlan, lattice: Lattice, fragments: Fragments, proposals: Proposals
    ) -> None:
        self.lattice = lattice
        self.fragments = fragments
        self.warned: set[Rule] = set()
        self.proposals = proposals
        self.variants = []
        for variant in plan.variants:
            rule = program.sources[variant.source]
            assert isinstance(rule, Rule)
            capturer = Capturer(variant, rule, program, lattice) if variant.has_captures else None
            self.variants.append(_Running(variant, rule, validator_of(rule, program.pack), capturer))
        self.only_candidates = plan.kind == "votes"
        entity_parts = [variant.pattern.entity for variant in plan.variants]
        wholes = [part for part in entity_parts if isinstance(part, Entity) and not part.inside]
        self.needs_entity = self.only_candidates or len(wholes) == len(plan.variants)
        self.dfa = Dfa(plan.automaton, plan.origins, lattice, not self.needs_entity)
        states = self.dfa.states
        within_word = plan.automaton.cross(states, self.dfa.origin_states[ALL_ENTITIES], GAP_KINDS - 1 - WORD_EDGE)
        self.starts_in_words = within_word != 0
        self.only_adds = {program.sources[variant.source].action for variant in plan.variants} == {"add"}
        self.first_source = plan.sources.start
        self.resume = ints(len(plan.sources))  # by rule: where its last match ended
        self.ends = ints(MAX_TOKENS + 1)
        self.matched = ints(MAX_TOKENS + 1)
        # Sets of variants, as dense words of bits: those without a left and a right context, and those whose context
        # matches at the place that was tried last.
        words = len(plan.variants) // 64 + 1
        self.free_behind, self.free_ahead, self.behind, self.ahead = (
            longs(words),
            longs(words),
            longs(words),
            longs(words),
        )
        for number, variant in enumerate(plan.variants):
            self.free_behind[number // 64] |= (variant.left < 0) * 2 ** int(number % 64)
            self.free_ahead[number // 64] |= (variant.right < 0) * 2 ** int(number % 64)
        self.behind_place = self.ahead_place = -1

    def propose(self) -> None:
        self.behind_place = self.ahead_place = self.dfa.next_held = -1
        for rule in range(len(self.resume)):
            self.resume[rule] = 0
        if self.needs_entity:
            self._match_entities()
        else:
            # A rule that adds is refused within an entity, which only a tracer wants to know.
            within_entities = not self.only_adds or self.proposals.refusals is not None
            start = self.dfa.next_start(0, self.starts_in_words, within_entities)
            while start < self.lattice.tokens.count:
                self._match_from(start, MAX_TOKENS)
                start = self.dfa.next_start(start + 1, self.starts_in_words, within_entities)
        if self.dfa.cut_short:
            self._warn_of_limit()

    def _warn_of_limit(self) -> None:
        for position in members(self.dfa.cut_short):
            variant = self.variants[self.dfa.automaton.tag[position]]
            rule = variant.rule
            if rule not in self.warned and not is_shipped(rule.where.file):
                warn(
                    f"rule {rule.id} reached the limit of {MAX_TOKENS} tokens, so it may have missed or "
                    "cut a match; bound its repeats, or make it a `regex:` rule, which has no limit",
                    rule.where,
                )
            self.warned.add(rule)
        self.dfa.cut_short = 0

    def _match_entities(self) -> None:
        """Match only where an entity starts, which is enough if every rule needs a whole entity."""
        proposals = self.proposals
        entity = proposals.next_entity(0)
        while entity:
            if not self.only_candidates or proposals.hidden[proposals.label[entity]]:
                self._match_from(
                    proposals.start[entity], min(MAX_TOKENS, proposals.end[entity] - proposals.start[entity])
                )
            entity = proposals.next_entity(proposals.end[entity])

    def _match_from(self, start: int, longest: int) -> None:
        self.dfa.max_length = longest
        found = self.dfa.walk(ALL_ENTITIES, start, FORWARD)
        self.dfa.max_length = MAX_TOKENS
        if found:
            self._check_contexts(start, found)

    def _check_contexts(self, start: int, found: int) -> None:
        """Try the `found` matches from `start`, longest first, for each variant whose two contexts match too."""
        dfa = self.dfa
        sets = dfa.tag_sets
        for match in range(found):
            self.ends[match] = start + dfa.lengths[match]
            self.matched[match] = dfa.matched[match]
        for match in range(found - 1, -1, -1):
            end, tags = self.ends[match], self.matched[match]
            for place in range(sets.first[tags], sets.first[tags + 1]):
                index, alive = sets.index[place], sets.word[place]
                if alive & ~self.free_behind[index]:
                    self._look_behind(start)
                    alive &= self.behind[index]
                if alive & ~self.free_ahead[index]:
                    self._look_ahead(end)
                    alive &= self.ahead[index]
                while alive:
                    self._try(self.variants[64 * index + lowest_bit(alive)], start, end)
                    alive &= alive - 1

    def _look_behind(self, place: int) -> None:
        if place != self.behind_place:
            self.behind_place = place
            self._gather(self.dfa.walk(ALL_LEFTS, place, BACKWARD), BACKWARD)

    def _look_ahead(self, place: int) -> None:
        if place != self.ahead_place:
            self.ahead_place = place
            self._gather(self.dfa.walk(ALL_RIGHTS, place, FORWARD), FORWARD)

    def _gather(self, found: int, backward: int) -> None:
        """Fill `behind` or `ahead` with the variants whose context the last walk matched, at any length."""
        sets = self.dfa.tag_sets
        for index in range(len(self.ahead)):
            if backward:
                self.behind[index] = 0
            else:
                self.ahead[index] = 0
        for match in range(found):
            tags = self.dfa.matched[match]
            for place in range(sets.first[tags], sets.first[tags + 1]):
                if backward:
                    self.behind[sets.index[place]] |= sets.word[place]
                else:
                    self.ahead[sets.index[place]] |= sets.word[place]

    def _try(self, variant: "_Running", start: int, end: int) -> None:
        """Propose a match, unless its rule has used these tokens, its action does not fit, or there is an objection."""
        source = variant.source
        if start < self.resume[source - self.first_source]:
            return
        first = self.fragments.start_of(start, variant.widens_left) if variant.widens_left else start
        last = self.fragments.end_of(start, end, variant.widens_right) if variant.widens_right else end
        label = self.proposals.admit(source, self.proposals.rule_label[source], first, last)
        if label == REFUSED:
            return
        # A match that is dropped below still uses up its tokens, so it cannot shrink to escape.
        objection = self._objection(variant, start, end)
        if not (objection == "invalid" and variant.may_shrink):
            self.resume[source - self.first_source] = 0 if variant.overlaps else last
        if objection:
            self.proposals.refuse(source, label, first, last, objection)
            return
        proposal = self.proposals.propose(source, label, first, last, -1)
        if variant.capturer is not None:
            bounds = (self._low(variant, start), start, end, self._high(variant, end))
            self.proposals.captures[proposal] = variant.capturer.captures(bounds)

    def _objection(self, variant: "_Running", start: int, end: int) -> str:
        """Return why a match is dropped ("not before", "not after" or "invalid"), or "" if it is kept."""
        if variant.not_before >= 0 and self.dfa.walk(variant.not_before, self._low(variant, start), BACKWARD):
            return "not before"
        if variant.not_after >= 0 and self.dfa.walk(variant.not_after, self._high(variant, end), FORWARD):
            return "not after"
        if variant.check is not None and not variant.check(self.lattice.tokens.slice(start, end)):
            return "invalid"
        return ""

    def _low(self, variant: "_Running", start: int) -> int:
        """Return the token at which the left context starts."""
        return start if variant.left < 0 else start - self.dfa.longest(variant.left, start, BACKWARD)

    def _high(self, variant: "_Running", end: int) -> int:
        """Return the token after the right context."""
        return end if variant.right < 0 else end + self.dfa.longest(variant.right, end, FORWARD)


class _Running:
    """A `Variant` with its numbers as C integers, for speed."""

    def __init__(
        self, variant: Variant, rule: Rule, check: Callable[[str], object] | None, capturer: Capturer | None
    ) -> None:
        self.source = variant.source
        self.rule = rule
        self.widens_left, self.widens_right = variant.widening
        self.left = variant.left
        self.right = variant.right
        self.not_before = variant.not_before
        self.not_after = variant.not_after
        self.check = check
        self.may_shrink = rule.validate in KNOWS_LENGTH
        self.overlaps = rule.overlapping
        self.capturer = capturer

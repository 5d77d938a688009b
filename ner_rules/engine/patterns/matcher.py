"""Matches a stage's pattern rules, and proposes each rule's leftmost-longest matches.

A pattern is a left context, an entity part and a right context. The DFA tries the entity parts of all the rules at once
from each token, and looks at contexts only where an entity part matched. `ends` and `matched` hold the end and the rule
variants of each match from the current token. A match that passes its negations and checksum goes to `Proposals`.
"""

from collections.abc import Callable

from ner_rules.engine.compile.nfa import GAP_KINDS, WORD_EDGE
from ner_rules.engine.compile.program import ALL_ENTITIES, ALL_LEFTS, ALL_RIGHTS, Program, StagePlan, Variant
from ner_rules.engine.constants import REFUSED
from ner_rules.engine.patterns.captures import Capturer
from ner_rules.engine.patterns.dfa import Dfa
from ner_rules.engine.patterns.lattice import Lattice
from ner_rules.engine.proposals import Proposals
from ner_rules.engine.user_code import validator_of
from ner_rules.errors import warn
from ner_rules.packs.locate import is_shipped
from ner_rules.packs.model import Rule
from ner_rules.packs.pattern.nodes import MAX_TOKENS, Entity
from ner_rules.structures.arrays import ints
from ner_rules.structures.interned_sets import members
from ner_rules.text.checksums import KNOWS_LENGTH
from ner_rules.text.segmenter.fragments import Fragments
from ner_rules.text.tokenizer.flags import NEW_WORD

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
        self.dfa = Dfa(plan.nfa, plan.origins, lattice)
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
        self.starts_in_words = plan.nfa.cross(plan.origins[ALL_ENTITIES], GAP_KINDS - 1 - WORD_EDGE) != 0
        self.first_source = plan.sources.start
        self.resume = ints(len(plan.sources))  # by rule: where its last match ended
        self.ends = ints(MAX_TOKENS + 1)
        self.matched = ints(MAX_TOKENS + 1)
        self.ahead = ints(0)  # by place: the variants whose right context matches there, or -1

    def propose(self) -> None:
        count = self.lattice.tokens.count
        if count >= len(self.ahead):
            self.ahead = ints(2 * count + 1)
        for place in range(count + 1):
            self.ahead[place] = -1
        for rule in range(len(self.resume)):
            self.resume[rule] = 0
        if self.needs_entity:
            self._match_entities()
        else:
            for start in range(count):
                if self._may_start(start):
                    self._match_from(start, MAX_TOKENS)
        if self.dfa.cut_short:
            self._warn_of_limit()

    def _warn_of_limit(self) -> None:
        for position in members(self.dfa.cut_short):
            variant = self.variants[self.dfa.nfa.tag_of(position)]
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

    def _may_start(self, token: int) -> bool:
        if self.proposals.holder[token]:
            return True
        symbol = self.lattice.only_symbol[2 * token]
        if symbol < 0:
            return self.starts_in_words or self.lattice.tokens.flags[token] & NEW_WORD != 0
        if symbol < len(self.dfa.opens) and self.dfa.opens[symbol] >= 0:
            return self.dfa.opens[symbol] != 0
        return self.dfa.may_open(symbol)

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
        behind = dfa.tags(ALL_LEFTS, start, BACKWARD)
        for match in range(found - 1, -1, -1):
            end = self.ends[match]
            alive = sets.both(self.matched[match], behind)
            if alive and self.ahead[end] < 0:
                self.ahead[end] = dfa.tags(ALL_RIGHTS, end, FORWARD)
            alive = sets.both(alive, self.ahead[end])
            while alive:
                self._try(self.variants[sets.lowest(alive)], start, end)
                alive = sets.without_lowest(alive)

    def _try(self, variant: "_Running", start: int, end: int) -> None:
        """Propose a match, unless its rule has used these tokens, its action does not fit, or there is an objection."""
        source = variant.source
        if start < self.resume[source - self.first_source]:
            return
        first = self.fragments.start_of(start, variant.widens_left)
        last = self.fragments.end_of(start, end, variant.widens_right)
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
        return start - self.dfa.longest(variant.left, start, BACKWARD)

    def _high(self, variant: "_Running", end: int) -> int:
        """Return the token after the right context."""
        return end + self.dfa.longest(variant.right, end, FORWARD)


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

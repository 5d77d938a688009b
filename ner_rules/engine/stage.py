"""Runs a stage of the cascade: its sources propose spans, and then their overlaps are resolved.

A stage is a phase's vetoes, its votes, or all its other rules, gazetteers and step. It reads the text's tokens,
gazetteer hits and lattice, and writes to `Proposals`. The arrays `source`, `edge_mask` and `edge_value` are indexed by
gazetteer id, and say whether the gazetteer tags in this stage and which token flags its hits need at each end.
"""

from bisect import bisect_left

from ner_rules.engine.compile.program import Program, StagePlan, widening
from ner_rules.engine.constants import GAZETTEER_ID, LABEL, REFUSED
from ner_rules.engine.gazetteers.hits import Hits
from ner_rules.engine.patterns.lattice import Lattice
from ner_rules.engine.patterns.matcher import PatternMatcher
from ner_rules.engine.patterns.regexes import RegexSearch, presence
from ner_rules.engine.proposals import Proposals
from ner_rules.engine.steps.base import DocumentStep, runner_of
from ner_rules.engine.steps.mentions import Mentions
from ner_rules.engine.user_code import validator_of
from ner_rules.engine.voting import Voting
from ner_rules.packs.model import Rule, Step
from ner_rules.packs.pattern.nodes import Regex
from ner_rules.structures.arrays import ints
from ner_rules.text.segmenter.fragments import Fragments
from ner_rules.text.tokenizer.flags import NEW_WORD


class Stage:
    """The running form of a `StagePlan`."""

    def __init__(
        self, program: Program, plan: StagePlan, hits: Hits, lattice: Lattice, mentions: Mentions, proposals: Proposals
    ) -> None:
        self.hits = hits
        self.tokens = hits.tokens
        self.proposals = proposals
        self.lattice = lattice
        self.fragments = Fragments(lattice.segmenter)
        self.is_veto = plan.kind == "vetoes"
        self.voting = Voting(proposals, program.pack.phases[plan.phase].margin) if plan.kind == "votes" else None
        self.step: DocumentStep | None = None
        self.patterns = PatternMatcher(program, plan, lattice, self.fragments, proposals) if plan.variants else None
        self.regexes = []
        for source in plan.sources:
            rule = program.sources[source]
            if isinstance(rule, Rule) and isinstance(rule.pattern, Regex):
                self.regexes.append(
                    (source, RegexSearch(rule.pattern), validator_of(rule, program.pack), widening(rule))
                )
            elif isinstance(rule, Step):
                self.step = runner_of(rule)(program, source, mentions, proposals)
        self.finds_sections = self.step is not None and self.step.step.traits.finds_sections
        # Most texts have no hit of most regexes, and a single pass tells which regexes have any.
        self.regexes_present = presence([search for _, search, _, _ in self.regexes])
        self.has_gazetteers = False
        self.source = ints(len(program.indexed_gazetteers), -1)  # -1 unless the gazetteer tags in this stage
        self.edge_mask = ints(len(program.indexed_gazetteers))
        self.edge_value = ints(len(program.indexed_gazetteers))
        for number, indexed in enumerate(program.indexed_gazetteers):
            if indexed.source in plan.sources:
                self.has_gazetteers = True
                self.source[number] = indexed.source
                self.edge_mask[number] = indexed.edge_mask
                self.edge_value[number] = indexed.edge_value

    def run(self) -> None:
        if self.patterns is not None:
            self.patterns.propose()
        if self.regexes:
            self._propose_regex_hits()
        if self.has_gazetteers:
            self._propose_gazetteer_hits()
        if self.step is not None and not self.proposals.muted[self.step.source]:
            self.step.propose()
            if self.finds_sections:
                self.lattice.enter_sections()
        if self.voting is not None:
            self.voting.decide()
        if self.is_veto:
            self.proposals.enforce_vetoes()
        else:
            self.proposals.settle()

    def _propose_gazetteer_hits(self) -> None:
        hits = self.hits
        for hit in range(hits.count):
            entry = hits.entry[hit]
            gazetteer_id = hits.trie.entries[entry + GAZETTEER_ID]
            source = self.source[gazetteer_id]
            start = hits.start[hit]
            end = hits.end[hit]
            label = hits.trie.entries[entry + LABEL]
            if (
                source >= 0
                and self.tokens.flags[start] & self.edge_mask[gazetteer_id] == self.edge_value[gazetteer_id]
                and self.tokens.flags[end] & self.edge_mask[gazetteer_id] == self.edge_value[gazetteer_id]
                and not (self.edge_mask[gazetteer_id] and self.fragments.is_fragment(start, end))
                and self.proposals.admit(source, label, start, end) != REFUSED
            ):
                proposal = self.proposals.propose(source, label, start, end, entry)
                self.proposals.kind[proposal] = hits.kind[hit]

    def _propose_regex_hits(self) -> None:
        """Propose the regex matches that start and end at word edges."""
        tokens = self.tokens
        for number in self.regexes_present(tokens.text):
            source, search, check, (left, right) = self.regexes[number]
            starts, ends = memoryview(tokens.start), memoryview(tokens.end)
            for first, last, captures in search.find(tokens.text):
                start = bisect_left(starts, first, 0, tokens.count)
                end = bisect_left(ends, last, 0, tokens.count) + 1
                if start >= end or end > tokens.count or starts[start] != first or ends[end - 1] != last:
                    continue
                if not tokens.flags[start] & tokens.flags[end] & NEW_WORD:
                    continue
                is_valid = check is None or check(tokens.slice(start, end))
                start, end = self.fragments.start_of(start, left), self.fragments.end_of(start, end, right)
                label = self.proposals.admit(source, self.proposals.rule_label[source], start, end)
                if label != REFUSED and not is_valid:
                    self.proposals.refuse(source, label, start, end, "invalid")
                elif label != REFUSED:
                    self.proposals.captures[self.proposals.propose(source, label, start, end, -1)] = captures

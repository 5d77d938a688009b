"""One round of the cascade: patterns, regexes, gazetteers and a step propose, and the board decides."""

from bisect import bisect_left

from ner_rules.engine.ballot import Ballot
from ner_rules.engine.board import Board
from ner_rules.engine.codes import LABEL, LISTING, REFUSED
from ner_rules.engine.hits import Hits
from ner_rules.engine.lattice import Lattice
from ner_rules.engine.matcher import PatternMatcher
from ner_rules.engine.program import Program, StagePlan, widening
from ner_rules.engine.regexes import RegexSearch, presence
from ner_rules.engine.steps import KINDS
from ner_rules.engine.steps.mentions import DocumentStep, Mentions
from ner_rules.packs.model import Rule, Step
from ner_rules.packs.patterns import Regex
from ner_rules.text.arrays import ints
from ner_rules.text.checksums import CHECKS
from ner_rules.text.flags import NEW_WORD
from ner_rules.text.fragments import Fragments


class Stage:
    def __init__(
        self, program: Program, plan: StagePlan, hits: Hits, lattice: Lattice, mentions: Mentions, board: Board
    ) -> None:
        self.hits = hits
        self.tokens = hits.tokens
        self.board = board
        self.lattice = lattice
        self.fragments = Fragments(lattice.segmenter)
        self.is_veto = plan.kind == "vetoes"
        self.ballot = Ballot(board, program.pack.phases[plan.phase].margin) if plan.kind == "votes" else None
        self.step: DocumentStep | None = None
        self.patterns = PatternMatcher(program, plan, lattice, self.fragments, board) if plan.variants else None
        self.regexes = []
        for source in plan.sources:
            rule = program.sources[source]
            if isinstance(rule, Rule) and isinstance(rule.pattern, Regex):
                self.regexes.append(
                    (source, RegexSearch(rule.pattern), CHECKS.get(rule.validate or ""), widening(rule))
                )
            elif isinstance(rule, Step):
                self.step = KINDS[rule.kind](program, source, mentions, board)
        self.finds_sections = self.step is not None and self.step.step.kind == "sections"
        # Most texts have no hit of most regexes, and one pass tells which do.
        self.regexes_present = presence([search for _, search, _, _ in self.regexes])
        self.has_lists = False
        self.source = ints(len(program.listings), -1)  # by listing, if it tags in this stage
        self.edge_mask = ints(len(program.listings))
        self.edge_value = ints(len(program.listings))
        for number, listing in enumerate(program.listings):
            if listing.source in plan.sources:
                self.has_lists = True
                self.source[number] = listing.source
                self.edge_mask[number] = listing.edge_mask
                self.edge_value[number] = listing.edge_value

    def run(self) -> None:
        if self.patterns is not None:
            self.patterns.propose()
        if self.regexes:
            self._propose_regex_hits()
        if self.has_lists:
            self._propose_list_hits()
        if self.step is not None:
            self.step.propose()
            if self.finds_sections:
                self.lattice.enter_sections()
        if self.ballot is not None:
            self.ballot.decide()
        if self.is_veto:
            self.board.enforce_vetoes()
        else:
            self.board.settle()

    def _propose_list_hits(self) -> None:
        hits = self.hits
        for hit in range(hits.count):
            entry = hits.entry[hit]
            listing = hits.trie.entries[entry + LISTING]
            source = self.source[listing]
            start = hits.start[hit]
            end = hits.end[hit]
            label = hits.trie.entries[entry + LABEL]
            if (
                source >= 0
                and self.tokens.flags[start] & self.edge_mask[listing] == self.edge_value[listing]
                and self.tokens.flags[end] & self.edge_mask[listing] == self.edge_value[listing]
                and not (self.edge_mask[listing] and self.fragments.is_fragment(start, end))
                and self.board.admit(source, label, start, end) != REFUSED
            ):
                proposal = self.board.propose(source, label, start, end, entry)
                self.board.kind[proposal] = hits.kind[hit]

    def _propose_regex_hits(self) -> None:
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
                label = self.board.admit(source, self.board.own_label[source], start, end)
                if label != REFUSED and not is_valid:
                    self.board.refuse(source, label, start, end, "invalid")
                elif label != REFUSED:
                    self.board.captures[self.board.propose(source, label, start, end, -1)] = captures

"""Runs a compiled pack on a text and returns its entities as spans.

`Cascade.prepare` tokenizes the text, finds every gazetteer hit, and marks words and sentences. Each `Stage` then adds
proposals and resolves their overlaps. `select` puts the numbers of the surviving proposals into the array `selected`,
and `span` turns each into a `Span` with character offsets.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Callable
from functools import partial
from operator import attrgetter
from typing import Any

from ner_rules.document import Span
from ner_rules.engine.compile.joined_index import JoinedIndex
from ner_rules.engine.compile.program import Program, Source
from ner_rules.engine.constants import LINE, LOST, MATCHES, STANDS
from ner_rules.engine.facts import overlaid, stated_by
from ner_rules.engine.gazetteers.concepts import concepts_of
from ner_rules.engine.gazetteers.hits import Hits
from ner_rules.engine.gazetteers.joined_finder import JoinedFinder
from ner_rules.engine.gazetteers.loose_finder import Finder
from ner_rules.engine.language_check import LanguageCheck
from ner_rules.engine.patterns.lattice import Lattice
from ner_rules.engine.pos_tagger import Tagger
from ner_rules.engine.proposals import Proposals
from ner_rules.engine.stage import Stage
from ner_rules.engine.steps.mentions import Mentions
from ner_rules.engine.steps.sections import Headings, SectionHeading
from ner_rules.engine.user_code import users_parser_of
from ner_rules.packs.gazetteer import Gazetteer
from ner_rules.packs.model import Rule, Step
from ner_rules.structures.arrays import ints
from ner_rules.text.segmenter.segments import Segmenter
from ner_rules.text.tokenizer.flags import ENTRY_DOT, PUNCTUATION
from ner_rules.text.tokenizer.tokens import Tokens
from ner_rules.values import parse

Standing = tuple[int, int, int, bool]  # an entity's start and end in tokens, its label, and whether a gazetteer gave it


class _Origin:
    """What all the spans of a source (a rule, gazetteer or step) share: its name, place, concepts and value parser."""

    def __init__(self, source: Source, program: Program) -> None:
        self.name = source.name
        self.file = source.entries.file if isinstance(source, Gazetteer) else source.where.file
        self.line = source.where.line  # a gazetteer hit takes its entry's line instead
        conventions = program.pack.conventions.in_language(program.pack.language)
        self.is_loose = isinstance(source, Gazetteer) and source.is_loose
        self.match = source.traits.match if isinstance(source, Step) else None
        self.concepts = concepts_of(source, program.trie)
        self.is_step = isinstance(source, Step)
        self.parser: Any = None
        self.describing_rule = None
        if isinstance(source, Rule):
            self.describing_rule = source if source.templates else None
            if users_parser := users_parser_of(source, program.pack):
                self.parser = _SpanParser(users_parser)
            elif source.value:
                self.parser = partial(parse, source.value, conventions)


class _SpanParser:
    """A user's parser. It takes the whole span, and runs at once, so that its errors arise during the tagging."""

    def __init__(self, function: Callable[[Span], Any]) -> None:
        self.function = function


class Cascade:
    """The buffers and caches for tagging text after text with a program. Not thread-safe: see `Pool`."""

    def __init__(self, program: Program, overlaps: str, tagger: Tagger | None) -> None:
        self.tagger = tagger
        self.keeps_losers = overlaps == "all"
        self.needs_words = program.needs_words
        self.tokens = Tokens()
        pack = program.pack
        self.segmenter = Segmenter(self.tokens, pack.language, pack.no_break_after, pack.line_breaks or "auto")
        self.language_check = LanguageCheck() if pack.is_default else None
        self.hits = Hits(program, self.tokens)
        self.finders = [Finder(index, self.hits) for index in program.loose if not isinstance(index, JoinedIndex)]
        self.joiners = [JoinedFinder(index, self.hits) for index in program.loose if isinstance(index, JoinedIndex)]
        self.proposals = Proposals(program, overlaps == "leftmost")
        self.lattice = Lattice(program, self.segmenter, self.hits, self.proposals)
        mentions = Mentions(self.hits, self.segmenter.lines)
        self.stages = [
            Stage(program, plan, self.hits, self.lattice, mentions, self.proposals) for plan in program.stages
        ]
        self.selected = ints(0)
        self.unmeasured = 0
        self.low = self.high = self.offset = 0  # see `tag_part`
        self.labels = list(program.labels)
        self.origins = [_Origin(source, program) for source in program.sources]
        self.has_templates = any(map(attrgetter("templates"), program.pack.rules))
        concepts = [origin.concepts for origin in self.origins]
        self.has_facts = self.has_templates or any([*program.loose, *program.pack.steps, *concepts])

    def run(self, text: str) -> list[Span]:
        """Return the text's entities, in order. `self.proposals` keeps the details until the next run."""
        self.tag(text)
        return self.result()

    def tag(self, text: str) -> None:
        """Run all the stages on a text, and leave the outcome in `self.proposals`."""
        self.prepare(text)
        for stage in self.stages:
            stage.run()

    def tag_part(self, text: str, given: list[tuple[Any, ...]], low: int, high: int, offset: int) -> None:
        """Tag a part of a longer text.

        Args:
            text: the part, with its context.
            given: entities to start from, each as its start, end, source, label, entry and captures.
            low, high: only the entities that start between these offsets are selected.
            offset: is added to the offsets of their spans.
        """
        self.prepare(text)
        self.low, self.high, self.offset = low, high, offset
        starts, count = memoryview(self.tokens.start), self.tokens.count
        for start, end, source, label, entry, captures in given:
            first, last = bisect_left(starts, start, 0, count), bisect_left(starts, end, 0, count)
            if first < last:
                proposal = self.proposals.propose(source, label, first, last, entry)
                if captures:
                    self.proposals.captures[proposal] = captures
        self.proposals.settle()
        for stage in self.stages:
            stage.run()

    def entities(self) -> list[int]:
        """Return the entities that stand now, in order, those with hidden labels too."""
        found = []
        entity = self.proposals.next_entity(0)
        while entity:
            found.append(entity)
            entity = self.proposals.next_entity(self.proposals.end[entity])
        return found

    def provenance(self, entity: int) -> tuple[int, int, Any]:
        """Return the source and trie entry that give an entity its concept, and its captures."""
        hit = self.proposals.gazetteer_hit(entity)
        return self.proposals.source[hit or entity], self.proposals.entry[hit] if hit else -1, self._captures(entity)

    def headings(self) -> list[SectionHeading]:
        """Return the headings of the text, if any step reads them."""
        for stage in self.stages:
            if stage.step is not None and stage.step.step.kind in ("sections", "context"):
                return Headings(stage.step).find()
        return []

    def prepare(self, text: str) -> None:
        """Do all that comes before the first stage: tokens, gazetteer hits, words, sentences and parts of speech."""
        self.unmeasured += len(text)
        self.high = self.offset = 0
        if self.language_check is not None and self.language_check.is_done_after(text):
            self.language_check = None
        self.tokens.scan(text)
        self.hits.find()
        for joiner in self.joiners:
            joiner.find()
        for finder in self.finders:
            finder.find()
        self.proposals.reset(self.tokens.count)
        if self.needs_words:
            self._mark_entry_dots()
            self.segmenter.mark()
            self.lattice.reset(self.tagger is None)
        if self.tagger is not None:
            self.lattice.of_tags = ints(self.tokens.count)
            for token, atoms in enumerate(self.tagger.atoms(self.tokens)):
                self.lattice.of_tags[token] = self.lattice.symbols.of(atoms)

    def _mark_entry_dots(self) -> None:
        """Flag the last dot of an entry such as `S. Ct.` as an abbreviation's, so that a pattern can pass it."""
        hits, tokens = self.hits, self.tokens
        for hit in range(hits.count):
            last = hits.end[hit] - 1
            if (
                last > hits.start[hit]
                and not tokens.flags[last - 1] & PUNCTUATION
                and tokens.narrow[tokens.start[last]] == ord(".")
            ):
                tokens.flags[last] |= ENTRY_DOT

    def standing(self, text: str, given: list[Standing] | None = None) -> list[Standing]:
        """Tag a text and return all its entities in tokens, those with hidden labels too.

        Args:
            text: the text.
            given: entities to start from. They replace the first stage, which is then skipped.
        """
        proposals = self.proposals
        self.prepare(text)
        for start, end, label, is_listed in given or ():
            proposals.propose(0, label, start, end, 0 if is_listed else -1)
        proposals.settle()
        first_stage = 0 if given is None else 1
        for stage in self.stages[first_stage:]:
            stage.run()
        return [
            (proposals.start[entity], proposals.end[entity], proposals.label[entity], proposals.entry[entity] >= 0)
            for entity in self.entities()
        ]

    def result(self) -> list[Span]:
        """Return the entities that stand now, as spans in order."""
        return [self.span(self.selected[place]) for place in range(self.select())]

    def size(self) -> int:
        """Return roughly the bytes that the caches and buffers hold."""
        size = self.tokens.lexemes.size() + self.lattice.size() + 16 * len(self.tokens.flags)
        for stage in self.stages:
            if stage.patterns is not None:
                size += stage.patterns.dfa.size()
        return size

    def span(self, proposal: int) -> Span:
        """Make the Span of a proposal. It bypasses `Span.__init__`, for speed."""
        proposals = self.proposals
        origin = self.origins[proposals.source[proposal]]
        entry = proposals.entry[proposal]
        span = Span.__new__(Span)
        span.start = self.tokens.start[proposals.start[proposal]]
        span.end = self.tokens.end[proposals.end[proposal] - 1]
        span.text = self.tokens.text[span.start : span.end]
        span.start += self.offset
        span.end += self.offset
        span.label = self.labels[proposals.label[proposal]] if proposals.label[proposal] >= 0 else ""
        span.rule = origin.name
        span._file = origin.file
        span._line = self.hits.trie.entries[entry + LINE] if entry >= 0 else origin.line
        span._value = (
            origin.parser if origin.parser is not None or not proposals.parent[proposal] else self._parser(proposal)
        )
        span.kb_id = span._facts = None
        if self.has_facts:
            self._add_facts(span, proposal)
        span._captures = self._captures(proposal) if proposals.captures else None
        if span._value is not None and isinstance(span._value, _SpanParser):
            parser, span._value = span._value, None
            span._value = parser.function(span)
        return span

    def select(self) -> int:
        """Fill `selected` with the proposals to output, in order, and return their number."""
        count = self._select_winners()
        count = self._add_losers(count) if self.keeps_losers else count
        if not self.high:
            return count
        kept = 0
        for place in range(count):
            self.selected[kept] = self.selected[place]
            kept += self.low <= self.tokens.start[self.proposals.start[self.selected[place]]] < self.high
        return kept

    def _select_winners(self) -> int:
        proposals = self.proposals
        if proposals.count > len(self.selected):
            self.selected = ints(2 * proposals.count)
        count = 0
        if proposals.in_text_order:  # then the tokens need not be visited
            for entity in range(1, proposals.count):
                self.selected[count] = entity
                count += proposals.fate[entity] == STANDS and not proposals.hidden[proposals.label[entity]]
            return count
        entity = proposals.next_entity(0)
        while entity:
            self.selected[count] = entity
            count += not proposals.hidden[proposals.label[entity]]
            entity = proposals.next_entity(proposals.end[entity])
        return count

    def _lost(self) -> list[int]:
        """Return the proposals that lost an overlap and that no veto forbids, in the order of their sources."""
        proposals = self.proposals
        ranked = []
        for proposal in range(1, proposals.count):
            start, end, label = proposals.start[proposal], proposals.end[proposal], proposals.label[proposal]
            lost = proposals.fate[proposal] == LOST and not proposals.hidden[label]
            if lost and proposals.closed_tokens(label, start, end) < end - start:
                ranked.append((proposals.source[proposal], proposals.entry[proposal], proposal))
        return [loser for _, _, loser in sorted(ranked)]

    def winners_and_losers(self, text: str) -> tuple[list[Span], list[Span]]:
        """Return a text's entities, and the matches that lost an overlap, whatever the mode of overlaps is."""
        self.tag(text)
        winners = [self.span(self.selected[place]) for place in range(self._select_winners())]
        return winners, [self.span(loser) for loser in self._lost()]

    def _add_losers(self, winners: int) -> int:
        """Merge the proposals that lost an overlap into `selected`, for overlaps="all", and return the new count."""
        proposals = self.proposals
        kept: dict[tuple[int, int, str], int] = {}
        for number in [self.selected[place] for place in range(winners)] + self._lost():
            kept.setdefault(
                (proposals.start[number], -proposals.end[number], self.labels[proposals.label[number]]), number
            )
        for place, key in enumerate(sorted(kept)):
            self.selected[place] = kept[key]
        return len(kept)

    def _parser(self, proposal: int) -> Any:
        """Return the parser of a proposal's value, or None. An entity that was only relabelled keeps its parser."""
        proposals = self.proposals
        origin = self.origins[proposals.source[proposal]]
        parent = proposals.parent[proposal]
        is_same = (
            parent
            and proposals.start[parent] == proposals.start[proposal]
            and proposals.end[parent] == proposals.end[proposal]
        )
        return self._parser(parent) if origin.parser is None and is_same else origin.parser

    def _add_facts(self, span: Span, proposal: int) -> None:
        """Give a span its concept, kind of match, section and whatever else the steps have noted."""
        proposals = self.proposals
        hit = proposals.gazetteer_hit(proposal)
        origin = self.origins[proposals.source[hit or proposal]]
        facts = origin.concepts.facts(proposals.entry[hit]) if hit and origin.concepts is not None else None
        if hit and proposals.notes and "kb_ids" in proposals.notes.get(hit, ()):  # `support` has chosen among them
            facts = {**(facts or {}), **proposals.notes[hit]}
            facts.pop("set_by_steps", None)
        if hit and origin.is_loose:
            facts = {**(facts or {}), "match": MATCHES[proposals.kind[hit]]}
        origin = self.origins[proposals.source[proposal]]
        if origin.match is not None:
            facts = {**(facts or {}), "match": origin.match}
        if proposals.section_starts and (section := bisect_right(proposals.section_starts, proposals.start[proposal])):
            facts = facts or {}
            facts = {
                **facts,
                "attributes": {**facts.get("attributes", {}), "section": proposals.section_titles[section - 1]},
            }
        noted = proposal
        while noted and proposals.notes and noted not in proposals.notes:
            noted = proposals.parent[noted]
        if proposals.notes and noted:
            facts = {**(facts or {}), **proposals.notes[noted]}
            facts["attributes"] = {**facts.get("attributes", {}), **facts.pop("set_by_steps", {})}
        if self.has_templates:
            facts = overlaid(facts or {}, self._stated(proposal))
        span._facts = facts
        span.kb_id = facts["kb_ids"][0] if facts and "kb_ids" in facts else None

    def _stated(self, proposal: int) -> dict[str, Any]:
        """Return the facts that rules have stated of a proposal, or of the entities that it goes back to."""
        if not proposal:
            return {}
        proposals = self.proposals
        origin = self.origins[proposals.source[proposal]]
        facts = self._stated(proposals.same_concept(proposal))
        if origin.is_step:
            return overlaid(facts, self._stated(proposals.antecedent[proposal]))
        if origin.describing_rule is None:
            return facts
        text = self.tokens.slice(proposals.start[proposal], proposals.end[proposal])
        return overlaid(facts, stated_by(origin.describing_rule, text, proposals.captures.get(proposal, {})))

    def _captures(self, proposal: int) -> Any:
        """Return a proposal's captures, laid over those of the entities that it replaced."""
        parent = self.proposals.parent[proposal]
        inherited = self._captures(parent) if parent else None
        captured = self.proposals.captures.get(proposal)
        return {**inherited, **captured} if inherited and captured else captured or inherited

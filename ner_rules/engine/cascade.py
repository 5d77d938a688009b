"""Runs a compiled pack on one text after another. It holds every cache, so it is for one thread at a time."""

from bisect import bisect_right
from functools import partial
from typing import Any

from ner_rules.document import Span
from ner_rules.engine.board import Board
from ner_rules.engine.codes import LINE, LOST, MATCHES, STANDS
from ner_rules.engine.concepts import concepts_of
from ner_rules.engine.hits import Hits
from ner_rules.engine.lattice import Lattice
from ner_rules.engine.loose.finder import Finder
from ner_rules.engine.loose.joined import JoinedFinder
from ner_rules.engine.loose.joined_index import JoinedIndex
from ner_rules.engine.program import Program, Source
from ner_rules.engine.stage import Stage
from ner_rules.engine.steps.mentions import Mentions
from ner_rules.engine.tagger import Tagger
from ner_rules.packs.model import Rule, Step
from ner_rules.packs.patterns import Gazetteer
from ner_rules.text.arrays import ints
from ner_rules.text.flags import ENTRY_DOT, PUNCTUATION
from ner_rules.text.segments import Segmenter
from ner_rules.text.tokens import Tokens
from ner_rules.values import parse

MAX_CACHE_BYTES = 64 << 20  # past this the caches are dropped, so that an endless stream does not grow
_MEASURED_EVERY = 20_000  # characters

Standing = tuple[int, int, int, bool]  # an entity's start and end in tokens, its label, and whether a list has it


class _Origin:
    """What a source's spans say of where they came from."""

    def __init__(self, source: Source, program: Program) -> None:
        self.name = source.name
        self.file = source.entries.file if isinstance(source, Gazetteer) else source.where.file
        self.line = source.where.line  # an entry has its own
        conventions = program.pack.conventions
        self.is_loose = isinstance(source, Gazetteer) and source.is_loose
        self.abbreviates = isinstance(source, Step) and source.kind == "abbreviations"
        self.concepts = concepts_of(source, program.trie)
        self.parser = partial(parse, source.value, conventions) if isinstance(source, Rule) and source.value else None


class Cascade:
    def __init__(self, program: Program, overlaps: str, tagger: Tagger | None) -> None:
        self.tagger = tagger
        self.keeps_losers = overlaps == "all"
        self.needs_words = program.needs_words
        self.tokens = Tokens()
        self.segmenter = Segmenter(self.tokens, program.pack.no_break_after, program.pack.line_breaks or "auto")
        self.hits = Hits(program, self.tokens)
        self.finders = [Finder(index, self.hits) for index in program.loose if not isinstance(index, JoinedIndex)]
        self.joiners = [JoinedFinder(index, self.hits) for index in program.loose if isinstance(index, JoinedIndex)]
        self.board = Board(program, overlaps == "leftmost")
        self.lattice = Lattice(program, self.segmenter, self.hits, self.board)
        mentions = Mentions(self.hits, self.segmenter.lines)
        self.stages = [Stage(program, plan, self.hits, self.lattice, mentions, self.board) for plan in program.stages]
        self.selected = ints(0)
        self.unmeasured = 0
        self.labels = list(program.labels)
        self.origins = [_Origin(source, program) for source in program.sources]
        self.has_facts = any([*program.loose, *program.pack.steps, *(origin.concepts for origin in self.origins)])

    def run(self, text: str) -> list[Span]:
        """Return the text's entities, in order. The board keeps the details until the next run."""
        self.tag(text)
        return self.result()

    def tag(self, text: str) -> None:
        self.prepare(text)
        for stage in self.stages:
            stage.run()

    def prepare(self, text: str) -> None:
        """Do all that comes before the first stage."""
        self.unmeasured += len(text)
        self.tokens.scan(text)
        self.hits.find()
        for joiner in self.joiners:
            joiner.find()
        for finder in self.finders:
            finder.find()
        self.board.reset(self.tokens.count)
        if self.needs_words:
            self._mark_entry_dots()
            self.segmenter.mark()
            self.lattice.reset(self.tagger is None)
        if self.tagger is not None:
            self.lattice.of_tags = ints(self.tokens.count)
            for token, atoms in enumerate(self.tagger.atoms(self.tokens)):
                self.lattice.of_tags[token] = self.lattice.symbols.of(atoms)

    def _mark_entry_dots(self) -> None:
        """The dot that ends an entry such as `S. Ct.` is an abbreviation's, so that a pattern can go on after it."""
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
        """Return all the entities, hidden ones too. Those `given` stand in for what the first stage finds."""
        board = self.board
        self.prepare(text)
        for start, end, label, is_listed in given or ():
            board.propose(0, label, start, end, 0 if is_listed else -1)
        board.settle()
        for stage in self.stages[given is not None :]:
            stage.run()
        found = []
        entity = board.next_entity(0)
        while entity:
            found.append((board.start[entity], board.end[entity], board.label[entity], board.entry[entity] >= 0))
            entity = board.next_entity(board.end[entity])
        return found

    def result(self) -> list[Span]:
        return [self.span(self.selected[place]) for place in range(self.select())]

    def size(self) -> int:
        """Roughly the bytes that caches and buffers hold."""
        size = self.tokens.lexemes.size() + self.lattice.size() + 16 * len(self.tokens.flags)
        for stage in self.stages:
            if stage.patterns is not None:
                size += stage.patterns.dfa.tag_sets.size()
        return size

    def span(self, proposal: int) -> Span:
        board = self.board
        origin = self.origins[board.source[proposal]]
        entry = board.entry[proposal]
        span = Span.__new__(Span)
        span.start = self.tokens.start[board.start[proposal]]
        span.end = self.tokens.end[board.end[proposal] - 1]
        span.text = self.tokens.text[span.start : span.end]
        span.label = self.labels[board.label[proposal]] if board.label[proposal] >= 0 else ""
        span.rule = origin.name
        span._file = origin.file
        span._line = self.hits.trie.entries[entry + LINE] if entry >= 0 else origin.line
        span._value = (
            origin.parser if origin.parser is not None or not board.parent[proposal] else self._parser(proposal)
        )
        span.kb_id = span._facts = None
        if self.has_facts:
            self._add_facts(span, proposal)
        span._captures = self._captures(proposal) if board.captures else None
        return span

    def select(self) -> int:
        """Fill `selected` with the proposals to output, in order, and return their number."""
        board = self.board
        if board.count > len(self.selected):
            self.selected = ints(2 * board.count)
        count = token = 0
        for entity in range(1, board.count if board.in_text_order else 0):
            self.selected[count] = entity
            count += board.fate[entity] == STANDS and not board.hidden[board.label[entity]]
        while token < self.tokens.count and not board.in_text_order:
            entity = board.holder[token]
            if entity and not board.hidden[board.label[entity]]:
                self.selected[count] = entity
                count += 1
            token = board.end[entity] if entity else token + 1
        return self._add_losers(count) if self.keeps_losers else count

    def _add_losers(self, winners: int) -> int:
        board = self.board
        ranked = []
        for proposal in range(1, board.count):
            start, end, label = board.start[proposal], board.end[proposal], board.label[proposal]
            lost = board.fate[proposal] == LOST and not board.hidden[label]
            if lost and board.closed_tokens(label, start, end) < end - start:
                ranked.append((board.source[proposal], board.entry[proposal], proposal))
        kept: dict[tuple[int, int, str], int] = {}
        for one in [self.selected[place] for place in range(winners)] + [loser for _, _, loser in sorted(ranked)]:
            kept.setdefault((board.start[one], -board.end[one], self.labels[board.label[one]]), one)
        for place, key in enumerate(sorted(kept)):
            self.selected[place] = kept[key]
        return len(kept)

    def _parser(self, proposal: int) -> Any:
        """An entity that was only relabelled keeps its value."""
        board = self.board
        origin = self.origins[board.source[proposal]]
        parent = board.parent[proposal]
        is_same = parent and board.start[parent] == board.start[proposal] and board.end[parent] == board.end[proposal]
        return self._parser(parent) if origin.parser is None and is_same else origin.parser

    def _add_facts(self, span: Span, proposal: int) -> None:
        board = self.board
        hit = board.listed(proposal)
        origin = self.origins[board.source[hit or proposal]]
        facts = origin.concepts.facts(board.entry[hit]) if hit and origin.concepts is not None else None
        if hit and origin.is_loose:
            facts = {**(facts or {}), "match": MATCHES[board.kind[hit]]}
        origin = self.origins[board.source[proposal]]
        if origin.abbreviates:
            facts = {**(facts or {}), "match": "abbreviation"}
        if board.section_starts and (section := bisect_right(board.section_starts, board.start[proposal])):
            facts = facts or {}
            facts = {
                **facts,
                "attributes": {**facts.get("attributes", {}), "section": board.section_titles[section - 1]},
            }
        while proposal and board.notes and proposal not in board.notes:
            proposal = board.parent[proposal]
        if board.notes and proposal:
            facts = {**(facts or {}), **board.notes[proposal]}
            facts["attributes"] = {**facts.get("attributes", {}), **facts.pop("context", {})}
        span._facts = facts
        span.kb_id = facts["kb_ids"][0] if facts and "kb_ids" in facts else None

    def _captures(self, proposal: int) -> dict[str, str] | None:
        parent = self.board.parent[proposal]
        inherited = self._captures(parent) if parent else None
        own = self.board.captures.get(proposal)
        return {**inherited, **own} if inherited and own else own or inherited


class Pool:
    """Lends each run a cascade of its own, so that threads can share a compiled pack."""

    def __init__(self, program: Program, overlaps: str, tagger: Tagger | None) -> None:
        self.arguments = (program, overlaps, tagger)
        self.idle: list[Cascade] = []

    def run(self, text: str) -> list[Span]:
        cascade = self.take()
        spans = cascade.run(text)
        # It is given back only after a whole run, so an interrupt cannot leave it half updated.
        self.give_back(cascade)
        return spans

    def take(self) -> Cascade:
        try:
            return self.idle.pop()
        except IndexError:
            return Cascade(*self.arguments)

    def give_back(self, cascade: Cascade) -> None:
        if cascade.unmeasured > _MEASURED_EVERY:
            cascade.unmeasured = 0
            if cascade.size() > MAX_CACHE_BYTES:
                return
        self.idle.append(cascade)

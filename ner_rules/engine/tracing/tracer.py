"""Runs a pack while recording every proposal and refusal, or with some of its rules and entries switched off."""

from bisect import bisect_right
from collections.abc import Collection
from dataclasses import dataclass, field
from functools import cached_property

from ner_rules.document import Span
from ner_rules.engine.cascade import Cascade
from ner_rules.engine.compile.program import Source
from ner_rules.engine.constants import COUNTED, FATES, STANDS
from ner_rules.engine.extractor import Extractor
from ner_rules.engine.patterns.simulation import Simulation
from ner_rules.packs.gazetteer import Gazetteer
from ner_rules.text.segmenter.segments import Segmenter
from ner_rules.text.tokenizer.flags import NEW_SENTENCE
from ner_rules.text.tokenizer.tokens import Tokens


@dataclass(eq=False, slots=True)
class Proposal:
    """A span that a rule or gazetteer asked for. `rival` is the proposal that beat, replaced or vetoed it."""

    span: Span
    source: Source
    phase: str
    fate: str
    tokens: int  # its length
    entry: int  # in the trie, or -1
    rival: "Proposal | None" = None
    antecedent: "Proposal | None" = None  # the entity from which a step derived it
    votes: list["Proposal"] = field(default_factory=list)  # those cast on a candidate, or that led to a decision
    is_decision: bool = False  # it is the outcome of a vote

    @property
    def weight(self) -> int:
        return self.source.weight if self.fate == "counted" else 0

    @property
    def action(self) -> str:
        return self.source.action


@dataclass(frozen=True, slots=True)
class Refusal:
    """A match that never became a proposal.

    The `reason` is "held" or "closed" if the `obstacle`, an entity or a veto, had its tokens; "unfit" if it did not fit
    its action; "invalid" if it failed its checksum; or "not before" or "not after" if that negation matched.
    """

    span: Span
    source: Source
    reason: str
    obstacle: Proposal | None


@dataclass(frozen=True)
class Trace:
    """All that happened on a text: the final spans, every proposal, and every refused match."""

    spans: list[Span]
    proposals: list[Proposal]
    refusals: list[Refusal]
    entries: list[tuple[int, int, int]]  # each occurrence of a trie entry, with its start and end
    sections: list[int]  # the offset at which each starts


@dataclass(frozen=True)
class TracedEntry:
    """Rows of a gazetteer that are the same to the engine, such as `As` and `AS` where case is ignored."""

    gazetteer: Gazetteer
    rows: list[int]

    @property
    def phrase(self) -> str:
        return self.gazetteer.entries.phrases[self.rows[0]]

    @property
    def label(self) -> str | None:
        labels = self.gazetteer.entries.labels
        return (labels[self.rows[0]] if labels else None) or self.gazetteer.label

    @property
    def where(self) -> str:
        return f"{self.gazetteer.entries.file}:{self.gazetteer.entries.lines[self.rows[0]]}"


class Tracer:
    """Runs an extractor's pack for inspection. It has a private cascade, so it is not thread-safe."""

    def __init__(self, extractor: Extractor) -> None:
        self.pack = extractor.pack
        self.program = extractor.program
        self.cascade = Cascade(*extractor.pool.arguments)
        # For partial matches: an automaton and its first state, by a pattern's variant and the name of its part.
        self.automata: dict[tuple[int, str], tuple[Simulation, int]] = {}

    @cached_property
    def entries(self) -> dict[int, TracedEntry]:
        """Every gazetteer entry and pattern literal, by its index in the trie."""
        indexed_gazetteers = self.program.indexed_gazetteers
        return {
            entry: TracedEntry(indexed_gazetteers[gazetteer_id].gazetteer, rows)
            for entry, gazetteer_id, rows in self.program.trie.rows()
        }

    def mute(self, sources: Collection[Source] = (), entries: Collection[int] = ()) -> None:
        """Switch these sources and trie entries off, and all others on."""
        for number, source in enumerate(self.program.sources):
            self.cascade.proposals.muted[number] = source in sources
        self.cascade.hits.muted = set(entries)

    def by_phase(self, text: str) -> list[list[Span]]:
        """Return the entities as they stand after each phase, from a single run."""
        self.cascade.prepare(text)
        results: list[list[Span]] = [[]]
        for stage in self.cascade.stages:
            stage.run()
            results.append(self.cascade.result())
        phases = [stage.phase for stage in self.program.stages]
        return [results[bisect_right(phases, phase)] for phase in range(len(self.pack.phases))]

    def trace(self, text: str) -> Trace:
        """Tag a text, and return the result with every decision that led to it."""
        cascade, proposals, sources = self.cascade, self.cascade.proposals, self.program.sources
        refused: list[tuple[int, int, int, int, int, str]] = []
        proposals.refusals = refused
        phases = [""]  # by proposal
        cascade.prepare(text)
        for plan, stage in zip(self.program.stages, cascade.stages, strict=True):
            stage.run()
            phases += [self.pack.phases[plan.phase].name] * (proposals.count - len(phases))
        proposals.refusals = None
        traced = [
            Proposal(
                cascade.span(number),
                sources[proposals.source[number]],
                phases[number],
                FATES[proposals.fate[number]],
                proposals.end[number] - proposals.start[number],
                proposals.entry[number],
            )
            for number in range(1, proposals.count)
        ]
        vetoes: dict[int, list[Proposal]] = {}  # by token
        for number, proposal in enumerate(traced, 1):
            proposal.rival = (
                None if proposals.fate[number] in (STANDS, COUNTED) else traced[proposals.rival[number] - 1]
            )
            if proposals.antecedent[number] or proposals.link[number]:
                self._link(traced, number)
            if proposal.action == "veto":
                for token in range(proposals.start[number], proposals.end[number]):
                    vetoes.setdefault(token, []).append(proposal)

        refusals = []
        for source, number, start, end, holder, reason in refused:
            label = cascade.labels[number] if number >= 0 else ""
            obstacle = None
            if reason == "held":
                obstacle = traced[holder - 1]
            elif reason == "closed":
                overlapping = (veto for token in range(start, end) for veto in vetoes.get(token, ()))
                obstacle = next(veto for veto in overlapping if veto.span.label in ("", label))
            first, last = cascade.tokens.start[start], cascade.tokens.end[end - 1]
            name, where = sources[source].name, sources[source].where
            span = Span(first, last, label, text[first:last], rule=name, origin=where)
            refusals.append(Refusal(span, sources[source], reason, obstacle))
        sections = [cascade.tokens.start[token] for token in proposals.section_starts]
        return Trace(cascade.result(), traced, refusals, self.occurrences(), sections)

    def occurrences(self) -> list[tuple[int, int, int]]:
        """Return the trie entry, start and end of each gazetteer hit in the text that was tagged last."""
        hits, tokens = self.cascade.hits, self.cascade.tokens
        starts, ends = memoryview(tokens.start), memoryview(tokens.end)
        columns = (memoryview(column)[: hits.count] for column in (hits.entry, hits.start, hits.end))
        return [(entry, starts[first], ends[last - 1]) for entry, first, last in zip(*columns, strict=True)]

    def proposed(self) -> list[tuple[Source, int, int]]:
        """Return the source, start and end of each proposal in the text that was tagged last."""
        proposals, tokens, sources = self.cascade.proposals, self.cascade.tokens, self.program.sources
        starts, ends = memoryview(tokens.start), memoryview(tokens.end)
        columns = (
            memoryview(column)[1 : proposals.count] for column in (proposals.source, proposals.start, proposals.end)
        )
        return [(sources[source], starts[first], ends[last - 1]) for source, first, last in zip(*columns, strict=True)]

    def sentence_starts(self, text: str) -> list[int]:
        """Return the offset at which each sentence starts."""
        tokens = Tokens()
        tokens.scan(text)
        Segmenter(tokens, self.pack.language, self.pack.no_break_after, self.pack.line_breaks or "auto").mark()
        columns = (memoryview(column)[: tokens.count] for column in (tokens.start, tokens.flags))
        return [start for start, flags in zip(*columns, strict=True) if flags & NEW_SENTENCE]

    def _link(self, traced: list[Proposal], number: int) -> None:
        """Give a traced proposal its antecedent and its votes."""
        proposals, proposal = self.cascade.proposals, traced[number - 1]
        antecedent = proposals.antecedent[number]
        proposal.is_decision = antecedent != 0 and proposals.fate[antecedent] == COUNTED
        proposal.antecedent = traced[antecedent - 1] if antecedent and not proposal.is_decision else None
        vote = 0 if proposals.fate[number] == COUNTED else proposals.link[number]
        while vote:
            proposal.votes.insert(0, traced[vote - 1])
            vote = proposals.link[vote]

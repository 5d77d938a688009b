"""Runs a pack with its workings in view, or with some of its rules and entries switched off."""

from bisect import bisect_right
from collections.abc import Collection
from dataclasses import dataclass, field
from functools import cached_property

from ner_rules.document import Span
from ner_rules.engine.cascade import Cascade
from ner_rules.engine.compile.program import Source
from ner_rules.engine.constants import COUNTED, FATES, STANDS
from ner_rules.engine.extractor import Extractor
from ner_rules.packs.gazetteer import Gazetteer


@dataclass(eq=False, slots=True)
class Proposal:
    """A span that a rule or gazetteer asked for. `rival` is the proposal that beat, replaced or vetoed it."""

    span: Span
    source: Source
    phase: str
    fate: str
    tokens: int
    entry: int  # in the trie, or -1
    rival: "Proposal | None" = None
    antecedent: "Proposal | None" = None  # the entity from which a step derived it
    votes: list["Proposal"] = field(default_factory=list)  # on a candidate, or on what they made of it
    is_decision: bool = False

    @property
    def weight(self) -> int:
        return self.source.weight if self.fate == "counted" else 0

    @property
    def action(self) -> str:
        return self.source.action


@dataclass(frozen=True, slots=True)
class Refusal:
    """A match that never became a proposal.

    Its tokens were "held" or "closed" by the `obstacle`, it was "unfit" for its action, it was "invalid", or
    what must be "not before" or "not after" it was there.
    """

    span: Span
    source: Source
    reason: str
    obstacle: Proposal | None


@dataclass(frozen=True)
class Trace:
    spans: list[Span]
    proposals: list[Proposal]
    refusals: list[Refusal]
    entries: set[int]  # all that occur in the text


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
    """It has a cascade of its own, so it is for one thread."""

    def __init__(self, extractor: Extractor) -> None:
        self.pack = extractor.pack
        self.program = extractor.program
        self.cascade = Cascade(*extractor.pool.arguments)

    @cached_property
    def entries(self) -> dict[int, TracedEntry]:
        listings = self.program.listings
        return {
            entry: TracedEntry(listings[listing].gazetteer, rows) for entry, listing, rows in self.program.trie.rows()
        }

    def mute(self, sources: Collection[Source] = (), entries: Collection[int] = ()) -> None:
        """Switch these off, and all others on."""
        for number, source in enumerate(self.program.sources):
            self.cascade.proposals.muted[number] = source in sources
        self.cascade.hits.muted = set(entries)

    def by_phase(self, text: str) -> list[list[Span]]:
        """Return the entities as they stand after each phase, from one run."""
        self.cascade.prepare(text)
        results: list[list[Span]] = [[]]
        for stage in self.cascade.stages:
            stage.run()
            results.append(self.cascade.result())
        phases = [stage.phase for stage in self.program.stages]
        return [results[bisect_right(phases, phase)] for phase in range(len(self.pack.phases))]

    def trace(self, text: str) -> Trace:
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
            for token in range(proposals.start[number], proposals.end[number]) if proposal.action == "veto" else ():
                vetoes.setdefault(token, []).append(proposal)

        refusals = []
        for source, number, start, end, holder, reason in refused:
            label = cascade.labels[number] if number >= 0 else ""
            closing = (
                one for token in range(start, end) for one in vetoes.get(token, ()) if one.span.label in ("", label)
            )
            obstacle = traced[holder - 1] if reason == "held" else next(closing) if reason == "closed" else None
            first, last = cascade.tokens.start[start], cascade.tokens.end[end - 1]
            name, where = sources[source].name, sources[source].where
            span = Span(first, last, label, text[first:last], rule=name, origin=where)
            refusals.append(Refusal(span, sources[source], reason, obstacle))
        return Trace(cascade.result(), traced, refusals, set(cascade.hits.entry[: cascade.hits.count]))

    def _link(self, traced: list[Proposal], number: int) -> None:
        proposals, proposal = self.cascade.proposals, traced[number - 1]
        antecedent = proposals.antecedent[number]
        proposal.is_decision = antecedent != 0 and proposals.fate[antecedent] == COUNTED
        proposal.antecedent = traced[antecedent - 1] if antecedent and not proposal.is_decision else None
        vote = 0 if proposals.fate[number] == COUNTED else proposals.link[number]
        while vote:
            proposal.votes.insert(0, traced[vote - 1])
            vote = proposals.link[vote]

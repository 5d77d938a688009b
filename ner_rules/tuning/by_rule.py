"""Scores each rule, gazetteer and entry on gold, and measures how F1 would change without it."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Hashable
from dataclasses import asdict, dataclass, field
from typing import Any

from ner_rules.engine.tracing.tracer import Proposal
from ner_rules.evaluation.scores import ratio
from ner_rules.packs.gazetteer import Gazetteer
from ner_rules.packs.model import is_hidden
from ner_rules.tuning.excerpts import Key
from ner_rules.tuning.explain.wording import kind_of
from ner_rules.tuning.gold_run import Effect, GoldRun, Place


@dataclass(frozen=True)
class RuleScore:
    """The score of one rule, gazetteer, step or entry. `kind` is "rule", "list", "step" or "entry".

    `hits` are the entities that it found or changed, and that reach the output or that later rules build on. A hit is
    `correct` if its final form is in the gold. A veto's hits are the spans that it closes, and are correct if the gold
    has nothing there. A vote is correct if the gold agrees with the vote.
    """

    kind: str
    name: str
    where: str
    hits: int
    correct: int
    f1_if_removed: float  # the change in F1, so positive for a harmful rule
    status: str  # "active"; "dead" if it never matches; "shadowed" if its matches never count
    shadowed_by: str | None = None

    @property
    def precision(self) -> float:
        return ratio(self.correct, self.hits)


@dataclass(frozen=True)
class RuleReport:
    """The scores of rules and entries, the most harmful first. Entries that occur nowhere are only counted."""

    rules: list[RuleScore]
    entries: list[RuleScore]
    unused_entries: int
    labels_left_out: list[str] = field(default_factory=list)  # a shipped pack's, which the gold never uses

    def to_dict(self) -> dict[str, Any]:
        rows = {name: getattr(self, name) for name in ("rules", "entries")}
        listed = {name: [asdict(row) | {"precision": row.precision} for row in rows[name]] for name in rows}
        return {**listed, "unused_entries": self.unused_entries, "labels_left_out": self.labels_left_out}


class Usage:
    """Counts the hits of each source and entry in a run on gold.

    The counters are keyed by the source (a rule, gazetteer or step), or by an entry's number. `winners` counts the
    sources that each lost to.
    """

    def __init__(self, gold_run: GoldRun) -> None:
        self.gold_run = gold_run
        self.places: defaultdict[Hashable, list[Place]] = defaultdict(list)  # where removing it could matter
        self.hits: Counter[Hashable] = Counter()
        self.correct: Counter[Hashable] = Counter()
        self.winners: defaultdict[Hashable, Counter[str]] = defaultdict(Counter)
        annotating = [
            step for step in gold_run.tracer.pack.steps if step.traits.only_annotates
        ]  # these propose nothing
        for number, (passage, trace) in enumerate(zip(gold_run.passages, gold_run.traces, strict=True)):
            for entry, start, end in trace.entries:
                self.places[entry].append((number, start, end))
            for step in annotating:
                self.places[step].append((number, 0, len(passage.text)))
            gold = sorted(passage.gold)
            for proposal in trace.proposals:
                self.places[proposal.source].append((number, proposal.span.start, proposal.span.end))
                if not proposal.is_decision:
                    self._count(proposal, gold)
            for refusal in trace.refusals:
                if refusal.obstacle:
                    self.winners[refusal.source][refusal.obstacle.source.name] += 1

    def _count(self, proposal: Proposal, gold: list[Key]) -> None:
        """Credit a proposal's source and entry with a hit, judged by the span that the proposal finally became."""
        last = proposal
        while last.fate == "replaced" and last.rival:
            last = last.rival
        span, label = last.span, self.gold_run.scored(last.span.label)
        inside = gold[bisect_left(gold, (span.start,)) : bisect_left(gold, (span.end,))]  # those that start in the span
        if proposal.action == "veto":
            counts = True
            is_right = not any(end <= span.end and label in ("", gold_label) for _, end, gold_label in inside)
        elif proposal.weight:
            counts = bool(label) or is_hidden(span.label)
            labels = [gold_label for start, end, gold_label in inside if (start, end) == (span.start, span.end)]
            is_right = (not labels if is_hidden(span.label) else label in labels) == (proposal.weight > 0)
        else:
            counts = last.rival is None and bool(label) and not is_hidden(span.label)
            is_right = (span.start, span.end, label) in inside
        for owner in (proposal.source, proposal.entry):
            self.hits[owner] += counts
            self.correct[owner] += counts and is_right
            if last.rival:
                self.winners[owner][last.rival.source.name] += 1

    def without_entry(self, entry: int) -> Effect:
        """Return the effect of removing an entry."""
        self.gold_run.tracer.mute(entries=[entry])
        return self.gold_run.effect(self.gold_run.tracer, self.places[entry])

    def tagging_entries(self) -> list[int]:
        """Return the numbers of the entries that occur in the gold's texts and belong to a gazetteer that tags."""
        tracer = self.gold_run.tracer
        tagging = set(tracer.program.sources)
        return sorted(
            number for number in self.places if isinstance(number, int) and tracer.entries[number].gazetteer in tagging
        )

    def row(self, owner: Hashable, kind: str, name: str, where: str, effect: Effect) -> RuleScore:
        winner = next((name for name, _ in self.winners[owner].most_common(1)), None)
        is_idle = not (self.hits[owner] or effect.fixed or effect.broken)
        # A rule for a label that is not scored has no hits, but is not dead.
        is_shadowed = is_idle and (winner is not None or kind == "entry")
        if is_shadowed:
            status = "shadowed"
        elif is_idle and not self.places[owner]:
            status = "dead"
        else:
            status = "active"
        hits, correct = self.hits[owner], self.correct[owner]
        return RuleScore(kind, name, where, hits, correct, effect.gain, status, winner if is_shadowed else None)


def by_rule(gold_run: GoldRun) -> RuleReport:
    """Score every source and entry, by running the affected text again with it switched off."""
    usage, tracer = Usage(gold_run), gold_run.tracer
    rules = []
    for source in tracer.program.sources:
        tracer.mute(sources=[source])
        effect = gold_run.effect(tracer, usage.places[source])
        rules.append(usage.row(source, kind_of(source), source.name, str(source.where), effect))
    used = usage.tagging_entries()
    entries = [
        usage.row(number, "entry", entry.phrase, entry.where, usage.without_entry(number))
        for number in used
        if gold_run.scored((entry := tracer.entries[number]).label or "")
    ]
    entry_count = sum(len(source.entries.phrases) for source in tracer.program.sources if isinstance(source, Gazetteer))
    for rows in (rules, entries):
        rows.sort(key=lambda row: (-row.f1_if_removed, -row.hits))
    unused = entry_count - sum(len(tracer.entries[number].rows) for number in used)
    return RuleReport(rules, entries, unused, list(gold_run.settings.left_out or ()))

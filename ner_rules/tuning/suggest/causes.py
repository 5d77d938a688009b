"""Gives every false negative one cause."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from ner_rules.document import Document, Span
from ner_rules.engine.tracing.tracer import Proposal, Refusal, Trace, TracedEntry
from ner_rules.errors import excerpt
from ner_rules.packs.gazetteer import Gazetteer
from ner_rules.packs.locate import shown
from ner_rules.tuning.excerpts import Key
from ner_rules.tuning.explain import wording
from ner_rules.tuning.explain.lookalikes import Lookalikes, difference
from ner_rules.tuning.gold_run import GoldRun

# The first that applies is the cause.
CAUSES = (
    "vetoed",
    "lost to another rule",
    "wrong label",
    "listed in another case or form",
    "wrong boundary",
    "in no list",
)
VETOED, LOST, WRONG_LABEL, OTHER_FORM, WRONG_BOUNDARY, UNLISTED = CAUSES


@dataclass(frozen=True)
class Miss:
    """A false negative: a gold span that the pack does not find exactly. `cause` is one of `CAUSES`."""

    document: Document
    span: Span
    cause: str
    detail: str
    _entry: TracedEntry | None = None  # the gazetteer entry that resembles the span


class _Evidence:
    """A trace, indexed: its proposals and refusals by their bounds, and its predicted spans by character."""

    def __init__(self, trace: Trace) -> None:
        self.claims: defaultdict[tuple[int, int], list[Proposal | Refusal]] = defaultdict(list)
        claims: list[Proposal | Refusal] = [
            *(proposal for proposal in trace.proposals if proposal.action != "veto" and not proposal.weight),
            *trace.refusals,
        ]
        for claim in claims:
            self.claims[claim.span.start, claim.span.end].append(claim)
        self.predicted_at = {at: span for span in trace.spans for at in range(span.start, span.end)}


def misses(gold_run: GoldRun) -> Iterator[Miss]:
    """Yield each false negative of the run, with its cause."""
    lookalikes = Lookalikes(source for source in gold_run.tracer.program.sources if isinstance(source, Gazetteer))
    for passage, trace, predicted in zip(gold_run.passages, gold_run.traces, gold_run.predicted, strict=True):
        if missed := sorted(passage.gold - predicted):
            evidence = _Evidence(trace)
            for start, end, label in missed:
                span = Span(passage.offset + start, passage.offset + end, label, passage.text[start:end])
                cause = _cause(gold_run, evidence, lookalikes, (start, end, label), span.text)
                yield Miss(gold_run.documents[passage.document], span, *cause)


def _cause(
    gold_run: GoldRun, evidence: _Evidence, lookalikes: Lookalikes, gold: Key, text: str
) -> tuple[str, str, TracedEntry | None]:
    """Return the first cause that applies to a missed gold span, its detail, and any entry that resembles the span."""
    start, end, label = gold
    claims = evidence.claims.get((start, end), [])
    winners = [
        (claim.rival if isinstance(claim, Proposal) else claim.obstacle)
        for claim in claims
        if gold_run.scored(claim.span.label) == label
    ]
    if winner := min(filter(None, winners), key=lambda winner: winner.action != "veto", default=None):
        if winner.action == "veto":
            return VETOED, f"by {wording.source(winner.span)}", None
        return LOST, f"to {wording.claim(winner.span)}", None
    overlapping = list(dict.fromkeys(filter(None, map(evidence.predicted_at.get, range(start, end)))))
    for span in overlapping:
        if (span.start, span.end) == (start, end):
            return WRONG_LABEL, wording.claim(span), None
    for entry in lookalikes.of(text):
        if gold_run.scored(entry.label or "") == label:
            differs = difference(entry.phrase, text)
            how = f"differs in {differs}" if differs else "is part of a longer word here"
            return OTHER_FORM, f"{excerpt(entry.phrase)} at {shown(entry.where)} {how}", entry
    return (WRONG_BOUNDARY, wording.claim(overlapping[0]), None) if overlapping else (UNLISTED, "", None)

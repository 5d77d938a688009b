"""Tests a pack's rules against their examples and counterexamples."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from ner_rules.document import Document, Span
from ner_rules.engine.extractor import Extractor
from ner_rules.engine.tracing.tracer import Proposal, Tracer
from ner_rules.formats.corpora.brackets import mark
from ner_rules.packs.model import Rule, is_hidden
from ner_rules.tuning.explain.wording import claim, tally


@dataclass(frozen=True)
class ExampleResult:
    """The result of one example or counterexample.

    `status` is "passed", "failed", or "shadowed" if the span is proposed as expected but is not in the final result.
    """

    rule: Rule
    example: Document
    status: str = "passed"
    reason: str = ""
    details: tuple[str, ...] = ()


def run_examples(extractor: Extractor, rules: Iterable[Rule]) -> Iterator[ExampleResult]:
    """Yield a result for each example and counterexample of the rules, running the whole pack on its text."""
    tracer = Tracer(extractor)
    for rule in rules:
        for example in rule.examples:
            yield _example(rule, example, tracer.trace(example.text).proposals)
        for example in rule.counterexamples:
            yield _counterexample(rule, example, tracer.trace(example.text).proposals)


def _fits(expected: Span, proposed: Span) -> bool:
    return (expected.start, expected.end) == (proposed.start, proposed.end) and expected.label in ("", proposed.label)


def _proposed_by(rule: Rule, proposals: list[Proposal]) -> list[Proposal]:
    return [proposal for proposal in proposals if proposal.source is rule and not proposal.is_decision]


def _example(rule: Rule, example: Document, proposals: list[Proposal]) -> ExampleResult:
    from_rule = _proposed_by(rule, proposals)
    spans = [proposal.span for proposal in from_rule]
    if len(spans) != len(example.spans) or not all(map(_fits, example.spans, spans)):
        labels = any(span.label for span in example.spans)
        details = [
            f"expected  {mark(example.text, example.spans, labels=labels)}",
            f"proposed  {mark(example.text, spans, labels=labels)}",
            *_obstacles(rule, example, spans, proposals),
        ]
        return ExampleResult(rule, example, "failed", "does not propose its example", tuple(details))
    for proposal in from_rule:
        # A hidden label exists to be replaced or removed later.
        is_used_up = is_hidden(proposal.span.label) and proposal.fate != "lost"
        if proposal.weight > 0 and any(_outvotes(other, proposal) for other in proposals):
            votes = [vote for vote in proposals if vote.weight and vote.span.start == proposal.span.start]
            return ExampleResult(rule, example, "shadowed", "is outvoted", tuple(tally(votes)))
        if proposal.rival and not is_used_up and not _stands(proposal.span, proposals):
            verb = {"lost": "loses to", "replaced": "is replaced by", "vetoed": "is vetoed by"}[proposal.fate]
            detail = f"[{proposal.span.text}] {verb} {claim(proposal.rival.span)}"
            return ExampleResult(rule, example, "shadowed", "is shadowed", (detail,))
    return ExampleResult(rule, example)


def _outvotes(other: Proposal, vote: Proposal) -> bool:
    """Is `other` a decision for a different label where the vote starts? A weak vote need not win by itself."""
    voted, decided = vote.span, other.span
    is_other_label = decided.label != voted.label and not is_hidden(decided.label) and not is_hidden(voted.label)
    return other.is_decision and decided.start == voted.start and is_other_label


def _stands(span: Span, proposals: list[Proposal]) -> bool:
    """Is the span in the final result, from whichever source?"""
    return any(
        proposal.fate == "stands" and proposal.action != "veto" and _fits(span, proposal.span) for proposal in proposals
    )


def _obstacles(rule: Rule, example: Document, proposed: list[Span], proposals: list[Proposal]) -> Iterator[str]:
    """Yield a note for each entity or veto that overlaps a span which an `add` rule missed, as the likely cause."""
    missed = [span for span in example.spans if not any(_fits(span, other) for other in proposed)]
    for proposal in proposals:
        other = proposal.span
        in_the_way = any(span.start < other.end and other.start < span.end for span in missed)
        if in_the_way and rule.action == "add" and proposal.source is not rule and proposal.fate == "stands":
            yield f"note      the text is {'closed' if proposal.action == 'veto' else 'held'} by {claim(other)}"


def _counterexample(rule: Rule, example: Document, proposals: list[Proposal]) -> ExampleResult:
    spans = [proposal.span for proposal in _proposed_by(rule, proposals)]
    if example.spans:
        spans = [span for span in spans if any(_fits(forbidden, span) for forbidden in example.spans)]
    if not spans:
        return ExampleResult(rule, example)
    detail = f"proposed  {mark(example.text, spans, labels=False)}"
    return ExampleResult(rule, example, "failed", "matches its counterexample", (detail,))

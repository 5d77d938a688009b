"""Runs a pack on its rules' own examples and counterexamples."""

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
    """`status` is "passed", "failed", or "shadowed": proposed as expected, but not in the final result."""

    rule: Rule
    example: Document
    status: str = "passed"
    reason: str = ""
    details: tuple[str, ...] = ()


def run_examples(extractor: Extractor, rules: Iterable[Rule]) -> Iterator[ExampleResult]:
    tracer = Tracer(extractor)
    for rule in rules:
        for example in rule.examples:
            yield _example(rule, example, tracer.trace(example.text).proposals)
        for example in rule.counterexamples:
            yield _counterexample(rule, example, tracer.trace(example.text).proposals)


def _fits(expected: Span, proposed: Span) -> bool:
    return (expected.start, expected.end) == (proposed.start, proposed.end) and expected.label in ("", proposed.label)


def _own(rule: Rule, proposals: list[Proposal]) -> list[Proposal]:
    return [proposal for proposal in proposals if proposal.source is rule and not proposal.is_decision]


def _example(rule: Rule, example: Document, proposals: list[Proposal]) -> ExampleResult:
    own = _own(rule, proposals)
    spans = [proposal.span for proposal in own]
    if len(spans) != len(example.spans) or not all(map(_fits, example.spans, spans)):
        labels = any(span.label for span in example.spans)
        details = [
            f"expected  {mark(example.text, example.spans, labels=labels)}",
            f"proposed  {mark(example.text, spans, labels=labels)}",
            *_obstacles(rule, example, spans, proposals),
        ]
        return ExampleResult(rule, example, "failed", "does not propose its example", tuple(details))
    for proposal in own:
        # A hidden label exists to be replaced or removed later.
        is_used_up = is_hidden(proposal.span.label) and proposal.fate != "lost"
        if proposal.weight > 0 and any(_outvotes(other, proposal) for other in proposals):
            votes = [one for one in proposals if one.weight and one.span.start == proposal.span.start]
            return ExampleResult(rule, example, "shadowed", "is outvoted", tuple(tally(votes)))
        if proposal.rival and not is_used_up and not _stands(proposal.span, proposals):
            verb = {"lost": "loses to", "replaced": "is replaced by", "vetoed": "is vetoed by"}[proposal.fate]
            detail = f"[{proposal.span.text}] {verb} {claim(proposal.rival.span)}"
            return ExampleResult(rule, example, "shadowed", "is shadowed", (detail,))
    return ExampleResult(rule, example)


def _outvotes(other: Proposal, vote: Proposal) -> bool:
    """Weak evidence need not win by itself, but no other label should."""
    ours, theirs = vote.span, other.span
    is_other_label = theirs.label != ours.label and not is_hidden(theirs.label) and not is_hidden(ours.label)
    return other.is_decision and theirs.start == ours.start and is_other_label


def _stands(span: Span, proposals: list[Proposal]) -> bool:
    return any(p.fate == "stands" and p.action != "veto" and _fits(span, p.span) for p in proposals)


def _obstacles(rule: Rule, example: Document, proposed: list[Span], proposals: list[Proposal]) -> Iterator[str]:
    """Name what else stands on the spans that an `add` rule missed: often that is the cause."""
    missed = [span for span in example.spans if not any(_fits(span, other) for other in proposed)]
    for proposal in proposals:
        other = proposal.span
        in_the_way = any(span.start < other.end and other.start < span.end for span in missed)
        if in_the_way and rule.action == "add" and proposal.source is not rule and proposal.fate == "stands":
            yield f"note      the text is {'closed' if proposal.action == 'veto' else 'held'} by {claim(other)}"


def _counterexample(rule: Rule, example: Document, proposals: list[Proposal]) -> ExampleResult:
    spans = [proposal.span for proposal in _own(rule, proposals)]
    if example.spans:
        spans = [span for span in spans if any(_fits(forbidden, span) for forbidden in example.spans)]
    if not spans:
        return ExampleResult(rule, example)
    detail = f"proposed  {mark(example.text, spans, labels=False)}"
    return ExampleResult(rule, example, "failed", "matches its counterexample", (detail,))

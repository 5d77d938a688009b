"""The phrases of which explanations are made."""

import re
from collections.abc import Iterator, Sequence

from ner_rules.document import Span
from ner_rules.engine.compile.program import Source
from ner_rules.engine.tracing.tracer import Proposal, Refusal
from ner_rules.errors import excerpt
from ner_rules.packs.locate import shown
from ner_rules.packs.model import Rule, Step
from ner_rules.text.folding import one_line

_DEEDS = {"add": "found", "relabel": "relabelled", "extend": "extended", "trim": "trimmed"}
_OBJECTIONS = {
    "not before": "what stands before it is ruled out by Not(...)",
    "not after": "what follows it is ruled out by Not(...)",
    "invalid": "its check digits or its length are wrong",
}
_NEEDS = {
    "relabel": "cover exactly one entity",
    "extend": "contain whole entities",
    "trim": "lie inside one entity",
}


def occurrences(phrase: str, text: str) -> Iterator[re.Match[str]]:
    return re.finditer(r"\s+".join(map(re.escape, phrase.split())) or "(?!)", text)


def marked(span: Span) -> str:
    return f"[{one_line(span.text)}]{f'({span.label})' if span.label else ''}"


def source(span: Span) -> str:
    return f"{span.rule} at {shown(span.origin)}"


def claim(span: Span) -> str:
    return f"{marked(span)} from {source(span)}"


def kind_of(origin: Source) -> str:
    return "rule" if isinstance(origin, Rule) else "step" if isinstance(origin, Step) else "list"


def deed(proposal: Proposal, is_final: bool) -> str:
    if proposal.is_decision:
        return f"labelled {proposal.span.label} by its votes, in phase {proposal.phase}"
    result = "" if is_final and proposal.action == "add" else f" {'as' if proposal.action == 'add' else 'to'} "
    return (
        f"{_DEEDS[proposal.action]}{result and result + marked(proposal.span)} "
        f"by {kind_of(proposal.source)} {source(proposal.span)}, in phase {proposal.phase}{_after(proposal)}"
    )


def _after(proposal: Proposal) -> str:
    model = proposal.antecedent and proposal.antecedent.span
    return f", after {marked(model)} at {model.start}-{model.end}" if model else ""


def cues(span: Span) -> Iterator[str]:
    """Yield the cue behind each attribute that a `context` step set."""
    for attribute, (text, where) in (span._fact("cues") or {}).items():
        yield f"marked {attribute} by the cue {excerpt(one_line(text))} at {shown(where)}"


def tally(votes: Sequence[Proposal]) -> Iterator[str]:
    """Yield each label's sum with its terms, the highest first."""
    by_label: dict[str, list[Proposal]] = {}
    for vote in votes:
        by_label.setdefault(vote.span.label, []).append(vote)
    for label, own in sorted(by_label.items(), key=lambda item: -sum(vote.weight for vote in item[1])):
        terms = "; ".join(f"{vote.weight:+} from {source(vote.span)}{_after(vote)}" for vote in own)
        yield f"{label} has {sum(vote.weight for vote in own)}: {terms}"


def advantage(winner: Proposal, loser: Proposal, overlaps: str) -> str:
    """Name the first step of the ranking at which the two differ."""
    ours, theirs = winner.source.priority, loser.source.priority
    length = (winner.tokens != loser.tokens, f"more tokens ({winner.tokens} against {loser.tokens})")
    start = (winner.span.start != loser.span.start, "an earlier start")
    steps = [(ours != theirs, f"a higher priority ({ours} against {theirs})")]
    nearness = ((winner.span.match or "exact") != (loser.span.match or "exact"), "a nearer match")
    steps += [start, length, nearness] if overlaps == "leftmost" else [length, nearness, start]
    return next((reason for differs, reason in steps if differs), "an earlier place in the pack")


def fate(proposal: Proposal, overlaps: str) -> str:
    rival, opening = proposal.rival, f"{source(proposal.span)} proposed {marked(proposal.span)}"
    if rival is None:
        return opening + (", but labels that start with _ are not output" if proposal.span.label[:1] == "_" else "")
    if proposal.fate == "lost":
        return f"{opening}, but it lost to {claim(rival.span)}, which has {advantage(rival, proposal, overlaps)}"
    if proposal.fate == "vetoed":
        return f"{opening}, but it was vetoed by {source(rival.span)}"
    if rival.is_decision:
        return f"{opening}, and the votes made it {rival.span.label}"
    return f"{opening}, but it was {_DEEDS[rival.action]} to {claim(rival.span)}"


def objection(refusal: Refusal) -> str:
    opening, obstacle = f"{source(refusal.span)} matched it, but", refusal.obstacle
    if obstacle and refusal.reason == "closed":
        return f"{opening} it was vetoed by {source(obstacle.span)}"
    if obstacle:
        return f"{opening} {claim(obstacle.span)} held its tokens from the earlier phase {obstacle.phase}"
    if refusal.reason == "unfit" and isinstance(refusal.source, Rule):
        return f"{opening} a match must {_NEEDS[refusal.source.action]} to {refusal.source.action}"
    return f"{opening} {_OBJECTIONS[refusal.reason]}"

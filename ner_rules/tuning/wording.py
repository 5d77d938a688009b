"""The phrases of which explanations are made."""

import re
from collections.abc import Iterator

from ner_rules.document import Span
from ner_rules.engine.probe import Proposal, Refusal
from ner_rules.packs.model import Rule

_DEEDS = {"add": "found", "relabel": "relabelled", "extend": "extended", "trim": "trimmed"}
_OBJECTIONS = {
    "not before": "what stands before it is ruled out by Not(...)",
    "not after": "what follows it is ruled out by Not(...)",
    "invalid": "its check digits are wrong",
}
_NEEDS = {
    "relabel": "cover exactly one entity",
    "extend": "contain whole entities",
    "trim": "lie inside one entity",
}


def occurrences(phrase: str, text: str) -> Iterator[re.Match[str]]:
    return re.finditer(r"\s+".join(map(re.escape, phrase.split())) or "(?!)", text)


def marked(span: Span) -> str:
    return f"[{' '.join(span.text.split())}]{f'({span.label})' if span.label else ''}"


def source(span: Span) -> str:
    return f"{span.rule} at {span.origin}"


def claim(span: Span) -> str:
    return f"{marked(span)} from {source(span)}"


def deed(proposal: Proposal, is_final: bool) -> str:
    result = "" if is_final and proposal.action == "add" else f" {'as' if proposal.action == 'add' else 'to'} "
    kind = "rule" if isinstance(proposal.source, Rule) else "list"
    return (
        f"{_DEEDS[proposal.action]}{result and result + marked(proposal.span)} "
        f"by {kind} {source(proposal.span)}, in phase {proposal.phase}"
    )


def advantage(winner: Proposal, loser: Proposal, overlaps: str) -> str:
    """Name the first step of the ranking at which the two differ."""
    ours, theirs = winner.source.priority, loser.source.priority
    length = (winner.tokens != loser.tokens, f"more tokens ({winner.tokens} against {loser.tokens})")
    start = (winner.span.start != loser.span.start, "an earlier start")
    steps = [(ours != theirs, f"a higher priority ({ours} against {theirs})")]
    steps += [start, length] if overlaps == "leftmost" else [length, start]
    return next((reason for differs, reason in steps if differs), "an earlier place in the pack")


def fate(proposal: Proposal, overlaps: str) -> str:
    rival, opening = proposal.rival, f"{source(proposal.span)} proposed {marked(proposal.span)}"
    if rival is None:
        return opening + (", but labels that start with _ are not output" if proposal.span.label[:1] == "_" else "")
    if proposal.fate == "lost":
        return f"{opening}, but it lost to {claim(rival.span)}, which has {advantage(rival, proposal, overlaps)}"
    if proposal.fate == "vetoed":
        return f"{opening}, but it was vetoed by {source(rival.span)}"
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

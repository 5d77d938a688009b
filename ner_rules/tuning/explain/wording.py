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
}
_NEEDS = {
    "relabel": "cover exactly one entity",
    "extend": "contain whole entities",
    "trim": "lie inside one entity",
}


def occurrences(phrase: str, text: str) -> Iterator[re.Match[str]]:
    """Find a phrase in a text, with any whitespace between its words."""
    return re.finditer(r"\s+".join(map(re.escape, phrase.split())) or "(?!)", text)


def marked(span: Span) -> str:
    """Return a span as `[text](LABEL)`."""
    return f"[{one_line(span.text)}]{f'({span.label})' if span.label else ''}"


def source(span: Span) -> str:
    """Name the rule, gazetteer or step that made a span, with its file and line."""
    return f"{span.rule} at {shown(span.origin)}"


def claim(span: Span) -> str:
    """Return a marked span with its source."""
    return f"{marked(span)} from {source(span)}"


def kind_of(origin: Source) -> str:
    """Return the word by which reports call a source: "rule", "step", or "list" for a gazetteer."""
    if isinstance(origin, Rule):
        return "rule"
    return "step" if isinstance(origin, Step) else "list"


def deed(proposal: Proposal, is_final: bool) -> str:
    """Say what a proposal did, by which source and in which phase. `is_final` is false if it was later replaced."""
    if proposal.is_decision:
        return f"labelled {proposal.span.label} by its votes, in phase {proposal.phase}"
    if proposal.action != "add":
        result = f" to {marked(proposal.span)}"
    else:
        result = "" if is_final else f" as {marked(proposal.span)}"
    return (
        f"{_DEEDS[proposal.action]}{result} "
        f"by {kind_of(proposal.source)} {source(proposal.span)}, in phase {proposal.phase}{_after(proposal)}"
    )


def _after(proposal: Proposal) -> str:
    """Name the earlier mention from which a step derived the proposal, if there is such a mention."""
    antecedent = proposal.antecedent and proposal.antecedent.span
    return f", after {marked(antecedent)} at {antecedent.start}-{antecedent.end}" if antecedent else ""


def cues(span: Span) -> Iterator[str]:
    """Yield the cue behind each attribute that a `context` step set."""
    for attribute, (text, where) in (span._fact("cues") or {}).items():
        yield f"marked {attribute} by the cue {excerpt(one_line(text))} at {shown(where)}"


def tally(votes: Sequence[Proposal]) -> Iterator[str]:
    """Yield each label's sum of votes with its terms, the highest sum first."""
    by_label: dict[str, list[Proposal]] = {}
    for vote in votes:
        by_label.setdefault(vote.span.label, []).append(vote)
    for label, label_votes in sorted(by_label.items(), key=lambda item: -sum(vote.weight for vote in item[1])):
        terms = "; ".join(f"{vote.weight:+} from {source(vote.span)}{_after(vote)}" for vote in label_votes)
        yield f"{label} has {sum(vote.weight for vote in label_votes)}: {terms}"


def advantage(winner: Proposal, loser: Proposal, overlaps: str) -> str:
    """Say why a proposal beat an overlapping proposal: the first criterion of the ranking on which they differ."""
    winning, losing = winner.source.priority, loser.source.priority
    length = (winner.tokens != loser.tokens, f"more tokens ({winner.tokens} against {loser.tokens})")
    start = (winner.span.start != loser.span.start, "an earlier start")
    steps = [(winning != losing, f"a higher priority ({winning} against {losing})")]
    nearness = ((winner.span.match or "exact") != (loser.span.match or "exact"), "a nearer match")
    steps += [start, length, nearness] if overlaps == "leftmost" else [length, nearness, start]
    return next((reason for differs, reason in steps if differs), "an earlier place in the pack")


def fate(proposal: Proposal, overlaps: str) -> str:
    """Say what became of a proposal."""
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
    """Say why a match was refused before it became a proposal."""
    opening, obstacle = f"{source(refusal.span)} matched it, but", refusal.obstacle
    if obstacle and refusal.reason == "closed":
        return f"{opening} it was vetoed by {source(obstacle.span)}"
    if obstacle:
        return f"{opening} {claim(obstacle.span)} held its tokens from the earlier phase {obstacle.phase}"
    if refusal.reason == "unfit" and isinstance(refusal.source, Rule):
        return f"{opening} a match must {_NEEDS[refusal.source.action]} to {refusal.source.action}"
    if refusal.reason == "invalid" and isinstance(refusal.source, Rule):
        return f"{opening} it fails the check {refusal.source.validate}"
    return f"{opening} {_OBJECTIONS[refusal.reason]}"

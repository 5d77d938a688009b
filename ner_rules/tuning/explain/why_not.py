"""Explains why a span is not an entity: what removed it, or else which entries and rules came nearest."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from itertools import islice

from ner_rules.document import Span
from ner_rules.engine.compile.program import Source
from ner_rules.engine.tracing.partial_matches import Attempt, attempts
from ner_rules.engine.tracing.tracer import Trace, Tracer
from ner_rules.errors import excerpt
from ner_rules.packs.editing.rewrite import spelt
from ner_rules.packs.locate import shown
from ner_rules.packs.model import is_hidden
from ner_rules.text.tokenizer.flags import HARD_BREAK, NEW_COLUMN, NEW_PARAGRAPH, NEW_SENTENCE, NEW_WORD
from ner_rules.tuning.explain import wording
from ner_rules.tuning.explain.lookalikes import Lookalikes, difference

_NEAREST = 3
_BARRIERS = {
    NEW_PARAGRAPH: "nothing can cross a blank line",
    HARD_BREAK: "it crosses what was taken for the end of a line; `line_breaks: wrap` reads every break as a space",
    NEW_SENTENCE: "it crosses the end of a sentence, which no pattern can",
    NEW_COLUMN: "it crosses a tab or a gap between columns, which a pattern can only where it says Tab",
}
_ADVICE = {"case": "; `case: ignore` or `smart` would match it", "accents": "; `fold_accents: true` would match it"}


def why_not(tracer: Tracer, trace: Trace, text: str, span: Span, overlaps: str, token_numbers: bool) -> Iterator[str]:
    """Yield the reasons why a span of the traced text is not an entity.

    `span.label` is the label that was expected, or "" for any. `overlaps` is the extractor's way of ranking overlaps,
    and `token_numbers` says whether to give the token at which a pattern fails.
    """

    def has_same_bounds(other: Span) -> bool:
        return (other.start, other.end) == (span.start, span.end)

    tokens = tracer.cascade.tokens
    start = bisect_right(tokens.end, span.start, 0, tokens.count)
    end = bisect_left(tokens.start, span.end, 0, tokens.count)
    if start >= end or (tokens.start[start], tokens.end[end - 1]) != (span.start, span.end):
        around = f"; the nearest are {excerpt(tokens.slice(start, end))}" if start < end else ""
        yield f"an entity is made of whole tokens, and this is not{around}"
        return
    proposed = [
        proposal for proposal in trace.proposals if has_same_bounds(proposal.span) and proposal.action != "veto"
    ]
    refused = [refusal for refusal in trace.refusals if has_same_bounds(refusal.span)]
    votes = [proposal for proposal in proposed if proposal.weight]
    for proposal in proposed:
        if not proposal.weight and not (proposal.is_decision and proposal.rival):
            yield wording.fate(proposal, overlaps)
    yield from wording.tally(votes)
    if votes and not any(proposal.is_decision for proposal in proposed):
        yield "it stayed a candidate: no label led the others, and zero, by a phase's margin"
    yield from map(wording.objection, refused)
    for other in trace.spans:
        if other.start < span.end and span.start < other.end and not has_same_bounds(other) and not proposed:
            yield f"it overlaps {wording.claim(other)}"
    settled = {proposal.source for proposal in proposed} | {refusal.source for refusal in refused}
    hoped_for = [proposal.span.label for proposal in proposed if not proposal.weight]
    hoped_for += [refusal.span.label for refusal in refused if refusal.obstacle]
    if any(span.label in ("", label) and not is_hidden(label) for label in hoped_for):
        return

    reasons = list(_entries(tracer, span, settled))
    nearest = _nearest_attempts(attempts(tracer, text, start, end), span.label, settled)
    reasons += [_attempt(tracer, attempt, end, token_numbers) for attempt in nearest]
    crossed = (
        reason for flag, reason in _BARRIERS.items() for token in range(start + 1, end) if tokens.flags[token] & flag
    )
    yield from islice(crossed, 1)
    yield from reasons
    if not reasons and not settled:
        yield "no list has anything like it, and no rule gets past its first token"


def _nearest_attempts(partial_matches: Iterable[Attempt], label: str, settled: set[Source]) -> list[Attempt]:
    """Return the best partial match of each of the few rules that came nearest to giving the label."""
    tried = [
        attempt
        for attempt in partial_matches
        if attempt.matched
        and attempt.rule not in settled
        and attempt.rule.action != "veto"
        and (not label or attempt.rule.label in (label, None))
    ]
    tried.sort(key=lambda attempt: (attempt.part is not None, -attempt.matched, attempt.part != "entity"))
    best: dict[Source, Attempt] = {}
    for attempt in tried:
        best.setdefault(attempt.rule, attempt)
    return list(best.values())[:_NEAREST]


def _entries(tracer: Tracer, span: Span, settled: set[Source]) -> Iterator[str]:
    """Yield why each entry that resembles the span did not tag it. `settled` sources have been explained already."""
    compiled = tracer.program.indexed_gazetteers
    lookalikes = Lookalikes(item.gazetteer for item in compiled if item.gazetteer.entries.file)
    tagging = {item.gazetteer for item in compiled if item.source >= 0}
    for entry in (lookalikes.of(span.text) or lookalikes.misspelt(span.text))[:5]:
        name = f"{entry.gazetteer.name} has {excerpt(entry.phrase)} at {shown(entry.where)}"
        differs = difference(entry.phrase, span.text)
        if entry.gazetteer in settled:
            continue
        if differs and not (differs == "case" and entry.gazetteer.case == "ignore"):
            yield f"{name}, which differs in {differs}{_ADVICE.get(differs, '')}"
        elif entry.gazetteer in tagging:
            yield f"{name}, but here it is part of a longer word or number; see the list's `edges`"
        else:
            yield f"{name}, but that list tags nothing by itself"


def _attempt(tracer: Tracer, attempt: Attempt, end: int, token_numbers: bool) -> str:
    """Say where a rule's pattern stopped matching, what it wanted there, and what the text has."""
    opening = f"rule {attempt.rule.id} at {shown(attempt.rule.where)}"
    if attempt.part is None:
        return f"{opening} fits it, but took a match that starts earlier or is longer"
    tokens, place, is_left = tracer.cascade.tokens, attempt.place, attempt.part == "left"
    if tokens.flags[place] & NEW_SENTENCE:
        unit = "line" if tokens.flags[place] & (HARD_BREAK | NEW_PARAGRAPH) == HARD_BREAK else "sentence"
        found = f"the {unit} {'starts' if is_left else 'ends'}"
    elif attempt.part == "entity" and place == end:
        found = "the span ends"
    else:
        other = place + (-1 if is_left else 1)
        while not tokens.flags[other] & NEW_WORD:
            other += -1 if is_left else 1
        found = f"the text has {excerpt(tokens.slice(min(place, other), max(place, other)), 30)}"
    options = [spelt(test, tracer.pack.names) for test in attempt.expected]
    shortened = [option if len(option) < 70 else option[:68] + "…" for option in options[:4]]
    if len(options) > 4:
        shortened.append("…")
    wants = " or ".join(shortened) if options else "nothing more"
    if options and attempt.is_spacing:
        wants += " with no space"
    where = {"entity": "within it", "left": "before it", "right": "after it"}[attempt.part]
    if token_numbers:
        where += f", at token {place if is_left else place + 1}"
    return f"{opening} fails {where}: it wants {wants}, and {found}"

"""Why a span is not an entity: what removed it, or else what came nearest."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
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
    """`span.label` is the label that was hoped for, or "" for any."""

    def is_it(other: Span) -> bool:
        return (other.start, other.end) == (span.start, span.end)

    tokens = tracer.cascade.tokens
    start = bisect_right(tokens.end, span.start, 0, tokens.count)
    end = bisect_left(tokens.start, span.end, 0, tokens.count)
    if start >= end or (tokens.start[start], tokens.end[end - 1]) != (span.start, span.end):
        around = f"; the nearest are {excerpt(tokens.slice(start, end))}" if start < end else ""
        yield f"an entity is made of whole tokens, and this is not{around}"
        return
    own = [one for one in trace.proposals if is_it(one.span) and one.action != "veto"]
    refused = [one for one in trace.refusals if is_it(one.span)]
    votes = [one for one in own if one.weight]
    yield from (wording.fate(one, overlaps) for one in own if not one.weight and not (one.is_decision and one.rival))
    yield from wording.tally(votes)
    if votes and not any(one.is_decision for one in own):
        yield "it stayed a candidate: no label led the others, and zero, by a phase's margin"
    yield from map(wording.objection, refused)
    for other in trace.spans:
        if other.start < span.end and span.start < other.end and not is_it(other) and not own:
            yield f"it overlaps {wording.claim(other)}"
    settled = {one.source for one in own} | {one.source for one in refused}
    hoped_for = [one.span.label for one in own if not one.weight] + [one.span.label for one in refused if one.obstacle]
    if any(span.label in ("", label) and not is_hidden(label) for label in hoped_for):
        return

    reasons = list(_entries(tracer, span, settled))
    tried = [one for one in attempts(tracer, text, start, end) if one.rule not in settled and one.rule.action != "veto"]
    tried = [one for one in tried if one.matched and (not span.label or one.rule.label in (span.label, None))]
    tried.sort(key=lambda one: (one.part is not None, -one.matched, one.part != "entity"))
    nearest = {attempt.rule: attempt for attempt in reversed(tried)}
    reasons += [
        _attempt(tracer, nearest[rule], end, token_numbers)
        for rule in list(dict.fromkeys(a.rule for a in tried))[:_NEAREST]
    ]
    crossed = (
        reason for flag, reason in _BARRIERS.items() for token in range(start + 1, end) if tokens.flags[token] & flag
    )
    yield from islice(crossed, 1)
    yield from reasons or ["no list has anything like it, and no rule gets past its first token"] * (not settled)


def _entries(tracer: Tracer, span: Span, settled: set[Source]) -> Iterator[str]:
    lookalikes = Lookalikes(one.gazetteer for one in tracer.program.indexed_gazetteers if one.gazetteer.entries.file)
    tagging = {indexed.gazetteer for indexed in tracer.program.indexed_gazetteers if indexed.source >= 0}
    for entry in (lookalikes.of(span.text) or lookalikes.misspelt(span.text))[:5]:
        name, differs = (
            f"{entry.gazetteer.name} has {excerpt(entry.phrase)} at {shown(entry.where)}",
            difference(entry.phrase, span.text),
        )
        if entry.gazetteer in settled:
            continue
        if differs and not (differs == "case" and entry.gazetteer.case == "ignore"):
            yield f"{name}, which differs in {differs}{_ADVICE.get(differs, '')}"
        elif entry.gazetteer in tagging:
            yield f"{name}, but here it is part of a longer word or number; see the list's `edges`"
        else:
            yield f"{name}, but that list tags nothing by itself"


def _attempt(tracer: Tracer, attempt: Attempt, end: int, token_numbers: bool) -> str:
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
    options = [option if len(option) < 70 else option[:68] + "…" for option in options[:4]] + ["…"] * (len(options) > 4)
    wants = " or ".join(options) + " with no space" * attempt.is_spacing if options else "nothing more"
    where = {"entity": "within it", "left": "before it", "right": "after it"}[attempt.part]
    if token_numbers:
        where += f", at token {place if is_left else place + 1}"
    return f"{opening} fails {where}: it wants {wants}, and {found}"

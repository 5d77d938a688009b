"""Explains how each entity of a text was found, and why a given span is not an entity."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from ner_rules.document import Span
from ner_rules.engine.extractor import Extractor
from ner_rules.engine.tracing.tracer import Proposal, Trace, Tracer
from ner_rules.errors import Error, excerpt
from ner_rules.formats.corpora.jsonl import span_record
from ner_rules.packs.model import is_hidden
from ner_rules.tuning.explain import wording
from ner_rules.tuning.explain.why_not import why_not


@dataclass(frozen=True)
class Story:
    """A span, and the sentences that explain why it is or is not an entity."""

    span: Span
    reasons: list[str]

    def to_dict(self) -> dict[str, Any]:
        origin = {"origin": str(self.span.origin)} if self.span.origin else {}
        return {**span_record(self.span), **origin, "reasons": self.reasons}


@dataclass(frozen=True)
class Explanation:
    """The tokens of a text and the stories of its entities.

    `removed` are the entities that a veto took away, and `asked` is the story of the span that was asked about, if any.
    """

    tokens: list[str]
    entities: list[Story]
    removed: list[Story]
    asked: Story | None

    def to_dict(self) -> dict[str, Any]:
        """Return what `explain -f json` prints."""
        stories = {name: [story.to_dict() for story in getattr(self, name)] for name in ("entities", "removed")}
        return {"version": 1, "tokens": self.tokens, **stories, "asked": self.asked and self.asked.to_dict()}


def explain(
    extractor: Extractor,
    text: str,
    span: str | tuple[int, int] | None,
    label: str | None,
    *,
    token_numbers: bool = True,
    tracer: Tracer | None = None,
) -> Explanation:
    """Run an extractor on a text with tracing, and explain the result.

    Args:
        extractor: the system to explain.
        text: the text to run it on.
        span: a span to ask about, as its text or its offsets, or None.
        label: the label that the span was expected to have, or None for any.
        token_numbers: whether to give the number of the token at which a pattern fails.
        tracer: one that has explained for this extractor before, and so is quicker.
    """
    tracer = tracer or Tracer(extractor)
    trace = tracer.trace(text)
    tokens = [tracer.cascade.tokens.slice(token, token + 1) for token in range(tracer.cascade.tokens.count)]
    history = _History(trace, extractor.overlaps)
    entities = sorted(history.stories("stands"), key=lambda story: story.span.start)
    asked = None
    if span is not None:
        start, end = _locate(text, span, trace)
        found = [story for story in entities if (story.span.start, story.span.end) == (start, end)]
        if found and label in (None, found[0].span.label):
            asked = found[0]
        else:
            wanted = Span(start, end, label or "", text[start:end])
            reasons = why_not(tracer, trace, text, wanted, extractor.overlaps, token_numbers)
            asked = Story(wanted, list(dict.fromkeys(reasons)))
    return Explanation(tokens, entities, list(history.stories("vetoed")), asked)


def _locate(text: str, span: str | tuple[int, int], trace: Trace) -> tuple[int, int]:
    """Return a span's offsets. Of several occurrences, prefer the first that is a whole word and not an entity."""
    if not isinstance(span, str):
        if not 0 <= span[0] < span[1] <= len(text):
            raise Error(f"the span {span[0]}-{span[1]} does not fit a text of {len(text)} characters")
        return span
    places = [match.span() for match in wording.occurrences(span, text)]
    if not places:
        raise Error(f"{excerpt(span)} is not in the text; give the span as it stands there, in the same case")
    found = {(entity.start, entity.end) for entity in trace.spans}

    def rank(place: tuple[int, int]) -> tuple[bool, bool]:
        start, end = place
        is_inside_word = text[start - 1 : start].isalnum() or text[end : end + 1].isalnum()
        return is_inside_word, place in found

    return min(places, key=rank)


class _History:
    """Indexes a trace by the winning proposal: the proposals that it overcame, and the matches that it shut out."""

    def __init__(self, trace: Trace, overlaps: str) -> None:
        self.proposals = trace.proposals
        self.overlaps = overlaps
        self.overcome: defaultdict[Proposal | None, list[Proposal]] = defaultdict(list)
        for proposal in trace.proposals:
            self.overcome[proposal.rival].append(proposal)
        self.shut_out: defaultdict[Proposal | None, dict[object, Span]] = defaultdict(dict)
        for refusal in trace.refusals:
            if refusal.reason == "held":  # a rule's first refusal is of its longest match
                self.shut_out[refusal.obstacle].setdefault(refusal.source, refusal.span)

    def stories(self, fate: str) -> Iterator[Story]:
        """Yield the story of each visible entity whose proposal met this fate."""
        for proposal in self.proposals:
            if proposal.fate == fate and proposal.action != "veto" and not is_hidden(proposal.span.label):
                end = [f"vetoed by {wording.source(proposal.rival.span)}"] if proposal.rival else []
                yield Story(proposal.span, [*self._life(proposal, is_final=True), *wording.cues(proposal.span), *end])

    def _life(self, proposal: Proposal, is_final: bool) -> Iterator[str]:
        """Yield how a proposal came about, starting with the proposals that it replaced, and what it beat."""
        for earlier in self.overcome[proposal]:
            if earlier.fate == "replaced":
                yield from self._life(earlier, is_final=False)
        yield wording.deed(proposal, is_final)
        if proposal.is_decision:
            yield from wording.tally(proposal.votes)
        for rival in self.overcome[proposal]:
            if rival.fate == "lost":
                yield f"it beat {wording.claim(rival.span)}: {wording.advantage(proposal, rival, self.overlaps)}"
        for span in self.shut_out[proposal].values():
            yield f"it kept out {wording.claim(span)}: it came in an earlier phase"

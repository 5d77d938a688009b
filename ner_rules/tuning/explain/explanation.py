"""Why a text's entities are what they are, and why some span is not among them."""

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
    """A span, and sentences about it."""

    span: Span
    reasons: list[str]

    def to_dict(self) -> dict[str, Any]:
        origin = {"origin": str(self.span.origin)} if self.span.origin else {}
        return {**span_record(self.span), **origin, "reasons": self.reasons}


@dataclass(frozen=True)
class Explanation:
    """`removed` are the entities that a veto took away, and `asked` is about the span in question, if any."""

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
) -> Explanation:
    tracer = Tracer(extractor)
    trace = tracer.trace(text)
    tokens = [tracer.cascade.tokens.slice(token, token + 1) for token in range(tracer.cascade.tokens.count)]
    history = _History(trace, extractor.overlaps)
    entities = sorted(history.stories("stands"), key=lambda story: story.span.start)
    asked = None
    if span is not None:
        start, end = _locate(text, span, trace)
        found = [one for one in entities if (one.span.start, one.span.end) == (start, end)]
        if found and label in (None, found[0].span.label):
            asked = found[0]
        else:
            wanted = Span(start, end, label or "", text[start:end])
            reasons = why_not(tracer, trace, text, wanted, extractor.overlaps, token_numbers)
            asked = Story(wanted, list(dict.fromkeys(reasons)))
    return Explanation(tokens, entities, list(history.stories("vetoed")), asked)


def _locate(text: str, span: str | tuple[int, int], trace: Trace) -> tuple[int, int]:
    """Of several occurrences, take the first that is a whole word and no entity: that is the one in doubt."""
    if not isinstance(span, str):
        if not 0 <= span[0] < span[1] <= len(text):
            raise Error(f"the span {span[0]}-{span[1]} does not fit a text of {len(text)} characters")
        return span
    places = [match.span() for match in wording.occurrences(span, text)]
    if not places:
        raise Error(f"{excerpt(span)} is not in the text; give the span as it stands there, in the same case")
    found = {(one.start, one.end) for one in trace.spans}
    return min(
        places, key=lambda at: (text[at[0] - 1 : at[0]].isalnum() or text[at[1] : at[1] + 1].isalnum(), at in found)
    )


class _History:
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
        for one in self.proposals:
            if one.fate == fate and one.action != "veto" and not is_hidden(one.span.label):
                end = [f"vetoed by {wording.source(one.rival.span)}"] if one.rival else []
                yield Story(one.span, [*self._life(one, is_final=True), *wording.cues(one.span), *end])

    def _life(self, proposal: Proposal, is_final: bool) -> Iterator[str]:
        for earlier in self.overcome[proposal]:
            if earlier.fate == "replaced":
                yield from self._life(earlier, is_final=False)
        yield wording.deed(proposal, is_final)
        yield from wording.tally(proposal.votes) if proposal.is_decision else ()
        for rival in self.overcome[proposal]:
            if rival.fate == "lost":
                yield f"it beat {wording.claim(rival.span)}: {wording.advantage(proposal, rival, self.overlaps)}"
        for span in self.shut_out[proposal].values():
            yield f"it kept out {wording.claim(span)}: it came in an earlier phase"

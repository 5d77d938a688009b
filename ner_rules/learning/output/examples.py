"""Finds for each rule an example from the gold on which it fires in the finished pack.

A rule for new names may have none, since the finished gazetteers hold the gold's names and tag them first.
"""

import numpy as np

from ner_rules.document import Span
from ner_rules.engine.tracing.tracer import Proposal, Tracer
from ner_rules.formats.corpora.brackets import mark
from ner_rules.learning.induction.gold_arrays import GoldArrays
from ner_rules.learning.output.draft import PackDraft
from ner_rules.learning.output.rules import RuleDraft

_TRIED = 30  # sites for each rule
_REACH = (
    5,
    2,
    40,
)  # words on each side, tried in turn: fewer if the rule matches twice, more if it needs a document step
_LONGEST = 600  # characters

Site = tuple[int, int]


def add_examples(draft: PackDraft, sample: GoldArrays) -> None:
    """Give each rule an example from the places where it was right, if it still fires at any of them."""
    tracer = Tracer(draft.compiled())
    for rule in draft.rules:
        if not rule.support:
            continue
        spread = rule.mended[np.arange(0, len(rule.mended), 1 + len(rule.mended) // _TRIED)]
        sites = list(zip(spread.start.tolist(), spread.end.tolist(), strict=True))
        found = (_example(tracer, sample, rule, site, reach) for reach in _REACH for site in sites)
        rule.example = next(filter(None, found), "")


def _example(tracer: Tracer, sample: GoldArrays, rule: RuleDraft, site: Site, reach: int) -> str:
    """Return the site marked in `reach` words of context, or "" unless the rule finds exactly that span there."""
    start, end = site
    low, high = np.searchsorted(sample.sentence, [sample.sentence[start], sample.sentence[start] + 1])
    spaced = [place for place in range(max(low, start - 300), min(high, end + 300)) if sample.is_spaced[place]]
    before, after = [place for place in spaced if place <= start], [place for place in spaced if place >= end]
    first = before[-reach - 1] if len(before) > reach else low
    last = after[reach] if len(after) > reach else high
    text = sample.phrase(first, last)
    if not text.isprintable() or len(text) > _LONGEST:
        return ""
    proposals = tracer.trace(text).proposals
    own = [proposal for proposal in proposals if proposal.source.name == rule.id and not proposal.is_decision]
    if len(own) != 1 or own[0].span.text != sample.phrase(start, end) or not _prevails(own[0], proposals):
        return ""
    return mark(text, [Span(own[0].span.start, own[0].span.end, "")], labels=False)


def _prevails(proposal: Proposal, proposals: list[Proposal]) -> bool:
    """Return whether this is an edit that was kept, or a vote that agrees with the decision."""
    if proposal.fate != "counted":
        return proposal.fate == "stands"
    has_won = any(other.is_decision and _key(other.span) == _key(proposal.span) for other in proposals)
    return has_won == (proposal.weight > 0)


def _key(span: Span) -> tuple[int, int, str]:
    return span.start, span.end, span.label

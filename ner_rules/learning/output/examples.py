"""Finds for each rule an example from the gold on which it fires in the finished pack.

A rule for new names never fires where the gazetteers hold every name. So the words of its example are withheld from the
gazetteers, and the rule finds them instead.
"""

from collections import Counter
from collections.abc import Callable

import numpy as np

from ner_rules.document import Span
from ner_rules.engine.tracing.tracer import Tracer
from ner_rules.formats.corpora.brackets import mark
from ner_rules.learning.induction.gold_arrays import GoldArrays
from ner_rules.learning.output.draft import PackDraft
from ner_rules.learning.output.rules import RuleDraft
from ner_rules.structures.numpy_columns import Array, ranges

_ROUNDS = 4  # of withholding, before a rule without an example is dropped
_TRIED = 30  # sites for each rule
_REACH = (5, 40)  # words on each side; the longer is for an entity that a document step found

Site = tuple[int, int]


def add_examples(draft: PackDraft, sample: GoldArrays, rebuild: Callable[[Array], None]) -> None:
    """Give every rule an example, or drop the rule.

    `rebuild` sets the draft's gazetteers and word classes, given a mask of the tokens to withhold.
    """
    places: dict[str, list[Site]] = {}
    for start, end in zip(sample.gold.start.tolist(), sample.gold.end.tolist(), strict=True):
        places.setdefault(sample.phrase(start, end).casefold(), []).append((start, end))
    sites = {rule.id: _rarest_first(sample, rule, places) for rule in draft.rules}
    withheld: dict[str, list[Site]] = {}
    tries: Counter[str] = Counter()
    while True:
        is_withheld = np.zeros(sample.size + 1, dtype=bool)
        for rule_sites in withheld.values():
            is_withheld[ranges(*np.array(rule_sites).T)] = True
        rebuild(is_withheld)
        tracer = Tracer(draft.compiled())
        for rule in draft.rules:
            found = (
                _example(tracer, sample, rule, site, reach) for reach in _REACH for site in sites[rule.id][:_TRIED]
            )
            rule.example = next(filter(None, found), "")
        lacking = [rule for rule in draft.rules if not rule.example]
        if not lacking:
            return
        for rule in lacking:
            site = sites[rule.id][tries[rule.id] % len(sites[rule.id])]
            withheld[rule.id] = [site, *places.get(sample.phrase(*site).casefold(), ())]
            tries[rule.id] += 1
        hopeless = [rule.id for rule in lacking if tries[rule.id] > _ROUNDS]
        withheld = {name: rule_sites for name, rule_sites in withheld.items() if name not in hopeless}
        draft.prune(hopeless)


def _rarest_first(sample: GoldArrays, rule: RuleDraft, places: dict[str, list[Site]]) -> list[Site]:
    """Return the sites that the rule corrected, those with the rarest names and words first.

    Withholding a rare name loses least, and is the surest to leave the name unknown to the pack.
    """
    counts = np.bincount(sample.type[sample.words])

    def rarity(site: Site) -> tuple[int, int]:
        words = sample.word_from[site[0] : site[1]]
        frequency = counts[sample.type[words[words > 0]]].min(initial=len(sample.words))
        return len(places.get(sample.phrase(*site).casefold(), ())), int(frequency)

    return sorted(zip(rule.mended.start.tolist(), rule.mended.end.tolist(), strict=True), key=rarity)


def _example(tracer: Tracer, sample: GoldArrays, rule: RuleDraft, site: Site, reach: int) -> str:
    """Return the site marked in `reach` words of context, or "" unless the rule finds exactly that span there."""
    start, end = site
    low, high = np.searchsorted(sample.sentence, [sample.sentence[start], sample.sentence[start] + 1])
    spaced = [place for place in range(max(low, start - 300), min(high, end + 300)) if sample.is_spaced[place]]
    before, after = [place for place in spaced if place <= start], [place for place in spaced if place >= end]
    first = before[-reach - 1] if len(before) > reach else low
    last = after[reach] if len(after) > reach else high
    text = sample.phrase(first, last)
    proposals = [proposal for proposal in tracer.trace(text).proposals if proposal.source.name == rule.id]
    if len(proposals) != 1 or proposals[0].fate != "stands" or not text.isprintable() or len(text) > 600:
        return ""
    found = proposals[0].span
    is_same = found.text == sample.phrase(start, end)
    return mark(text, [Span(found.start, found.end, "")], labels=False) if is_same else ""

"""The greedy loop: keep the best rule, rescore the others, and end the phase when no rule gains enough."""

import heapq
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, replace

import numpy as np

from ner_rules.errors import Location
from ner_rules.learning.induction.beam_search import Conditions, Search
from ner_rules.learning.induction.clues import Clues
from ner_rules.learning.induction.gold_arrays import Spans
from ner_rules.learning.induction.tagging import RIGHT, Tagging
from ner_rules.learning.induction.templates import Sites, all_sites
from ner_rules.packs.model import Step
from ner_rules.structures.numpy_columns import Array, ranges, select_non_overlapping

LEAST_MERIT = RIGHT
# Each phase, with the actions of its rules. The phase without actions tries the document-level steps. Vetoes come
# last, since they close their tokens to rules that could have corrected the entity.
PLAN = {
    "new-names": ("add",),
    "boundaries": ("extend", "trim", "relabel"),
    "document": (),
    "second-look": ("add", "extend", "trim", "relabel"),
    "exceptions": ("veto",),
}


@dataclass(frozen=True)
class Learned:
    """A learned rule: a template's sites, and the conditions that select among them.

    `rows` are the sites at which the rule acts. `tests` has the names of the tests that the conditions index.
    """

    sites: Sites
    conditions: Conditions
    tests: list[str]
    rows: Array

    @property
    def gains(self) -> Array:
        return np.asarray(self.sites.gain[self.rows])


def learn_phases(
    tagging: Tagging, clues: Clues, names: Spans | None, most: int, advance: Callable[[], None]
) -> Iterator[tuple[str, list[Learned] | Step, Tagging]]:
    """Learn the phases of `PLAN` in order, and yield the name, the rules or step, and the result of each that gains.

    The arguments are those of `learn_phase`, but `most` limits the rules of all phases together. `advance` is called
    after each phase.
    """
    for name, actions in PLAN.items():
        if actions:
            rules, tagging = learn_phase(tagging, clues, actions, names, most)
            most -= len(rules)
            if rules:
                yield name, rules, tagging
        else:
            for step in _steps(tagging):
                stepped = tagging.after_step(step)
                if stepped.worth.sum() - tagging.worth.sum() > 2 * LEAST_MERIT:
                    tagging = stepped
                    yield step.name, step, tagging
        advance()


def _steps(tagging: Tagging) -> Iterator[Step]:
    """Yield the document-level steps to try."""
    where, labels = Location(""), tuple(tagging.judge.labels[label] for label in tagging.judge.targets)
    yield Step("repeats", where, "aliases", labels, options={"forms": ("repeats",)})
    yield Step("abbreviations", where, "abbreviations", labels)
    yield Step("one-label", where, "one_label", labels)


def learn_phase(
    tagging: Tagging, clues: Clues, actions: Collection[str], names: Spans | None, most: int
) -> tuple[list[Learned], Tagging]:
    """Greedily learn the rules of a phase, which all act on the same tagging.

    Args:
        actions: the actions that the rules may have.
        names: the hits of the name gazetteers, if rules may refer to those.
        most: the greatest number of rules.

    Returns:
        The rules, and the tagging after they have been applied.
    """
    sample, clues = tagging.judge.sample, clues.with_entity_tests(tagging)
    claims = _Claims(sample.size)
    candidates = list(all_sites(tagging, actions, names)) if most else []
    # Lazy greedy selection: a template's best rule seldom improves as others are chosen, so only the template at the
    # head of the queue is searched again.
    queue = [(-float(sites.gain.clip(0).sum()), number) for number, sites in enumerate(candidates)]
    heapq.heapify(queue)
    found: dict[int, tuple[Search, Conditions]] = {}
    rules: list[Learned] = []
    while queue and len(rules) < most:
        _, number = heapq.heappop(queue)
        sites = candidates[number]
        gain = claims.remaining(sites)
        if number not in found or not found[number][0].still_holds(found[number][1], gain):
            search = Search(sample, clues, sites, gain)
            found[number] = search, search.best()
        search, conditions = found[number]
        if conditions.merit < LEAST_MERIT:
            continue
        if not queue or conditions.merit >= -queue[0][0]:
            rules.append(Learned(sites, conditions, clues.tests, search.rows(conditions)))
            claims.add(sites, rules[-1].rows[gain[rules[-1].rows] != 0])
            del found[number]
        heapq.heappush(queue, (-conditions.merit, number))
    while True:
        gains = [rule.gains.sum() for rule in _resolve_overlaps(rules)]
        if min(gains, default=1) > 0:
            break
        del rules[gains.index(min(gains))]  # later rules have taken its best sites
    rules = _resolve_overlaps(rules)
    return rules, _edited(tagging, rules)


class _Claims:
    """The tokens that the rules chosen so far in a phase would edit. Only a stronger edit can displace theirs."""

    def __init__(self, size: int) -> None:
        self.length = np.zeros(size + 1, dtype=np.int64)
        self.gain = np.zeros(size + 1, dtype=np.int64)  # on an edit's first token

    def add(self, sites: Sites, rows: Array) -> None:
        low, high = sites.low[rows], sites.high[rows]
        tokens = ranges(low, high)
        self.length[tokens] = np.repeat(_strength(sites)[rows], high - low)
        self.gain[tokens] = 0
        self.gain[low] = sites.gain[rows]

    def remaining(self, sites: Sites) -> Array:
        """Return the gain of each site, net of the edits that it would displace; 0 if it would lose the overlap."""
        gain_before = np.concatenate([[0], self.gain.cumsum()])
        rival = np.maximum(self.length[sites.low], self.length[sites.high - 1])
        gain = sites.gain - gain_before[sites.high] + gain_before[sites.low]
        # A wrong edit earns nothing by displacing other wrong ones.
        return np.where(_strength(sites) > rival, np.where(sites.gain < 0, np.minimum(gain, -RIGHT // 2), gain), 0)


def _strength(sites: Sites) -> Array:
    """Return the priority of each edit in an overlap: vetoes first, and then the longest."""
    length = sites.spans.end - sites.spans.start
    return np.asarray(length + (1 << 20) if sites.template.action == "veto" else length)


def _resolve_overlaps(rules: list[Learned]) -> list[Learned]:
    """Keep for each rule the sites at which it wins, as the engine would settle their overlaps."""
    if not rules:
        return []
    columns = [np.array([_strength(rule.sites), rule.sites.low, rule.sites.high])[:, rule.rows] for rule in rules]
    strength, low, high = np.hstack(columns)
    wins = np.zeros(len(low), dtype=bool)
    wins[select_non_overlapping(np.lexsort((low, -strength)), low, high)] = True
    by_rule = np.split(wins, np.cumsum([len(rule.rows) for rule in rules[:-1]]))
    return [replace(rule, rows=rule.rows[rule_wins]) for rule, rule_wins in zip(rules, by_rule, strict=True)]


def _edited(tagging: Tagging, rules: list[Learned]) -> Tagging:
    """Return the tagging after the rules' edits."""
    is_claimed = np.zeros(tagging.judge.sample.size + 1, dtype=bool)
    closed, parts = {label: tokens.copy() for label, tokens in tagging.closed.items()}, []
    for rule in rules:
        tokens = ranges(rule.sites.low[rule.rows], rule.sites.high[rule.rows])
        is_claimed[tokens] = True
        if rule.sites.template.action == "veto":
            closed.setdefault(rule.sites.label, np.zeros_like(is_claimed))[tokens] = True
        else:
            parts.append(rule.sites.spans[rule.rows])
    return replace(tagging.joined(~is_claimed, parts, False), closed=closed)

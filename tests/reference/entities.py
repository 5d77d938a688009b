"""Which proposals become entities: the actions and "Conflicts" in docs/language.md."""

from dataclasses import dataclass, field, replace

from ner_rules.packs.model import Step

from .gazetteers import Hit
from .loose import NEAREST_FIRST


@dataclass(frozen=True, eq=False)
class Found:
    """A proposal, vote or entity, on the tokens from `start` up to `end`."""

    start: int
    end: int
    label: str | None
    source: object  # the rule, gazetteer or step
    order: tuple = ()  # its place in the pack: phase, source and row
    hit: Hit | None = None  # the gazetteer hit that it is or goes back to, which has its concept ids
    antecedent: "Found | None" = None  # the entity from which a step derived it
    captures: dict = field(default_factory=dict)
    votes: tuple = ()  # those cast on it so far
    attributes: dict = field(default_factory=dict)

    @property
    def tokens(self):
        return set(range(self.start, self.end))

    @property
    def is_candidate(self):
        return self.label.startswith("_")

    @property
    def is_hit(self):
        """Does it come straight from a gazetteer?"""
        return self.hit is not None and self.source is self.hit.gazetteer

    @property
    def step(self):
        """The kind of the step that made it, if a step did."""
        return self.source.kind if isinstance(self.source, Step) else None

    def replacing(self, entity):
        """Return this proposal with what it keeps of the single entity that it replaces."""
        keeps_id = self.source.action != "extend" or self.label == entity.label
        return replace(
            self,
            hit=self.hit or (entity.hit if keeps_id else None),
            captures=entity.captures | self.captures,
            votes=entity.votes if keeps_id and entity.tokens == self.tokens else (),
            attributes=entity.attributes,
        )


class Entities:
    """The entities that stand in a text, with the losers and vetoes so far. `fired` counts notable events."""

    def __init__(self, overlaps, fired):
        self.overlaps, self.fired = overlaps, fired
        self.standing, self.losers, self.vetoes = [], [], []

    def at(self, token):
        return next((entity for entity in self.standing if entity.start <= token < entity.end), None)

    def under(self, found):
        return [entity for entity in self.standing if entity.tokens & found.tokens]

    def closed(self, label):
        """Return the tokens that vetoes have closed to a label."""
        return {token for veto in self.vetoes if veto.label in (None, label) for token in veto.tokens}

    def update(self, entity, **changes):
        self.standing[self.standing.index(entity)] = replace(entity, **changes)

    def admitted(self, found):
        """Return the proposal with its final label, or None if it does not fit its action or a veto forbids it."""
        action = found.source.action
        if action == "veto":
            return found
        under = self.under(found)
        is_exact = len(under) == 1 and under[0].tokens == found.tokens
        if found.source.weight:
            return found if is_exact and under[0].is_candidate else None
        if found.step and is_exact and (under[0].is_candidate or found.step in ("one_label", "abbreviations")):
            action = "relabel"
        fits = {
            "add": not under,
            "relabel": is_exact,
            "extend": under and all(entity.tokens <= found.tokens for entity in under),
            "trim": len(under) == 1 and found.tokens <= under[0].tokens,
        }[action]
        if not fits:
            return None
        found = replace(found, label=found.label or under[0].label)
        return None if found.tokens & self.closed(found.label) else found

    def enforce(self, vetoes):
        self.vetoes += vetoes
        for veto in vetoes:
            self.standing = [
                entity
                for entity in self.standing
                if not (entity.tokens <= veto.tokens and veto.label in (None, entity.label))
            ]

    def rank(self, found):
        """Return the sort key of a proposal: the best comes first."""
        priority, length, nearness = -found.source.priority, found.start - found.end, _nearness(found)
        if self.overlaps == "leftmost":
            return priority, found.start, length, nearness, found.order
        return priority, length, nearness, found.start, found.order

    def settle(self, proposals):
        """Let the proposals take their tokens, best first. A proposal that meets a better one is dropped whole."""
        taken, winners, replaced = set(), [], []
        for found in sorted(proposals, key=self.rank):
            under, is_trim = self.under(found), found.source.action == "trim"
            contested = under[0].tokens if is_trim else found.tokens
            wins = not contested & taken
            if len(under) == 1 and (wins or is_trim):
                found = found.replacing(under[0])
            if wins:
                taken |= contested
                winners.append(found)
                replaced += under
            else:
                self.losers.append(found)
                if any(self.won_by_nearness(winner, found) for winner in winners):
                    self.fired["the nearer match wins"] += 1
        kept = [entity for entity in self.standing if entity not in replaced]
        self.standing = sorted(kept + winners, key=lambda entity: entity.start)

    def won_by_nearness(self, winner, loser):
        """Would the loser have won, had it matched as nearly as the winner?"""
        if not (winner.is_hit and loser.is_hit and winner.tokens & loser.tokens):
            return False
        return self.rank(replace(loser, hit=replace(loser.hit, match=winner.hit.match))) < self.rank(winner)

    def output(self):
        """Return the entities without the candidates, in order; with `overlaps="all"`, the losers too."""
        entities = list(self.standing)
        if self.overlaps == "all":
            losers = sorted(self.losers, key=lambda found: found.order)
            entities += [loser for loser in losers if not loser.tokens <= self.closed(loser.label)]
        distinct = {}
        for found in entities:
            distinct.setdefault((found.start, -found.end, found.label), found)
        return [found for _, found in sorted(distinct.items()) if not found.is_candidate]


def _nearness(found):
    return NEAREST_FIRST.index(found.hit.match if found.is_hit else "exact")

"""Tries each pattern rule on a given span to see how far it matches, so that a miss can be explained."""

from collections.abc import Iterator
from dataclasses import dataclass

from ner_rules.engine.compile.nfa import Nfa
from ner_rules.engine.compile.program import Variant
from ner_rules.engine.constants import TOUCHING, WORD_EDGE
from ner_rules.engine.patterns.simulation import Simulation
from ner_rules.engine.tracing.tracer import Tracer
from ner_rules.packs.model import Rule
from ner_rules.packs.pattern.nodes import MAX_TOKENS, Test
from ner_rules.structures.interned_sets import members


@dataclass(frozen=True)
class Attempt:
    """How far a rule's pattern matched on a span.

    Attributes:
        rule: the rule.
        part: the part that failed ("entity", "left" or "right"), or None if all matched.
        place: the token edge that the match reached.
        expected: the tests that could have come next.
        matched: the number of tokens that matched, with those of the contexts.
        is_spacing: whether the match could have gone on, but for the kind of gap at `place`.
    """

    rule: Rule
    part: str | None
    place: int
    expected: list[Test]
    matched: int
    is_spacing: bool = False


def attempts(tracer: Tracer, text: str, start: int, end: int) -> Iterator[Attempt]:
    """Yield each pattern rule's attempt on the tokens from `start` up to `end`, as the rule's phase saw the text."""
    cascade = tracer.cascade
    cascade.prepare(text)
    for plan, stage in zip(tracer.program.stages, cascade.stages, strict=True):
        for variant in plan.variants:
            rule = tracer.program.sources[variant.source]
            assert isinstance(rule, Rule)
            yield _attempt(tracer, rule, variant, start, end)
        stage.run()


def _attempt(tracer: Tracer, rule: Rule, variant: Variant, start: int, end: int) -> Attempt:
    lattice = tracer.cascade.lattice
    left, entity, right = variant.parts()
    parts = {
        "entity": (entity, start, end),
        "left": (left, start, max(0, start - MAX_TOKENS)),
        "right": (right, end, min(lattice.tokens.count, end + MAX_TOKENS)),
    }
    matched = 0
    for name, (part, origin, limit) in parts.items():
        if (id(variant), name) not in tracer.automata:
            nfa = Nfa(tracer.program.alphabet)
            first_state = nfa.add(part, 0, backward=name == "left")
            tracer.automata[id(variant), name] = Simulation(nfa, lattice), first_state
        simulation, first_state = tracer.automata[id(variant), name]
        nfa = simulation.nfa
        states = _walk(simulation, first_state, origin, limit, backward=name == "left")
        ends = [place for place, state in states.items() if simulation.ready(state, place) & nfa.finals]
        if name == "entity" and end in ends:
            matched += end - start
            continue
        if name != "entity" and ends:
            matched += max(abs(place - origin) for place in ends)
            continue
        # Where a test passed on part of a word, report the word's edge, which a reader can act on.
        usable = [place for place in states if lattice.gap(place) & WORD_EDGE] or list(states)
        place = max(usable, key=lambda place: abs(place - origin))
        ready = simulation.ready(states[place], place) & ~nfa.finals
        wanted = ready or simulation.cross(states[place], TOUCHING | WORD_EDGE) & ~nfa.finals
        expected = list(dict.fromkeys(nfa.test_at[position] for position in members(wanted)))
        return Attempt(
            rule,
            name,
            place,
            expected,
            matched + abs(place - origin),
            wanted != ready and not lattice.gap(place) & part.barriers,
        )
    return Attempt(rule, None, end, [], matched)


def _walk(simulation: Simulation, first_state: int, origin: int, limit: int, backward: bool) -> dict[int, int]:
    """Return the automaton's state at each place that it reaches."""
    step = -1 if backward else 1
    states = {origin: first_state}
    for place in range(origin, limit, step):
        if place in states:
            ready = simulation.ready(states[place], place)
            for length, passing in simulation.edges(place, backward):
                if length <= abs(limit - place) and (passed := ready & passing):
                    states[place + step * length] = states.get(place + step * length, 0) | passed
    return states

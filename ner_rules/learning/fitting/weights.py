"""The numbers that fitting may change, and running a pack with other numbers."""

import copy
from collections.abc import Mapping
from dataclasses import dataclass, replace

from ner_rules.engine.extractor import Extractor
from ner_rules.engine.tracing.tracer import Tracer
from ner_rules.packs.gazetteer import Gazetteer
from ner_rules.packs.model import Pack, Phase, Rule, Step


@dataclass(frozen=True)
class Weights:
    """Weights by the name of their rule or step, and margins by the name of their phase, in the pack's order."""

    votes: Mapping[str, int]
    margins: Mapping[str, int]

    @classmethod
    def of(cls, pack: Pack) -> "Weights":
        """Return the weight of each of a pack's votes, and the margin of each phase that has votes."""
        votes = {voter.name: voter.weight for phase in pack.phases for voter in voters(phase)}
        return cls(votes, {phase.name: phase.margin for phase in pack.phases if voters(phase)})

    def changed_from(self, old: "Weights") -> "Weights":
        """Return only the numbers that differ from the old numbers."""
        return Weights(
            {name: weight for name, weight in self.votes.items() if weight != old.votes[name]},
            {name: margin for name, margin in self.margins.items() if margin != old.margins[name]},
        )


def voters(phase: Phase) -> list[Rule | Step]:
    """Return the rules and the step of a phase that vote."""
    sources: list[Rule | Step] = [*phase.rules, *filter(None, [phase.step])]
    return [source for source in sources if source.weight]


def tracer_with(extractor: Extractor, weights: Weights) -> Tracer:
    """Return a tracer that runs the extractor's pack with other weights and margins, without compiling it again."""
    program = copy.copy(extractor.program)
    vars(program)["loose"] = extractor.program.loose
    phases = (replace(phase, margin=weights.margins.get(phase.name, phase.margin)) for phase in program.pack.phases)
    program.pack = replace(program.pack, phases=tuple(phases))
    program.sources = list(program.sources)
    switched_off = []
    for number, source in enumerate(program.sources):
        if isinstance(source, Gazetteer) or not source.weight:
            continue
        if weight := weights.votes[source.name]:
            program.sources[number] = replace(source, weight=weight)
        else:
            switched_off.append(source)
    tracer = Tracer(Extractor(program))
    tracer.mute(switched_off)
    return tracer

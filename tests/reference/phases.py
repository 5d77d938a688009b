"""Runs a pack's phases on a text: in each, the vetoes, then the contest of proposals, then the votes."""

from collections import Counter
from dataclasses import replace

from ner_rules.packs.gazetteer import Gazetteer
from ner_rules.packs.model import Rule
from ner_rules.packs.pattern import nodes as p

from .context import set_attributes
from .entities import Entities, Found
from .gazetteers import Hits
from .patterns import Matcher
from .steps import STEPS
from .text import Text
from .votes import count_votes


def reference_spans(pack, text, overlaps="longest", fired=None):
    """Return each span as (start, end, label, rule, kb_id, captures, match, attributes), with offsets in characters.

    `fired` is a Counter in which to note how often each feature came into play.
    """
    run = Run(pack, text, overlaps, Counter() if fired is None else fired)
    for number, phase in enumerate(pack.phases):
        run.run_phase(number, phase)
    return [run.span(found) for found in run.entities.output()]


class Run:
    def __init__(self, pack, text, overlaps, fired):
        self.text = Text(text)
        self.hits = Hits(self.text)
        self.text.lay_out(pack, self.entry_dots(pack))
        self.entities = Entities(overlaps, fired)
        self.matcher = Matcher(self.text, self.hits, self.entities)

    def entry_dots(self, pack):
        """Return the dots that end a gazetteer's entry or a quoted phrase, and so end no sentence."""
        text = self.text
        nodes = [node for rule in pack.rules for node in rule.nodes()]
        gazetteers = [node.gazetteer for node in nodes if isinstance(node, p.InGazetteer)]
        gazetteers += [gazetteer for phase in pack.phases for gazetteer in phase.gazetteers]
        spans = {(hit.start, hit.end) for gazetteer in gazetteers for hit in self.hits.anywhere(gazetteer)}
        for phrase in {node.text for node in nodes if isinstance(node, p.Phrase) and "." in node.text}:
            spans |= {(start, end) for start in range(text.count) for end in text.phrase_ends(phrase, start, "ignore")}
        return {
            end - 1
            for start, end in spans
            if end > start + 1 and text.tokens[end - 1] == "." and text.kinds[end - 2] in "adc"
        }

    def run_phase(self, number, phase):
        sources = [*phase.rules, *phase.gazetteers]
        if phase.step and phase.step.kind == "context":
            set_attributes(phase.step, self.text, self.hits, self.entities)
        elif phase.step:
            sources.append(phase.step)

        def proposals(chosen):
            return [
                replace(found, order=(number, sources.index(source), *found.order))
                for source in chosen
                for found in self.propose(source)
            ]

        self.entities.enforce(proposals(source for source in sources if source.action == "veto"))
        self.entities.settle(proposals(source for source in sources if source.action != "veto" and not source.weight))
        if voters := [source for source in sources if source.weight]:
            count_votes(self.entities, proposals(voters), phase.margin)

    def propose(self, source):
        if isinstance(source, Rule):
            return self.matcher.propose(source)
        if isinstance(source, Gazetteer):
            hits = self.hits.for_tagging(source)
            proposals = [Found(hit.start, hit.end, hit.label, source, hit.rows[:1], hit) for hit in hits]
            return [found for found in proposals if self.entities.admitted(found)]
        return STEPS[source.kind](source, self.text, self.entities).propose()

    def span(self, found):
        hit, match = found.hit, None
        if found.step == "abbreviations":
            match = "abbreviation"
        elif hit and hit.gazetteer.is_loose:
            match = hit.match
        if found.source.weight:
            self.entities.fired[f"vote of {found.step or 'a rule'}"] += 1
        elif found.step:
            self.entities.fired[found.step] += 1
        elif found.is_hit and match:
            self.entities.fired[f"match: {match}"] += 1
        kb_id = hit.ids[0] if hit and hit.ids else None
        start, end = self.text.bounds[found.start][0], self.text.bounds[found.end - 1][1]
        return start, end, found.label, found.source.name, kb_id, found.captures, match, found.attributes

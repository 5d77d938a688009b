"""Base votes: a vote for a label on every candidate, which says how common the label is in the gold's domain.

They are the intercepts of the model. Without them, a candidate could never get a label for which no rule speaks.
"""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from ner_rules.document import Document
from ner_rules.engine.extractor import Extractor
from ner_rules.engine.tracing.tracer import Tracer
from ner_rules.errors import Location
from ner_rules.learning.fitting.weights import voters
from ner_rules.packs.editing import rewrite
from ner_rules.packs.editing.naming import Naming
from ner_rules.packs.model import Pack, Rule, Step, is_hidden
from ner_rules.packs.pattern.nodes import AnyOf, Entity, Pattern

_SAMPLE = 200  # documents, in which the usual label of candidates is found


def is_base_vote(voter: Rule | Step) -> bool:
    """Is this a vote whose whole pattern is a hidden label, or a choice of hidden labels?"""
    if not isinstance(voter, Rule) or not isinstance(voter.pattern, Pattern):
        return False
    entity = voter.pattern.entity
    tests = entity.tests if isinstance(entity, AnyOf) else (entity,)
    are_hidden = all(isinstance(test, Entity) and is_hidden(test.label) for test in tests)
    return are_hidden and voter.pattern == Pattern(entity)


def missing(extractor: Extractor, gold: Sequence[Document], labels: Iterable[str], ids: Collection[str]) -> list[Rule]:
    """Return a base vote for each of the labels that has none. `ids` are taken, beside the names in the pack."""
    pack, tracer = extractor.pack, Tracer(extractor)
    candidates = Counter(
        proposal.span.label
        for document in gold[:: 1 + len(gold) // _SAMPLE]
        for proposal in tracer.trace(document.text).proposals
        if proposal.votes and is_hidden(proposal.span.label) and not proposal.is_decision
    )
    if not candidates:
        return []
    where, naming = Location("<fit>"), Naming(pack)
    naming.taken.update(ids)
    cast = [voter for phase in pack.phases for voter in voters(phase)]
    # Votes may give a candidate another hidden label, which leaves it a candidate.
    renamed = [voter.label for voter in cast if voter.label and is_hidden(voter.label)]
    pattern = rewrite.pattern_in(pack, _any_of([candidates.most_common(1)[0][0], *renamed]), where)
    served = {voter.label for voter in cast if is_base_vote(voter)}
    return [
        Rule(naming.fresh("base", label), where, pattern, label=label, weight=1)
        for label in labels
        if label not in served
    ]


def with_base_votes(pack: Pack, rules: Sequence[Rule]) -> Pack:
    """Return the pack with the rules added to its last phase that has votes."""
    last = [phase for phase in pack.phases if voters(phase)][-1]
    phases = (replace(phase, rules=(*phase.rules, *rules)) if phase is last else phase for phase in pack.phases)
    return replace(pack, phases=tuple(phases))


def as_keys(rule: Rule, weight: int) -> dict[str, str]:
    """Return the keys that declare a base vote in YAML."""
    pattern = _any_of(node.label for node in rule.nodes() if isinstance(node, Entity))
    return {"id": rule.id, "label": str(rule.label), "weight": str(weight), "pattern": pattern}


def _any_of(labels: Iterable[str]) -> str:
    return " | ".join(map(rewrite.entity, dict.fromkeys(labels)))

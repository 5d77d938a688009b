"""From gold to a draft pack, once."""

from collections.abc import Callable, Sequence

import numpy as np

from ner_rules.document import Document, labels_in
from ner_rules.errors import InputError
from ner_rules.evaluation.settings import Settings
from ner_rules.learning.induction.clues import Clues
from ner_rules.learning.induction.gold_arrays import Sample
from ner_rules.learning.induction.learner import PLAN, learn_phases
from ner_rules.learning.induction.lexicons import Lexicons
from ner_rules.learning.induction.name_lists import Names
from ner_rules.learning.induction.tagging import Judge, Tagging
from ner_rules.learning.output.draft import PackDraft
from ner_rules.learning.output.examples import illustrate
from ner_rules.learning.output.rules import draft_of
from ner_rules.learning.starting_pack import Base
from ner_rules.packs.editing.naming import Naming
from ner_rules.packs.model import Step
from ner_rules.structures.numpy_columns import Array

STAGES = len(PLAN) + 2  # the calls of `advance`


def train(
    gold: Sequence[Document],
    base: Base | None,
    settings: Settings,
    *,
    has_case: bool,
    most_rules: int,
    with_examples: bool,
    advance: Callable[[], None],
) -> PackDraft:
    """The gold's labels are those that are scored; `settings` says how the base's compare with them."""
    pack = base.extractor.pack if base else None
    labels = labels_in(gold)
    sample = Sample(gold, labels, pack.no_break_after if pack else frozenset())
    if not len(sample.gold):
        raise InputError("every entity starts or ends inside a word, where no rule can find it; check the offsets")
    judge, naming = Judge(sample, pack.labels if pack else (), settings), Naming(pack)
    names, lexicons = Names(sample, has_case), Lexicons(sample, naming)
    hits = names.hits()
    clues = Clues.of(sample, lexicons.by_fold(), pack, has_case)
    start = Tagging.by(judge, base.extractor) if base else Tagging.of_hits(judge, hits)
    judge.aim_above(start.entities)
    advance()

    draft = PackDraft(base, naming, {})
    start, draft.tagging_labels = start.with_names(hits) if base else (start, list(judge.labels))
    for name, phase in learn_phases(start, clues, hits if base else None, most_rules, advance):
        rules = phase if isinstance(phase, Step) else [draft_of(rule, judge, naming) for rule in phase]
        draft.phases[naming.fresh(name)] = rules

    def cut(is_withheld: Array) -> None:
        draft.names = dict(zip(judge.labels, names.lists(is_withheld), strict=False))
        draft.lexicons = lexicons.whole(is_withheld)
        draft.prune()

    if with_examples:
        illustrate(draft, sample, cut)
    else:
        cut(np.zeros(sample.size + 1, dtype=bool))
    advance()
    return draft

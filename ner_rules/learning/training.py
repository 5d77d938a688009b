"""A single training run, from gold to a draft pack. Cross-validation repeats it."""

from collections.abc import Callable, Sequence

import numpy as np

from ner_rules.document import Document, labels_in
from ner_rules.errors import InputError
from ner_rules.evaluation.settings import Settings
from ner_rules.learning.induction.clues import Clues
from ner_rules.learning.induction.gold_arrays import GoldArrays
from ner_rules.learning.induction.learner import PLAN, learn_phases
from ner_rules.learning.induction.name_gazetteers import Names
from ner_rules.learning.induction.tagging import Objective, Tagging
from ner_rules.learning.induction.word_classes import WordClasses
from ner_rules.learning.output.draft import PackDraft
from ner_rules.learning.output.examples import add_examples
from ner_rules.learning.output.rules import draft_of
from ner_rules.learning.starting_pack import StartingPack
from ner_rules.packs.editing.naming import Naming
from ner_rules.packs.model import Step
from ner_rules.structures.numpy_columns import Array

STAGES = len(PLAN) + 2  # the calls of `advance`


def train(
    gold: Sequence[Document],
    base: StartingPack | None,
    settings: Settings,
    *,
    has_case: bool,
    most_rules: int,
    with_examples: bool,
    advance: Callable[[], None],
) -> PackDraft:
    """Learn gazetteers and rules from the gold.

    Args:
        gold: the training documents, already relabelled as they are scored.
        settings: how the base's labels map to the gold's.
        has_case: whether rules and gazetteers may depend on capitals.
        with_examples: give each rule an example, and drop the rules for which none is found.
        advance: called `STAGES` times, for a progress bar.
    """
    pack = base.extractor.pack if base else None
    labels = labels_in(gold)
    sample = GoldArrays(gold, labels, pack.no_break_after if pack else frozenset())
    if not len(sample.gold):
        raise InputError("every entity starts or ends inside a word, where no rule can find it; check the offsets")
    judge, naming = Objective(sample, pack.labels if pack else (), settings), Naming(pack)
    names, word_classes = Names(sample, has_case), WordClasses(sample, naming)
    hits = names.hits()
    clues = Clues.of(sample, word_classes.by_fold(), pack, has_case)
    start = Tagging.by(judge, base.extractor) if base else Tagging.of_hits(judge, hits)
    judge.set_error_cost(start.entities)
    advance()

    draft = PackDraft(base, naming, {})
    if base:
        start, draft.tagging_labels = start.with_names(hits)
    else:
        draft.tagging_labels = list(judge.labels)
    for name, phase in learn_phases(start, clues, hits if base else None, most_rules, advance):
        rules = phase if isinstance(phase, Step) else [draft_of(rule, judge, naming) for rule in phase]
        draft.phases[naming.fresh(name)] = rules

    def rebuild(is_withheld: Array) -> None:
        draft.names = dict(zip(judge.labels, names.gazetteers(is_withheld), strict=False))
        draft.word_classes = word_classes.whole(is_withheld)
        draft.prune()

    if with_examples:
        add_examples(draft, sample, rebuild)
    else:
        rebuild(np.zeros(sample.size + 1, dtype=bool))
    advance()
    return draft

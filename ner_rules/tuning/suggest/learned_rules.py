"""Runs the rule learner on a pack's errors, for suggestions that need no new gazetteer."""

import math
from collections.abc import Iterator

import numpy as np

from ner_rules.document import Document, Span, labels_in
from ner_rules.learning.induction.clues import Clues
from ner_rules.learning.induction.gold_arrays import FOLDS, GoldArrays
from ner_rules.learning.induction.learner import learn_phase
from ner_rules.learning.induction.tagging import Objective, Tagging
from ner_rules.learning.output.rules import draft_of
from ner_rules.packs.editing.naming import Naming
from ner_rules.packs.model import ACTIONS
from ner_rules.tuning.gold_run import GoldRun
from ner_rules.tuning.suggest.changes import AddRule

MOST_RULES = 8
_MOST_TEXT = 500_000  # characters


def learned_rules(gold_run: GoldRun) -> Iterator[tuple[AddRule, str]]:
    """Yield the learner's best rules, each with a title that says what it does."""
    step = sum(len(passage.text) for passage in gold_run.passages) // _MOST_TEXT + 1
    passages, traces = gold_run.passages[::step], gold_run.traces[::step]
    documents = [Document(passage.text, [Span(*key) for key in sorted(passage.gold)]) for passage in passages]
    labels = labels_in(documents)
    if len(documents) < FOLDS or not labels or gold_run.extractor.overlaps == "all":
        return
    pack = gold_run.tracer.pack
    sample = GoldArrays(documents, labels, pack.no_break_after, pack.language)
    judge, naming = Objective(sample, gold_run.extractor.labels, gold_run.settings), Naming(pack)
    found = sample.in_tokens((trace.spans for trace in traces), judge.labels)
    tagging = Tagging(judge, found, np.zeros(len(found), dtype=bool))
    for rule in learn_phase(tagging, Clues.of(sample, {}, pack, True), ACTIONS, None, MOST_RULES)[0]:
        draft = draft_of(rule, judge, naming, math.inf)
        example = sample.phrase(draft.mended.start[0], draft.mended.end[0])
        title = f'a learned rule to {draft.action} {draft.source or draft.label}, as in "{example}"'
        listed = rule.conditions.one_of
        if listed and listed.column.kind == "word" and listed.slot.isdigit():
            title += "; it lists words of this gold, and finds no new ones"
        yield AddRule(draft.id, draft.action, draft.pattern, draft.label), title

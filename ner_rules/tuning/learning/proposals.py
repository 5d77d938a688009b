"""The learner's best rules for a pack as it stands, as suggestions that need no new list."""

import math
from collections.abc import Iterator

import numpy as np

from ner_rules.document import Document, Span, labels_in
from ner_rules.packs.model import ACTIONS
from ner_rules.packs.naming import Naming
from ner_rules.tuning.bench import Bench
from ner_rules.tuning.changes import AddRule
from ner_rules.tuning.learning.clues import Clues
from ner_rules.tuning.learning.learner import learn_phase
from ner_rules.tuning.learning.rules import draft_of
from ner_rules.tuning.learning.sample import FOLDS, Sample
from ner_rules.tuning.learning.tagging import Judge, Tagging

MOST_RULES = 8
_MOST_TEXT = 500_000  # characters


def proposals(bench: Bench) -> Iterator[tuple[AddRule, str]]:
    """Yield each rule, with what it does in words."""
    step = sum(len(passage.text) for passage in bench.passages) // _MOST_TEXT + 1
    passages, traces = bench.passages[::step], bench.traces[::step]
    documents = [Document(one.text, [Span(*key) for key in sorted(one.gold)]) for one in passages]
    labels = labels_in(documents)
    if len(documents) < FOLDS or not labels or bench.extractor._overlaps == "all":
        return
    pack = bench.probe.pack
    sample = Sample(documents, labels, pack.no_break_after)
    judge, naming = Judge(sample, bench.extractor.labels, bench.settings), Naming(pack)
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

"""A single training run, from gold to a draft pack. Cross-validation repeats it."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from ner_rules.document import Document, labels_in
from ner_rules.errors import InputError
from ner_rules.evaluation.settings import Settings
from ner_rules.learning.induction.clues import Clues, affix_column
from ner_rules.learning.induction.general_words import general_classes
from ner_rules.learning.induction.gold_arrays import GoldArrays
from ner_rules.learning.induction.learner import PLAN, learn_phases
from ner_rules.learning.induction.name_gazetteers import Names
from ner_rules.learning.induction.tagging import Objective, Tagging
from ner_rules.learning.induction.word_classes import WordClasses
from ner_rules.learning.output.draft import PackDraft
from ner_rules.learning.output.examples import add_examples
from ner_rules.learning.output.rules import draft_of
from ner_rules.learning.scorecard.phases import FEWEST_RULES, Scorecard, hidden_labels
from ner_rules.learning.starting_pack import StartingPack
from ner_rules.packs.editing.naming import Naming
from ner_rules.packs.model import Step
from ner_rules.text.language import Language

STAGES = len(PLAN) + 3  # the calls of `advance`
_SCORECARD_SHARE = 0.9  # of the rules; the rest are kept for corrections
_LEAST_RISE = 0.005  # in F1, for a scorecard to be worth its rules
_AFFIXES = (("ending", 2), ("ending", 3), ("ending", 4), ("beginning", 3), ("beginning", 5))  # that votes may list


def train(
    gold: Sequence[Document],
    base: StartingPack | None,
    settings: Settings,
    *,
    language: Language,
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
        with_examples: give each rule an example.
        advance: called `STAGES` times, for a progress bar.
    """
    pack = base.extractor.pack if base else None
    sample = GoldArrays(gold, labels_in(gold), pack.no_break_after if pack else frozenset(), language)
    if not len(sample.gold):
        raise InputError("every entity starts or ends inside a word, where no rule can find it; check the offsets")
    draft, _ = induce(sample, base, settings, has_case, most_rules, advance)
    if with_examples and draft.rules:
        add_examples(draft, sample)
    advance()
    return draft


def induce(
    sample: GoldArrays,
    base: StartingPack | None,
    settings: Settings,
    has_case: bool,
    most_rules: int,
    advance: Callable[[], None],
) -> tuple[PackDraft, Tagging]:
    """Return the learned pack, and the entities that it finds in each fold with the lists of the other folds."""
    pack = base.extractor.pack if base else None
    base_labels = pack.labels if pack else ()
    judge, naming = Objective(sample, base_labels, settings), Naming(pack)
    names = Names(sample, has_case)
    word_classes = WordClasses(sample, naming, general_classes(sample, pack, naming))
    hits = names.hits()
    clues = Clues.of(sample, word_classes.by_fold(), pack, has_case)
    gazetteers = dict(zip(judge.labels, names.gazetteers(), strict=False))
    draft = PackDraft(base, naming, {}, gazetteers, word_classes.whole(), list(judge.labels), sample.language)
    if base:
        tagging, draft.tagging_labels = Tagging.by(judge, base.extractor).with_names(hits)
    else:
        tagging = Tagging.of_hits(judge, hits)
    advance()

    room = int(_SCORECARD_SHARE * most_rules)
    if room >= FEWEST_RULES + len(sample.labels):
        wider = Objective(sample, [*base_labels, *hidden_labels(judge.labels)], settings)
        affixes = [affix_column(sample, kind, length) for kind, length in _AFFIXES]
        more_clues = replace(
            clues, columns=[*(column for column in clues.columns if column.kind != "ending"), *affixes]
        )
        scorecard = Scorecard(replace(tagging, judge=wider), more_clues, hits, naming, room)
        scorecard.learn(reopens_entities=not base)
        scored = replace(scorecard.tagging, judge=judge)
        if scored.f1 > tagging.f1 + _LEAST_RISE:
            tagging = scored
            draft.phases = {naming.fresh(name): rules for name, rules in scorecard.phases.items()}
    advance()

    judge.set_error_cost(tagging.entities)
    left = most_rules - len(draft.rules)
    for name, phase, after in learn_phases(tagging, clues, hits if base else None, left, advance):
        tagging = after
        rules = phase if isinstance(phase, Step) else [draft_of(rule, judge, naming) for rule in phase]
        draft.phases[naming.fresh(name)] = rules
    draft.prune()
    return draft, tagging

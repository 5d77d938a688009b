"""Finds the causes of false negatives and the changes that would gain most, measuring each change by running it."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from ner_rules.evaluation.scores import ratio
from ner_rules.learning.leakage import Folds
from ner_rules.tuning.gold_run import GoldRun
from ner_rules.tuning.suggest.causes import CAUSES, Miss, misses
from ner_rules.tuning.suggest.change_trials import trials
from ner_rules.tuning.suggest.changes import Change, instruction

_LEARNED_WEIGHT = 0.95


@dataclass(frozen=True)
class Suggestion:
    """A change to the pack, with its measured effect.

    Attributes:
        kind: "add" or "drop" a gazetteer entry; set a gazetteer's "case", "stem", "fuzzy" or "reorder"; or add a
            rule: a "veto", one to "extend" entities, or a "learned" one.
        line: the text to write at `where`, or for "drop" to delete there.
        gain: the rise in exact micro F1 from this change alone.
        held_out_gain: that rise under cross-validation, if the gazetteers were built from this very gold; else None.
            If it is set, the ranking and the counts come from cross-validation too.
        fixed: the number of errors that it removes.
        broken: the number of errors that it adds.
        documents: the number of documents that it improves.
    """

    kind: str
    title: str
    where: str
    line: str
    gain: float
    held_out_gain: float | None
    fixed: int
    broken: int
    documents: int
    memorises: bool  # it rests on a single mention
    _change: Change = field(repr=False)

    def to_dict(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "_change"}


@dataclass(frozen=True)
class Diagnosis:
    """A pack's false negatives and the suggested changes. `gold` is the number of gold spans."""

    misses: list[Miss]
    suggestions: list[Suggestion]  # the best first
    gold: int
    labels_left_out: list[str] = field(default_factory=list)  # a shipped pack's, which the gold never uses

    @property
    def causes(self) -> dict[str, float]:
        """The recall lost to each cause, the largest loss first."""
        counts = Counter(miss.cause for miss in self.misses)
        return {cause: ratio(counts[cause], self.gold) for cause in sorted(CAUSES, key=lambda cause: -counts[cause])}

    def to_dict(self) -> dict[str, Any]:
        counts = Counter(miss.cause for miss in self.misses)
        return {
            "causes": {cause: {"misses": counts[cause], "recall": cost} for cause, cost in self.causes.items()},
            "labels_left_out": self.labels_left_out,
            "suggestions": [suggestion.to_dict() for suggestion in self.suggestions],
            "misses": [
                {
                    "id": miss.document.id,
                    **{name: getattr(miss.span, name) for name in ("start", "end", "label", "text")},
                }
                | {"cause": miss.cause, "detail": miss.detail}
                for miss in self.misses
            ],
        }


def diagnose(gold_run: GoldRun) -> Diagnosis:
    """Give each false negative a cause, try every candidate change, and rank the changes that raise F1."""
    missed, folds = list(misses(gold_run)), Folds(gold_run.documents)
    is_memorised = folds.are_memorised_by(gold_run.tracer.pack)
    judge = GoldRun(gold_run.documents, gold_run.extractor, gold_run.settings, folds) if is_memorised else gold_run
    suggestions: dict[object, Suggestion] = {}
    for kind, title, change, tracer, affected, phrase in trials(gold_run, missed, judge):
        effect = judge.effect(tracer, affected)
        if effect.gain < 1e-12:
            continue
        gain, held_out = (gold_run.effect(tracer, affected).gain, effect.gain) if is_memorised else (effect.gain, None)
        # Fixing a single mention's boundary counts twice: as a false negative and as a false positive.
        memorises = effect.fixed <= (1 if kind in ("drop", "veto") else 2) and effect.documents <= 1
        # Blocking a phrase can have the same effect as dropping its entry, which was tried first and is kept.
        subject = phrase.lower() or title
        evidence = (gain, held_out, effect.fixed, effect.broken, effect.documents, memorises)
        where, line = instruction(change)
        suggestions.setdefault((subject, effect), Suggestion(kind, title, where, line, *evidence, change))
    ranked = sorted(suggestions.values(), key=_merit, reverse=True)
    return Diagnosis(missed, ranked, gold_run.score.gold, list(gold_run.settings.left_out or ()))


def _merit(suggestion: Suggestion) -> float:
    """Return the gain by which a suggestion is ranked.

    A learned rule is the best of thousands on this very gold, so a near tie goes to the plainer change.
    """
    return (suggestion.held_out_gain or suggestion.gain) * (_LEARNED_WEIGHT if suggestion.kind == "learned" else 1)

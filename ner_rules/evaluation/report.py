"""The result of an evaluation. Costly parts are computed when they are first asked for."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal, overload

from ner_rules.document import Corpus
from ner_rules.evaluation.mistakes import Errors, Outcome, without_held_out
from ner_rules.evaluation.samples import HELD_OUT, TUNING, sample_of
from ner_rules.evaluation.scores import AceValue, Interval, Score, Scores
from ner_rules.evaluation.settings import Settings

if TYPE_CHECKING:  # NumPy is slow to import
    from ner_rules.evaluation.scorer import Scorer

AnyScores = Scores | AceValue


@dataclass(frozen=True)
class Side:
    """What was scored of the gold or of the predictions, and how it was changed first.

    Attributes:
        name: the name of the corpus or system.
        spans: the number of spans that were scored.
        duplicates: the number of duplicate spans that were dropped.
        repair: the mode in which invalid tag sequences were repaired, or None.
        repairs: the number of those repairs.
        notes: the reader's counts of anything else that it changed or left out.
    """

    name: str
    spans: int
    duplicates: int
    repair: str | None
    repairs: int
    notes: Mapping[str, int]

    @classmethod
    def of(cls, corpus: Corpus, spans: int, duplicates: int) -> "Side":
        return cls(corpus.name, spans, duplicates, corpus.repair, corpus.repairs, dict(corpus.notes))


class Report(Mapping[str, AnyScores]):
    """The result of `evaluate`. Maps each criterion's name to its scores: `report["exact"].micro.f1`.

    The values are `Scores`, but for "ace", which is an `AceValue`.

    Attributes:
        documents: the number of documents.
        gold, predicted: for each side, its name, its number of spans, and the repairs made to it.
        phases: the name of each phase of the pack with the report after that phase, if those were asked for.
        errors: the counts of the error classes, the slot error rate and the confusion matrix.
        recall_by_novelty: recall on names seen and unseen in training, if `train` was given.
        files: the scores on each gold file, if there were several.
        labels_left_out: the labels of a shipped pack that were not scored, because the gold never uses them.
        picked: the number of picked documents, which were left out.
        tuning, held_out: the reports on the two parts of gold that has held-out documents, or None.
        uncorrected: the number of gold spans that carry a `rule`, as the output of `extract` does.
    """

    def __init__(self, scorer: "Scorer", phases: Sequence[tuple[str, "Report"]] = ()) -> None:
        self.scorer = scorer
        self._settings: Settings = scorer.settings
        self._criteria = {name: scorer.tally(name).scores() for name in scorer.settings.criteria}
        self.documents = len(scorer.gold)
        self.gold = Side.of(scorer.gold, len(scorer.sides.gold), scorer.sides.duplicates[0])
        self.predicted = Side.of(scorer.predicted, len(scorer.sides.predicted), scorer.sides.duplicates[1])
        self.phases = list(phases)
        self.labels_left_out = list(scorer.settings.left_out or ())
        self.picked = 0

    @overload
    def __getitem__(self, criterion: Literal["ace"]) -> AceValue: ...  # type: ignore[overload-overlap]
    @overload
    def __getitem__(self, criterion: str) -> Scores: ...
    def __getitem__(self, criterion: str) -> AnyScores:
        return self._criteria[criterion]

    def __iter__(self) -> Iterator[str]:
        return iter(self._criteria)

    def __len__(self) -> int:
        return len(self._criteria)

    def __repr__(self) -> str:
        return f"<Report: {', '.join(f'{name} {scores.headline:.3f}' for name, scores in self.items())}>"

    @cached_property
    def errors(self) -> Errors:
        """The counts of the error classes, the slot error rate and the confusion of labels."""
        return self.scorer.classified.summary()

    def mistakes(self) -> list[Outcome]:
        """Return every pair or unpaired span that is not correct, in text order, but none of a held-out document."""
        return without_held_out(self.scorer.classified.outcomes(with_correct=False))

    @cached_property
    def held_out(self) -> "Report | None":
        """The report on the held-out documents alone, or None if there are none."""
        return self._of_sample(HELD_OUT)

    @cached_property
    def tuning(self) -> "Report | None":
        """The report on the tuning documents alone, or None unless the gold has both those and held-out documents."""
        return None if self.held_out is None else self._of_sample(TUNING)

    def by_sample(self) -> dict[str, "Report"]:
        """Return those of `tuning` and `held_out` that there are, by the name of their sample."""
        reports = {TUNING: self.tuning, HELD_OUT: self.held_out}
        return {sample: report for sample, report in reports.items() if report is not None}

    def _of_sample(self, sample: str) -> "Report | None":
        has_any = any(sample_of(document) == sample for document in self.scorer.gold)
        return Report(self.scorer.of_sample(sample)) if has_any else None

    @cached_property
    def uncorrected(self) -> int:
        """The number of scored gold spans that carry a `rule`, as the output of `extract` does."""
        sides = self.scorer.sides
        return sum(bool(sides.gold_spans[index].rule) for index in sides.gold.index.tolist())

    def intervals(self, criterion: str = "exact", *, seed: int = 0) -> dict[str, Interval]:
        """Return the 95% bootstrap confidence interval of "precision", "recall" and "f1", or of the ACE "value"."""
        return self.scorer.intervals(criterion, seed)

    @cached_property
    def recall_by_novelty(self) -> dict[str, dict[str, Score]]:
        """By criterion, the recall on names "seen" in `train` and on those "unseen". Empty without `train`."""
        return self.scorer.recall_by_novelty()

    @cached_property
    def files(self) -> list[tuple[str, dict[str, AnyScores]]]:
        """The name of each gold file, with its micro scores by criterion. Empty for a single file."""
        return self.scorer.by_part()

    def to_pandas(self) -> Any:
        """Return a DataFrame with a row for each criterion and label."""
        from ner_rules.evaluation.display import notebook, scores

        return notebook.as_frame(scores.spreadsheet(self))

    def _repr_html_(self) -> Any:
        from ner_rules.evaluation.display import notebook, scores

        return notebook.as_html(scores.describe(self))

    def to_dict(self) -> dict[str, Any]:
        """Return what `evaluate -f json` prints."""
        labels = self._settings.labels
        errors = self.scorer.can_classify and self.errors
        optional = {
            "errors": errors and errors.to_dict(),
            "phases": [{"name": name, **report._figures()} for name, report in self.phases],
            "files": [{"name": name, "criteria": _criteria(scores)} for name, scores in self.files],
            "labels_left_out": self.labels_left_out,
            "picked": self.picked,
            "uncorrected": self.uncorrected,
            "samples": {
                sample: {"documents": report.documents, **report._figures()}
                for sample, report in self.by_sample().items()
            },
        }
        return {
            "version": 1,
            "documents": self.documents,
            "gold": dict(vars(self.gold)),
            "predicted": dict(vars(self.predicted)),
            "label_filter": None if labels is None else list(labels),
            "label_map": dict(self._settings.label_map),
            **self._figures(),
            **{key: value for key, value in optional.items() if value},
        }

    def _figures(self) -> dict[str, Any]:
        novelty = {
            name: {
                kind: {"credit": score.credit, "gold": score.gold, "recall": score.recall}
                for kind, score in split.items()
            }
            for name, split in self.recall_by_novelty.items()
        }
        return {"criteria": _criteria(self), **({"recall_by_novelty": novelty} if novelty else {})}


def _criteria(scores: Mapping[str, AnyScores]) -> dict[str, Any]:
    return {name: value.to_dict() for name, value in scores.items()}

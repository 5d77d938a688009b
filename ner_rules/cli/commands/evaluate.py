"""`ner-rules evaluate`."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Argument, Option

import ner_rules
from ner_rules.cli import options
from ner_rules.cli.options.gold import GoldOptions, LabelOptions, ScoreOptions
from ner_rules.cli.options.packs import PackOptions
from ner_rules.cli.options.report import ReportOrRowsOptions
from ner_rules.cli.output import say
from ner_rules.display.layout import Block
from ner_rules.document import Corpus
from ner_rules.engine.extractor import Extractor
from ner_rules.errors import Error, counted
from ner_rules.evaluation.display import errors, scores
from ner_rules.evaluation.mistakes import Outcome, grouped, without_held_out
from ner_rules.evaluation.report import Report
from ner_rules.evaluation.scores import TRIALS
from ner_rules.formats.read_corpus import read_conlleval
from ner_rules.reports.diagnosis import diagnosis
from ner_rules.reports.rules import rule_statistics
from ner_rules.tuning.by_rule import RuleReport
from ner_rules.tuning.suggest.diagnose import Diagnosis

_TOP = 10


def evaluate(
    gold_paths: Annotated[list[Path], Argument(metavar="GOLD...", readable=False, help="Annotated files or folders.")],
    pred: Annotated[
        list[Path] | None, Option(metavar="FILE", help="Score these predictions instead of a pack; repeatable.")
    ] = None,
    conlleval: Annotated[
        bool, Option("--conlleval", help="GOLD's last two columns of tags are the gold and the predictions.")
    ] = False,
    *,
    rules: PackOptions,
    scoring: ScoreOptions,
    by_phase: Annotated[bool, Option("--by-phase", help="Show the scores after each phase.")] = False,
    train: Annotated[
        list[Path] | None, Option(metavar="GOLD", help="Split recall into names seen and unseen here; repeatable.")
    ] = None,
    show_errors: Annotated[bool, Option("--errors", help="List the mistakes, commonest first.")] = False,
    show_rules: Annotated[
        bool, Option("--by-rule", help="Show each rule's and entry's precision, and F1 without it.")
    ] = False,
    show_diagnosis: Annotated[
        bool, Option("--diagnose", help="Give every miss a cause, and suggest the changes that gain most.")
    ] = False,
    top: Annotated[
        int | None, Option(metavar="N", min=0, help=f"Rows in each list. Default: {_TOP}, but every rule.")
    ] = None,
    intervals: Annotated[bool, Option("--intervals", help="Give 95% bootstrap intervals.")] = False,
    seed: options.Seed = 0,
    writing: ReportOrRowsOptions,
    min_f1: Annotated[
        float | None, Option(metavar="X", min=0, max=1, help="Exit with 1 if the first criterion's micro F1 is lower.")
    ] = None,
    files: GoldOptions,
    pred_format: options.PredFormat = None,
) -> None:
    """Score a pack, or any system's predictions, against gold.

    \b
    Examples:
      ner-rules evaluate dev.conll --labels PER,ORG,LOC --by-phase
      ner-rules evaluate gold.jsonl --pred theirs.jsonl --criteria all -o report.html
    """
    format, settings = writing.format, scoring.settings()
    if sum(map(bool, (pred, conlleval, rules.packs or rules.gazetteers or rules.until or rules.language))) > 1:
        raise Error("--pred, --conlleval and a pack (-r, -g, --until) each give predictions; give just one of them")
    given = {"--pred": pred, "--conlleval": conlleval, "--ids": settings.ids, "-f csv": format == "csv"}
    for flag, is_given in given.items():
        if is_given and (show_rules or show_diagnosis):
            raise Error(f"--by-rule and --diagnose do not go with {flag}; leave out one or the other")
    system: Extractor | Corpus
    if conlleval:
        pairs = [read_conlleval(path, files.reading()) for path in gold_paths]
        gold, system = (Corpus.joined(side) for side in zip(*pairs, strict=True))
    else:
        gold = files.gold(gold_paths)
        system = files.predictions(pred, pred_format) if pred else rules.load()
    known = files.gold(train) if train else None
    by_phase = by_phase or (format == "html" and isinstance(system, Extractor))
    report = ner_rules.evaluate(gold, system, **scoring.keywords(), name=rules.name, by_phase=by_phase, train=known)

    sources = system.pack.files if isinstance(system, Extractor) else system.files
    inputs = [*gold.files, *sources, *(known.files if known else ())]
    view = _View(report, show_errors, format == "html", top, seed if intervals else None)
    if show_rules or show_diagnosis:
        assert isinstance(system, Extractor)
        labelling = LabelOptions.keywords(scoring)
        if show_rules:
            view.rules = ner_rules.by_rule(gold, system, **labelling)
        if show_diagnosis:
            view.diagnosis = ner_rules.diagnose(gold, system, **labelling)
    writing.write(inputs, f"Evaluation on {gold.name}", view.data, view.blocks, view.rows, view.outcomes)
    if format == "csv":
        for note in view.notes():
            say(note)
    name, first = next(iter(report.items()))
    if min_f1 is not None and not first.headline >= min_f1:
        say(f"{name} {'value' if name == 'ace' else 'F1'} {first.headline:.4f} is below {min_f1}")
        raise typer.Exit(1)


@dataclass
class _View:
    """The parts of an evaluation that were asked for, in each of the forms that a report can take."""

    report: Report
    with_mistakes: bool
    is_page: bool  # an HTML page, which also has the confusion matrix and the documents
    top: int | None
    seed: int | None  # None for no intervals
    rules: RuleReport | None = None
    diagnosis: Diagnosis | None = None

    def data(self) -> dict[str, Any]:
        data = self.report.to_dict()
        if self.seed is not None:
            data["resampling"] = {"trials": TRIALS, "seed": self.seed}
            for name, entry in data["criteria"].items():
                entry["intervals"] = {k: asdict(v) for k, v in self.report.intervals(name, seed=self.seed).items()}
        if self.with_mistakes:
            data["mistakes"] = [outcome.to_dict() for group in grouped(self.report.mistakes()) for outcome in group]
            if self.report.held_out is not None:
                data["documents_not_listed"] = self.report.held_out.documents
        if self.rules:
            data["by_rule"] = self.rules.to_dict()
        if self.diagnosis:
            data["diagnosis"] = self.diagnosis.to_dict()
        return data

    def blocks(self) -> Iterator[Block]:
        report, top = self.report, _TOP if self.top is None else self.top
        has_classes = self.with_mistakes or report.scorer.can_classify
        yield from scores.describe(report, self.seed, errors.summary(report.errors) if has_classes else "")
        if has_classes and (self.with_mistakes or self.is_page):
            yield from errors.confusion(report.errors)
        if self.with_mistakes:
            yield from errors.mistakes(report.mistakes(), top)
        if self.with_mistakes or self.is_page:
            yield from self._unlisted()
        if (self.rules or self.diagnosis) and (report.held_out is not None or report.picked):
            yield "What follows is measured on the tuning and picked documents, and on no held-out document."
        if self.rules:
            yield from rule_statistics(self.rules, top, self.top)
        if self.diagnosis:
            yield from diagnosis(self.diagnosis, top)

    def _unlisted(self) -> Iterator[str]:
        if (held_out := self.report.held_out) is not None:
            documents = counted(held_out.documents, "held-out document")
            yield f"The mistakes in {documents} are counted but not shown, so that nothing is tuned on them."

    def notes(self) -> Iterator[str]:
        """Yield what a reader must know of the rows, which have no place for it."""
        yield from scores.cautions(self.report)
        if self.with_mistakes:
            yield from self._unlisted()

    def rows(self) -> Iterator[Sequence[object]]:
        return errors.spreadsheet(self.report.mistakes()) if self.with_mistakes else scores.spreadsheet(self.report)

    def outcomes(self) -> list[Outcome] | None:
        scorer = self.report.scorer
        return without_held_out(scorer.classified.outcomes(True)) if scorer.can_classify else None

"""`ner-rules evaluate`."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Argument, Option

from ner_rules.cli import options, scoring
from ner_rules.cli.output import as_data, results, say
from ner_rules.document import Corpus
from ner_rules.engine.extractor import Extractor
from ner_rules.errors import Error
from ner_rules.evaluation.mistakes import grouped
from ner_rules.evaluation.report import Report
from ner_rules.evaluation.scores import TRIALS
from ner_rules.formats import registry
from ner_rules.formats.tables import write_rows
from ner_rules.reports import errors, scores, tuning
from ner_rules.reports.layout import Block
from ner_rules.tuning.bench import Bench
from ner_rules.tuning.by_rule import RuleReport, by_rule
from ner_rules.tuning.diagnose import Diagnosis, diagnose
from ner_rules.tuning.scoring import score


def evaluate(
    gold_paths: Annotated[list[Path], Argument(metavar="GOLD...", readable=False, help="Annotated files or folders.")],
    pred: Annotated[
        list[Path] | None, Option(metavar="FILE", help="Score these predictions instead of a pack; repeatable.")
    ] = None,
    conlleval: Annotated[
        bool, Option("--conlleval", help="GOLD's last two columns of tags are the gold and the predictions.")
    ] = False,
    packs: options.Packs = None,
    lists: options.Lists = None,
    case: options.Case = None,
    ignore_case: options.IgnoreCase = False,
    match: options.Match = None,
    overlaps: options.Overlaps = "longest",
    until: options.Until = None,
    criteria: scoring.Criteria = None,
    labels: options.Labels = None,
    label_map: options.LabelMap = None,
    ids: scoring.Ids = False,
    ace: scoring.Ace = None,
    ace_weights: scoring.AceWeights = None,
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
    top: scoring.Top = 10,
    intervals: Annotated[bool, Option("--intervals", help="Give 95% bootstrap intervals.")] = False,
    seed: scoring.Seed = 0,
    format: Annotated[
        str | None, Option("-f", "--format", metavar="NAME", help="table (default), json, markdown, html or csv.")
    ] = None,
    output: options.Output = None,
    min_f1: Annotated[
        float | None, Option(metavar="X", min=0, max=1, help="Exit with 1 if the first criterion's micro F1 is lower.")
    ] = None,
    gold_format: scoring.GoldFormat = None,
    pred_format: scoring.PredFormat = None,
    repair: scoring.Repair = "conlleval",
    encoding: options.Encoding = None,
) -> None:
    """Score a pack, or any system's predictions, against gold.

    \b
    Examples:
      ner-rules evaluate dev.conll --labels PER,ORG,LOC --by-phase
      ner-rules evaluate gold.jsonl --pred theirs.jsonl --criteria all -o report.html
    """
    format = scoring.report_format(format, output, "csv")
    settings = scoring.settings(criteria, labels, label_map, ace, ace_weights, ids)
    if sum(map(bool, (pred, conlleval, packs or lists or until))) > 1:
        raise Error("--pred, --conlleval and a pack (-r, -g, --until) each give predictions; give just one of them")
    for flag, is_given in (("--pred", pred), ("--conlleval", conlleval), ("--ids", ids), ("-f csv", format == "csv")):
        if is_given and (show_rules or show_diagnosis):
            raise Error(f"--by-rule and --diagnose do not go with {flag}; leave out one or the other")
    system: Extractor | Corpus
    if conlleval:
        pairs = [registry.read_both(path, encoding, repair) for path in gold_paths]
        gold, system = (Corpus.joined(side) for side in zip(*pairs, strict=True))
    else:
        gold = scoring.read_gold(gold_paths, gold_format, encoding, repair)
        if pred:
            system = Corpus.joined([registry.read(path, pred_format, encoding, repair) for path in pred])
        else:
            system = options.load_extractor(packs, lists, case, ignore_case, until, match, overlaps)
    known = scoring.read_gold(train, gold_format, encoding, repair) if train else None
    by_phase = by_phase or (format == "html" and isinstance(system, Extractor))
    report = score(gold, system, settings, name=options.pack_name(packs, lists), by_phase=by_phase, train=known)

    sources = system._pack.files if isinstance(system, Extractor) else system.files
    inputs = [*gold.files, *sources, *(known.files if known else ())]
    view = _View(report, show_errors, show_errors or format == "html", top, seed if intervals else None)
    if show_rules or show_diagnosis:
        assert isinstance(system, Extractor)
        bench = Bench(gold, system, settings)
        view.rules = by_rule(bench) if show_rules else None
        view.diagnosis = diagnose(bench) if show_diagnosis else None
    if format == "csv":
        with results(output, inputs) as stream:
            rows = errors.spreadsheet(report.mistakes()) if show_errors else scores.spreadsheet(report)
            write_rows(rows, as_data(stream))
    else:
        outcomes = (
            report._scorer.classified.outcomes(True) if format == "html" and report._scorer.can_classify else None
        )
        scoring.write_report(format, output, inputs, f"Evaluation on {gold.name}", view.data, view.blocks, outcomes)
    name, first = next(iter(report.items()))
    if min_f1 is not None and not first.headline >= min_f1:
        say(f"{name} {'value' if name == 'ace' else 'F1'} {first.headline:.4f} is below {min_f1}")
        raise typer.Exit(1)


@dataclass
class _View:
    report: Report
    with_mistakes: bool
    with_confusion: bool
    top: int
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
        if self.rules:
            data["by_rule"] = self.rules.to_dict()
        if self.diagnosis:
            data["diagnosis"] = self.diagnosis.to_dict()
        return data

    def blocks(self) -> Iterator[Block]:
        report = self.report
        has_classes = self.with_mistakes or report._scorer.can_classify
        yield from scores.describe(report, self.seed, errors.summary(report.errors) if has_classes else "")
        if has_classes and self.with_confusion:
            yield from errors.confusion(report.errors)
        if self.with_mistakes:
            yield from errors.mistakes(report.mistakes(), self.top)
        if self.rules:
            yield from tuning.rule_statistics(self.rules, self.top)
        if self.diagnosis:
            yield from tuning.diagnosis(self.diagnosis, self.top)

"""`ner-rules evaluate`."""

import json
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

import ner_rules
from ner_rules.cli import options
from ner_rules.cli.output import as_data, results, say, wants_colour
from ner_rules.document import Corpus
from ner_rules.engine.extractor import Extractor
from ner_rules.errors import Error
from ner_rules.evaluation.scores import DEFAULT_CRITERIA
from ner_rules.formats import registry


def evaluate(
    gold_paths: Annotated[list[Path], Argument(metavar="GOLD...", readable=False, help="Annotated files or folders.")],
    pred: Annotated[Path | None, Option(metavar="FILE", help="Score these predictions instead of a pack.")] = None,
    packs: options.Packs = None,
    lists: options.Lists = None,
    case: options.Case = None,
    ignore_case: options.IgnoreCase = False,
    overlaps: options.Overlaps = "longest",
    until: options.Until = None,
    criteria: Annotated[
        list[str] | None, Option(metavar="A,B", help=f"Default: {', '.join(DEFAULT_CRITERIA)}.")
    ] = None,
    labels: options.Labels = None,
    label_map: options.LabelMap = None,
    format: Annotated[str, Option("-f", "--format", metavar="NAME", help="table or json.")] = "table",
    output: options.Output = None,
    min_f1: Annotated[
        float | None, Option(metavar="X", min=0, max=1, help="Exit with 1 if the first criterion's micro F1 is lower.")
    ] = None,
    encoding: options.Encoding = None,
) -> None:
    """Score a pack, or any system's predictions, against gold.

    \b
    Examples:
      ner-rules evaluate dev.conll --labels PER,ORG,LOC
      ner-rules evaluate gold.jsonl --pred theirs.jsonl -f json
    """
    from ner_rules.reports import scores, terminal

    format = options.one_of("--format", format, ("table", "json"))
    if pred and (packs or lists or until):
        raise Error("--pred scores a file, so -r, -g and --until would do nothing; give one or the other")
    gold = Corpus(name=", ".join(map(str, gold_paths)))
    for path in gold_paths:
        gold.absorb(registry.require_gold(registry.read(path, None, encoding)))
    if pred:
        predicted = registry.read(pred, None, encoding)
        sources = list(predicted.files)
    else:
        pack = options.load_pack(packs, lists, case, ignore_case, until)
        name = " + ".join([*(lists or ()), *(packs or ())]) or "en"
        predicted, sources = Corpus(Extractor(pack, overlaps).pipe(gold), name), list(pack.files)
    report = ner_rules.evaluate(
        gold,
        predicted,
        criteria=options.names(criteria) or DEFAULT_CRITERIA,
        labels=options.names(labels),
        label_map=options.pairs("--map", label_map),
    )
    with results(output, [*gold.files, *sources]) as stream:
        if format == "json":
            as_data(stream).write(json.dumps(report.to_dict(), indent=2, ensure_ascii=False) + "\n")
        else:
            stream.write(terminal.render(scores.describe(report), wants_colour(output)))
    name, first = next(iter(report.items()))
    if min_f1 is not None and first.micro.f1 < min_f1:
        say(f"{name} F1 {first.micro.f1:.4f} is below {min_f1}")
        raise typer.Exit(1)

"""`ner-rules learn`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from ner_rules.cli import options, scoring
from ner_rules.cli.progress import Stages
from ner_rules.reports.learning import describe


def learn(
    gold_paths: Annotated[list[Path], Argument(metavar="GOLD...", readable=False, help="Annotated files or folders.")],
    output: Annotated[Path, Option("-o", "--output", metavar="DIR", help="The folder for the pack.")],
    dev: Annotated[
        list[Path] | None, Option(metavar="GOLD", help="Score on this, instead of cross-validating; repeatable.")
    ] = None,
    packs: options.Packs = None,
    lists: options.Lists = None,
    case: options.Case = None,
    ignore_case: options.IgnoreCase = False,
    match: options.Match = None,
    labels: options.Labels = None,
    label_map: options.LabelMap = None,
    caseless: options.Caseless = False,
    max_rules: Annotated[int, Option(metavar="N", min=0, help="Learn at most this many rules.")] = 150,
    folds: Annotated[int, Option(metavar="N", help="Of cross-validation; 0 for no scores.")] = 5,
    force: Annotated[bool, Option("--force", help="Replace the pack in DIR.")] = False,
    format: scoring.ReportFormat = None,
    gold_format: scoring.GoldFormat = None,
    repair: scoring.Repair = "conlleval",
    encoding: options.Encoding = None,
) -> None:
    """Learn a readable pack from gold. With -r or -g, it improves on that pack or those lists.

    \b
    Examples:
      ner-rules learn train.conll -o my-pack --dev dev.conll
      ner-rules learn gold.jsonl -r en -o better-en
    """
    from ner_rules.tuning.learning import learn as learning  # NumPy and SciPy are slow to import
    from ner_rules.tuning.learning.base import Base

    format = scoring.report_format(format, None)
    extractor = options.optional_extractor(
        packs, lists, case, ignore_case or bool(caseless and lists and not case), match
    )
    with Stages("learning") as bar:
        result = learning.learn(
            scoring.read_gold(gold_paths, gold_format, encoding, repair),
            output,
            Base(extractor, packs or ()) if extractor else None,
            scoring.settings(None, labels, label_map),
            dev=scoring.read_gold(dev, gold_format, encoding, repair) if dev else None,
            folds=folds,
            most_rules=max_rules,
            caseless=caseless,
            overwrite=force,
            progress=bar.show,
        )
    start = options.pack_name(packs, lists) if extractor else "the lists of names"
    scoring.write_report(format, None, (), f"Learned {output}", result.to_dict, lambda: describe(result, start))

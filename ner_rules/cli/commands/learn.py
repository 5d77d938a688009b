"""`ner-rules learn`."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from ner_rules.cli import options
from ner_rules.cli.options.gold import GoldOptions, LabelOptions
from ner_rules.cli.options.groups import Without
from ner_rules.cli.options.packs import StartingPack
from ner_rules.cli.options.report import ReportOptions
from ner_rules.cli.progress import Stages
from ner_rules.reports.learning import describe


def learn(
    gold_paths: Annotated[list[Path], Argument(metavar="GOLD...", readable=False, help="Annotated files or folders.")],
    output: Annotated[Path, Option("-o", "--output", metavar="DIR", help="The folder for the pack.")],
    dev: Annotated[
        list[Path] | None, Option(metavar="GOLD", help="Score on this, instead of cross-validating; repeatable.")
    ] = None,
    *,
    rules: StartingPack,
    labelling: LabelOptions,
    caseless: options.Caseless = False,
    max_rules: Annotated[int, Option(metavar="N", min=0, help="Learn at most this many rules.")] = 150,
    folds: Annotated[int, Option(metavar="N", help="Of cross-validation; 0 for no scores.")] = 5,
    force: options.Force = False,
    report: Annotated[ReportOptions, Without("output")],
    files: GoldOptions,
) -> None:
    """Learn a readable pack from gold. With -r or -g, it improves on that pack or those lists.

    \b
    Examples:
      ner-rules learn train.conll -o my-pack --dev dev.conll
      ner-rules learn gold.jsonl -r en -o better-en
    """
    from ner_rules.learning import learn as learning  # NumPy and SciPy are slow to import
    from ner_rules.learning.starting_pack import Base

    if caseless and rules.lists and not rules.case:
        rules = replace(rules, ignore_case=True)
    extractor = rules.load_if_given()
    with Stages("learning") as bar:
        result = learning.learn(
            files.gold(gold_paths),
            output,
            Base(extractor, rules.packs or ()) if extractor else None,
            labelling.settings(),
            dev=files.gold(dev) if dev else None,
            folds=folds,
            most_rules=max_rules,
            caseless=caseless,
            overwrite=force,
            progress=bar.show,
        )
    start = rules.name if extractor else "the lists of names"
    report.write((), f"Learned {output}", result.to_dict, lambda: describe(result, start))

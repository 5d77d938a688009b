"""`ner-rules learn`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

import ner_rules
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
    folds: Annotated[int, Option(metavar="N", help="Cross-validation folds; 0 for no scores.")] = 5,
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
    rules.warn_if_idle()
    with Stages("learning") as bar:
        result = ner_rules.learn(
            files.gold(gold_paths),
            output,
            rules.packs,
            gazetteers=rules.paths,
            case=rules.mode,
            match=rules.kinds,
            language=rules.language,
            dev=files.gold(dev) if dev else None,
            **labelling.keywords(),
            caseless=caseless,
            max_rules=max_rules,
            folds=folds,
            overwrite=force,
            progress=bar.show,
            plugins=rules.plugins,
        )
    start = rules.name if rules.packs or rules.gazetteers else "the lists of names"
    report.write((), f"Learned {output}", result.to_dict, lambda: describe(result, start))

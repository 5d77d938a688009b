"""`ner-rules fit`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

import ner_rules
from ner_rules.cli.options.gold import GoldOptions, LabelOptions
from ner_rules.cli.options.groups import Without
from ner_rules.cli.options.report import ReportOptions
from ner_rules.cli.progress import Stages
from ner_rules.errors import Error
from ner_rules.packs.locate import DEFAULT_PACK
from ner_rules.reports.fitting import describe

_PACK = "A shipped pack, a YAML file or a folder with pack.yaml. Default: en."
_PLUGIN = "Run this file, whose functions rules may name under validate and value; repeatable."
_FORCE = "Replace the pack in DIR; or with --in-place, edit even if it scores no better."
_BASE_VOTES = "Change only numbers: add no rule for how common a label is."


def fit(
    gold_paths: Annotated[list[Path], Argument(metavar="GOLD...", readable=False, help="Annotated files or folders.")],
    packs: Annotated[list[str] | None, Option("-r", "--rules", metavar="PACK", help=_PACK)] = None,
    output: Annotated[
        Path | None, Option("-o", "--output", metavar="DIR", help="The folder for a pack that extends PACK.")
    ] = None,
    in_place: Annotated[bool, Option("--in-place", help="Edit PACK's own files instead.")] = False,
    dev: Annotated[
        list[Path] | None, Option(metavar="GOLD", help="Score on this, instead of cross-validating; repeatable.")
    ] = None,
    *,
    labelling: LabelOptions,
    no_base_votes: Annotated[bool, Option("--no-base-votes", help=_BASE_VOTES)] = False,
    keep_margins: Annotated[bool, Option("--keep-margins", help="Change only weights.")] = False,
    folds: Annotated[int, Option(metavar="N", help="Cross-validation folds; 0 for no scores.")] = 5,
    force: Annotated[bool, Option("--force", help=_FORCE)] = False,
    plugins: Annotated[list[str] | None, Option("--plugin", metavar="FILE.py", help=_PLUGIN)] = None,
    report: Annotated[ReportOptions, Without("output")],
    files: GoldOptions,
) -> None:
    """Fit the weights and margins of a pack's votes to gold.

    \b
    Examples:
      ner-rules fit tweets.conll -r en -o en-tweets
      ner-rules fit gold.jsonl -r my-pack --in-place
    """
    if in_place == (output is not None):
        raise Error("give either -o DIR for the fitted pack, or --in-place to edit the pack itself")
    pack, *others = packs or [DEFAULT_PACK]
    if others:
        raise Error("one pack is fitted at a time; join several in one with `include`, and name that")
    with Stages("fitting") as bar:
        result = ner_rules.fit(
            files.gold(gold_paths),
            output,
            pack,
            in_place=in_place,
            dev=files.gold(dev) if dev else None,
            **labelling.keywords(),
            base_votes=not no_base_votes,
            keep_margins=keep_margins,
            folds=folds,
            overwrite=force,
            progress=bar.show,
            plugins=plugins,
        )
    report.write((), f"Fitted {pack}", result.to_dict, lambda: describe(result, pack, output))

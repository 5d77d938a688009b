"""`ner-rules tune`."""

from pathlib import Path
from typing import Annotated

from typer import Argument

from ner_rules.cli import options
from ner_rules.cli.options.gold import GoldOptions, LabelOptions
from ner_rules.cli.options.packs import PackOptions


def tune(
    paths: Annotated[list[Path], Argument(metavar="GOLD...", readable=False, help="Gold, or raw text.")],
    *,
    rules: PackOptions,
    labelling: LabelOptions,
    port: options.Port = 0,
    no_browser: options.NoBrowser = False,
    files: GoldOptions,
) -> None:
    """Open the workbench: scores, mistakes and suggestions that follow every save of the pack, lists and gold.

    \b
    Example:
      ner-rules tune dev.conll -r my-pack/
    """
    from ner_rules.workbench.launch import launch
    from ner_rules.workbench.setup import Setup

    launch(Setup(tuple(paths), rules.options(), labelling.settings(), files.reading("text")), port, not no_browser)

"""`ner-rules annotate`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from ner_rules.cli import options
from ner_rules.cli.options.gold import LabelOptions
from ner_rules.cli.options.packs import PackOptions
from ner_rules.cli.output import Skipped
from ner_rules.formats.read_stream import raw_reading


def annotate(
    paths: Annotated[list[Path], Argument(metavar="TEXTS...", readable=False, help="Files or folders of raw text.")],
    output: Annotated[Path, Option("-o", "--output", metavar="GOLD.jsonl", help="Finished passages go here.")],
    *,
    rules: PackOptions,
    labelling: LabelOptions,
    sample: Annotated[int, Option(metavar="N", min=1, max=100_000, help="The number of passages to draw.")] = 100,
    seed: Annotated[int, Option("--seed", metavar="N", min=0, help="For drawing them.")] = 0,
    blind: Annotated[bool, Option("--blind", help="Do not pre-fill the passages from the pack.")] = False,
    port: options.Port = 0,
    no_browser: options.NoBrowser = False,
    input_format: options.InputFormat = None,
    encoding: options.Encoding = None,
    text_column: options.TextColumn = None,
) -> None:
    """Make gold in the workbench: label a random sample of passages, pre-filled from a pack. A rerun resumes.

    \b
    Example:
      ner-rules annotate notes/ -g DRUG=drugs.txt -o gold.jsonl
    """
    from ner_rules.annotation.session import Task
    from ner_rules.workbench.launch import launch
    from ner_rules.workbench.setup import Setup

    load, settings = rules.options(), labelling.settings()
    task = Task.drawn(paths, raw_reading(input_format, encoding, text_column), Skipped(), output, sample, seed, blind)
    launch(Setup((output,), load, settings, task=task), port, open_browser=not no_browser)

"""`ner-rules tune`."""

from pathlib import Path
from typing import Annotated

from typer import Argument

from ner_rules.cli import options, scoring


def tune(
    paths: Annotated[list[Path], Argument(metavar="GOLD...", readable=False, help="Gold, or raw text.")],
    packs: options.Packs = None,
    lists: options.Lists = None,
    case: options.Case = None,
    ignore_case: options.IgnoreCase = False,
    match: options.Match = None,
    overlaps: options.Overlaps = "longest",
    until: options.Until = None,
    labels: options.Labels = None,
    label_map: options.LabelMap = None,
    port: options.Port = 0,
    no_browser: options.NoBrowser = False,
    gold_format: scoring.GoldFormat = None,
    encoding: options.Encoding = None,
    text_column: options.TextColumn = None,
) -> None:
    """Open the workbench: scores, mistakes and suggestions that follow every save of the pack, lists and gold.

    \b
    Example:
      ner-rules tune dev.conll -r my-pack/
    """
    from ner_rules.workbench.server import serve
    from ner_rules.workbench.setup import Setup
    from ner_rules.workbench.workspace import Workspace

    setup = Setup(
        paths=tuple(paths),
        packs=tuple(packs or ()),
        lists=tuple(map(options.labelled_path, lists or ())),
        case=options.case_mode(case, ignore_case, lists),
        match=options.match_kinds(match, lists),
        overlaps=overlaps,
        until=until,
        settings=scoring.settings(None, labels, label_map),
        format=gold_format,
        encoding=encoding,
        text_column=text_column,
    )
    serve(Workspace(setup), port, open_browser=not no_browser)

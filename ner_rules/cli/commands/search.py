"""`ner-rules search`."""

from pathlib import Path
from typing import Annotated

from typer import Argument

import ner_rules
from ner_rules.cli import options
from ner_rules.cli.options.gold import GoldOptions, LabelOptions
from ner_rules.cli.options.packs import PackOptions
from ner_rules.cli.options.report import ReportOrRowsOptions
from ner_rules.cli.output import Skipped
from ner_rules.files.paths import files_under
from ner_rules.reports.concordance import concordance, concordance_rows


def search(
    pattern: Annotated[str, Argument(metavar="PATTERN", help="As in a rule; put it in single quotes.")],
    paths: Annotated[list[Path], Argument(metavar="PATH...", readable=False, help="Texts or gold: files or folders.")],
    *,
    rules: PackOptions,
    labelling: LabelOptions,
    top: options.Top = 50,
    report: ReportOrRowsOptions,
    files: GoldOptions,
) -> None:
    """Show every match of a pattern in context. On gold, also its precision and the misses it would recover.

    The pack's lists, macros and labels are in scope; a -g list goes by its file's name.

    \b
    Example:
      ner-rules search '<Cap+> (said | told)' dev.conll
    """
    extractor, skipped = rules.load(), Skipped()
    corpus = files.texts_or_gold(paths, skipped)
    result = ner_rules.search(pattern, corpus, extractor, **labelling.keywords())
    inputs = [*map(str, files_under(paths)), *corpus.files, *extractor.pack.files]
    report.write(inputs, pattern, result.to_dict, lambda: concordance(result, top), lambda: concordance_rows(result))
    skipped.exit_if_any()

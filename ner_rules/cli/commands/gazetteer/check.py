"""`ner-rules gazetteer check`."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

import ner_rules
from ner_rules.cli import options
from ner_rules.cli.options.gold import GoldOptions, LabelOptions
from ner_rules.cli.options.packs import CaseOptions, Language, labelled_path
from ner_rules.cli.options.report import ReportOptions
from ner_rules.cli.output import Skipped
from ner_rules.files.paths import files_under
from ner_rules.reports.gazetteer_check import describe
from ner_rules.text.language import ENGLISH


def check(
    arguments: Annotated[list[str], Argument(metavar="[LABEL=]FILE...", help="Dictionaries, as for -g.")],
    corpus_paths: Annotated[
        list[Path] | None,
        Option("--corpus", metavar="PATH", readable=False, help="Raw text or gold to show the hits in; repeatable."),
    ] = None,
    *,
    case: CaseOptions,
    language: Language = None,
    labelling: LabelOptions,
    top: options.Top = 20,
    report: ReportOptions,
    files: GoldOptions,
) -> None:
    """Find a dictionary's faults, and show what it finds in a corpus. Exits with 1 if it has faults.

    \b
    Example:
      ner-rules gazetteer check DRUG=drugs.xlsx -i --corpus notes/
    """
    labelling.settings()
    skipped = Skipped()
    corpus = files.texts_or_gold(corpus_paths, skipped) if corpus_paths else None
    result = ner_rules.check_gazetteer(
        [labelled_path(argument) for argument in arguments],
        corpus,
        case=case.mode,
        language=language or ENGLISH,
        **labelling.keywords(),
        encoding=None
        if corpus_paths
        else files.encoding,  # with a corpus it is the corpus's; a file has its own option
    )
    inputs = [file for entries in result.files for file in entries.files]
    if corpus is not None:
        inputs += [*map(str, files_under(corpus_paths or ())), *corpus.files]
    report.write(inputs, ", ".join(arguments), result.to_dict, lambda: describe(result, top))
    if result.faults or skipped.count:
        raise typer.Exit(1)

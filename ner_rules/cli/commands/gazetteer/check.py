"""`ner-rules gazetteer check`."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from ner_rules.cli import options
from ner_rules.cli.commands.gazetteer.sources import read_dictionary, relabelled
from ner_rules.cli.options.gold import GoldOptions, LabelOptions
from ner_rules.cli.options.packs import CaseOptions
from ner_rules.cli.options.report import ReportOptions
from ner_rules.cli.output import Skipped
from ner_rules.curation.coverage import Survey
from ner_rules.curation.faults import findings
from ner_rules.errors import Error
from ner_rules.files.paths import files_under
from ner_rules.reports.gazetteer_check import Checkup


def check(
    arguments: Annotated[list[str], Argument(metavar="[LABEL=]FILE...", help="Dictionaries, as for -g.")],
    corpus_paths: Annotated[
        list[Path] | None,
        Option("--corpus", metavar="PATH", readable=False, help="Raw text or gold to show the hits in; repeatable."),
    ] = None,
    *,
    case: CaseOptions,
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
    settings, skipped = labelling.settings(), Skipped()
    encoding = None if corpus_paths else files.encoding  # a list has its own option for that
    read = [read_dictionary(argument, case.mode, encoding, strict=False) for argument in arguments]
    lists, listed = [entries for entries, _ in read], [term for _, own in read for term in own]
    mode = case.mode or ("ignore" if all(entries.usual_case == "ignore" for entries in lists) else "exact")
    if not (terms := list(relabelled(listed, settings))):
        raise Error("--labels and --map leave no entries to check")
    found = list(findings([*terms, *(term for term in listed if not term.label)], mode))
    checkup, inputs = Checkup(lists, terms, mode, found), [file for entries in lists for file in entries.files]
    if corpus_paths:
        corpus = files.texts_or_gold(corpus_paths, skipped)
        dead = {id(finding.term) for finding in found if finding.kind == "never matches"}
        live = [term for term in terms if id(term) not in dead]
        looser = Survey(live, "smart", corpus, settings).run() if mode == "exact" else None
        checkup = replace(checkup, coverage=Survey(live, mode, corpus, settings).run(), smart_coverage=looser)
        inputs += [*map(str, files_under(corpus_paths)), *corpus.files]
    report.write(inputs, ", ".join(arguments), checkup.to_dict, lambda: checkup.blocks(top))
    if checkup.faults or skipped.count:
        raise typer.Exit(1)

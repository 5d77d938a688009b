"""`ner-rules gazetteer check`."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from ner_rules.cli import options, scoring
from ner_rules.cli.gazetteer.sources import read_dictionary, relabelled
from ner_rules.document import Corpus
from ner_rules.errors import Error
from ner_rules.formats import registry
from ner_rules.reports.dictionary import Checkup
from ner_rules.tuning.coverage import Survey
from ner_rules.tuning.faults import findings


def check(
    arguments: Annotated[list[str], Argument(metavar="[LABEL=]FILE...", help="Dictionaries, as for -g.")],
    corpus_paths: Annotated[
        list[Path] | None,
        Option("--corpus", metavar="PATH", readable=False, help="Raw text or gold to show the hits in; repeatable."),
    ] = None,
    case: options.Case = None,
    ignore_case: options.IgnoreCase = False,
    labels: options.Labels = None,
    label_map: options.LabelMap = None,
    top: scoring.Top = 20,
    format: scoring.ReportFormat = None,
    output: options.Output = None,
    gold_format: scoring.GoldFormat = None,
    encoding: options.Encoding = None,
    text_column: options.TextColumn = None,
) -> None:
    """Find a dictionary's faults, and show what it finds in a corpus. Exits with 1 if it has faults.

    \b
    Example:
      ner-rules gazetteer check DRUG=drugs.xlsx -i --corpus notes/
    """
    format, mode = scoring.report_format(format, output), options.case_mode(case, ignore_case, arguments)
    settings = scoring.settings(None, labels, label_map)
    read = [read_dictionary(argument, mode) for argument in arguments]
    files, terms = [entries for entries, _ in read], [term for _, own in read for term in relabelled(own, settings)]
    if not terms:
        raise Error("--labels and --map leave no entries to check")
    found = list(findings(terms, mode))
    corpus = Corpus.joined(
        [registry.read_texts_or_gold(path, gold_format, encoding, text_column) for path in corpus_paths or ()]
    )
    dead = {id(finding.term) for finding in found if finding.kind == "never matches"}
    live = [term for term in terms if id(term) not in dead]
    checkup = Checkup(files, terms, mode, found, Survey(live, mode, corpus, settings).run() if corpus_paths else None)
    inputs = [*corpus.files, *(file for entries in files for file in entries.files)]
    scoring.write_report(format, output, inputs, ", ".join(arguments), checkup.to_dict, lambda: checkup.blocks(top))
    if checkup.faults:
        raise typer.Exit(1)

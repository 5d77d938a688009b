"""`ner-rules search`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from ner_rules.cli import options, scoring
from ner_rules.cli.output import as_data, results
from ner_rules.document import Corpus
from ner_rules.formats import registry
from ner_rules.formats.tables import write_rows
from ner_rules.reports.tuning import concordance, concordance_rows
from ner_rules.tuning import search as searching


def search(
    pattern: Annotated[str, Argument(metavar="PATTERN", help="As in a rule; put it in single quotes.")],
    paths: Annotated[list[Path], Argument(metavar="PATH...", readable=False, help="Texts or gold: files or folders.")],
    packs: options.Packs = None,
    lists: options.Lists = None,
    case: options.Case = None,
    ignore_case: options.IgnoreCase = False,
    match: options.Match = None,
    overlaps: options.Overlaps = "longest",
    until: options.Until = None,
    labels: options.Labels = None,
    label_map: options.LabelMap = None,
    top: scoring.Top = 50,
    format: Annotated[
        str | None, Option("-f", "--format", metavar="NAME", help="table (default), json, markdown, html or csv.")
    ] = None,
    output: options.Output = None,
    gold_format: scoring.GoldFormat = None,
    encoding: options.Encoding = None,
    text_column: options.TextColumn = None,
) -> None:
    """Show every match of a pattern in context. On gold, also its precision and the misses it would recover.

    The pack's lists, macros and labels are in scope; a -g list goes by its file's name.

    \b
    Example:
      ner-rules search '<Cap+> (said | told)' dev.conll
    """
    format = scoring.report_format(format, output, "csv")
    extractor = options.load_extractor(packs, lists, case, ignore_case, until, match, overlaps)
    corpus = Corpus.joined([registry.read_texts_or_gold(path, gold_format, encoding, text_column) for path in paths])
    result = searching.search(pattern, corpus, extractor, scoring.settings(None, labels, label_map))
    inputs = [*corpus.files, *extractor._pack.files]
    if format == "csv":
        with results(output, inputs) as stream:
            write_rows(concordance_rows(result), as_data(stream))
    else:
        scoring.write_report(format, output, inputs, pattern, result.to_dict, lambda: concordance(result, top))

"""`ner-rules gazetteer`."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument

from ner_rules.cli import options, scoring
from ner_rules.cli.output import as_data, results, say
from ner_rules.errors import Error, counted
from ner_rules.formats.tables import write_rows
from ner_rules.tuning.names import names_in

app = typer.Typer(no_args_is_help=True, rich_markup_mode=None, help="Make word lists.")


@app.command()
def build(
    paths: Annotated[list[Path], Argument(metavar="GOLD...", readable=False, help="Annotated files or folders.")],
    output: options.Output = None,
    labels: options.Labels = None,
    label_map: options.LabelMap = None,
    gold_format: scoring.GoldFormat = None,
    repair: scoring.Repair = "conlleval",
    encoding: options.Encoding = None,
) -> None:
    """Write the names in gold as a table that -g loads.

    \b
    Example:
      ner-rules gazetteer build train.conll -o names.tsv
    """
    gold = scoring.read_gold(paths, gold_format, encoding, repair)
    settings = scoring.settings(None, labels, label_map)
    settings.warn_unused(sorted({span.label for document in gold for span in document.spans}))
    names = names_in(gold, settings)
    if not names:
        raise Error(f"{gold.name}: there are no entities to list")
    has_ids = any(name.kb_id for name in names)
    rows = [[name.phrase, name.label, *[name.kb_id] * has_ids, name.count] for name in names]
    with results(output, gold.files) as stream:
        delimiter = "," if output and output.suffix.lower() == ".csv" else "\t"
        write_rows([["phrase", "label", *["id"] * has_ids, "count"], *rows], as_data(stream), delimiter)
    ambiguous = sum(name.others > 0 for name in names)
    remark = f"; {ambiguous:,} had several labels, and got the commonest" * bool(ambiguous)
    mentions = sum(name.count + name.others for name in names)
    say(f"{counted(len(names), 'name')} from {counted(mentions, 'mention')}{remark}")

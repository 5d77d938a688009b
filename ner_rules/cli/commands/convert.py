"""`ner-rules convert`."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from ner_rules.cli.options.gold import GoldOptions, LabelOptions
from ner_rules.cli.options.groups import Without
from ner_rules.cli.output import as_data, check_printable, chosen_format, results, say, write_documents
from ner_rules.document import labels_in
from ner_rules.errors import Error, counted
from ner_rules.evaluation.display.scores import treatment
from ner_rules.evaluation.report import Side
from ner_rules.files.paths import STANDARD
from ner_rules.formats.losses import Losses
from ner_rules.formats.registry import FORMATS, WRITABLE
from ner_rules.formats.writing import GOLD_SUFFIXES
from ner_rules.packs.entityruler import pattern_files


def convert(
    source: Annotated[Path, Argument(metavar="IN", readable=False, help="An annotated file or folder.")],
    target: Annotated[Path, Argument(metavar="OUT", readable=False, help="A file, a new folder for brat, or -.")],
    format: Annotated[
        str | None,
        Option("-f", "--format", "--to", metavar="NAME", help=f"{', '.join(WRITABLE)}. Default: by OUT's name."),
    ] = None,
    *,
    labelling: LabelOptions,
    input_format: Annotated[
        str | None, Option("--input-format", "--gold-format", "--from", metavar="NAME", help="Recognised if not given.")
    ] = None,
    files: Annotated[GoldOptions, Without("gold_format")],
) -> None:
    """Write gold in another format, or EntityRuler patterns as a pack, and report whatever is lost.

    \b
    Examples:
      ner-rules convert corpus.PubTator.txt corpus.jsonl
      ner-rules convert entity-patterns.jsonl pack.yaml
      ner-rules convert brat-folder/ train.spacy --map Organization=ORG
    """
    if format == "yaml" or (not format and target.suffix.lower() in (".yaml", ".yml")):
        _write_pack(source, target)
        return
    named = format or ("jsonl" if target == STANDARD else None)
    if (format := chosen_format(named, target, WRITABLE, GOLD_SUFFIXES)) is None:
        raise Error(f"the name {target.name} tells no format; add -f and one of {', '.join(WRITABLE)}")
    check_printable(format, target)
    settings, corpus = labelling.settings(), replace(files, gold_format=input_format).gold([source])
    settings.warn_unused(labels_in(corpus))
    for document in corpus:
        document.spans = settings.relabelled(document.spans)
    losses = Losses()
    write_documents(losses.counting(corpus, FORMATS[format].lacks), format, target, corpus.files, losses)
    spans = sum(len(document.spans) for document in corpus)
    say(f"{counted(len(corpus), 'document')} and {counted(spans, 'span')} read, and written as {format}")
    for line in treatment("In reading", Side.of(corpus, spans, 0)):
        say(line)
    losses.report(format)


def _write_pack(source: Path, target: Path) -> None:
    if source.exists() and not pattern_files.is_ruler_file(source):
        raise Error(f"{source} has no EntityRuler patterns, and only those can become a pack; for gold, see `learn`")
    files = pattern_files.as_files(source, target)
    if len(files) > 1 and target == STANDARD:
        raise Error("phrases with ids need a table beside the pack; name a file")
    for path in files:
        if path.is_file() and path.stat().st_size:
            raise Error(f"{path} exists, and may have rules of your own; nothing was written, so choose another name")
    for path, content in files.items():
        with results(path, [source]) as stream:
            as_data(stream).write(content)
    say(f"written as a pack; use it with -r {target}")

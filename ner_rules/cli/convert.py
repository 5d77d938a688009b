"""`ner-rules convert`."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from ner_rules.cli.gold import GoldOptions, LabelOptions
from ner_rules.cli.groups import Without
from ner_rules.cli.output import as_data, chosen_format, is_terminal, results, say
from ner_rules.document import labels_in
from ner_rules.errors import Error, counted
from ner_rules.evaluation.report import Side
from ner_rules.formats import brat, registry, spacy_docbin
from ner_rules.formats.atomic import write_folder
from ner_rules.formats.files import STANDARD
from ner_rules.formats.losses import Losses
from ner_rules.packs import ruler
from ner_rules.reports.scores import treatment

_TARGETS = ("jsonl", "conll", "brat", "pubtator", "label-studio", "docbin", "brackets", "csv", "tsv")
_BY_SUFFIX = {
    **registry.SUFFIXES,
    ".json": "label-studio",
    ".spacy": "docbin",
    ".csv": "csv",
    ".tsv": "tsv",
    "": "brat",
}


def convert(
    source: Annotated[Path, Argument(metavar="IN", readable=False, help="An annotated file or folder.")],
    target: Annotated[Path, Argument(metavar="OUT", readable=False, help="A file, a new folder for brat, or -.")],
    format: Annotated[
        str | None,
        Option("-f", "--format", "--to", metavar="NAME", help=f"{', '.join(_TARGETS)}. Default: by OUT's name."),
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
      ner-rules convert entity-ruler.jsonl pack.yaml
      ner-rules convert brat-folder/ train.spacy --map Organization=ORG
    """
    if format == "yaml" or (not format and target.suffix.lower() in (".yaml", ".yml")):
        _write_pack(source, target)
        return
    named = format.replace("spacy", "docbin") if format else "jsonl" if target == STANDARD else None
    if (format := chosen_format(named, target, _TARGETS, _BY_SUFFIX)) is None:
        raise Error(f"the name {target.name} tells no format; add -f and one of {', '.join(_TARGETS)}")
    if (format == "brat" and target == STANDARD) or (format == "docbin" and is_terminal(target)):
        raise Error(f"{format} cannot be printed; name a {'folder' if format == 'brat' else 'file'}")
    settings, corpus = labelling.settings(), replace(files, gold_format=input_format).gold([source])
    settings.warn_unused(labels_in(corpus))
    for document in corpus:
        document.spans = settings.relabelled(document.spans)
    losses = Losses()
    if format == "brat":
        write_folder(target, brat.files(corpus, losses))
    else:
        with results(target, corpus.files) as stream:
            if format == "docbin":
                stream.buffer.write(spacy_docbin.to_bytes(corpus, losses))
            else:
                registry.WRITERS[format](corpus, as_data(stream), losses)
    spans = sum(len(document.spans) for document in corpus)
    say(f"{counted(len(corpus), 'document')} and {counted(spans, 'span')} read, and written as {format}")
    for line in treatment("In reading", Side.of(corpus, spans, 0)):
        say(line)
    losses.report(format)


def _write_pack(source: Path, target: Path) -> None:
    if source.exists() and not ruler.is_ruler_file(source):
        raise Error(f"{source} has no EntityRuler patterns, and only those can become a pack; for gold, see `learn`")
    files = ruler.as_files(source, target)
    if len(files) > 1 and target == STANDARD:
        raise Error("phrases with ids need a table beside the pack; name a file")
    for path in files:
        if path.is_file() and path.stat().st_size:
            raise Error(f"{path} exists, and may have rules of your own; nothing was written, so choose another name")
    for path, content in files.items():
        with results(path, [source]) as stream:
            as_data(stream).write(content)
    say(f"written as a pack; use it with -r {target}")

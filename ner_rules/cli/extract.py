"""`ner-rules extract`."""

import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from ner_rules.cli import options
from ner_rules.cli.output import as_data, is_terminal, results, say, wants_colour
from ner_rules.document import Document
from ner_rules.engine.extractor import Extractor, warn_if_sentences
from ner_rules.errors import Error, InputError, counted, suggest
from ner_rules.formats.inputs import STDIN, Inputs
from ner_rules.formats.losses import Losses
from ner_rules.formats.registry import READABLE, SUFFIXES, WRITERS, canonical
from ner_rules.reports.highlight import write_highlighted

_FORMATS = ("highlight", *WRITERS)


def extract(
    paths: Annotated[
        list[Path] | None, Argument(metavar="[PATH]...", readable=False, help="Files or folders; none or - is stdin.")
    ] = None,
    packs: options.Packs = None,
    lists: options.Lists = None,
    case: options.Case = None,
    ignore_case: options.IgnoreCase = False,
    match: options.Match = None,
    overlaps: options.Overlaps = "longest",
    until: options.Until = None,
    labels: options.Labels = None,
    format: Annotated[
        str | None,
        Option("-f", "--format", metavar="NAME", help=f"{', '.join(_FORMATS)}. On a terminal the first, else jsonl."),
    ] = None,
    output: options.Output = None,
    input_format: Annotated[
        str | None, Option(metavar="NAME", help=f"{', '.join(READABLE)}. Recognised if not given.")
    ] = None,
    encoding: options.Encoding = None,
    jobs: options.Jobs = 1,
) -> None:
    """Find the entities in files, folders or standard input.

    A text file is one document, and so is a line of JSONL. With neither -r nor -g, the pack is en.

    \b
    Examples:
      ner-rules extract report.txt
      ner-rules extract notes/ -g DRUG=drugs.txt --case smart -o found.csv
    """
    format = options.one_of("--format", format, _FORMATS) if format else _default_format(output)
    input_format = input_format and canonical(input_format)
    if not paths and sys.stdin.isatty():
        raise Error("nothing to read; name a file or folder, pipe text in, or give - to type it")
    extractor = options.load_extractor(packs, lists, case, ignore_case, until, match, overlaps)
    pack = extractor._pack
    wanted = options.names(labels)
    for label in set(wanted or ()).difference(extractor.labels):
        raise Error(f"--labels names {label}, which no rule or list gives; {suggest(label, extractor.labels)}")

    tally = _Tally()
    inputs = Inputs(paths or [STDIN], input_format, encoding, tally.skip)
    if not inputs.files:
        raise Error(f"there are no files in {', '.join(map(str, paths or ()))}; hidden ones are passed over")
    documents = tally.count(extractor.pipe(_checked(inputs, extractor) if pack.steps else inputs, jobs), wanted)
    losses = Losses()
    with results(output, [*inputs.files, *pack.files]) as stream:
        if format == "highlight":
            write_highlighted(documents, stream, wants_colour(output))
        else:
            WRITERS[format](documents, as_data(stream), losses)
        if tally.skipped and not tally.documents:
            raise typer.Exit(2)  # from inside the block, so that an earlier output file survives
    losses.report(format)
    if tally.skipped:
        say(f"{counted(tally.skipped, 'input')} skipped, {counted(tally.documents, 'document')} tagged")
        raise typer.Exit(1)


def _checked(documents: Iterable[Document], extractor: Extractor) -> Iterator[Document]:
    for document in documents:
        if document.tokenization and document.tokenization.first == 0:
            warn_if_sentences(extractor, [document])
        yield document


def _default_format(output: Path | None) -> str:
    if is_terminal(output):
        return "highlight"
    suffix = output.suffix.lower() if output else ""
    return {**SUFFIXES, ".csv": "csv", ".tsv": "tsv"}.get(suffix, "jsonl")


class _Tally:
    def __init__(self) -> None:
        self.documents = self.skipped = 0

    def skip(self, error: InputError) -> None:
        self.skipped += 1
        say(f"error: {error}")

    def count(self, documents: Iterable[Document], labels: list[str] | None) -> Iterator[Document]:
        for document in documents:
            self.documents += 1
            if labels:
                document.spans = [span for span in document.spans if span.label in labels]
            yield document

"""`ner-rules extract`."""

import contextlib
import sys
from collections.abc import Iterator
from dataclasses import astuple
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from ner_rules import __version__
from ner_rules.cli import options
from ner_rules.cli.options.packs import PackOptions
from ner_rules.cli.output import (
    Skipped,
    as_data,
    check_printable,
    chosen_format,
    is_standard,
    is_terminal,
    results,
    say,
    write_documents,
)
from ner_rules.cli.progress import Bar
from ner_rules.document import Document
from ner_rules.errors import Error, counted, suggest
from ner_rules.files.compression import plain_name
from ner_rules.files.paths import STANDARD
from ner_rules.formats.read_stream import input_files, raw_reading
from ner_rules.formats.registry import FOR_ROWS, FORMATS, SUFFIXES, WRITABLE
from ner_rules.masking.replacement import Replacement
from ner_rules.streaming.job import Job, Run

_FORMATS = (*WRITABLE, "replaced")
_INTERRUPTED = 130  # as a shell reports it


def extract(
    paths: Annotated[
        list[Path] | None, Argument(metavar="[PATH]...", readable=False, help="Files or folders; none or - is stdin.")
    ] = None,
    *,
    rules: PackOptions,
    labels: options.Labels = None,
    format: Annotated[
        str | None,
        Option("-f", "--format", metavar="NAME", help=f"{', '.join(_FORMATS)}. On a terminal highlight, else jsonl."),
    ] = None,
    replace_with: Annotated[
        str | None,
        Option(metavar="TEXT", help="Replace entities: by name, label, or a text with {label}, {n}, {name} or {id}."),
    ] = None,
    output: options.Output = None,
    input_format: options.InputFormat = None,
    encoding: options.Encoding = None,
    text_column: Annotated[
        list[str] | None,
        Option("--text-column", metavar="NAME", help="The column to tag. Repeat it to name the columns to mask."),
    ] = None,
    jobs: options.Jobs = 1,
    dask: Annotated[
        str | None, Option(metavar="ADDRESS", help="Tag on this Dask scheduler, a shard an input in the folder -o.")
    ] = None,
) -> None:
    """Find the entities in files, folders or standard input.

    A text file is one document, and so is a line of JSONL. With neither -r nor -g, the pack is
    that of --language, by default en.

    \b
    Examples:
      ner-rules extract report.txt
      ner-rules extract notes/ -g DRUG=drugs.txt --case smart -o found.csv
      ner-rules extract invoices/ -r my-pack -f records -o invoices.xlsx
      ner-rules extract tickets.xlsx -r pii --replace-with label -o masked.xlsx
      ner-rules extract crawl.jsonl.gz -j 8 -o tagged.jsonl.zst
    """
    Replacement(replace_with)  # for its complaints
    columns = tuple(text_column or ())
    replaces = replace_with is not None or (format or "").lower() == "replaced"
    if replaces:
        format = _replacing_format(format, output, _table_format(paths, input_format))
    else:
        format = chosen_format(format, output, _FORMATS, SUFFIXES)
    if len(columns) > 1 and (format == "replaced" or not replaces):
        raise Error("a run tags one column; several --text-column go with --replace-with and -f csv or jsonl")
    format = format or ("highlight" if is_terminal(output) else "jsonl")
    check_printable(format, output)
    if dask is not None:
        _check_for_cluster(dask, paths, output, format, jobs)
    if not paths and sys.stdin.isatty():
        raise Error("nothing to read; name a file or folder, pipe text in, or give - to type it")
    extractor = rules.load()
    pack = extractor.pack
    wanted = options.names(labels)
    if unknown := [label for label in wanted or () if label not in extractor.labels]:
        raise Error(
            f"--labels names {unknown[0]}, which no rule or list gives; {suggest(unknown[0], extractor.labels)}"
        )

    files = input_files(paths or [STANDARD])
    if not files:
        raise Error(f"there are no files in {', '.join(map(str, paths or ()))}; hidden ones are passed over")
    reading = raw_reading(input_format, encoding, columns[0] if columns else None)
    job = Job(extractor, format, wanted, reading, replaces, replace_with, columns)
    if dask and paths and output:
        from ner_rules.cli.commands.dask import make_shards
        from ner_rules.streaming.shards import plan, recipe_of

        recipe = recipe_of(job, pack.files, [__version__, *astuple(rules)])
        with _interruptible("a rerun resumes after the finished shards"):
            documents, skipped = make_shards(dask, job, plan(paths, files, output, format, recipe, pack.files), output)
    else:
        with _interruptible("the output is incomplete" if is_standard(output) else f"{output} was not written"):
            documents, skipped = _write(job, files, output, jobs, pack.files)
    if skipped:
        say(f"{counted(skipped, 'input')} skipped, {counted(documents, 'document')} tagged")
        raise typer.Exit(1)


def _write(job: Job, files: list[Path], output: Path | None, jobs: int, pack_files: tuple[str, ...]) -> tuple[int, int]:
    """Tag the files into one output, and return the numbers of documents tagged and of inputs skipped."""
    with Bar(files, wanted=not is_terminal(output)) as bar:
        run, inputs = Run(job, files, Skipped(), bar.advance), [*files, *map(Path, pack_files)]
        if job.format == "highlight" or FORMATS[job.format].write_folder:
            documents = run.losses.counting(_tagged(run, jobs), job.reported_losses)
            write_documents(documents, job.format, output, inputs, run.losses)
        else:
            with results(output, inputs) as stream:
                run.write(as_data(stream), jobs)
                _exit_if_failed(run)
    run.losses.report(job.format)
    return run.documents, run.skipped


def _tagged(run: Run, jobs: int) -> Iterator[Document]:
    yield from run.tagged(jobs)
    _exit_if_failed(run)


def _exit_if_failed(run: Run) -> None:
    """Exit if no input could be read. The output must still be a draft, so that an earlier file survives."""
    if run.has_failed:
        raise typer.Exit(2)


def _replacing_format(format: str | None, output: Path | None, table: str | None) -> str:
    """Return the format for replaced texts: that which -f or the output's name asks for, else `table`, else text."""
    if format and format.lower() not in FOR_ROWS:
        raise Error(f"--replace-with does not go with -f {format}; choose from {', '.join(FOR_ROWS)}")
    by_suffix = {**SUFFIXES, ".md": "replaced", ".txt": "replaced"}
    by_name = chosen_format(None if format and format.lower() == "replaced" else format, output, FOR_ROWS, by_suffix)
    return by_name or (None if format else table) or "replaced"


def _table_format(paths: list[Path] | None, input_format: str | None) -> str | None:
    """Return the format in which the inputs are printed if they are all tables: TSV for TSV, and otherwise CSV."""
    files = input_files(paths or [STANDARD])
    formats = {(input_format or "").lower() or SUFFIXES.get(plain_name(file).suffix.lower()) for file in files}
    if not formats <= {"csv", "tsv", "xlsx", "parquet"}:
        return None
    return "tsv" if formats == {"tsv"} else "csv"


def _check_for_cluster(address: str, paths: list[Path] | None, output: Path | None, format: str, jobs: int) -> None:
    if not address:
        raise Error("--dask needs a scheduler's address, such as tcp://127.0.0.1:8786")
    if not paths or STANDARD in paths or is_standard(output):
        raise Error("--dask reads files and writes a folder; name the inputs, and give -o FOLDER")
    if format in ("highlight", "html"):
        raise Error(f"{format} is for reading; choose another format for --dask")
    if FORMATS[format].write_folder:
        raise Error(f"{format} is a folder, and a shard is a file; choose another format for --dask")
    if jobs > 1:
        raise Error("-j does not go with --dask; start more Dask workers instead")


@contextlib.contextmanager
def _interruptible(consequence: str) -> Iterator[None]:
    try:
        yield
    except KeyboardInterrupt:
        say(f"interrupted; {consequence}")
        raise typer.Exit(_INTERRUPTED) from None

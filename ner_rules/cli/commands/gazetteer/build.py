"""`ner-rules gazetteer build`."""

import contextlib
import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from ner_rules.cli import options
from ner_rules.cli.commands.gazetteer.sources import read_dictionary, relabelled
from ner_rules.cli.options.gold import GoldOptions, LabelOptions
from ner_rules.cli.options.packs import CaseOptions
from ner_rules.cli.output import as_data, chosen_format, results, say
from ner_rules.curation import cleaning
from ner_rules.curation.faults import Finding
from ner_rules.curation.gold_names import names_in
from ner_rules.document import Corpus
from ner_rules.errors import Error, Location, counted, excerpt, warn
from ner_rules.evaluation.settings import Settings
from ner_rules.files.paths import STANDARD
from ner_rules.formats.dictionaries import writers
from ner_rules.formats.dictionaries.entries import Term
from ner_rules.formats.dictionaries.gold import is_gold
from ner_rules.formats.dictionaries.readers import FORMATS
from ner_rules.formats.losses import Losses


def build(
    arguments: Annotated[list[str], Argument(metavar="[LABEL=]FILE...", help="Dictionaries as for -g, or gold.")],
    output: options.Output = None,
    format: Annotated[
        str | None, Option("-f", "--format", metavar="NAME", help=f"{', '.join(FORMATS)}. Default: by -o, else tsv.")
    ] = None,
    prune: Annotated[
        list[Path] | None, Option(metavar="GOLD", readable=False, help="Drop the entries that are imprecise on this.")
    ] = None,
    min_precision: Annotated[float | None, Option(metavar="X", min=0, max=1, help="For --prune; 0.5.")] = None,
    drop_common: Annotated[bool, Option("--drop-common", help="Drop what `check` lists as common words.")] = False,
    *,
    case: CaseOptions,
    labelling: LabelOptions,
    top: options.Top = 10,
    files: GoldOptions,
) -> None:
    """Merge, clean and convert dictionaries, or list the names in gold.

    \b
    Examples:
      ner-rules gazetteer build train.conll -o names.tsv
      ner-rules gazetteer build Disease=doid.obo mine.xlsx -i --prune train.conll -o diseases.tsv
    """
    if min_precision is not None and not prune:
        raise Error("--min-precision needs gold to measure on; add --prune GOLD")
    mode, settings, encoding = case.mode or "exact", labelling.settings(), files.encoding
    annotated = [one for one in arguments if _is_gold(one, bool(files.gold_format and not prune), encoding)]
    format = _output_format(format, output or STANDARD, bool(annotated))
    # Case matters here only to what is measured, so a file that asks for -i need not be warned of.
    read = [read_dictionary(one, mode if prune else "ignore", encoding) for one in arguments if one not in annotated]
    gold, judge = files.gold(map(Path, annotated)), files.gold(prune or ())
    listed = [term for _, terms in read for term in terms]
    spans = [span for document in (*gold, *judge) for span in document.spans]
    settings.warn_unused(sorted({term.label for term in listed} | {span.label for span in spans}))

    terms = [*relabelled(listed, settings), *(_gold_terms(gold, settings) if annotated else ())]
    total = len(terms)
    dropped: list[Finding] = []
    if cleans := bool(read or prune or drop_common or mode != "exact"):
        terms, changes = cleaning.mended(terms)
        _account("mended", changes, top)
        terms, dropped = cleaning.without(terms, [*cleaning.ALWAYS_DROPPED, *["common word"] * drop_common], mode)
    if prune and terms:
        terms, imprecise = cleaning.pruned(
            terms, mode, judge, settings, 0.5 if min_precision is None else min_precision
        )
        dropped += imprecise
    _account("dropped", dropped, top)
    if not terms:
        raise Error("no entries are left, so nothing was written")

    losses, inputs = Losses(), [*gold.files, *judge.files, *(file for entries, _ in read for file in entries.files)]
    _write(writers.render(terms, format, output or STANDARD, losses), inputs)
    for what, count in losses.counts.items():
        warn(f"{format} output: {what}: {count:,}; tsv holds everything")
    if cleans:
        say(f"{counted(total, 'entry', 'entries')} read, and {len(terms):,} written as {format}")


def _is_gold(argument: str, is_declared: bool, encoding: str | None) -> bool:
    """A label or options make it a dictionary."""
    return os.path.lexists(argument) and (is_declared or is_gold(Path(argument), encoding))


def _output_format(format: str | None, output: Path, from_gold: bool) -> str:
    # Names from gold are of little use without their labels.
    by_suffix = {**writers.SUFFIXES, ".txt": "tsv"} if from_gold else writers.SUFFIXES
    format = chosen_format(format, output, FORMATS, by_suffix) or "tsv"
    if format in ("xlsx", "gate") and output == STANDARD:
        raise Error(f"{format} cannot go to standard output; add -o FILE")
    return format


def _gold_terms(gold: Corpus, settings: Settings) -> list[Term]:
    names = names_in(gold, settings)
    if not names:
        raise Error(f"{gold.name}: there are no entities to list")
    ambiguous = sum(name.others > 0 for name in names)
    remark = f"; {ambiguous:,} had several labels, and got the commonest" * bool(ambiguous)
    mentions = sum(name.count + name.others for name in names)
    say(f"{counted(len(names), 'name')} from {counted(mentions, 'mention')}{remark}")
    where = Location(gold.name)
    return [Term(one.phrase, where, one.label, one.kb_id or "", "", {"count": str(one.count)}) for one in names]


def _account(verb: str, findings: Sequence[Finding], top: int) -> None:
    for kind in dict.fromkeys(finding.kind for finding in findings):
        own = [finding for finding in findings if finding.kind == kind]
        say(f"{verb} {len(own):,}: {kind}")
        for finding in own[:top]:
            say(f"  {finding.term.where}: {excerpt(finding.term.phrase)}: {finding.detail}")
        if len(own) > top > 0:
            say(f"  and {len(own) - top:,} more; --top N shows more")


def _write(files: Mapping[Path, str | bytes], inputs: Sequence[str]) -> None:
    """No file takes its place until all are written, and the last, which may be an index of the others, goes last."""
    with contextlib.ExitStack() as stack:
        for path, content in reversed(list(files.items())):
            stream = stack.enter_context(results(path, inputs))
            if isinstance(content, bytes):
                stream.buffer.write(content)
            else:
                as_data(stream).write(content)
            stream.flush()

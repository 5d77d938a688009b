"""`ner-rules gazetteer build`."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

import ner_rules
from ner_rules.cli import options
from ner_rules.cli.options.gold import GoldOptions, LabelOptions
from ner_rules.cli.options.packs import CaseOptions, Language, labelled_path
from ner_rules.cli.output import as_data, results, say
from ner_rules.curation.cleaning import CleanedGazetteer, output_format
from ner_rules.curation.faults import Finding
from ner_rules.curation.gold_names import Name
from ner_rules.errors import Error, counted, excerpt
from ner_rules.evaluation.samples import held_out
from ner_rules.files.paths import STANDARD
from ner_rules.formats.dictionaries.gold import is_gold
from ner_rules.formats.dictionaries.readers import FORMATS
from ner_rules.formats.writing import canonical_name
from ner_rules.text.language import ENGLISH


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
    language: Language = None,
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
    labelling.settings()
    is_declared = bool(files.gold_format and not prune)
    gold_paths = [argument for argument in arguments if _is_gold(argument, is_declared, files.encoding)]
    target = output or STANDARD
    format = _output_format(format, target, bool(gold_paths))
    gold = files.gold(map(Path, gold_paths)) if gold_paths else None
    judge = files.gold(prune) if prune else None
    result = ner_rules.clean_gazetteer(
        [labelled_path(argument) for argument in arguments if argument not in gold_paths],
        gold=gold,
        case=case.mode,
        language=language or ENGLISH,
        prune=judge,
        min_precision=0.5 if min_precision is None else min_precision,
        drop_common=drop_common,
        **labelling.keywords(),
        encoding=files.encoding,
    )
    for corpus, use in ((gold, "names"), (judge, "pruning")):
        if corpus and (unused := held_out(corpus)):
            say(f"{counted(len(unused), 'held-out document')} not used for {use}")
    if result.gold_names:
        _say_names(result.gold_names)
    _account("mended", result.mended, top)
    _account("dropped", result.dropped, top)
    inputs = [*result.files, *(gold.files if gold else ()), *(judge.files if judge else ())]
    _write(result, format, target, inputs)
    if result.files or prune or drop_common or case.mode not in (None, "exact"):
        total = len(result.entries) + len(result.dropped)
        say(f"{counted(total, 'entry', 'entries')} read, and {len(result.entries):,} written as {format}")


def _is_gold(argument: str, is_declared: bool, encoding: str | None) -> bool:
    """Does the argument name gold? With a label or reader options, it names a gazetteer."""
    return os.path.lexists(argument) and (is_declared or is_gold(Path(argument), encoding))


def _output_format(format: str | None, output: Path, from_gold: bool) -> str:
    format = output_format(
        format and options.one_of("--format", canonical_name(format, FORMATS), FORMATS), output, from_gold
    )
    if format in ("xlsx", "gate") and output == STANDARD:
        raise Error(f"{format} cannot go to standard output; add -o FILE")
    return format


def _say_names(names: Sequence[Name]) -> None:
    ambiguous = sum(name.others > 0 for name in names)
    remark = f"; {ambiguous:,} had several labels, and got the commonest" if ambiguous else ""
    mentions = sum(name.count + name.others for name in names)
    say(f"{counted(len(names), 'name')} from {counted(mentions, 'mention')}{remark}")


def _account(verb: str, findings: Sequence[Finding], top: int) -> None:
    """Say how many entries were changed for each kind of fault, and show the first `top`."""
    for kind in dict.fromkeys(finding.kind for finding in findings):
        of_kind = [finding for finding in findings if finding.kind == kind]
        say(f"{verb} {len(of_kind):,}: {kind}")
        for finding in of_kind[:top]:
            say(f"  {finding.term.where}: {excerpt(finding.term.phrase)}: {finding.detail}")
        if len(of_kind) > top > 0:
            say(f"  and {len(of_kind) - top:,} more; --top N shows more")


def _write(result: CleanedGazetteer, format: str, target: Path, inputs: Sequence[str]) -> None:
    if target != STANDARD:
        result.write(target, format=format, inputs=inputs)
        return
    with results(None) as stream:
        as_data(stream).writelines(str(content) for content in result.render(format, target).values())

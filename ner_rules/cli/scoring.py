"""What the commands that read gold share: their options, reading, and writing a report."""

import json
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Annotated, Any

from typer import Option

from ner_rules.cli import options
from ner_rules.cli.output import as_data, results, wants_colour
from ner_rules.document import Corpus
from ner_rules.evaluation.mistakes import Outcome
from ner_rules.evaluation.settings import ALL_CRITERIA, DEFAULT_CRITERIA, Settings
from ner_rules.formats import registry
from ner_rules.formats.compression import plain_name
from ner_rules.reports.layout import Block

Criteria = Annotated[
    list[str] | None,
    Option("--criteria", metavar="A,B", help=f"{', '.join(ALL_CRITERIA)} or all. Default: the first four."),
]
Ace = Annotated[
    list[str] | None,
    Option("--ace", metavar="NAME=X,...", help="min-overlap, wrong-type, wrong-subtype, false-alarm or separator."),
]
AceWeights = Annotated[list[str] | None, Option("--ace-weights", metavar="LABEL=X,...", help="Default: 1 for all.")]
GoldFormat = Annotated[
    str | None,
    Option("--gold-format", metavar="NAME", help=f"{', '.join(registry.READABLE)}. Recognised if not given."),
]
PredFormat = Annotated[str | None, Option("--pred-format", metavar="NAME", help="Likewise, for predictions.")]
Repair = Annotated[
    str, Option("--repair", metavar="MODE", help="For ill-formed tags: conlleval keeps, discard drops, none refuses.")
]
ReportFormat = Annotated[
    str | None, Option("-f", "--format", metavar="NAME", help="table (default), json, markdown or html.")
]
Ids = Annotated[bool, Option("--ids", help="Also require the right concept id.")]
Seed = Annotated[int, Option("--seed", metavar="N", min=0, help="For resampling.")]
Top = Annotated[int, Option("--top", metavar="N", min=0, help="Rows in each list.")]

_BY_SUFFIX = {".json": "json", ".md": "markdown", ".html": "html", ".htm": "html", ".csv": "csv"}


def settings(
    criteria: list[str] | None,
    labels: list[str] | None,
    label_map: list[str] | None,
    ace: list[str] | None = None,
    ace_weights: list[str] | None = None,
    ids: bool = False,
) -> Settings:
    parameters: dict[str, Any] = options.pairs("--ace", ace)
    if ace_weights:
        parameters["weights"] = options.pairs("--ace-weights", ace_weights)
    names = options.names(criteria) or DEFAULT_CRITERIA
    return Settings.of(names, options.names(labels), options.pairs("--map", label_map), parameters, ids)


def read_gold(paths: Iterable[Path], format: str | None, encoding: str | None, repair: str = "conlleval") -> Corpus:
    return Corpus.joined([registry.require_gold(registry.read(path, format, encoding, repair)) for path in paths])


def report_format(format: str | None, output: Path | None, *more: str) -> str:
    known = ("table", "json", "markdown", "html", *more)
    by_suffix = _BY_SUFFIX.get(plain_name(output).suffix.lower()) if output else None
    return options.one_of("--format", format or (by_suffix if by_suffix in known else None) or "table", known)


def write_report(
    format: str,
    output: Path | None,
    inputs: Iterable[str | Path],
    title: str,
    data: Callable[[], object],
    blocks: Callable[[], Iterable[Block]],
    outcomes: Iterable[Outcome] | None = None,
) -> None:
    """`data` and `blocks` are called only if the format needs them."""
    from ner_rules.reports import markdown, page, terminal

    if format == "json":
        text = json.dumps(data(), indent=2, ensure_ascii=False) + "\n"
    elif format == "table":
        text = terminal.render(blocks(), wants_colour(output))
    else:
        text = markdown.render(blocks()) if format == "markdown" else page.render(title, blocks(), outcomes)
    with results(output, inputs) as stream:
        (stream if format == "table" else as_data(stream)).write(text)

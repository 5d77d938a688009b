"""`ner-rules test`."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

import ner_rules
from ner_rules.cli.options.groups import Without
from ner_rules.cli.options.packs import PackOptions
from ner_rules.cli.output import as_data, results
from ner_rules.errors import counted
from ner_rules.packs.locate import default_pack
from ner_rules.tuning.example_report import ExampleReport


def test(
    name: Annotated[
        str | None, Argument(metavar="[PACK]", help="Default: the pack.yaml of this folder, else that of --language.")
    ] = None,
    *,
    choice: Annotated[PackOptions, Without("overlaps")],
    strict: Annotated[bool, Option("--strict", help="Fail on shadowed examples too.")] = False,
) -> None:
    """Check a pack against its rules' examples and counterexamples.

    Lists and packs given with -g and -r run before it.

    \b
    Example:
      ner-rules test my-project
    """
    names = [*(choice.packs or ()), *([name] if name else ())] or (["."] if Path("pack.yaml").exists() else [])
    report = ner_rules.check_examples(replace(choice, packs=names or [str(default_pack(choice.language))]).load())
    with results(None) as stream:
        as_data(stream).writelines(f"{line}\n" for line in _lines(report))
    if report.failed or (strict and report.shadowed):
        raise typer.Exit(1)


def _lines(report: ExampleReport) -> Iterator[str]:
    for result in report.results:
        if result.status != "passed":
            yield f"{result.example.origin}: {result.rule.id} {result.reason}"
            yield from (f"    {detail}" for detail in result.details)
    if report.unused:
        yield f"No rule uses the lists: {', '.join(report.unused)}"
    if report.untested:
        yield f"No examples for: {', '.join(report.untested)}"
    summary = f"{len(report.passed)} passed, {len(report.failed)} failed"
    shadowed = f", {len(report.shadowed)} shadowed" if report.shadowed else ""
    yield f"{counted(report.rules, 'rule')}, {counted(len(report.results), 'example')}: {summary}{shadowed}"

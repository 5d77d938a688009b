"""`ner-rules test`."""

from collections import Counter
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from ner_rules.cli.options.groups import Without
from ner_rules.cli.options.packs import PackOptions
from ner_rules.cli.output import as_data, results
from ner_rules.errors import counted
from ner_rules.tuning.examples import run_examples


def test(
    name: Annotated[
        str | None, Argument(metavar="[PACK]", help="Default: the pack.yaml of this folder, else en.")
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
    names = [*(choice.packs or ()), *([name] if name else ())] or ["." if Path("pack.yaml").exists() else "en"]
    extractor = replace(choice, packs=names).load()
    rules = list(extractor.pack.rules)
    outcomes = list(run_examples(extractor, rules))
    counts = Counter(outcome.status for outcome in outcomes)
    lines = []
    for outcome in outcomes:
        if outcome.status != "passed":
            lines.append(f"{outcome.example.origin}: {outcome.rule.id} {outcome.reason}")
            lines += [f"    {detail}" for detail in outcome.details]
    if untested := [rule.id for rule in rules if not rule.examples]:
        lines.append(f"No examples for: {', '.join(untested)}")
    summary = f"{counts['passed']} passed, {counts['failed']} failed"
    shadowed = f", {counts['shadowed']} shadowed" if counts["shadowed"] else ""
    lines.append(f"{counted(len(rules), 'rule')}, {counted(len(outcomes), 'example')}: {summary}{shadowed}")
    with results(None) as stream:
        as_data(stream).write("\n".join(lines) + "\n")
    if counts["failed"] or (strict and counts["shadowed"]):
        raise typer.Exit(1)

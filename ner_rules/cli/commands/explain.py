"""`ner-rules explain`."""

import os
import sys
from typing import Annotated

from typer import Argument, Option

import ner_rules
from ner_rules.cli.options.packs import PackOptions
from ner_rules.cli.options.report import ReportOptions
from ner_rules.errors import Error, suggest, warn
from ner_rules.files.decoding import decode
from ner_rules.reports.explanation import explanation


def explain(
    text: Annotated[str, Argument(metavar="TEXT", help="The text itself, or - for standard input.")],
    span: Annotated[
        str | None, Option(metavar="TEXT", help="Say why this part of it is, or is not, an entity.")
    ] = None,
    label: Annotated[str | None, Option("--label", metavar="LABEL", help="The label that --span should have.")] = None,
    *,
    rules: PackOptions,
    report: ReportOptions,
) -> None:
    """Say where each entity of a text came from, what changed it and what it beat.

    \b
    Examples:
      ner-rules explain "Dr. Ana Reyes left Norvik Ltd."
      ner-rules explain "She joined acme corp." --span "acme corp" --label ORG
    """
    extractor = rules.load()
    if label and (span is None or label not in extractor.labels):
        raise Error(
            "--label goes with --span" if span is None else f"nothing gives {label}; {suggest(label, extractor.labels)}"
        )
    if text == "-":
        text = decode(sys.stdin.buffer.read(), "stdin")
    elif os.path.isfile(text):  # noqa: PTH113 (Path raises on a long text)
        warn(f"TEXT is the text itself; to explain what is in that file, write `explain - < {text}`")
    result = ner_rules.explain(text, extractor, span=span, label=label)
    report.write(extractor.pack.files, "Explanation", result.to_dict, lambda: explanation(result))

"""The options of the commands that write a report, and writing it."""

import json
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, ClassVar

from typer import Option

from ner_rules.cli import options
from ner_rules.cli.output import as_data, chosen_format, results, wants_colour
from ner_rules.display.layout import Block
from ner_rules.evaluation.mistakes import Outcome
from ner_rules.formats.tables.grid import write_rows

_BY_SUFFIX = {".json": "json", ".md": "markdown", ".html": "html", ".htm": "html", ".csv": "csv"}


@dataclass
class ReportOptions:
    formats: ClassVar[tuple[str, ...]] = ("table", "json", "markdown", "html")
    format: Annotated[
        str | None, Option("-f", "--format", metavar="NAME", help="table (default), json, markdown or html.")
    ] = None
    output: options.Output = None

    def __post_init__(self) -> None:
        self.format = chosen_format(self.format, self.output, self.formats, _BY_SUFFIX) or "table"

    def write(
        self,
        inputs: Iterable[str | Path],
        title: str,
        data: Callable[[], object],
        blocks: Callable[[], Iterable[Block]],
        rows: Callable[[], Iterable[Sequence[object]]] = list,
        outcomes: Callable[[], Iterable[Outcome] | None] = lambda: None,
    ) -> None:
        """Write a report in the chosen format. Each function gives it in one form, and is called only if needed."""
        from ner_rules.display import markdown, terminal
        from ner_rules.reports import page

        with results(self.output, inputs) as stream:
            match self.format:
                case "table":
                    stream.write(terminal.render(blocks(), wants_colour(self.output)))
                case "json":
                    as_data(stream).write(json.dumps(data(), indent=2, ensure_ascii=False) + "\n")
                case "markdown":
                    as_data(stream).write(markdown.render(blocks()))
                case "html":
                    as_data(stream).write(page.render(title, blocks(), outcomes()))
                case _:
                    write_rows(rows(), as_data(stream))


@dataclass
class ReportOrRowsOptions(ReportOptions):
    formats: ClassVar[tuple[str, ...]] = (*ReportOptions.formats, "csv")
    format: Annotated[
        str | None, Option("-f", "--format", metavar="NAME", help="table (default), json, markdown, html or csv.")
    ] = None

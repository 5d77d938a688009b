"""The options of the commands that write a report, and writing it."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, ClassVar

from typer import Option

from ner_rules.cli import options
from ner_rules.cli.output import WARNINGS, as_data, chosen_format, is_standard, results, wants_colour
from ner_rules.display.layout import Block, Bullets, Heading
from ner_rules.evaluation.mistakes import Outcome
from ner_rules.formats.tables.grid import write_rows

_BY_SUFFIX = {".json": "json", ".md": "markdown", ".html": "html", ".htm": "html", ".csv": "csv"}
_LEADING_WARNINGS = 5  # more would push the results out of sight


@dataclass
class ReportOptions:
    formats: ClassVar[tuple[str, ...]] = ("table", "json", "markdown", "html")
    format: Annotated[
        str | None, Option("-f", "--format", metavar="NAME", help="table (default), json, markdown or html.")
    ] = None
    output: options.Output = None

    def __post_init__(self) -> None:
        self.format = chosen_format(self.format, self.output, self.formats, _BY_SUFFIX) or "table"
        WARNINGS.get().keeps_all = True

    def write(
        self,
        inputs: Iterable[str | Path],
        title: str,
        data: Callable[[], Mapping[str, object]],
        blocks: Callable[[], Iterable[Block]],
        rows: Callable[[], Iterable[Sequence[object]]] = list,
        outcomes: Callable[[], Iterable[Outcome] | Mapping[str, Iterable[Outcome]] | None] = lambda: None,
    ) -> None:
        """Write a report in the chosen format, with the command's warnings unless it is CSV or a printed table.

        Each function gives the report in one form, and is called only if needed. `outcomes` gives the documents to
        browse in HTML, by the name of the system if there are several.
        """
        from ner_rules.display import markdown, page, terminal
        from ner_rules.reports.documents import browsable

        # Making a report can warn too, so the warnings are read last.
        with results(self.output, inputs) as stream:
            match self.format:
                case "table":
                    shown = blocks() if is_standard(self.output) else _with_warnings(blocks())
                    stream.write(terminal.render(shown, wants_colour(self.output)))
                case "json":
                    content = {**data(), "warnings": list(WARNINGS.get().kept)}
                    as_data(stream).write(json.dumps(content, indent=2, ensure_ascii=False) + "\n")
                case "markdown":
                    as_data(stream).write(markdown.render(_with_warnings(blocks())))
                case "html":
                    marked = outcomes()
                    documents = None if marked is None else browsable(marked)
                    as_data(stream).write("".join(page.render(title, _with_warnings(blocks()), documents)))
                case _:
                    write_rows(rows(), as_data(stream))


@dataclass
class ReportOrRowsOptions(ReportOptions):
    formats: ClassVar[tuple[str, ...]] = (*ReportOptions.formats, "csv")
    format: Annotated[
        str | None, Option("-f", "--format", metavar="NAME", help="table (default), json, markdown, html or csv.")
    ] = None


def _with_warnings(blocks: Iterable[Block]) -> list[Block]:
    """Return the blocks with the command's first warnings before them, and any others after them."""
    shown = list(blocks)
    warnings = list(WARNINGS.get().kept)
    first, others = warnings[:_LEADING_WARNINGS], warnings[_LEADING_WARNINGS:]
    if others:
        title = f"Warnings: the first {len(first)} of {len(warnings):,}"
        return [Bullets(title, first), *shown, Heading("More warnings"), Bullets(f"The other {len(others):,}", others)]
    return [Bullets("Warnings", first), *shown] if first else shown

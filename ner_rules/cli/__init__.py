"""The command line: a thin module a command, and one exit point for errors."""

import io
import sys
import warnings
from typing import Annotated

import typer

from ner_rules import __version__
from ner_rules.cli import compare, convert, evaluate, explain, extract, gazetteer, init, search, test, tune
from ner_rules.cli.output import ShownWarnings, say
from ner_rules.engine.extractor import COMPILED
from ner_rules.errors import Error, InputWarning, PackError, counted

app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (
    *(extract.extract, evaluate.evaluate, compare.compare, explain.explain, search.search, tune.tune),
    *(init.init, test.test, convert.convert),
):
    app.command()(command)
app.add_typer(gazetteer.app, name="gazetteer")


def _show_version(asked: bool) -> None:
    if asked:
        print(f"ner-rules {__version__} ({'compiled' if COMPILED else 'uncompiled: slow, as no C compiler was found'})")
        raise typer.Exit


@app.callback()
def _top(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version and exit.")
    ] = False,
) -> None:
    """Find named entities with gazetteers and readable rules, and score the result."""


def main(arguments: list[str] | None = None) -> None:
    """Exit with 0 if done, 1 if a check failed or an input was skipped, and 2 for bad usage or input."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace", newline="")
    with warnings.catch_warnings(), ShownWarnings() as warnings.showwarning:
        warnings.simplefilter("always", InputWarning)
        try:
            app(arguments, prog_name="ner-rules")
        except Error as error:
            problems = error.problems if isinstance(error, PackError) else (str(error),)
            for problem in problems:
                say(f"error: {problem}")
            if len(problems) > 1:
                say(f"{counted(len(problems), 'mistake')} found")
            sys.exit(2)
        except MemoryError:
            say("error: out of memory; split the input into smaller documents")
            sys.exit(2)

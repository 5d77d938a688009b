"""The command line: a thin module a command, and one exit point for errors."""

import contextlib
import importlib
import io
import signal
import sys
import threading
import warnings
from collections.abc import Iterator
from typing import Annotated

import typer

from ner_rules import __version__
from ner_rules.cli.options.groups import with_groups
from ner_rules.cli.output import ShownWarnings, say
from ner_rules.display.flags import with_flags
from ner_rules.engine.extractor import COMPILED
from ner_rules.errors import SHOW_NOTE, Error, InputWarning, PackError, counted

_COMMANDS = (
    *("extract", "evaluate", "compare", "explain", "search", "annotate", "tune"),
    *("fit", "learn", "baseline", "init", "test", "convert", "gazetteer", "schema"),
)


def _application(arguments: list[str]) -> typer.Typer:
    """Import only the command that is named, if one is."""
    app = typer.Typer(
        callback=_top,
        add_completion=True,
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    for name in arguments[:1] if arguments and arguments[0] in _COMMANDS else _COMMANDS:
        module = importlib.import_module(f"ner_rules.cli.commands.{name}")
        if hasattr(module, "app"):
            app.add_typer(module.app, name=name)
        else:
            app.command()(with_groups(getattr(module, name)))
    return app


def _show_version(asked: bool) -> None:
    if asked:
        print(f"ner-rules {__version__} ({'compiled' if COMPILED else 'uncompiled: slow, as no C compiler was found'})")
        raise typer.Exit


def _top(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version and exit.")
    ] = False,
) -> None:
    """Find named entities with gazetteers and readable rules, and score the result."""


@contextlib.contextmanager
def _ending_cleanly() -> Iterator[None]:
    """Let SIGTERM and SIGHUP unwind the stack as an exit does, so that the draft of an output is removed."""

    def leave(number: int, _: object) -> None:
        sys.exit(128 + number)  # as a shell reports it

    # Under nohup, SIGHUP is ignored and must stay so.
    numbers = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
    numbers = [number for number in numbers if signal.getsignal(number) is signal.SIG_DFL]
    numbers = numbers if threading.current_thread() is threading.main_thread() else []
    for number in numbers:
        signal.signal(number, leave)
    try:
        yield
    finally:
        for number in numbers:
            signal.signal(number, signal.SIG_DFL)


def main(arguments: list[str] | None = None) -> None:
    """Exit with 0 if done, 1 if a check failed or an input was skipped, and 2 for bad usage or input."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace", newline="")
    with warnings.catch_warnings(), ShownWarnings() as warnings.showwarning, _ending_cleanly():
        warnings.simplefilter("always", InputWarning)
        SHOW_NOTE.set(say if sys.stderr.isatty() else None)
        try:
            _application(sys.argv[1:] if arguments is None else arguments)(arguments, prog_name="ner-rules")
        except Error as error:
            problems = error.problems if isinstance(error, PackError) else (error.message,)
            for problem in problems:
                say(f"error: {with_flags(problem)}")
            if len(problems) > 1:
                say(f"{counted(len(problems), 'mistake')} found")
            sys.exit(2)
        except MemoryError:
            say("error: out of memory; split the input into smaller documents")
            sys.exit(2)

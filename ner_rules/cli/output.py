"""Where results and messages go."""

import contextlib
import io
import os
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TextIO, cast

import typer

from ner_rules.errors import Error
from ner_rules.formats.compression import writing
from ner_rules.formats.files import cannot
from ner_rules.reports.safety import printable

_MOST_WARNINGS = 20


def say(message: str) -> None:
    print(printable(message), file=sys.stderr)


class ShownWarnings(contextlib.AbstractContextManager["ShownWarnings"]):
    """Prints each distinct warning as one line, and past a screenful only counts them."""

    def __init__(self) -> None:
        self.seen: set[str] = set()
        self.unshown = 0

    def __call__(self, message: object, *_: object, **__: object) -> None:
        if str(message) in self.seen:
            return
        if len(self.seen) < _MOST_WARNINGS:
            self.seen.add(str(message))
            say(f"warning: {message}")
        else:
            self.unshown += 1

    def __exit__(self, *_: object) -> None:
        if self.unshown:
            say(f"warning: {self.unshown:,} more not shown")


def is_terminal(path: Path | None) -> bool:
    return (path is None or str(path) == "-") and sys.stdout.isatty()


def wants_colour(path: Path | None) -> bool:
    if os.environ.get("NO_COLOR") or (path is not None and str(path) != "-"):
        return False
    return bool(os.environ.get("FORCE_COLOR")) or (is_terminal(path) and os.environ.get("TERM") != "dumb")


class _Printable(io.TextIOBase):
    def write(self, text: str) -> int:
        return sys.stdout.write(printable(text))


def as_data(stream: TextIO) -> TextIO:
    """Return a stream for users' text as it is, except that on a terminal it cannot give commands."""
    return cast(TextIO, _Printable()) if stream.isatty() else stream


def check_output(path: Path | None, inputs: Iterable[str | Path]) -> None:
    """A long command calls this before it starts."""
    if path and path.is_file() and any(Path(source).is_file() and path.samefile(source) for source in inputs):
        raise Error(f"{path} is also an input, and would be overwritten; choose another output")
    if path and not os.path.isdir(path.parent):  # noqa: PTH112
        raise Error(f"{path}: cannot write it: there is no folder {path.parent}")


@contextlib.contextmanager
def results(path: Path | None, inputs: Iterable[str | Path] = ()) -> Iterator[TextIO]:
    """Open the output: a file, which appears only when it is whole, or standard output."""
    try:
        if path is None or str(path) == "-":
            yield sys.stdout
            sys.stdout.flush()
            return
        check_output(path, inputs)
        with writing(path) as stream:
            yield stream
    except OSError as error:
        # Python would try, and fail, to flush what is left once more as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            raise typer.Exit from None
        raise cannot("write", "standard output", error) from None

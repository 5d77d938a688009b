"""Writes the commands' results to a file or standard output, and their messages to standard error."""

import contextlib
import io
import os
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextvars import ContextVar
from pathlib import Path
from typing import TextIO, cast

import typer

from ner_rules.cli.options import one_of
from ner_rules.display.flags import with_flags
from ner_rules.document import Document
from ner_rules.errors import Error, InputError, InputWarning
from ner_rules.files.compression import writing
from ner_rules.files.paths import STANDARD, cannot
from ner_rules.formats.documents.highlighted import write_text
from ner_rules.formats.losses import Losses
from ner_rules.formats.registry import FORMATS
from ner_rules.formats.writing import canonical_name, check_output, write_file
from ner_rules.formats.writing import chosen_format as format_for
from ner_rules.text.terminal_safety import printable

_MOST_WARNINGS = 20


def say(message: str) -> None:
    """Print a message to standard error, with any control characters in it made harmless."""
    print(printable(message), file=sys.stderr)


class ShownWarnings(contextlib.AbstractContextManager["ShownWarnings"]):
    """Prints each distinct warning as one line, and past a screenful only counts them.

    Attributes:
        kept: the distinct warnings that were printed, in order.
        keeps_all: whether `kept` also gets the other warnings and the skipped inputs, for a report. A command that
            streams leaves this off, so that its memory does not grow.
    """

    def __init__(self) -> None:
        self.kept: dict[str, None] = {}
        self.keeps_all = False
        self.shown = self.unshown = 0

    def __call__(self, message: object, *_: object, **__: object) -> None:
        text = with_flags(message.message) if isinstance(message, InputWarning) else str(message)
        if text in self.kept:
            return
        if self.shown < _MOST_WARNINGS:
            self.kept[text] = None
            self.shown += 1
            say(f"warning: {text}")
        else:
            self.keep_for_report(text)
            self.unshown += 1

    def keep_for_report(self, text: str) -> None:
        if self.keeps_all:
            self.kept[text] = None

    def __enter__(self) -> "ShownWarnings":
        self._token = WARNINGS.set(self)
        return self

    def __exit__(self, *_: object) -> None:
        WARNINGS.reset(self._token)
        if self.unshown:
            say(f"warning: {self.unshown:,} more not shown")


WARNINGS: ContextVar[ShownWarnings] = ContextVar("warnings")  # those of the command that is running


class Skipped:
    """Reports and counts each input that cannot be read, so that the command can go on with the others."""

    def __init__(self) -> None:
        self.count = 0

    def __call__(self, error: InputError) -> None:
        self.count += 1
        say(f"error: {with_flags(error.message)}")
        if warnings := WARNINGS.get(None):
            warnings.keep_for_report(f"skipped: {with_flags(error.message)}")

    def exit_if_any(self, status: int = 1) -> None:
        if self.count:
            raise typer.Exit(status)


def chosen_format(
    named: str | None, path: Path | None, known: Sequence[str], by_suffix: Mapping[str, str]
) -> str | None:
    """Return the format that -f names, or else the one of the output's extension, or None."""
    if named:
        named = one_of("--format", canonical_name(named, known), known)
    return format_for(named, path, known, by_suffix)


def is_standard(path: Path | None) -> bool:
    return path is None or path == STANDARD


def is_terminal(path: Path | None) -> bool:
    return is_standard(path) and sys.stdout.isatty()


def wants_colour(path: Path | None) -> bool:
    if os.environ.get("NO_COLOR") or not is_standard(path):
        return False
    return bool(os.environ.get("FORCE_COLOR")) or (is_terminal(path) and os.environ.get("TERM") != "dumb")


class _Printable(io.TextIOBase):
    def write(self, text: str) -> int:
        return sys.stdout.write(printable(text))


def as_data(stream: TextIO) -> TextIO:
    """Return a stream for users' text, which escapes control characters if it goes to a terminal."""
    return cast(TextIO, _Printable()) if stream.isatty() else stream


@contextlib.contextmanager
def results(path: Path | None, inputs: Iterable[str | Path] = ()) -> Iterator[TextIO]:
    """Open the output: a file, which appears only when it is whole, or standard output."""
    try:
        if path is None or is_standard(path):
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


def check_printable(format: str, path: Path | None) -> None:
    """Refuse to print a format that needs a folder, or a binary one to a terminal."""
    if FORMATS[format].write_folder and is_standard(path):
        raise Error(f"{format} cannot be printed; name a folder for the output")
    if FORMATS[format].is_binary and is_terminal(path):
        raise Error(f"{format} cannot be printed; name a file for the output")


def write_documents(
    documents: Iterable[Document], name: str, path: Path | None, inputs: Iterable[str | Path], losses: Losses
) -> None:
    """Write in any format, to a file, a folder or standard output."""
    format = FORMATS[name]
    if path and not is_standard(path):
        if not format.write_folder:
            check_output(path, inputs)
        write_file(documents, name, path, losses)
        return
    with results(path) as stream:
        if name == "highlight":
            write_text(documents, stream, losses, wants_colour(path))
        elif format.write:
            format.write(documents, as_data(stream), losses)

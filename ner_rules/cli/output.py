"""Where results and messages go."""

import contextlib
import io
import os
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import TextIO, cast

import typer

from ner_rules.cli.flags import with_flags
from ner_rules.cli.options import one_of
from ner_rules.document import Document
from ner_rules.errors import Error, InputError, InputWarning
from ner_rules.files.atomic import write_folder
from ner_rules.files.compression import plain_name, writing
from ner_rules.files.paths import STANDARD, cannot
from ner_rules.formats.documents.highlighted import write_text
from ner_rules.formats.losses import Losses
from ner_rules.formats.registry import ALIASES, FORMATS, SUFFIXES
from ner_rules.text.terminal_safety import printable

_MOST_WARNINGS = 20
# No program could open such a file if it held anything else.
_BINARY = {
    **dict.fromkeys((".xls", ".ods")),
    **{suffix: name for suffix, name in SUFFIXES.items() if FORMATS[name].is_binary},
}
_TEXTUAL = (".csv", ".tsv", ".json", ".jsonl", ".yaml", ".yml", ".html", ".htm", ".md", ".xml", ".conll", ".obo")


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
            say(f"warning: {with_flags(message.message) if isinstance(message, InputWarning) else message}")
        else:
            self.unshown += 1

    def __exit__(self, *_: object) -> None:
        if self.unshown:
            say(f"warning: {self.unshown:,} more not shown")


class Skipped:
    """Reports each input that cannot be read, where the others still can."""

    def __init__(self) -> None:
        self.count = 0

    def __call__(self, error: InputError) -> None:
        self.count += 1
        say(f"error: {with_flags(error.message)}")

    def exit_if_any(self, status: int = 1) -> None:
        if self.count:
            raise typer.Exit(status)


def chosen_format(
    named: str | None, path: Path | None, known: Sequence[str], by_suffix: Mapping[str, str]
) -> str | None:
    """Return the format that -f names, or else the extension. Text never passes for binary, nor the reverse."""
    suffixes = [suffix.lower() for suffix in plain_name(path).suffixes] if path else []
    suffix = suffixes[-1] if suffixes else ""
    # As in corpus.PubTator.txt.
    telling = next((one for one in suffixes[-2:-1] if suffix == ".txt" and by_suffix.get(one) in known), suffix)
    format = one_of("--format", _unaliased(named, known), known) if named else by_suffix.get(telling)
    format = format if format in known else None
    is_text = format is not None and format not in _BINARY.values()
    if (suffix in _BINARY and _BINARY[suffix] != (format or "")) or (suffix in _TEXTUAL and not is_text):
        usable = ", ".join(one for one, own in by_suffix.items() if one and own in ([format] if format else known))
        subject = f"{format} output" if format else "this output"
        raise Error(f"{path}: {subject} cannot be a {suffix} file; end the name in {usable or '.txt'}")
    return format


def _unaliased(name: str, known: Sequence[str]) -> str:
    return name if name.lower() in known else ALIASES.get(name.lower(), name)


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
    if FORMATS[format].write_folder and is_standard(path):
        raise Error(f"{format} cannot be printed; name a folder for the output")
    if FORMATS[format].is_binary and is_terminal(path):
        raise Error(f"{format} cannot be printed; name a file for the output")


def write_documents(
    documents: Iterable[Document], name: str, path: Path | None, inputs: Iterable[str | Path], losses: Losses
) -> None:
    """Write in any format, to a file, a folder or standard output."""
    format = FORMATS[name]
    if format.write_folder and path:
        write_folder(path, format.write_folder(documents, losses))
        return
    with results(path, inputs) as stream:
        if name == "highlight":
            write_text(documents, stream, losses, wants_colour(path))
        elif format.write:
            format.write(documents, as_data(stream), losses)

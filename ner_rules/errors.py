"""What the library raises and warns about. Each message is worded where it is raised."""

import contextlib
import difflib
import importlib
import warnings
from collections.abc import Callable, Iterable, Iterator
from contextvars import ContextVar
from dataclasses import dataclass, field
from types import ModuleType


class Error(ValueError):
    """Something is wrong with what the caller gave us; the message says where and what to try."""


class InputError(Error):
    """A text, gold or list file cannot be read as it stands."""


class PackError(Error):
    """A pack has mistakes. `problems` holds every one that was found."""

    def __init__(self, *problems: str) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(self.problems)


class InputWarning(UserWarning):
    """The input was read, but perhaps not as its author meant."""


@dataclass(frozen=True, order=True)
class Location:
    """A file, and a line in it counted from 1; 0 stands for the file as a whole."""

    file: str
    line: int = 0

    def __str__(self) -> str:
        return f"{self.file}:{self.line}" if self.line else self.file


@dataclass
class Record:
    """What a piece of work has read and warned of, so that a cache can stand in for it."""

    files: dict[str, bytes] = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


RECORD: ContextVar[Record | None] = ContextVar("record", default=None)
SHOW_NOTE: ContextVar[Callable[[str], None] | None] = ContextVar("show_note", default=None)


@contextlib.contextmanager
def recording() -> Iterator[Record]:
    token = RECORD.set(record := Record())
    try:
        yield record
    finally:
        RECORD.reset(token)


def warn(message: str) -> None:
    if record := RECORD.get():
        record.warnings.append(message)
    warnings.warn(message, InputWarning, stacklevel=2)


def note(message: str) -> None:
    """Say how an input was read, if someone is watching at a terminal."""
    if record := RECORD.get():
        record.notes.append(message)
    if show := SHOW_NOTE.get():
        show(message)


def require(module: str, extra: str, file: str = "") -> ModuleType:
    """Import a module that an extra installs. If only one `file` needs it, the others can still be read."""
    try:
        return importlib.import_module(module)
    except ImportError:
        problem = f"this needs {module}, which is not installed; run: pip install 'ner-rules[{extra}]'"
        raise InputError(f"{file}: {problem}") if file else Error(problem) from None


def suggest(word: str, known: Iterable[str], otherwise: str = "") -> str:
    """Return "did you mean ...?" for the nearest known word, else `otherwise`, else the choices."""
    by_lower = {name.lower(): name for name in known}
    if close := difflib.get_close_matches(word.lower(), by_lower, n=1):
        return f"did you mean {by_lower[close[0]]}?"
    return otherwise or f"choose from {', '.join(by_lower.values())}"


def excerpt(text: str, width: int = 60) -> str:
    """Quote a user's text for a message: short, on one line, and with control characters escaped."""
    return repr(text if len(text) <= width else text[: width - 1] + "…")


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"

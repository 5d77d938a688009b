"""The errors and warnings of the library. Each message is worded where it is raised.

A message knows the place and the option that it is about. It names the option as Python spells it, and the command
line words the same message with its own flags.
"""

import contextlib
import difflib
import importlib
import os
import re
import warnings
from collections.abc import Callable, Iterable, Iterator
from contextvars import ContextVar
from dataclasses import dataclass, field
from types import ModuleType
from typing import Any, TypeAlias

# `option` puts an option between two private-use characters, which `Message` replaces.
_OPTION = re.compile("\U0010fffd(\\w+)(?:=([^\U0010fffd]*))?\U0010fffd")


@dataclass(frozen=True, order=True)
class Location:
    """A file, and a line in it counted from 1. Line 0 stands for the file as a whole."""

    file: str
    line: int = 0

    def __str__(self) -> str:
        return f"{self.file}:{self.line}" if self.line else self.file


Place: TypeAlias = Location | str | os.PathLike[str]  # a name or path stands for the whole file
OptionSpelling: TypeAlias = Callable[[str, str | None], str]


def option(name: str, value: object = None) -> str:
    """Return a placeholder by which a message names an option, by its keyword in Python, and perhaps a value for it."""
    return f"\U0010fffd{name}\U0010fffd" if value is None else f"\U0010fffd{name}={value}\U0010fffd"


def _as_keyword(name: str, value: str | None) -> str:
    if value is None:
        return f"`{name}`"
    return f"{name}={value}" if value.isdecimal() or value == "True" else f'{name}="{value}"'


class Message(str):
    """The text of an error or warning, which starts with its place if it has one.

    Attributes:
        where: the file and line at fault, or None.
        option: the keyword of the option that is at fault or would mend the fault, or None.
        template: the text after the place, with the placeholders of `option` still in it.
    """

    where: Location | None
    option: str | None
    template: str

    def __new__(cls, template: str, where: Place | None = None) -> "Message":
        if isinstance(template, Message):
            where = template.where if where is None else where
            template = template.template
        location = where if where is None or isinstance(where, Location) else Location(os.fspath(where))
        message = super().__new__(cls, _worded(template, location, _as_keyword))
        first = _OPTION.search(template)
        message.where, message.option, message.template = location, first[1] if first else None, template
        return message

    def __reduce__(self) -> tuple[Any, ...]:
        return Message, (self.template, self.where)

    def worded(self, spelling: OptionSpelling) -> str:
        """Return the text with each option spelt by a function of its name and value."""
        return _worded(self.template, self.where, spelling)

    def within(self, where: Place, prefix: str = "") -> "Message":
        """Return it as the cause of a fault at another place, such as the line of a pack that names a broken file."""
        return Message(f"{prefix}{self.where}: {self.template}" if self.where else prefix + self.template, where)


def _worded(template: str, where: Location | None, spelling: OptionSpelling) -> str:
    text = _OPTION.sub(lambda found: spelling(found[1], found[2]), template)
    return f"{where}: {text}" if where else text


class Error(ValueError):
    """Something is wrong with what the caller gave. The message says where, what, and what to try."""

    def __init__(self, message: str, where: Place | None = None) -> None:
        self.message = Message(message, where)
        super().__init__(self.message)

    @property
    def where(self) -> Location | None:
        """The file and line at fault."""
        return self.message.where

    @property
    def option(self) -> str | None:
        """The keyword of the option that is at fault, or that would mend the fault."""
        return self.message.option


class InputError(Error):
    """A text, gold or gazetteer file cannot be read as it stands."""


class PackError(Error):
    """A pack has mistakes. `problems` holds them all, and `where` and `option` are those of the first."""

    def __init__(self, *problems: str) -> None:
        self.problems = tuple(map(Message, problems))
        self.message = self.problems[0] if problems else Message("")
        ValueError.__init__(self, *self.problems)

    def __str__(self) -> str:
        return "\n".join(self.problems)


class InputWarning(UserWarning):
    """The input was read, but perhaps not as its author meant. Its `message` has the `where` and `option`."""

    def __init__(self, message: str) -> None:
        self.message = Message(message)
        super().__init__(self.message)


@dataclass
class Record:
    """The files that a piece of work read and the messages that it gave, so that a cache can replay it."""

    files: dict[str, bytes] = field(default_factory=dict)
    warnings: list[Message] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


RECORD: ContextVar[Record | None] = ContextVar("record", default=None)
SHOW_NOTE: ContextVar[Callable[[str], None] | None] = ContextVar("show_note", default=None)


@contextlib.contextmanager
def recording() -> Iterator[Record]:
    """Record the files read and the messages given within the block."""
    token = RECORD.set(record := Record())
    try:
        yield record
    finally:
        RECORD.reset(token)


def warn(text: str, where: Place | None = None) -> None:
    """Give an `InputWarning`."""
    message = Message(text, where)
    if record := RECORD.get():
        record.warnings.append(message)
    warnings.warn(InputWarning(message), stacklevel=2)


def note(message: str) -> None:
    """Say how an input was read, if someone is watching at a terminal."""
    if record := RECORD.get():
        record.notes.append(message)
    if show := SHOW_NOTE.get():
        show(message)


def require(module: str, extra: str, file: str = "") -> ModuleType:
    """Import a module that an extra installs. If only one `file` needs it, the error lets the others be read."""
    try:
        return importlib.import_module(module)
    except ImportError:
        problem = f"this needs {module}, which is not installed; run: pip install 'ner-rules[{extra}]'"
        raise InputError(problem, file) if file else Error(problem) from None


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
    """Return a number with its noun, as in "1 entry" and "2,000 entries"."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"

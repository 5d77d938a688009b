"""The user's own validators and value parsers, which rules name under `validate` and `value`.

A pack only names them. They come from the caller, as functions or as Python files, so loading a pack never runs code.
"""

import itertools
import json
import os
import pickle
import sys
import traceback
import types
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from ner_rules.document import Span
from ner_rules.errors import Error, Location, excerpt
from ner_rules.files.paths import read_bytes

Kind = Literal["validator", "parser"]
Validators = Mapping[str, Callable[[str], object]]
Parsers = Mapping[str, Callable[[Span], Any]]

_MODULE_NUMBERS = itertools.count()


@dataclass(frozen=True)
class Plugins:
    """The functions, and the Python files of functions, that the caller gave."""

    validators: Validators = field(default_factory=dict)
    parsers: Parsers = field(default_factory=dict)
    files: tuple[str, ...] = ()

    @classmethod
    def of(
        cls, validators: Validators | None, parsers: Parsers | None, files: Sequence[str | os.PathLike[str]] = ()
    ) -> "Plugins":
        """Return the arguments of a public function, checked."""
        for keyword, given in (("validators", validators or {}), ("parsers", parsers or {})):
            if not isinstance(given, Mapping) or not all(map(callable, given.values())):
                raise Error(f'{keyword} must map names to functions, as in {keyword}={{"my-name": my_function}}')
        return cls(dict(validators or {}), dict(parsers or {}), tuple(os.fspath(file) for file in files))

    def load(self) -> "Functions":
        """Run the files as they now stand."""
        return Functions(self.validators, self.parsers, [(file, read_bytes(Path(file))) for file in self.files])


class Functions:
    """The user's functions by name. A file's function may serve as either kind, and a later file's wins.

    Args:
        sources: the path and content of each Python file. Another process runs the same content again.
    """

    def __init__(self, validators: Validators, parsers: Parsers, sources: Sequence[tuple[str, bytes]]) -> None:
        self.given: dict[Kind, Mapping[str, Callable[[Any], Any]]] = {"validator": validators, "parser": parsers}
        self.sources = sources
        self.in_files = {
            name: member
            for file, source in sources
            for name, member in vars(_run(file, source)).items()
            if callable(member) and not name.startswith("_")
        }

    def names(self, kind: Kind) -> list[str]:
        return [*self.given[kind], *self.in_files]

    def find(self, kind: Kind, name: str) -> Callable[[Any], Any] | None:
        """Return the function of this name. In a file, `_` stands for a name's hyphen."""
        return self.given[kind].get(name) or self.in_files.get(name.replace("-", "_"))

    def __reduce__(self) -> tuple[Any, ...]:
        if not any(self.given.values()):
            return Functions, ({}, {}, self.sources)
        import cloudpickle  # a worker cannot import a lambda, nor a function of the main script or of a notebook

        try:
            return _received, (cloudpickle.dumps(self.given), self.sources)
        except (TypeError, pickle.PicklingError) as error:
            raise Error(
                f"a validator or parser cannot be sent to another process ({error}); "
                "open what it needs inside the function, or put it in a plugin file"
            ) from None


def _received(pickled: bytes, sources: Sequence[tuple[str, bytes]]) -> Functions:
    given = pickle.loads(pickled)
    return Functions(given["validator"], given["parser"], sources)


def _run(file: str, source: bytes) -> types.ModuleType:
    """Run a plugin as a module. Like a script, it can import the modules beside it."""
    module = types.ModuleType(f"ner_rules_plugin_{next(_MODULE_NUMBERS)}")
    module.__file__ = file
    sys.modules[module.__name__] = module  # dataclasses look for it there
    if (folder := str(Path(file).resolve().parent)) not in sys.path:
        sys.path.append(folder)
    try:
        exec(compile(source, file, "exec"), vars(module))
    except SyntaxError as error:
        raise Error(f"this plugin is not valid Python: {error.msg}", Location(file, error.lineno or 0)) from None
    except (Exception, SystemExit) as error:
        raise Error(f"this plugin raised {_described(error)}", _raised_at(error) or file) from error
    return module


def guarded(function: Callable[[Any], Any], what: str, rule: Location) -> Callable[[Any], Any]:
    """Wrap a user's function so that its exception becomes an Error, which says `what` failed and on which text."""

    def call(argument: str | Span) -> Any:
        try:
            result = function(argument)
            if isinstance(result, dict | list):
                json.dumps(result, default=str)  # what cannot be written should fail here, where the rule is known
            return result
        except Exception as error:
            text = excerpt(argument if isinstance(argument, str) else argument.text)
            place = f" at {where}" if (where := _raised_at(error)) else ""
            raise Error(f"{what} failed on {text}{place} with {_described(error)}", rule) from error

    return call


def _described(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}".removesuffix(": ")


def _raised_at(error: BaseException) -> Location | None:
    """Return the last line that ran in the user's own file, which is the file of the first frame below ours."""
    frames = traceback.extract_tb(error.__traceback__)[1:]
    lines = [frame.lineno or 0 for frame in frames if frame.filename == frames[0].filename]
    return Location(frames[0].filename, lines[-1]) if frames else None

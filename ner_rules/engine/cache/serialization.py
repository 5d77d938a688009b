"""Serializes a compiled pack as a snapshot: JSON and raw arrays.

Unlike pickle, loading runs no code, and makes only the classes of the modules named here. The JSON is a table in which
an object follows its parts and refers to them by row, so shared parts stay shared.
"""

import json
import sys
from array import array
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import Any, overload

from ner_rules.document import Span

_MODULES = (
    "document",
    "errors",
    "structures.hash_tables",
    "structures.interned_sets",
    "structures.string_map",
    "text.language",
    "values.conventions",
    "formats.dictionaries.entries",
    "formats.dictionaries.options",
    "packs.gazetteer",
    "packs.model",
    "packs.pattern.nodes",
    "engine.compile.alphabet",
    "engine.compile.automaton",
    "engine.compile.joined_index",
    "engine.compile.loose_index",
    "engine.compile.program",
    "engine.compile.speller",
    "engine.compile.trie",
)
_CONTAINERS = {"tuple": tuple, "list": list, "set": set, "frozenset": frozenset}
_MANY = 200  # a list as long as this is stored as an array, and read only where it is used


class PackedStrings(Sequence[str]):
    """A read-only list of strings in a single UTF-8 buffer. A string is decoded only when it is read."""

    def __init__(self, data: memoryview, ends: Sequence[int]) -> None:
        self.data = data
        self.ends = ends

    @classmethod
    def of(cls, strings: Sequence[str]) -> "PackedStrings":
        joined = "".join(strings)
        sizes = map(len, strings if joined.isascii() else (string.encode(errors="surrogatepass") for string in strings))
        return cls(memoryview(joined.encode(errors="surrogatepass")), array("q", accumulate(sizes, initial=0)))

    def __len__(self) -> int:
        return len(self.ends) - 1

    @overload
    def __getitem__(self, index: int) -> str: ...
    @overload
    def __getitem__(self, index: slice) -> list[str]: ...
    def __getitem__(self, index: int | slice) -> str | list[str]:
        rows = range(len(self))[index]
        if isinstance(rows, range):
            return [self[row] for row in rows]
        return str(self.data[self.ends[rows] : self.ends[rows + 1]], "utf-8", "surrogatepass")

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickled, (bytes(self.data), array("q", self.ends))


def _unpickled(data: bytes, ends: Sequence[int]) -> PackedStrings:
    return PackedStrings(memoryview(data), ends)


def dump(root: object) -> Iterator[bytes | memoryview]:
    """Yield the pieces of a snapshot. It must be stored at a multiple of 8 bytes."""
    writer = _Writer()
    writer.row(root)
    table = json.dumps(writer.rows, separators=(",", ":")).encode()
    yield len(table).to_bytes(8, "little")
    for piece in (memoryview(table), *writer.blobs):
        yield piece
        yield bytes(-len(piece) % 8)


class _Writer:
    """Flattens an object graph into rows for JSON, and blobs for its arrays."""

    def __init__(self) -> None:
        self.rows: list[Any] = []
        self.known: dict[int, tuple[int, object]] = {}  # with the object, so that its id is not used again
        self.blobs: list[memoryview] = []
        self.size = 0

    def row(self, value: Any) -> int:
        """Return the number of a value's row, adding the value and its parts if they are new."""
        if id(value) not in self.known:
            self.rows.append(self._encoded(value))
            self.known[id(value)] = (len(self.rows) - 1, value)
        return self.known[id(value)][0]

    def _encoded(self, value: Any) -> Any:
        kind = type(value).__name__
        if value is None or type(value) in (bool, float, str) or (type(value) is int and abs(value) < 1 << 60):
            return value
        if type(value) is int:
            return ["int", hex(value)]
        if type(value) is range:
            return ["range", value.start, value.stop, value.step]
        if kind in ("array", "memoryview", "_memoryviewslice"):
            return ["array", *self._blob(value)]
        if type(value) is list and len(value) >= _MANY and (kinds := set(map(type, value))) in ({str}, {int}):
            if kinds == {str}:
                packed = PackedStrings.of(value)
                return ["strings", self._blob(packed.data), self._blob(packed.ends)]
            if min(value) >= 0 and max(value) < 1 << 31:
                return ["numbers", *self._blob(array("i", value))]
        if kind in _CONTAINERS:
            return [kind, *map(self.row, value)]
        if isinstance(value, dict):
            return ["dict", list(map(self.row, value)), list(map(self.row, value.values()))]
        module = type(value).__module__.removeprefix("ner_rules.")
        if module not in _MODULES:
            raise TypeError(f"a snapshot cannot hold a {kind}")
        state = value._fields() if isinstance(value, Span) else value.__getstate__()
        state = state[1] if isinstance(state, tuple) else state  # of a class with slots
        return [f"{module}:{kind}", {name: self.row(part) for name, part in state.items()}]

    def _blob(self, value: Any) -> list[Any]:
        """Store an array, padded to 8 bytes, and return its item format, offset and length."""
        view = memoryview(value)
        self.blobs.append(view.cast("B"))
        offset = self.size
        self.size += view.nbytes + -view.nbytes % 8
        return [view.format, offset, view.nbytes]


def load(data: memoryview) -> Any:
    """Rebuild the object that `dump` stored. Its arrays are not copied: they stay views of `data`."""
    size = int.from_bytes(data[:8], "little")
    blobs = data[8 + size + -size % 8 :]

    def view(format: Any, start: int, length: int) -> memoryview:
        part: memoryview = blobs[start : start + length].cast(format)
        return part

    rows: list[Any] = json.loads(bytes(data[8 : 8 + size]))
    at = rows.__getitem__
    for number, row in enumerate(rows):
        if type(row) is not list:
            continue
        kind = row[0]
        if ":" in kind:
            rows[number] = _instance(kind, {name: rows[part] for name, part in row[1].items()})
        elif kind in _CONTAINERS:
            rows[number] = _CONTAINERS[kind](map(at, row[1:]))
        elif kind == "dict":
            rows[number] = dict(zip(map(at, row[1]), map(at, row[2]), strict=True))
        elif kind == "strings":
            rows[number] = PackedStrings(view(*row[1]), view(*row[2]))
        elif kind == "numbers":
            rows[number] = array("i", view(*row[1:]).tobytes())
        elif kind == "int":
            rows[number] = int(row[1], 16)
        elif kind == "range":
            rows[number] = range(*row[1:])
        else:
            rows[number] = view(*row[1:])
    return rows[-1]


def _instance(kind: str, state: dict[str, Any]) -> object:
    """Make an object of a permitted class from its state, without calling its `__init__` (except for a Span)."""
    module, _, name = kind.partition(":")
    made = getattr(sys.modules[f"ner_rules.{_MODULES[_MODULES.index(module)]}"], name)
    if not isinstance(made, type) or made.__module__ != f"ner_rules.{module}":
        raise ValueError(f"a snapshot cannot hold a {name}")
    if made is Span:
        return Span(**state)
    instance: Any = made.__new__(made)  # type: ignore[call-overload]
    if hasattr(instance, "restore"):
        instance.restore(state)
    elif hasattr(instance, "__dict__"):
        instance.__dict__.update(state)
    else:
        for field, value in state.items():
            object.__setattr__(instance, field, value)
    return instance

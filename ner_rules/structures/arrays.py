"""Flat arrays of integers: `array.array` in plain Python, a C pointer in a compiled kernel."""

from array import array
from typing import TypeAlias

Ints: TypeAlias = "array[int]"


def ints(size: int, fill: int = 0) -> Ints:
    return array("i", [fill]) * size


def longs(size: int, fill: int = 0) -> Ints:
    return array("Q", [fill]) * size


def grown(old: Ints, size: int, fill: int = 0) -> Ints:
    """Return a copy of `old` that is extended to `size` with `fill`."""
    new = array(memoryview(old).format, [fill]) * size
    memoryview(new)[: len(old)] = memoryview(old)
    return new


def as_array(column: Ints) -> Ints:
    """Return the `array.array` behind a column, of which a compiled kernel holds only a view."""
    return getattr(column, "base", column)

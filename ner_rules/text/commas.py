"""Reads an option that takes several names, as a list or as a string with commas."""

from collections.abc import Iterable


def comma_separated(names: str | Iterable[str]) -> tuple[str, ...]:
    """Return the distinct names, stripped. Only a single string is split, so a name in a list may hold a comma."""
    stripped = (name.strip() for name in (names.split(",") if isinstance(names, str) else names))
    return tuple(dict.fromkeys(filter(None, stripped)))

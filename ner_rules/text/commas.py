"""Several names, given as a list or with commas between them."""

from collections.abc import Iterable


def comma_separated(names: str | Iterable[str]) -> tuple[str, ...]:
    """Return each once. Only a single string is split, so a name in a list may hold a comma."""
    stripped = (name.strip() for name in (names.split(",") if isinstance(names, str) else names))
    return tuple(dict.fromkeys(filter(None, stripped)))

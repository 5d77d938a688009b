"""Pauses the garbage collector while a great many objects are made."""

import contextlib
import gc
from collections.abc import Iterator

_MANY_OBJECTS = 20_000


@contextlib.contextmanager
def without_collection() -> Iterator[None]:
    """Turn the garbage collector off within the block.

    Reading makes many objects and no cycles, and looking for cycles would take most of the time.
    """
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        # Freezing and thawing moves the new objects to the oldest generation, so the next allocation scans none.
        if gc.get_count()[0] > _MANY_OBJECTS and not gc.get_freeze_count():
            gc.freeze()
            gc.unfreeze()
        if was_enabled:
            gc.enable()

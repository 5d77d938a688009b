"""Finds files and reads their bytes."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from ner_rules.errors import RECORD, InputError, Place

STANDARD = Path("-")  # standard input or output

_HIDDEN = re.compile(r"(?i)\.|~\$|(thumbs\.db|desktop\.ini|__macosx)$")  # with Office's lock files


def cannot(action: str, path: Place, error: OSError) -> InputError:
    """Return an `OSError` as an error for the user: "PATH: cannot ACTION it: reason"."""
    return InputError(f"cannot {action} it: {(error.strerror or str(error)).lower()}", path)


def read_bytes(path: Path) -> bytes:
    """Return a file's content, and add it to the cache's record of inputs if one is being kept."""
    try:
        data = path.read_bytes()
    except OSError as error:
        raise cannot("read", path, error) from None
    if record := RECORD.get():
        record.files[str(path)] = data
    return data


def files_under(paths: Iterable[Path]) -> Iterator[Path]:
    """Yield each file, and for a folder every file below it that is not hidden, in order of name.

    A link to a folder is followed, unless it leads back up or to a folder that is read anyway.
    """
    for path in paths:
        if path.is_dir():
            root = path.resolve()
            yield from _walk(path, {root}, root)
        else:
            yield path


def _walk(folder: Path, seen: set[Path], root: Path) -> Iterator[Path]:
    try:
        children = sorted(child for child in folder.iterdir() if not _HIDDEN.match(child.name))
    except OSError:
        yield folder  # so that the caller fails to read it, and reports why
        return
    for child in children:
        if not child.is_dir():
            yield child
        elif (real := child.resolve()) not in seen and not (child.is_symlink() and _is_needless(real, root)):
            seen.add(real)
            yield from _walk(child, seen, root)


def _is_needless(target: Path, root: Path) -> bool:
    """Does a link lead to a folder above the root, or to one that will be reached by its own name?"""
    is_within = target.is_relative_to(root) and not any(map(_HIDDEN.match, target.relative_to(root).parts))
    return is_within or root.is_relative_to(target)

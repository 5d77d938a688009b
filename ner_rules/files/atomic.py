"""Writes files and folders so that they appear whole, or not at all."""

import contextlib
import os
import re
import shutil
import sys
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import TextIO

from ner_rules.errors import Error, InputError, option
from ner_rules.files.paths import cannot


def _draft_of(target: Path) -> Path:
    """Return a new name for a draft: the hidden temporary file or folder that is renamed to `target` when whole."""
    return target.with_name(f".{target.name[:100]}.{os.urandom(4).hex()}.tmp")


@contextlib.contextmanager
def _locked(draft: Path) -> Iterator[bool]:
    """Lock a draft, to show other runs that its writer is alive. Yields False if another run holds the lock."""
    if sys.platform == "win32":  # Windows needs no lock, as it does not delete an open file
        yield True
        return
    import fcntl

    descriptor = os.open(draft, os.O_RDONLY | os.O_NONBLOCK)
    is_free = True
    try:
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except OSError as error:  # some file systems have no locks
            is_free = not isinstance(error, BlockingIOError)
        yield is_free
    finally:
        os.close(descriptor)


def remove_drafts(targets: Iterable[Path]) -> None:
    """Remove the drafts of these files or folders that killed runs left behind, since drafts hold users' text."""
    stems = {(target.parent, target.name[:100]) for target in targets}
    for folder in {folder for folder, _ in stems}:
        with contextlib.suppress(OSError):
            for file in folder.iterdir():
                if (draft := re.fullmatch(r"\.(.*)\.[0-9a-f]{8}\.tmp", file.name)) and (folder, draft[1]) in stems:
                    _remove_if_abandoned(file)


def _remove_if_abandoned(draft: Path) -> None:
    with contextlib.suppress(OSError), _locked(draft) as is_abandoned:
        if is_abandoned and draft.is_dir():
            shutil.rmtree(draft)
        elif is_abandoned:
            draft.unlink()


@contextlib.contextmanager
def replacing(path: Path, encoding: str = "utf-8", tidies: bool = True) -> Iterator[TextIO]:
    """Open a text file for an atomic write: a draft replaces `path` only if the block raises nothing.

    Args:
        tidies: first remove the drafts of `path` that killed runs left. To write many files into one folder, turn this
            off and call `remove_drafts` once.
    """
    try:
        with (
            contextlib.nullcontext(path) if path.exists() and not path.is_file() else _drafting(path, tidies) as file,
            file.open("w", encoding=encoding, errors="backslashreplace", newline="") as stream,
        ):
            yield stream
            if file != path:  # a device or a pipe is written directly
                stream.flush()
                os.fsync(stream.fileno())
    except BrokenPipeError:
        raise
    except OSError as error:
        raise cannot("write", path, error) from None


@contextlib.contextmanager
def _drafting(path: Path, tidies: bool) -> Iterator[Path]:
    """Yield a locked draft, and rename it to `path` if the block raises nothing."""
    target = path.resolve()
    draft = _draft_of(target)
    if tidies:
        remove_drafts([target])
    try:
        draft.touch(0o600 if target.exists() else 0o666)  # the file that it replaces may be private
        with _locked(draft):
            yield draft
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()


def is_vacant(path: Path) -> bool:
    """Is the path missing, or an empty folder?"""
    try:
        return not path.exists() or (path.is_dir() and not any(path.iterdir()))
    except OSError as error:
        raise cannot("read", path, error) from None


def write_folder(path: Path, files: Iterable[tuple[str, str | bytes]]) -> None:
    """Create a folder from pairs of a file name and its content. It appears only when whole, and replaces nothing."""
    target = path.resolve()
    try:
        if not is_vacant(path):
            raise InputError(f"{path} exists and is not an empty folder; nothing was written, so choose another")
        remove_drafts([target])
        draft = _draft_of(target)
        try:
            draft.mkdir(parents=True)
            with _locked(draft):
                for name, text in files:
                    (draft / name).parent.mkdir(parents=True, exist_ok=True)
                    (draft / name).write_bytes(text.encode(errors="replace") if isinstance(text, str) else text)
                if target.exists():
                    target.rmdir()
                draft.rename(target)
        finally:
            shutil.rmtree(draft, ignore_errors=True)
    except OSError as error:
        raise cannot("write", path, error) from None


def update_folder(path: Path, files: Mapping[str, str]) -> None:
    """Write files into a folder that may hold others, which stay.

    The first file is taken to name the rest, as a pack's main file does, and so is written last.
    """
    if is_vacant(path):
        write_folder(path, files.items())
        return
    for name in reversed(list(files)):
        try:
            (path / name).parent.mkdir(exist_ok=True)
        except OSError as error:
            raise cannot("create", (path / name).parent, error) from None
        with replacing(path / name) as stream:
            stream.write(files[name])


def check_pack_folder(path: Path, overwrite: bool, inputs: Iterable[str | Path]) -> None:
    """Raise an error if a pack should not be written to this folder. Call it before the work is done.

    Args:
        overwrite: allow a folder that is not empty.
        inputs: the files that the new pack builds on, which must lie outside the folder.
    """
    if is_vacant(path):
        return
    if not path.is_dir():
        raise Error(f"{path} is a file, and a pack needs a folder; choose another name")
    if not overwrite:
        raise Error(f"{path} is not empty; choose another, or pass {option('overwrite', True)} to replace its pack")
    for file in inputs:
        if Path(file).resolve().is_relative_to(path.resolve()):
            raise Error(f"{path} holds {file}, which the new pack builds on; choose another folder")

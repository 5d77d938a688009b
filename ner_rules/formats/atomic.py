"""Writes files and folders so that they appear whole, or not at all."""

import contextlib
import os
import re
import shutil
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import TextIO

from ner_rules.errors import Error, InputError
from ner_rules.formats.files import cannot


def _draft_of(target: Path) -> Path:
    return target.with_name(f".{target.name[:100]}.{os.urandom(4).hex()}.tmp")


def remove_drafts(targets: Iterable[Path]) -> None:
    """Remove what `replacing` left beside these files when its process was killed."""
    stems = {(target.parent, target.name[:100]) for target in targets}
    for folder in {folder for folder, _ in stems}:
        with contextlib.suppress(OSError):
            for file in folder.iterdir():
                if (draft := re.fullmatch(r"\.(.*)\.[0-9a-f]{8}\.tmp", file.name)) and (folder, draft[1]) in stems:
                    file.unlink()


@contextlib.contextmanager
def replacing(path: Path, encoding: str = "utf-8") -> Iterator[TextIO]:
    """Write to a file beside `path`, which takes its place only if the block ends well."""
    is_device = path.exists() and not path.is_file()
    target = path if is_device else path.resolve()
    draft = target if is_device else _draft_of(target)
    try:
        with draft.open("w", encoding=encoding, errors="backslashreplace", newline="") as stream:
            yield stream
            if not is_device:
                stream.flush()
                os.fsync(stream.fileno())
        if not is_device:
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise cannot("write", path, error) from None
    finally:
        if not is_device:
            with contextlib.suppress(OSError):
                draft.unlink()


def is_vacant(path: Path) -> bool:
    """Is nothing there, or only an empty folder?"""
    try:
        return not path.exists() or (path.is_dir() and not any(path.iterdir()))
    except OSError as error:
        raise cannot("read", path, error) from None


def write_folder(path: Path, files: Iterable[tuple[str, str | bytes]]) -> None:
    """Make a folder of these names and texts. It appears only when it is whole, and replaces nothing."""
    target = path.resolve()
    try:
        if not is_vacant(path):
            raise InputError(f"{path} exists and is not an empty folder; nothing was written, so choose another")
        draft = _draft_of(target)
        draft.mkdir(parents=True)
        try:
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
    """Like `write_folder`, but other things may be there, and stay. The first file, which names the rest, goes last."""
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
    """Refuse, before the work is done, a folder that `update_folder` should not write a pack to."""
    if is_vacant(path):
        return
    if not path.is_dir():
        raise Error(f"{path} is a file, and a pack needs a folder; choose another name")
    if not overwrite:
        raise Error(f"{path} is not empty; choose another, or pass --force to replace its pack")
    for file in inputs:
        if Path(file).resolve().is_relative_to(path.resolve()):
            raise Error(f"{path} holds {file}, which the new pack builds on; choose another folder")

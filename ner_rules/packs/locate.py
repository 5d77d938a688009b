"""Finds a pack's file from a shipped name, a folder or a path."""

import os
import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, TypeAlias

from ner_rules.errors import Error, Message, PackError, suggest
from ner_rules.formats.dictionaries.keywords import is_processor
from ner_rules.text.language import FILE_NAME
from ner_rules.text.shipped_data import DATA

PathLike: TypeAlias = str | os.PathLike[str]
GazetteerInput: TypeAlias = PathLike | Iterable[str]

DEFAULT_PACK = "en"
MULTILINGUAL_PACK = "multilingual"


class PackFileError(PackError):
    """A pack cannot be loaded, and `files` are the missing or unreadable files that are among the causes."""

    def __init__(self, *problems: str, files: Iterable[Path] = ()) -> None:
        super().__init__(*problems)
        self.files = tuple(files)


def unusable_files(error: Error) -> tuple[Path, ...]:
    """Return the missing or unreadable files that an error is about."""
    return error.files if isinstance(error, PackFileError) else ()


def pack_error(problems: Iterable[Message], files: Sequence[Path]) -> PackError:
    """Return one error for several problems, which keeps the missing or unreadable `files` behind them."""
    return PackFileError(*problems, files=files) if files else PackError(*problems)


def shipped() -> list[str]:
    """Return the names of the packs that come with ner-rules."""
    return sorted(path.parent.name for path in (DATA / "rules").glob("*/pack.yaml"))


def default_pack(language: str | None) -> PathLike:
    """Return the shipped pack for a language's code: its own if it has one, and else the pack for all languages."""
    primary = re.split("[-_]", language or DEFAULT_PACK)[0].lower()
    name = primary if primary in shipped() and (DATA / "rules" / primary / FILE_NAME).is_file() else MULTILINGUAL_PACK
    return name if names_shipped(name) else shipped_file(name)


def shipped_file(name: str) -> Path:
    return DATA / "rules" / name / "pack.yaml"


def names_shipped(name: PathLike, base: Path = Path()) -> bool:
    """Does this name stand for a shipped pack? A user's folder of the same name wins, unless the name is `en`.

    So a pack that a later release adds cannot take the place of a user's own.
    """
    return isinstance(name, str) and name in shipped() and (name == DEFAULT_PACK or not _is_pack_folder(base / name))


def _is_pack_folder(path: Path) -> bool:
    return any(path.glob("pack.y*ml")) and not is_shipped(path)


def is_shipped(file: str | Path) -> bool:
    """Is the file one of the packs or gazetteers that come with ner-rules?"""
    return any(Path(file).resolve().is_relative_to((DATA / folder).resolve()) for folder in ("rules", "gazetteers"))


def is_pack(name: str) -> bool:
    """Is this a shipped pack's name, a YAML file's name, or a folder with a pack in it?"""
    path = Path(name)
    return name in shipped() or path.suffix.lower() in (".yaml", ".yml") or any(path.glob("pack.y*ml"))


def find_pack(name: str | os.PathLike[str], base: Path = Path()) -> Path:
    """Return the file of a pack given by a shipped name, or by a folder or path relative to `base`."""
    if names_shipped(name, base):
        return shipped_file(str(name))
    path = beside(base, os.fspath(name))
    if path.is_dir():
        for file in (path / "pack.yaml", path / "pack.yml"):
            if file.exists():
                return file
        raise PackError(f"the folder {path} has no pack.yaml; name a YAML file, or run `ner-rules init {path}`")
    if not path.exists():
        otherwise = f"give a YAML file, a folder with pack.yaml, or a shipped pack ({', '.join(shipped())})"
        hint = suggest(path.name, shipped() + neighbours(path), otherwise)
        raise PackFileError(f"there is no pack {path}; {hint}", files=[path])
    return path


def beside(folder: Path, relative: str) -> Path:
    """Join a folder and a path written in a pack, and drop any `..` if the result still names the same file."""
    joined = folder / relative.strip().replace("\\", "/")
    tidy = Path(os.path.normpath(joined))
    return tidy if os.path.realpath(tidy) == os.path.realpath(joined) else joined


def neighbours(path: Path) -> list[str]:
    """Return the names in a missing file's folder, from which to suggest the file that was meant."""
    try:
        return [sibling.name for sibling in path.parent.iterdir()]
    except OSError:
        return []


def as_paths(paths: PathLike | Sequence[PathLike] | None) -> Sequence[PathLike]:
    """Return no path, one path or several as a sequence."""
    if paths is None:
        return []
    return [paths] if isinstance(paths, str | os.PathLike) else paths


def as_gazetteers(gazetteers: Mapping[str, Any] | Sequence[PathLike] | PathLike | None) -> list[tuple[str | None, Any]]:
    """Return each gazetteer that a public function was given, as a pair of its label, or None, and its source."""
    if is_processor(gazetteers):
        return [("KEYWORD", gazetteers)]
    if isinstance(gazetteers, Mapping):
        return list(gazetteers.items())
    return [(None, path) for path in as_paths(gazetteers)]


def shown(where: object) -> str:
    """Name a place in a shipped file without the folder in which ner-rules is installed."""
    short = str(where).removeprefix(f"{DATA}{os.sep}")
    return short if short.startswith((f"rules{os.sep}", f"gazetteers{os.sep}")) else str(where)

"""The work on a sample that is not yet gold, kept in a hidden file beside the gold so that a rerun resumes."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from ner_rules.errors import InputError
from ner_rules.files.atomic import replacing
from ner_rules.files.paths import read_bytes

VERSION = 1


@dataclass
class Progress:
    """Unfinished work. Passages are known by their keys.

    Attributes:
        place: the passage that was open last.
        drafts: the spans of each unfinished passage that the user has changed.
        prefilled: the passages that have been shown pre-filled, and so cannot be labelled blind.
        picked: the passages that were picked for being informative.
        throughout: the label that a text is to be pre-filled with everywhere, or "" for none.
        labels: the labels in the order of their keys.
        is_blind: passages are not pre-filled.
    """

    place: str = ""
    drafts: dict[str, list[Any]] = field(default_factory=dict)
    prefilled: list[str] = field(default_factory=list)
    picked: list[str] = field(default_factory=list)
    throughout: dict[str, str] = field(default_factory=dict)
    labels: list[str] = field(default_factory=list)
    is_blind: bool = False

    @classmethod
    def read(cls, gold: Path) -> "Progress":
        path = _path_beside(gold)
        if not path.exists():
            return cls()
        try:
            stored = json.loads(read_bytes(path))
            if stored.pop("version") != VERSION:
                raise InputError("a later release wrote it; upgrade ner-rules", path)
            if any(type(value) is not type(getattr(cls(), name)) for name, value in stored.items()):
                raise TypeError
            return cls(**stored)
        except InputError:
            raise
        except (ValueError, LookupError, TypeError, AttributeError):
            raise InputError("it is damaged; delete it, which loses only unfinished passages", path) from None

    def write(self, gold: Path) -> None:
        with replacing(_path_beside(gold)) as stream:
            json.dump({"version": VERSION, **asdict(self)}, stream)


def _path_beside(gold: Path) -> Path:
    return gold.with_name(f".{gold.name}.progress")

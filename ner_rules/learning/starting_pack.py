"""The pack and lists that learning starts from, and how the learned pack names them."""

import os
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

from ner_rules.engine.extractor import Extractor
from ner_rules.errors import Error
from ner_rules.packs.entityruler.pattern_files import is_ruler_file
from ner_rules.packs.gazetteer import Gazetteer
from ner_rules.packs.locate import PathLike, find_pack, shipped
from ner_rules.packs.model import Step


@dataclass(frozen=True)
class Base:
    extractor: Extractor
    packs: Sequence[PathLike]

    def __post_init__(self) -> None:
        if len(self.packs) > 1:
            raise Error("a learned pack extends one pack; join these in one with `include`, and name that")
        if self.packs and is_ruler_file(find_pack(self.packs[0])):
            raise Error(f"only YAML can be extended; run `ner-rules convert {self.packs[0]} pack.yaml`, and name that")

    @property
    def lists(self) -> list[Gazetteer]:
        """Those given beside the pack."""
        return [one for one in self.extractor.pack.phases[0].gazetteers if not one.is_declared]

    @property
    def steps(self) -> list[Step]:
        """Those that `--match abbreviations` adds."""
        return [step for step in self.extractor.pack.steps if not step.where.line]

    @property
    def first_phase(self) -> str | None:
        """That of the pack, if there is one."""
        return self.extractor.phases[bool(self.lists)] if self.packs else None

    def parent(self, home: Path) -> str | None:
        if not self.packs or (isinstance(self.packs[0], str) and self.packs[0] in shipped()):
            return str(self.packs[0]) if self.packs else None
        return _relative(find_pack(self.packs[0]), home)

    def declaration(self, listed: Gazetteer, home: Path, phase: str) -> dict[str, object]:
        entries = listed.entries
        is_file = Path(entries.file).is_file()
        keys = {
            "file": is_file and _relative(Path(entries.file), home),
            "entries": not is_file and list(entries.phrases),
            "read": {key: value for key, value in asdict(entries.options).items() if value},
            "label": listed.label,
            "case": listed.case,
            "stem": listed.stem,
            "fuzzy": listed.fuzzy and str(listed.fuzzy),
            "reorder": listed.reorder and "true",
            "joined": listed.joined and "true",
            "phase": phase,
        }
        return {key: value for key, value in keys.items() if value}


def _relative(path: Path, home: Path) -> str:
    try:
        return Path(os.path.relpath(path.resolve(), home.resolve())).as_posix()
    except ValueError:  # on another drive
        return path.resolve().as_posix()

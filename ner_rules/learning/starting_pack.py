"""The pack and gazetteers that learning starts from, and how the learned pack refers to them."""

import os
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

from ner_rules.engine.extractor import Extractor
from ner_rules.errors import Error
from ner_rules.packs.entityruler.pattern_files import is_ruler_file
from ner_rules.packs.gazetteer import Gazetteer
from ner_rules.packs.locate import PathLike, find_pack, names_shipped
from ner_rules.packs.model import Step


@dataclass(frozen=True)
class StartingPack:
    """What a learned pack improves on: an extractor, and the pack (at most one) that it was loaded from."""

    extractor: Extractor
    packs: Sequence[PathLike]

    def __post_init__(self) -> None:
        if len(self.packs) > 1:
            raise Error("a learned pack extends one pack; join these in one with `include`, and name that")
        if self.packs and is_ruler_file(find_pack(self.packs[0])):
            raise Error(f"only YAML can be extended; run `ner-rules convert {self.packs[0]} pack.yaml`, and name that")

    @property
    def gazetteers(self) -> list[Gazetteer]:
        """The gazetteers that were given beside the pack, and that it does not declare."""
        return [gazetteer for gazetteer in self.extractor.pack.phases[0].gazetteers if not gazetteer.is_declared]

    @property
    def steps(self) -> list[Step]:
        """The steps that no pack declares, which `--match abbreviations` adds."""
        return [step for step in self.extractor.pack.steps if not step.where.line]

    @property
    def first_phase(self) -> str | None:
        """The name of the pack's first phase, or None without a pack."""
        if not self.packs:
            return None
        return self.extractor.phases[1 if self.gazetteers else 0]

    def parent(self, home: Path) -> str | None:
        """Return the value of `extends` for a learned pack in the folder `home`, or None without a pack."""
        if not self.packs:
            return None
        if names_shipped(self.packs[0]):
            return str(self.packs[0])
        return _relative(find_pack(self.packs[0]), home)

    def declaration(self, gazetteer: Gazetteer, home: Path, phase: str) -> dict[str, object]:
        """Return the YAML keys that declare a gazetteer in a learned pack in the folder `home`."""
        entries = gazetteer.entries
        is_file = Path(entries.file).is_file()
        keys = {
            "file": is_file and _relative(Path(entries.file), home),
            "entries": not is_file and list(entries.phrases),
            "read": {key: value for key, value in asdict(entries.options).items() if value},
            "label": gazetteer.label,
            "case": gazetteer.case,
            "stem": gazetteer.stem,
            "fuzzy": gazetteer.fuzzy and str(gazetteer.fuzzy),
            "reorder": gazetteer.reorder and "true",
            "joined": gazetteer.joined and "true",
            "phase": phase,
        }
        return {key: value for key, value in keys.items() if value}


def _relative(path: Path, home: Path) -> str:
    try:
        return Path(os.path.relpath(path.resolve(), home.resolve())).as_posix()
    except ValueError:  # on another drive
        return path.resolve().as_posix()

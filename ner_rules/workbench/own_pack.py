"""The pack `my-rules.yaml`, which takes the changes that no file of the user's can hold.

It stands in for a shipped pack, which it extends, and for the gazetteers given with -g, which it declares. Its first
line says for which, so that the same command loads it again.
"""

import re
import shlex
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path

import yaml

from ner_rules.engine.extractor import Extractor
from ner_rules.learning.starting_pack import StartingPack
from ner_rules.packs.locate import PathLike, names_shipped
from ner_rules.packs.model import GAZETTEERS_PHASE
from ner_rules.packs.options import LoadOptions
from ner_rules.text.folding import one_line

_STEM = "my-rules"
_OPENING = "# The workbench loads this pack in place of: "


@dataclass(frozen=True)
class OwnPack:
    """A part of the options that a file can stand in for.

    Attributes:
        load: all the options.
        place: the index of the shipped pack that it extends, or None.
        holds_gazetteers: it declares the gazetteers.
    """

    load: LoadOptions
    place: int | None
    holds_gazetteers: bool

    @property
    def parent(self) -> str | None:
        return None if self.place is None else str(self.load.packs_to_run[self.place])

    @property
    def first_line(self) -> str:
        words = gazetteer_flags(self.load) if self.holds_gazetteers else []
        return _OPENING + one_line(shlex.join([*words, *(["-r", self.parent] if self.parent else [])]))

    def options_with(self, path: Path) -> LoadOptions:
        """Return the options with the file in place of what it stands for."""
        packs = self.load.packs_to_run
        if self.place is None:
            packs.insert(0, str(path))
        else:
            packs[self.place] = str(path)
        load = replace(self.load, packs=tuple(packs))
        return replace(load, gazetteers=(), case=None, match=()) if self.holds_gazetteers else load

    def text(self, extractor: Extractor, keys: Mapping[str, str]) -> str:
        """Return a new file's text. `extractor` runs the present options, and `keys` are set on every gazetteer."""
        pack: dict[str, object] = {"version": 1, **({"extends": self.parent} if self.parent else {})}
        if self.load.language:
            pack["language"] = self.load.language
        if self.holds_gazetteers:
            start = StartingPack(extractor, [self.parent] if self.parent else [])
            declared: dict[str, object] = {}
            for gazetteer in start.gazetteers:
                # The prefix keeps it from replacing the parent's gazetteer of the same name.
                stem = "my_" + re.sub(r"\W", "_", gazetteer.name)
                name = stem if stem not in declared else f"{stem}_{len(declared) + 1}"
                declared[name] = {**start.declaration(gazetteer, Path(), GAZETTEERS_PHASE), **keys}
            first = {"name": GAZETTEERS_PHASE, **({"before": start.first_phase} if self.parent else {})}
            steps = [{"name": step.name, "step": step.kind, "labels": list(step.labels)} for step in start.steps]
            pack |= {"gazetteers": declared, "phases": [first, *steps]}
        return f"{self.first_line}\n{yaml.safe_dump(pack, sort_keys=False, allow_unicode=True)}"


def gazetteer_flags(load: LoadOptions) -> list[str]:
    """Return the words of a command line that give the gazetteers and how they match."""
    words = [word for label, path in load.gazetteers for word in ("-g", f"{label}={path}" if label else str(path))]
    return (
        words + (["--case", load.case] if load.case else []) + (["--match", ",".join(load.match)] if load.match else [])
    )


def possible(load: LoadOptions) -> Iterator[OwnPack]:
    """Yield the files that could stand in for parts of the options. One file serves for all where it can."""
    packs = load.packs_to_run
    places = [place for place, pack in enumerate(packs) if names_shipped(pack)]
    if load.gazetteers and len(packs) == len(places) == 1:
        yield OwnPack(load, 0, holds_gazetteers=True)
        return
    if load.gazetteers:
        yield OwnPack(load, None, holds_gazetteers=True)
    yield from (OwnPack(load, place, holds_gazetteers=False) for place in places)


def free_path() -> Path:
    names = (Path(f"{_STEM}.yaml" if number == 1 else f"{_STEM}-{number}.yaml") for number in count(1))
    return next(name for name in names if not name.exists())


def resumed(load: LoadOptions) -> tuple[LoadOptions, list[Path], list[Path]]:
    """Return the options with the files that earlier runs made for them; those files; and other files of that name."""
    unused = {
        path: _first_line(path) for path in sorted(Path().glob(f"{_STEM}*.yaml")) if not _is_among(path, load.packs)
    }
    used = []
    while found := [(part, path) for part in possible(load) for path in unused if unused[path] == part.first_line]:
        own_pack, path = found[0]
        load = own_pack.options_with(path)
        used.append(path)
        del unused[path]
    return load, used, list(unused)


def _is_among(path: Path, packs: Sequence[PathLike]) -> bool:
    return any(path.resolve() == Path(pack).resolve() for pack in packs)


def _first_line(path: Path) -> str:
    try:
        return path.read_text(encoding="utf-8-sig", errors="replace").partition("\n")[0].strip()
    except OSError:
        return ""

"""What the workbench was asked to work on."""

import shlex
from dataclasses import dataclass, field
from pathlib import Path

from ner_rules.document import Corpus
from ner_rules.engine.extractor import Extractor
from ner_rules.errors import InputError, warn
from ner_rules.evaluation.settings import Settings
from ner_rules.files.paths import files_under
from ner_rules.formats.read_corpus import read_corpus
from ner_rules.formats.source import Reading, refuse
from ner_rules.packs.combine import combine
from ner_rules.packs.locate import DEFAULT_PACK


@dataclass(frozen=True)
class Setup:
    paths: tuple[Path, ...]
    packs: tuple[str, ...] = ()
    lists: tuple[tuple[str | None, Path], ...] = ()
    case: str | None = None
    match: tuple[str, ...] = ()
    overlaps: str = "longest"
    until: str | None = None
    settings: Settings = field(default_factory=Settings)
    reading: Reading = field(default_factory=lambda: Reading(expects="text"))

    def extractor(self) -> Extractor:
        """The cache is passed by, since no save would be asked for twice."""
        pack = combine(self.packs, self.lists, self.case, self.match)
        return Extractor(pack.until(self.until) if self.until else pack, self.overlaps)

    def corpus(self) -> Corpus:
        def skip(error: InputError) -> None:
            warn(f"not read: {error}")

        # A file that is named must be readable, but a folder may hold anything.
        corpus = Corpus.joined(
            [read_corpus(path, self.reading, skip if path.is_dir() else refuse) for path in self.paths]
        )
        if not any(document.text.strip() for document in corpus):
            raise InputError(f"{corpus.name}: there are no documents in it")
        return corpus

    def corpus_files(self) -> list[Path]:
        return [*self.paths, *files_under(self.paths)]

    def options(self) -> str:
        """Return the command line's options for it."""
        values = {
            "-r": self.packs or ([] if self.lists else [DEFAULT_PACK]),
            "-g": [f"{label}={path}" if label else str(path) for label, path in self.lists],
            "--case": [self.case or ""],
            "--match": [",".join(self.match)],
            "--overlaps": [self.overlaps] * (self.overlaps != "longest"),
            "--until": [self.until or ""],
            "--map": [",".join(f"{old}={new}" for old, new in self.settings.label_map.items())],
            "--labels": [",".join(self.settings.labels or ())],
        }
        return shlex.join(word for flag, own in values.items() for value in own if value for word in (flag, value))

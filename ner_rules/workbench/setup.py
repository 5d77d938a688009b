"""What the workbench was asked to work on."""

import shlex
from dataclasses import dataclass, field
from pathlib import Path

from ner_rules.display.flags import error_with_flags
from ner_rules.document import Corpus
from ner_rules.engine.extractor import Extractor
from ner_rules.errors import InputError, warn
from ner_rules.evaluation.settings import Settings
from ner_rules.files.paths import files_under
from ner_rules.formats.read_corpus import read_corpus
from ner_rules.formats.source import Reading, refuse
from ner_rules.packs.loading.combine import combine
from ner_rules.packs.locate import DEFAULT_PACK
from ner_rules.packs.options import LoadOptions


@dataclass(frozen=True)
class Setup:
    """The gold or text files, the packs and gazetteers, and the settings for reading and scoring."""

    paths: tuple[Path, ...]
    load: LoadOptions = field(default_factory=LoadOptions)
    settings: Settings = field(default_factory=Settings)
    reading: Reading = field(default_factory=lambda: Reading(expects="text"))

    def extractor(self) -> Extractor:
        """Compile the packs as they now stand. The cache is bypassed, since each saved version is needed only once."""
        return Extractor(combine(self.load).with_plugins(self.load.plugins), self.load.overlaps)

    def corpus(self) -> Corpus:
        def skip(error: InputError) -> None:
            warn(f"not read: {error_with_flags(error)}")

        # A file that is named must be readable, but a folder may hold anything.
        corpus = Corpus.joined(
            [read_corpus(path, self.reading, skip if path.is_dir() else refuse) for path in self.paths]
        )
        if not any(document.text.strip() for document in corpus):
            raise InputError("there are no documents in it", corpus.name)
        return corpus

    def corpus_files(self) -> list[Path]:
        return [*self.paths, *files_under(self.paths)]

    def options(self) -> str:
        """Return the command-line options that give this setup."""
        load = self.load
        values = {
            "-r": [str(pack) for pack in load.packs] or ([] if load.gazetteers else [DEFAULT_PACK]),
            "-g": [f"{label}={path}" if label else str(path) for label, path in load.gazetteers],
            "--case": [load.case or ""],
            "--match": [",".join(load.match)],
            "--overlaps": [] if load.overlaps == "longest" else [load.overlaps],
            "--until": [load.until or ""],
            "--line-breaks": [load.line_breaks or ""],
            "--plugin": list(load.plugins.files),
            "--map": [",".join(f"{old}={new}" for old, new in self.settings.label_map.items())],
            "--labels": [",".join(self.settings.labels or ())],
        }
        return shlex.join(word for flag, given in values.items() for value in given if value for word in (flag, value))

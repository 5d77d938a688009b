"""What the workbench was asked to work on."""

import shlex
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from ner_rules.annotation.session import Task
from ner_rules.display.flags import error_with_flags
from ner_rules.document import Corpus
from ner_rules.engine.extractor import Extractor
from ner_rules.errors import InputError, warn
from ner_rules.evaluation.settings import Settings
from ner_rules.files.paths import files_under
from ner_rules.formats.read_corpus import read_corpus
from ner_rules.formats.source import Reading, refuse
from ner_rules.packs.loading.combine import combine
from ner_rules.packs.options import LoadOptions
from ner_rules.workbench.own_pack import gazetteer_flags


@dataclass(frozen=True)
class Setup:
    """The gold or text files, the packs and gazetteers, and the settings for reading and scoring."""

    paths: tuple[Path, ...]
    load: LoadOptions = field(default_factory=LoadOptions)
    settings: Settings = field(default_factory=Settings)
    reading: Reading = field(default_factory=lambda: Reading(expects="text"))
    task: Task | None = None  # a sample to label, whose gold is the only one of `paths`

    def extractor(self) -> Extractor:
        """Compile the packs as they now stand. The cache is bypassed, since each saved version is needed only once."""
        return Extractor(combine(self.load).with_plugins(self.load.plugins), self.load.overlaps)

    def corpus(self) -> Corpus:
        if self.task:
            return self.task.gold()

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

    def command(self) -> str:
        """Return the command that tags files as this setup does."""
        load = self.load
        values: dict[str, Sequence[str | None]] = {
            "-r": [str(pack) for pack in load.packs_to_run],
            "--language": [load.language],
            "--overlaps": [] if load.overlaps == "longest" else [load.overlaps],
            "--until": [load.until],
            "--line-breaks": [load.line_breaks],
            "--today": [load.today],
            "--plugin": load.plugins.files,
        }
        words = (word for flag, given in values.items() for value in given if value for word in (flag, value))
        return shlex.join(["ner-rules", "extract", "FILE", *gazetteer_flags(load), *words])

"""What the workbench was asked to work on."""

from dataclasses import dataclass, field
from pathlib import Path

from ner_rules.document import Corpus
from ner_rules.engine.extractor import Extractor
from ner_rules.errors import InputError
from ner_rules.evaluation.settings import Settings
from ner_rules.formats import registry
from ner_rules.formats.files import files_under
from ner_rules.packs.combine import combine


@dataclass(frozen=True)
class Setup:
    paths: tuple[Path, ...]
    packs: tuple[str, ...] = ()
    lists: tuple[tuple[str | None, Path], ...] = ()
    case: str = "exact"
    match: tuple[str, ...] = ()
    overlaps: str = "longest"
    until: str | None = None
    settings: Settings = field(default_factory=Settings)
    format: str | None = None
    encoding: str | None = None
    text_column: str | None = None

    def extractor(self) -> Extractor:
        pack = combine(self.packs, self.lists, self.case, self.match)
        return Extractor(pack.until(self.until) if self.until else pack, self.overlaps)

    def corpus(self) -> Corpus:
        corpus = Corpus.joined(
            [registry.read_texts_or_gold(path, self.format, self.encoding, self.text_column) for path in self.paths]
        )
        if not any(document.text.strip() for document in corpus):
            raise InputError(f"{corpus.name}: there are no documents in it")
        return corpus

    def corpus_files(self) -> list[Path]:
        return [*self.paths, *files_under(self.paths)]

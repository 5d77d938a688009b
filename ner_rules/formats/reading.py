"""Reads whole files and folders into a corpus, with their spans."""

from dataclasses import dataclass
from pathlib import Path

from ner_rules.document import Corpus
from ner_rules.errors import InputError, require, suggest
from ner_rules.formats import (
    brat,
    conll,
    documents,
    spacy_docbin,
)
from ner_rules.formats.bulk import without_collection
from ner_rules.formats.compression import plain_name, read_whole
from ner_rules.formats.files import decode, files_under
from ner_rules.formats.records import Skip
from ner_rules.formats.registry import PARQUET, canonical, document_format, parse, recognise, recognise_raw


@dataclass(frozen=True)
class Reading:
    """How whole files are read, with their spans. What is not said is recognised."""

    format: str | None = None
    encoding: str | None = None
    repair: str = "conlleval"
    text_column: str | None = None
    may_be_raw: bool = False  # the files need not be gold

    def __post_init__(self) -> None:
        if self.repair not in conll.REPAIRS:
            raise InputError(f"unknown repair mode {self.repair}; {suggest(self.repair, conll.REPAIRS)}")

    def read(self, path: Path, skip: Skip | None = None) -> Corpus:
        """Read a file, or every file under a folder. With `skip`, one that cannot be read is passed over."""
        format = self.format and canonical(self.format)
        files, corpus = list(files_under([path])), Corpus(name=str(path))
        if path.is_dir() and format in (None, "brat") and any(map(brat.owns, files)):
            others = [file for file in files if not brat.is_companion(file)]
            files = [file for file in others if brat.owns(file)]
            corpus.notes["files left out because they have no .ann file"] += len(others) - len(files)
        for file in files:
            try:
                corpus.absorb(self._file(file, format))
            except InputError as error:
                if skip is None:
                    raise
                skip(error)
        corpus.parts = []
        return corpus

    def both(self, path: Path) -> tuple[Corpus, Corpus]:
        """Read the gold and the predictions of a conlleval-style file."""
        name = str(path)
        with without_collection():
            gold, predicted = conll.read_both(decode(read_whole(path), name, self.encoding), name, self.repair)
        gold.files = {name: "conll"}
        return gold, predicted

    def _file(self, file: Path, format: str | None) -> Corpus:
        if format == "brat" or (not format and brat.owns(file)):
            return brat.read(file, self.encoding)
        data, name, suffix = read_whole(file), str(file), plain_name(file).suffix.lower()
        if format == "docbin" or (not format and (suffix == ".spacy" or spacy_docbin.recognises(data))):
            format, corpus = "docbin", spacy_docbin.read(data, name)
        elif format == "parquet" or (not format and data.startswith(PARQUET)):
            require("pyarrow", "arrow", name)
            from ner_rules.formats import parquet

            format, corpus = "parquet", parquet.read(data, name, self.text_column)
        elif laid_out := document_format(data, suffix, format):
            format, corpus = laid_out, Corpus(documents.read(data, name, laid_out, self.encoding, self.text_column))
        else:
            content = decode(data, name, self.encoding)
            if not format:
                raw = self.may_be_raw
                format = recognise_raw(content, suffix, self.text_column) if raw else recognise(content, suffix)
            corpus = parse(content, name, format, self.repair, self.text_column)
        corpus.files = {name: format}
        return corpus


def require_gold(corpus: Corpus) -> Corpus:
    if not any(document.text.strip() for document in corpus):
        reasons = "".join(f"; {what}: {count}" for what, count in corpus.notes.items())
        raise InputError(f"{corpus.name}: there are no documents in it{reasons}")
    if corpus.files and set(corpus.files.values()) <= {"text", *documents.FORMATS}:
        raise InputError(
            f"{corpus.name}: this is plain text, or a format that is not known; "
            "mark its entities as in `[Oslo](LOC) is cold`, or name the format"
        )
    return corpus

"""Reads whole files and folders into a corpus, with their spans."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from ner_rules.document import Corpus
from ner_rules.errors import InputError, require, suggest
from ner_rules.formats import (
    brat,
    conll,
    documents,
    jsonl,
    spacy_docbin,
)
from ner_rules.formats.brackets import looks_marked
from ner_rules.formats.bulk import without_collection
from ner_rules.formats.compression import plain_name, read_whole
from ner_rules.formats.files import decode, files_under
from ner_rules.formats.records import Skip, refuse
from ner_rules.formats.registry import PARQUET, canonical, document_format, parse, recognise, recognise_raw


@dataclass(frozen=True)
class Reading:
    """How whole files are read, with their spans. What is not said is recognised."""

    format: str | None = None
    encoding: str | None = None
    repair: str = "conlleval"
    text_column: str | None = None
    expects: Literal["gold", "text", "either"] = "gold"  # which decides what brackets without labels are

    def __post_init__(self) -> None:
        if self.repair not in conll.REPAIRS:
            raise InputError(f"unknown repair mode {self.repair}; {suggest(self.repair, conll.REPAIRS)}")

    def read(self, path: Path, skip: Skip = refuse) -> Corpus:
        """Read a file, or every file under a folder. A file or record that cannot be read goes to `skip`."""
        format = self.format and canonical(self.format)
        files, corpus = list(files_under([path])), Corpus(name=str(path))
        if path.is_dir() and format in (None, "brat") and any(map(brat.owns, files)):
            others = [file for file in files if not brat.is_companion(file)]
            files = [file for file in others if brat.owns(file)]
            corpus.notes["files left out because they have no .ann file"] += len(others) - len(files)
        for file in files:
            try:
                corpus.absorb(self._file(file, format, skip))
            except InputError as error:
                # An error that names a line could be taken to concern only that.
                is_unclear = skip is not refuse and re.match(rf"{re.escape(str(file))}:\d", str(error))
                skip(InputError(f"{error}. The whole file is left out") if is_unclear else error)
        corpus.parts = []
        return corpus

    def both(self, path: Path) -> tuple[Corpus, Corpus]:
        """Read the gold and the predictions of a conlleval-style file."""
        name = str(path)
        with without_collection():
            gold, predicted = conll.read_both(decode(read_whole(path), name, self.encoding), name, self.repair)
        gold.files = {name: "conll"}
        return gold, predicted

    def _file(self, file: Path, format: str | None, skip: Skip) -> Corpus:
        if format == "brat" or (not format and brat.owns(file)):
            return brat.read(file, self.encoding)
        data, name, suffix = read_whole(file), str(file), plain_name(file).suffix.lower()
        if format == "docbin" or (not format and (suffix == ".spacy" or spacy_docbin.recognises(data))):
            format, corpus = "docbin", spacy_docbin.read(data, name)
        elif format == "parquet" or (not format and data.startswith(PARQUET)):
            require("pyarrow", "arrow", name)
            from ner_rules.formats import parquet

            format, corpus = "parquet", parquet.read(data, name, self.text_column, skip)
        elif laid_out := document_format(data, suffix, format):
            format, corpus = laid_out, Corpus(documents.read(data, name, laid_out, self.encoding, self.text_column))
        else:
            content = decode(data, name, self.encoding)
            format = format or self._recognise(content, suffix)
            if format == "jsonl":
                with without_collection():
                    corpus = jsonl.read(content, name, self.text_column, skip)
            else:
                corpus = parse(content, name, format, self.repair)
        corpus.files = {name: format}
        return corpus

    def _recognise(self, content: str, suffix: str) -> str:
        format = recognise(content, suffix)
        if self.expects == "gold" or (self.expects == "either" and format == "brackets" and looks_marked(content)):
            return format
        return recognise_raw(content, suffix, self.text_column)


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

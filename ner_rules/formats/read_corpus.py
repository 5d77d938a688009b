"""Reads whole files and folders into a corpus, with their spans."""

from pathlib import Path

from ner_rules.document import Corpus
from ner_rules.errors import InputError, suggest
from ner_rules.files.compression import read_whole
from ner_rules.files.paths import files_under
from ner_rules.formats import registry
from ner_rules.formats.corpora import brat, conll
from ner_rules.formats.source import Reading, Skip, Source, refuse
from ner_rules.structures.gc_pause import without_collection


def read_corpus(path: Path, reading: Reading, skip: Skip = refuse) -> Corpus:
    """Read a file, or every file under a folder. A file or record that cannot be read goes to `skip`."""
    _check_repair(reading)
    format = reading.format and registry.readable(reading.format).name
    files = list(files_under([path]))
    corpus = Corpus(name=str(path))
    if path.is_dir() and format in (None, "brat") and any(map(brat.owns, files)):
        others = [file for file in files if not brat.is_companion(file)]
        files = [file for file in others if brat.owns(file)]
        corpus.notes["files left out because they have no .ann file"] += len(others) - len(files)
    for file in files:
        try:
            source = Source(file, read_whole(file), reading, skip)
            corpus.absorb(registry.read(source, registry.recognise(source)))
        except InputError as error:
            # An error that names a line could be taken to concern only that line.
            names_line = str(error.where).startswith(f"{file}:")
            if names_line and skip is not refuse:
                skip(InputError(f"{error.message.template}. The whole file is left out", error.where))
            else:
                skip(error)
    corpus.parts = []
    return corpus


def read_conlleval(path: Path, reading: Reading) -> tuple[Corpus, Corpus]:
    """Return the gold and the predictions of a CoNLL file that has a column of tags for each."""
    _check_repair(reading)
    source = Source(path, read_whole(path), reading)
    with without_collection():
        gold, predicted = conll.read_both(source)
    gold.files = {source.name: "conll"}
    return gold, predicted


def _check_repair(reading: Reading) -> None:
    if reading.repair not in conll.REPAIRS:
        raise InputError(f"unknown repair mode {reading.repair}; {suggest(reading.repair, conll.REPAIRS)}")


def require_gold(corpus: Corpus) -> Corpus:
    """Return the corpus, or raise an error if it is empty or none of its files is in an annotated format."""
    if not any(document.text.strip() for document in corpus):
        reasons = "".join(f"; {what}: {count}" for what, count in corpus.notes.items())
        raise InputError(f"there are no documents in it{reasons}", corpus.name)
    if corpus.files and not any(registry.FORMATS[format].is_annotated for format in corpus.files.values()):
        if {"csv", "tsv", "xlsx"}.issuperset(corpus.files.values()):
            raise InputError(
                "a table is not read as gold, unless it has a token and its tag on each line; write "
                'JSONL such as {"text": "Oslo is cold", "spans": [{"start": 0, "end": 4, "label": "LOC"}]}',
                corpus.name,
            )
        raise InputError(
            "this is plain text, or a format that is not known; "
            "mark its entities as in `[Oslo](LOC) is cold`, or name the format",
            corpus.name,
        )
    return corpus

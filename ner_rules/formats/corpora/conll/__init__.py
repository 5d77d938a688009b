"""CoNLL and its kin: a token a line, with its tag, and a blank line between sentences."""

from collections.abc import Iterable, Sequence

from ner_rules.document import Corpus, Document
from ner_rules.errors import InputError, option
from ner_rules.formats.corpora.conll import conllu
from ner_rules.formats.corpora.conll.layout import entity_column, find_layout, is_tagged
from ner_rules.formats.corpora.conll.rebuild import Rebuilder
from ner_rules.formats.corpora.conll.rows import Rows
from ner_rules.formats.corpora.conll.tags import REPAIRS, Runs
from ner_rules.formats.corpora.conll.tagset import TagLayout
from ner_rules.formats.corpora.conll.writer import write
from ner_rules.formats.source import Source

__all__ = ["REPAIRS", "from_rows", "read", "read_both", "recognises", "write"]


def recognises(source: Source) -> bool:
    return is_tagged(source) or conllu.recognises(source.sample)


def read(source: Source) -> Corpus:
    content, name, asked = source.text, source.name, source.reading.tag_column
    if conllu.recognises(source.sample):
        content, layout, asked = conllu.with_tag_columns(source)
    else:
        layout = find_layout(content, name)
    column = entity_column(content, layout, name, asked)
    corpus = _read(content, name, layout, column, source.reading.repair)
    if not asked:
        corpus.notes["columns of entity tags left out (--tag-column chooses)"] += len(layout.tags) - 1
    return corpus


def from_rows(sentences: Iterable[Sequence[tuple[str, str]]], name: str, repair: str) -> Corpus:
    """Return a document for each sentence of (token, tag) pairs that is not empty."""
    # The first column keeps a token from being taken for a comment.
    content = "\n".join("".join(f"1\t{token}\t{tag}\n" for token, tag in rows) for rows in sentences)
    return _read(content, name, TagLayout(1, (2,), 3), 2, repair)


def _read(content: str, name: str, layout: TagLayout, column: int, repair: str) -> Corpus:
    rows = Rows(content, name, layout, (column,))
    runs = Runs(rows, 0, repair)
    return _corpus(Rebuilder(rows).documents(runs), name, repair, runs)


def read_both(source: Source) -> tuple[Corpus, Corpus]:
    """Return the gold and the predictions, which are the last two columns of tags, as in conlleval."""
    name, repair = source.name, source.reading.repair
    layout = find_layout(source.text, name)
    if len(layout.tags) < 2:
        raise InputError(
            f"found one column of entity tags; {option('conlleval')} needs the gold, then the predictions", name
        )
    rows = Rows(source.text, name, layout, layout.tags[-2:])
    predicted_runs, gold_runs = Runs(rows, 0, repair), Runs(rows, 1, repair)
    rebuilder = Rebuilder(rows)
    gold = rebuilder.documents(gold_runs)
    predicted = rebuilder.retagged(gold, predicted_runs)
    return _corpus(gold, name, repair, gold_runs), _corpus(predicted, "its last column", repair, predicted_runs)


def _corpus(documents: list[Document], name: str, repair: str, runs: Runs) -> Corpus:
    corpus = Corpus(documents, name)
    corpus.repair, corpus.repairs = repair, runs.repairs
    return corpus

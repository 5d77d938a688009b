"""CoNLL and its kin: a token a line, with its tag, and a blank line between sentences."""

from ner_rules.document import Corpus, Document
from ner_rules.errors import InputError
from ner_rules.formats.conll.rebuild import Rebuilder
from ner_rules.formats.conll.rows import Rows
from ner_rules.formats.conll.tags import REPAIRS, Runs
from ner_rules.formats.conll.tagset import find_layout, looks_tagged
from ner_rules.formats.conll.writer import write

__all__ = ["REPAIRS", "looks_tagged", "read", "read_both", "write"]


def read(content: str, name: str, repair: str = "conlleval") -> Corpus:
    layout = find_layout(content, name)
    rows = Rows(content, name, layout, layout.tags[-1:])
    runs = Runs(rows, 0, repair)
    corpus = _corpus(Rebuilder(rows).documents(runs), name, repair, runs)
    corpus.notes["columns of entity tags left out, as only the last is read"] += len(layout.tags) - 1
    return corpus


def read_both(content: str, name: str, repair: str) -> tuple[Corpus, Corpus]:
    """Read a file as conlleval does: the last two columns of tags are the gold and the predictions."""
    layout = find_layout(content, name)
    if len(layout.tags) < 2:
        raise InputError(f"{name}: found one column of entity tags; --conlleval needs the gold, then the predictions")
    rows = Rows(content, name, layout, layout.tags[-2:])
    theirs, ours = Runs(rows, 0, repair), Runs(rows, 1, repair)
    rebuilder = Rebuilder(rows)
    gold = rebuilder.documents(ours)
    return _corpus(gold, name, repair, ours), _corpus(
        rebuilder.retagged(gold, theirs), "its last column", repair, theirs
    )


def _corpus(documents: list[Document], name: str, repair: str, runs: Runs) -> Corpus:
    corpus = Corpus(documents, name)
    corpus.repair, corpus.repairs = repair, runs.repairs
    return corpus

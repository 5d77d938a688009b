"""CoNLL and its kin: a token a line, with its tag, and a blank line between sentences."""

from ner_rules.document import Corpus
from ner_rules.formats.conll.rebuild import Rebuilder
from ner_rules.formats.conll.rows import Rows
from ner_rules.formats.conll.tags import REPAIRS, Runs
from ner_rules.formats.conll.tagset import find_layout, looks_tagged
from ner_rules.formats.conll.writer import write

__all__ = ["REPAIRS", "looks_tagged", "read", "write"]


def read(content: str, name: str, repair: str = "conlleval") -> Corpus:
    layout = find_layout(content, name)
    rows = Rows(content, name, layout, layout.tags[-1:])
    runs = Runs(rows, 0, repair)
    corpus = Corpus(Rebuilder(rows).documents(runs), name)
    corpus.repair, corpus.repairs = repair, runs.repairs
    return corpus

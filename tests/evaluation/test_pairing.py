import pytest

import ner_rules
from helpers import document
from ner_rules import Document, Span


def documents(*marked, ids=None):
    return [Document(one.text, one.spans, ids and ids[n]) for n, one in enumerate(map(document, marked))]


@pytest.mark.parametrize(
    ("gold_ids", "predicted_ids", "order"),
    [("ab", "ba", -1), ("aa", "aa", 1), ("ab", "xy", 1), (None, "ab", 1), ([0, 1], [1, 2], 1), ([1, 2], "21", -1)],
)
def test_documents_pair_by_id_or_else_by_order(gold_ids, predicted_ids, order):
    marked = ["[a] b", "c [d]"]
    report = ner_rules.evaluate(documents(*marked, ids=gold_ids), documents(*marked[::order], ids=predicted_ids))
    assert report["exact"].micro.tp == 2


def test_text_that_differs_in_spacing_is_aligned():
    report = ner_rules.evaluate(documents("([IL-2]) and [Bo]"), documents("( [IL - 2] )\r\nand  [Bo]"))
    assert report["exact"].micro.f1 == 1


@pytest.mark.parametrize(
    ("predicted", "message"),
    [
        (documents("[a] b", ids="a"), "document b.* is missing from the predictions"),
        (documents("[a] b"), "on one side only: the gold has 2 documents and the predictions 1"),
        ([Document("a b", [Span(2, 9, "X")]), Document("c d")], "predicted span 2-9 X does not fit"),
    ],
)
def test_what_does_not_line_up_is_an_error(predicted, message):
    with pytest.raises(ner_rules.InputError, match=message):
        ner_rules.evaluate(documents("[a] b", "c [d]", ids="ab"), predicted)


def test_differing_tokens_are_shown_with_both_files_and_lines(write):
    gold = ner_rules.read(write("gold.conll", "to O\nOslo B-LOC\nnow O\n"))
    predicted = ner_rules.read(write("pred.conll", "\nto O\nOslo B-LOC\nthen O\n"))
    with pytest.raises(ner_rules.InputError, match=r"gold.conll:3: 'to Oslo now'\s+pred.conll:4: 'to Oslo then'"):
        ner_rules.evaluate(gold, predicted)

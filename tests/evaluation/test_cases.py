import pytest

import ner_rules
from helpers import cases
from ner_rules import Document, Span


def report_of(case, criteria):
    gold, predicted = ([Document(case["text"], [Span(*span) for span in case[side]])] for side in ("gold", "pred"))
    return ner_rules.evaluate(gold, predicted, criteria=criteria)


@pytest.mark.parametrize("case", cases("scoring.jsonl"))
def test_scoring_case(case, quiet):
    report = report_of(case, "all")
    for name, expected in case["expect"].items():
        assert {figure: getattr(report[name].micro, figure) for figure in expected} == pytest.approx(expected), name


def test_the_counts_of_the_product_launch():
    report = report_of(cases("scoring.jsonl")[0].values[0], "exact,overlap-untyped")
    assert [(scores.micro.tp, scores.micro.fp, scores.micro.fn) for scores in report.values()] == [(1, 3, 2), (2, 2, 1)]


def test_the_ace_value_of_the_product_launch():
    assert report_of(cases("scoring.jsonl")[0].values[0], "ace")["ace"].value == pytest.approx((2 - 1.5) / 3)


def test_nothing_to_divide_by_is_zero_and_flagged(quiet):
    data = report_of({"text": "a", "gold": [], "pred": []}, "all").to_dict()
    assert data["criteria"]["exact"]["macro"]["undefined"] == ["precision", "recall", "f1"]
    assert (data["criteria"]["ace"]["value"], data["criteria"]["ace"]["undefined"]) == (0, ["value"])
    assert data["errors"]["undefined"] == ["slot_error_rate"]


def test_tokens_are_the_gold_files_own(write):
    gold = ner_rules.read(write("gold.conll", "IL-2 B-X\nrose O\n"))
    predicted = [Document("IL-2 rose", [Span(0, 2, "X")])]
    assert ner_rules.evaluate(gold, predicted, criteria="token")["token"].micro.f1 == 1
    assert (
        ner_rules.evaluate([Document(gold[0].text, gold[0].spans)], predicted, criteria="token")["token"].micro.fn == 2
    )


def test_past_the_limit_on_pairs_only_what_needs_them_is_refused():
    case = {
        "text": "x" * 9000,
        "gold": [[n, 9000, "A"] for n in range(4000)],
        "pred": [[0, n, "A"] for n in range(4001, 8001)],
    }
    report = report_of(case, "overlap,partial,token")
    assert report["overlap"].micro.f1 == 1
    with pytest.warns(ner_rules.InputWarning, match="error classes are left out"):
        assert "errors" not in report.to_dict()
    with pytest.raises(ner_rules.InputError, match="16,000,000 pairs"):
        report_of(case, "muc")

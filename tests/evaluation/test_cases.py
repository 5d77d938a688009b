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
        if name not in report:
            continue
        assert {figure: getattr(report[name].micro, figure) for figure in expected} == pytest.approx(expected), name


def test_the_counts_of_the_product_launch():
    report = report_of(cases("scoring.jsonl")[0].values[0], "exact,overlap-untyped")
    assert [(scores.micro.tp, scores.micro.fp, scores.micro.fn) for scores in report.values()] == [(1, 3, 2), (2, 2, 1)]

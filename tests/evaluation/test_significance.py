import random

import numpy as np
import pytest
from scipy import stats

import ner_rules
from ner_rules import Document, Span

TEXT = "x" * 20


def corpus(rng, gold, chance):
    return [
        Document(TEXT, [s if rng.random() < chance else s.replace(end=s.end + 1) for s in one.spans]) for one in gold
    ]


def counts(gold, predicted):
    return np.array([[len(set(g.spans) & set(p.spans)), len(g.spans)] for g, p in zip(gold, predicted, strict=True)])


@pytest.fixture
def systems():
    rng = random.Random(3)
    gold = [Document(TEXT, [Span(3 * n, 3 * n + 1, "X") for n in range(rng.randint(1, 5))]) for _ in range(60)]
    return gold, corpus(rng, gold, 0.7), corpus(rng, gold, 0.78)


def test_intervals_and_p_values_agree_with_scipy(systems):
    gold, first, second = systems
    (right, size), better = counts(gold, first).T, counts(gold, second)[:, 0]
    comparison = ner_rules.compare(gold, {"first": first, "second": second})
    options = {"paired": True, "method": "percentile", "random_state": 0}

    ours = comparison.reports["first"].intervals()["f1"]
    theirs = stats.bootstrap((right, size), lambda a, b, axis: a.sum(axis) / b.sum(axis), **options)
    assert (ours.low, ours.high) == pytest.approx(theirs.confidence_interval, abs=0.006)

    difference = comparison.differences["second"]
    theirs = stats.bootstrap((better - right, size), lambda a, b, axis: a.sum(axis) / b.sum(axis), **options)
    assert (difference.interval.low, difference.interval.high) == pytest.approx(theirs.confidence_interval, abs=0.006)
    test = stats.permutation_test((better - right,), np.sum, permutation_type="samples", random_state=0)
    assert difference.p_value == pytest.approx(test.pvalue, abs=0.03)
    assert 0.005 < test.pvalue < 0.9


def test_equal_systems_do_not_differ_and_a_seed_fixes_the_result(systems):
    gold, first, second = systems
    results = [ner_rules.compare(gold, {"a": first, "b": first, "c": second}, seed=seed) for seed in (0, 0, 1)]
    same = results[0].differences["b"]
    assert (same.value, same.interval.low, same.interval.high, same.p_value) == (0, 0, 0, 1)
    assert results[0].differences == results[1].differences != results[2].differences

"""The sample, and the estimate that is made from it."""

import random

import pytest

from ner_rules import Document
from ner_rules.annotation.estimate import Counts, passages_wanted, precision_and_recall
from ner_rules.annotation.passages import LONGEST, cut, draw


@pytest.mark.parametrize("separator", ["\n\n", ". Then ", "\n", " ", "", "。"])
def test_passages_are_short_and_lose_no_text(separator):
    rng = random.Random(0)
    text = separator.join("word😀"[: rng.randrange(1, 6)] * rng.randrange(1, 30) for _ in range(400))
    parts = list(cut(Document(text, id="a")))
    assert len(parts) > 1
    assert all(len(part.text) <= LONGEST and text.startswith(part.text, offset) for part, offset in parts)
    assert "".join("".join(part.text for part, _ in parts).split()) == "".join(text.split())


def test_a_passage_does_not_end_at_a_title():
    text = "Some plain words stand here. " * 45 + "He saw Dr. Lee and Mrs. Dahl " * 20
    assert next(cut(Document(text)))[0].text.endswith("here.")


def test_a_sample_is_seeded_ignores_order_and_repeats_and_grows_at_its_end():
    documents = [Document(f"text {number}", id=number) for number in range(2000)]

    def texts(documents, size, seed=0):
        return [passage.text for passage in draw(documents, size, seed).passages]

    assert texts(documents, 20) == texts(documents[::-1] * 2, 50)[:20] != texts(documents, 20, seed=1)
    sample = draw(documents * 2, 1000, 0)
    assert (sample.population, len(sample.reserve)) == (2000, 500)
    assert {passage.text for passage in sample.reserve}.isdisjoint(texts(documents, 1500))


def test_the_interval_holds_although_errors_come_in_clumps():
    rng = random.Random(0)
    population = []
    for _ in range(3000):
        gold, ease = rng.randrange(12), rng.betavariate(2, 1)
        correct = sum(rng.random() < ease for _ in range(gold))
        population.append(Counts(correct, correct, gold))
    truth = sum(counts.correct for counts in population) / sum(counts.gold for counts in population)
    recalls = [precision_and_recall(rng.sample(population, 50), 3000)[1] for _ in range(1000)]
    assert 0.93 <= sum(recall.low <= truth <= recall.high for recall in recalls) / 1000 <= 0.98


def test_a_perfect_sample_is_no_certainty_but_a_census_is():
    perfect = [Counts(2, 2, 2)] * 20
    precision, _ = precision_and_recall(perfect, 10_000)
    assert 0.75 < precision.low < 0.9
    assert passages_wanted([precision], 20, 10_000) > 20
    assert precision_and_recall(perfect, 20)[0].low == 1
    assert precision_and_recall(perfect[:9], 10_000) == precision_and_recall([Counts(0, 0, 0)] * 20, 99) == (None, None)

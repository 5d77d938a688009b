import itertools
import json

import numpy as np
import pytest

import invented
import ner_rules
from helpers import document, mentions
from ner_rules.baselines.maxent import _best_path
from ner_rules.baselines.run import baseline
from ner_rules.baselines.task import Task, begin_or_continue


@pytest.mark.parametrize(
    ("method", "least"),
    [("hmm", 0.6), ("trees", 0.9), ("maxent", 0.9), ("svm", 0.9), ("crf", 0.9), ("crf --two-stage", 0.9)],
)
def test_each_learns_the_invented_language(method, least, write, run):
    write("train.txt", "\n".join(invented.marked_lines(250, 0)))
    write("dev.txt", "\n".join(invented.marked_lines(60, 1)))
    assert run("baseline", *method.split(), "--train", "train.txt", "dev.txt", "-o", "out.jsonl").status == 0
    report = json.loads(run("evaluate", "dev.txt", "--pred", "out.jsonl", "-f", "json").out)
    assert report["criteria"]["exact"]["micro"]["f1"] > least


def test_the_inputs_own_spans_are_not_read():
    train, dev = invented.gold(60, 0), invented.gold(20, 1)
    blank = [ner_rules.Document(one.text) for one in dev]
    assert mentions(baseline("crf", train, dev)) == mentions(baseline("crf", train, blank)) != []


def test_a_list_is_a_feature():
    words = ["".join(letters) for letters in itertools.product("abcdef", repeat=3)]
    listed = set(np.random.default_rng(0).choice(words, 80).tolist())
    gold = [document(f"we saw [{word}](X) there" if word in listed else f"we saw {word} there") for word in words]
    train, dev = gold[::2], gold[1::2]
    assert mentions(baseline("crf", train, dev, ner_rules.load(gazetteers={"ANY": listed}))) == mentions(dev)
    assert mentions(baseline("crf", train, dev)) != mentions(dev)


def test_tags_give_back_the_spans():
    gold = [document("[a](X) [b](X) [c d e](Y)[-f](X) g"), document("[h i](Y)")]
    task = Task(gold, gold, None)
    for tags in (task.tags, begin_or_continue(task.tags)):
        assert mentions(task.documents(tags, "")) == mentions(gold)


def test_viterbi_equals_trying_every_path():
    rng = np.random.default_rng(0)
    for _ in range(20):
        scores, moves = rng.normal(size=(4, 3)), rng.normal(size=(3, 3))
        paths = list(itertools.product(range(3), repeat=4))
        totals = [scores[range(4), path].sum() + moves[(0, *path), (*path, 0)].sum() for path in paths]
        assert tuple(_best_path(scores, moves)) == paths[np.argmax(totals)]


def test_mistakes_are_refused_before_training(write, run):
    write("train.txt", "\n".join(invented.marked_lines(30, 0)))
    assert "did you mean crf?" in run("baseline", "cfr", "--train", "train.txt", "train.txt").err
    assert "also an input" in run("baseline", "crf", "--train", "train.txt", "train.txt", "-o", "train.txt").err

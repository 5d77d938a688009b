"""Speed of `learn` and of the learned pack against a CRF, on BC5CDR."""

import tempfile
import time
import warnings

import ner_rules
from eval.accuracy.learning import split
from eval.speed.matching import afresh, speeds
from eval.speed.timing import seconds
from ner_rules.baselines import crf
from ner_rules.baselines.features import features
from ner_rules.baselines.task import Task


def rows(_texts, _phrases, folder):
    if not folder:
        return
    warnings.simplefilter("ignore", ner_rules.InputWarning)
    train, dev = split(folder, "BC5CDR")
    with tempfile.TemporaryDirectory() as scratch:
        learning = seconds(lambda: ner_rules.learn(train, scratch))
        ours = speeds([document.text for document in dev], {"": afresh(ner_rules.load(scratch))}, rounds=5)[""]

    # The CRF's features are made for all the text at once, so each side is charged its share of that.
    started, task = time.perf_counter(), Task(train, dev, None)
    items = crf.items_of(task, features(task))
    preparing, share = time.perf_counter() - started, task.known / task.sample.size
    started, tagger = time.perf_counter(), crf.trained(task, items, task.known_sentences)
    training = time.perf_counter() - started + share * preparing
    tagging = seconds(lambda: task.documents(tagger(task.new_sentences), "crf")) + (1 - share) * preparing
    theirs = sum(len(document.text) for document in dev) / 1e6 / tagging
    work = "`learn` on 500 abstracts, with its five folds"
    yield [work, f"{learning:.0f} s", f"training `crf` once {training:.0f} s", f"{training / learning:.2g}"]
    yield ["tagging with the learned pack", f"{ours:.1f} MB/s", f"`crf` {theirs:.2f} MB/s", f"{ours / theirs:.0f}"]

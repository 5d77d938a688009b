"""Accuracy of learned rules and of the supervised taggers."""

import tempfile
from itertools import compress

import ner_rules
from eval import corpora
from ner_rules.baselines import METHODS
from ner_rules.baselines.run import baseline
from ner_rules.document import Corpus
from ner_rules.evaluation.settings import Settings
from ner_rules.learning.induction.gold_arrays import FOLDS, folds_of
from ner_rules.learning.training_data import in_pieces, relabelled, transcript

NAMES = Settings(labels=("PER", "ORG", "LOC"))


def split(folder, corpus):
    """Return the train and dev documents, with the labels that are scored."""
    files, settings = {
        "BC5CDR": (corpora.BC5CDR_ABSTRACTS, Settings()),
        "NCBI": ((*corpora.NCBI_ABSTRACTS, corpora.NCBI_DEV_ABSTRACTS), Settings(label_map=corpora.NCBI_CLASSES)),
        "EWT": ((corpora.EWT_TRAIN, corpora.EWT_DEV), NAMES),
    }[corpus]
    return [relabelled(ner_rules.read(folder / file), settings) for file in files]


def learned(train, pack=None, **options):
    """Learn a pack, and return as cells its number of rules, the F1 before learning, and P, R and F1 after."""
    with tempfile.TemporaryDirectory() as scratch:
        result = ner_rules.learn(train, scratch, pack, **options)
    return [str(result.rules), f"{result.start.f1:.3f}", *corpora.figures(result.report["exact"].micro)]


def tagged(method, train, dev, **options):
    """Train a supervised tagger, and return its score on the dev documents."""
    return ner_rules.evaluate(dev, baseline(method, train, dev, **options))["exact"].micro


def cross_validated_crf(gold):
    """Return the score of `crf` in the five folds that `learn` uses."""
    documents = in_pieces(list(relabelled(gold, Settings())), 2 * FOLDS)
    folds, unseen, predicted = folds_of(documents, 5), [], []
    for fold in range(5):
        parts = [Corpus(compress(documents, wanted)) for wanted in (folds != fold, folds == fold)]
        unseen += parts[1]
        predicted += baseline("crf", *parts)
    return ner_rules.evaluate(unseen, predicted)["exact"].micro


def learning_rows(folder):
    for corpus, pack in (("BC5CDR", None), ("NCBI", None), ("EWT", "en")):
        train, dev = split(folder, corpus)
        title = f"{corpus} dev"
        peer = f"`crf` {tagged('crf', train, dev).f1:.3f}"
        if pack:
            title += f", `-r {pack}`"
            peer += f"; with `-r {pack}` {tagged('crf', train, dev, pack=ner_rules.load(pack)).f1:.3f}"
        yield [title, *learned(train, pack, dev=dev), peer]
    hmm = tagged("hmm", *([transcript(document) for document in part] for part in (train, dev)))
    yield ["EWT dev, `--caseless`", *learned(train, dev=dev, caseless=True), f"`hmm` {hmm.f1:.3f}"]
    train, dev = (ner_rules.read(folder / file) for file in corpora.WINER)
    yield ["WiNER 2017, from 2016", *learned(train, dev=dev), f"`crf` {tagged('crf', train, dev).f1:.3f}"]
    for language, file in (("Danish", corpora.DANISH), ("German", corpora.GERMEVAL), ("Chinese", corpora.CHINESE)):
        gold = ner_rules.read(folder / file)
        yield [f"{language} dev, cross-validated", *learned(gold), f"`crf` {cross_validated_crf(gold).f1:.3f}"]


def tables(folder):
    if folder:
        yield ["`learn`", "Rules", "F1 at the start", "P", "R", "F1", "Peer's F1"], learning_rows(folder)


def baseline_rows(folder):
    train, dev = split(folder, "NCBI")
    for method in METHODS:
        yield [f"`{method}`", *corpora.figures(tagged(method, train, dev, two_stage=False))]
    yield ["`crf --two-stage`", *corpora.figures(tagged("crf", train, dev, two_stage=True))]


def baseline_tables(folder):
    if folder:
        yield ["`baseline` on NCBI dev", "P", "R", "F1"], baseline_rows(folder)

"""The tables of accuracy.py that are about learned rules and the supervised taggers."""

import tempfile

import corpora
import ner_rules
from ner_rules.baselines import METHODS
from ner_rules.baselines.run import baseline
from ner_rules.evaluation.settings import Settings
from ner_rules.learning.training_data import relabelled, transcript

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
    with tempfile.TemporaryDirectory() as scratch:
        result = ner_rules.learn(train, scratch, pack, **options)
    return [str(result.rules), f"{result.start.f1:.3f}", *corpora.figures(result.report["exact"].micro)]


def tagged(method, train, dev, **options):
    return ner_rules.evaluate(dev, baseline(method, train, dev, **options))["exact"].micro


def learning_rows(folder):
    for corpus, pack in (("BC5CDR", None), ("NCBI", None), ("EWT", "en")):
        train, dev = split(folder, corpus)
        title = f"{corpus} dev{f', `-r {pack}`' if pack else ''}"
        peer = f"`crf` {tagged('crf', train, dev).f1:.3f}"
        peer += f"; with `-r {pack}` {tagged('crf', train, dev, pack=ner_rules.load(pack)).f1:.3f}" if pack else ""
        yield [title, *learned(train, pack, dev=dev), peer]
    hmm = tagged("hmm", *([transcript(one) for one in part] for part in (train, dev)))
    yield ["EWT dev, `--caseless`", *learned(train, dev=dev, caseless=True), f"`hmm` {hmm.f1:.3f}"]
    yield ["NCBI train, cross-validated", *learned(split(folder, "NCBI")[0]), ""]
    for language, file in (("Danish", corpora.DANISH), ("Chinese", corpora.CHINESE)):
        yield [f"{language} dev, cross-validated", *learned(ner_rules.read(folder / file)), ""]


def tables(folder):
    if folder:
        yield ["`learn`", "Rules", "F1 at the start", "P", "R", "F1", "Peer's F1"], learning_rows(folder)


def baseline_tables(folder):
    if folder:
        train, dev = split(folder, "NCBI")
        runs = [*((method, False) for method in METHODS), ("crf", True)]
        rows = (
            [f"`{method}{' --two-stage' * twice}`", *corpora.figures(tagged(method, train, dev, two_stage=twice))]
            for method, twice in runs
        )
        yield ["`baseline` on NCBI dev", "P", "R", "F1"], rows

"""Accuracy of the `de` and `fr` packs, beside `en` and a CRF that is trained on the gold that they were written with."""

import ner_rules
from eval import corpora
from eval.accuracy.name_corpora import NAMES, Parts, with_labels
from ner_rules import Document
from ner_rules.baselines.run import baseline
from ner_rules.document import Corpus

# GermEval's derived forms and parts of words, such as LOCderiv, are no names here.
_LABELS = {**{label: label for label in (*NAMES, "MISC", "DATE", "TIME")}, "OTH": "MISC"}
FILES = {"de": (corpora.GERMEVAL,), "fr": corpora.WINER}
_TITLES = {"de": "GermEval dev, outer layer", "fr": "WiNER 2016 and 2017"}


def parts(folder, language):
    """Return the documents whose errors may be studied, and every third, which is held out."""
    documents = [document for file in FILES[language] for document in with_labels(folder / file, _LABELS)]
    return Parts([document for number, document in enumerate(documents) if number % 3 != 2], documents[2::3])


def report(gold, system, labels=NAMES):
    return ner_rules.evaluate(gold, system, labels=labels)["exact"]


def name_rows(folder):
    for language, title in _TITLES.items():
        studied, held_out = parts(folder, language)
        ours = report(held_out, ner_rules.load(language))
        others = [
            ner_rules.load("multilingual", language=language),
            ner_rules.load("en"),
            baseline("crf", Corpus(studied), Corpus(held_out)),
        ]
        yield [
            f"{title}, `{language}`",
            f"{ours.micro.gold:,}",
            *corpora.figures(ours.micro),
            *(f"{ours.labels[label].f1:.3f}" for label in NAMES),
            f"{report(studied, ner_rules.load(language)).micro.f1:.3f}",
            *(f"{report(held_out, system).micro.f1:.3f}" for system in others),
        ]


def absolute_dates(documents):
    """Keep the dates that have a figure or the name of a month or weekday, which are those that WiNER labels."""
    return [Document(document.text, [span for span in document.spans if span.label == "DATE"]) for document in documents]


def tables(folder):
    if folder:
        header = ["PER, ORG and LOC in", "Gold", "P", "R", "F1", *NAMES, "F1, studied", "`multilingual`", "`en`", "`crf`"]
        yield header, name_rows(folder)

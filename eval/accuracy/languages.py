"""Accuracy of the `de` and `fr` packs, beside `en` and a CRF trained on the gold that was studied for them."""

import ner_rules
from eval import corpora
from eval.accuracy.name_corpora import NAMES, Parts, with_labels
from ner_rules import Document
from ner_rules.baselines.run import baseline
from ner_rules.document import Corpus

# GermEval's derived forms and parts of words, such as LOCderiv, are no names here.
_LABELS = {**{label: label for label in (*NAMES, "MISC", "DATE", "TIME")}, "OTH": "MISC"}
FILES = {"de": (corpora.GERMEVAL,), "fr": corpora.WINER}
_RELATIVE = ("duration", "counted-date")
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


def date_row(folder):
    """Score the absolute dates, since WiNER labels no others: those of ours that have a figure and are no duration."""
    french, held_out = ner_rules.load("fr"), parts(folder, "fr").held_out

    def absolute(text):
        spans = (span for span in french(text) if span.label == "DATE" and span.rule not in _RELATIVE)
        return Document(text, [span for span in spans if any(map(str.isdecimal, span.text))])

    score = report(held_out, [absolute(document.text) for document in held_out], ["DATE"]).micro
    return ["WiNER, absolute dates, `fr`", f"{score.gold:,}", *corpora.figures(score), *[""] * 7]


def tables(folder):
    if folder:
        header = [
            "PER, ORG and LOC in",
            "Gold",
            "P",
            "R",
            "F1",
            *NAMES,
            "F1, studied",
            "`multilingual`",
            "`en`",
            "`crf`",
        ]
        yield header, [*name_rows(folder), date_row(folder)]

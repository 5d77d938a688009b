"""The English corpora of names, each cut into a part whose errors may be studied and a part that is held out."""

from typing import NamedTuple

import ner_rules
from eval import corpora
from ner_rules import Document, Span

NAMES = ["PER", "ORG", "LOC"]
WNUT_LABELS = {"person": "PER", "location": "LOC", "group": "ORG", "corporation": "ORG"}


class Parts(NamedTuple):
    studied: list[Document]
    held_out: list[Document]


def with_labels(file, label_map):
    """Return the documents of a file with their labels renamed. A label that the map lacks is dropped."""

    def renamed(document):
        spans = (Span(span.start, span.end, label_map.get(span.label, "")) for span in document.spans)
        return Document(document.text, [span for span in spans if span.label])

    return list(map(renamed, ner_rules.read(file)))


def halves(files, label_map):
    """Return the first and the second halves of the files. Neighbouring sentences share names, so stay together."""
    parts = Parts([], [])
    for file in files:
        documents = with_labels(file, label_map)
        parts.studied.extend(documents[: len(documents) // 2])
        parts.held_out.extend(documents[len(documents) // 2 :])
    return parts


def read(folder):
    """Return the parts of each corpus, by its name."""
    same = {label: label for label in (*NAMES, "MISC")}
    articles = with_labels(folder / corpora.WIKIGOLD, same)
    return {
        "Re-DocRED": halves([folder / corpora.REDOCRED], same),
        "WikiGold": Parts([article for number, article in enumerate(articles) if number % 3 != 2], articles[2::3]),
        "EWT": Parts(with_labels(folder / corpora.EWT_TRAIN, same), with_labels(folder / corpora.EWT_DEV, same)),
        "CrossNER": halves([folder / file for file in corpora.CROSSNER], corpora.CROSSNER_CLASSES),
        "BTC": halves([folder / file for file in corpora.BTC], same),
        "multiNER": halves([folder / corpora.MULTINER], same),
    }

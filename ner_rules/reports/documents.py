"""Turns the outcomes of an evaluation into the data of the document browser."""

from collections.abc import Iterable, Mapping
from itertools import groupby

from ner_rules.display.page import Documents, Entry
from ner_rules.evaluation.mistakes import CLASSES, Outcome
from ner_rules.formats.documents.highlighted import brief, name_of


def marked_documents(outcomes: Iterable[Outcome]) -> list[Entry]:
    """Return an entry for each document of the outcomes, with a mark for each outcome that has a span."""
    entries: list[Entry] = []
    for _, group in groupby(outcomes, lambda outcome: id(outcome.document)):
        members = list(group)
        document = members[0].document
        marks: list[list[object]] = [
            [CLASSES.index(outcome.kind), brief(outcome.gold), brief(outcome.predicted)]
            for outcome in members
            if outcome.spans
        ]
        entries.append(Entry(name=name_of(document, len(entries) + 1), text=document.text, marks=marks))
    return entries


def browsable(outcomes: Iterable[Outcome] | Mapping[str, Iterable[Outcome]]) -> Documents:
    """Return the documents for a page, from one system's outcomes or from those of several systems by name."""
    if isinstance(outcomes, Mapping):
        return Documents(zip(*map(marked_documents, outcomes.values()), strict=True), list(outcomes))
    return Documents([entry] for entry in marked_documents(outcomes))

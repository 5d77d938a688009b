"""Scores an extractor, or a corpus of predictions, against gold."""

from collections.abc import Iterable
from dataclasses import replace

from ner_rules.document import Corpus, Document
from ner_rules.engine.extractor import Extractor, warn_if_sentences
from ner_rules.engine.tracing.tracer import Tracer
from ner_rules.errors import Error
from ner_rules.evaluation.report import Report
from ner_rules.evaluation.settings import Settings


def predict(system: Extractor, gold: Iterable[Document], name: str = "") -> Corpus:
    """Return the gold's texts with the extractor's spans, as a corpus called `name`."""
    return Corpus([Document(document.text, system(document.text), document.id) for document in gold], name)


def score(
    gold: Corpus,
    system: Extractor | Corpus,
    settings: Settings,
    *,
    name: str = "",
    by_phase: bool = False,
    train: Corpus | None = None,
) -> Report:
    """Score a system against gold, and warn of labels that seem mismatched.

    Args:
        gold: the documents with the right spans.
        system: an extractor to run on the gold's texts, or its predictions.
        settings: how labels are mapped and chosen.
        name: what reports call the system.
        by_phase: also score the output as it stands after each phase.
        train: the training corpus, to tell seen entities from unseen.
    """
    from ner_rules.evaluation.labels import warn_about_labels  # NumPy is slow to import
    from ner_rules.evaluation.scorer import Scorer

    phases = []
    if isinstance(system, Extractor):
        warn_if_sentences(system, gold)
    if not isinstance(system, Extractor):
        if by_phase:
            raise Error("only a pack has phases, and predictions have none; leave out one or the other")
        predicted = system
    elif by_phase:
        results = list(map(Tracer(system).by_phase, (document.text for document in gold)))
        for index, phase in enumerate(system.phases):
            pairs = zip(gold, results, strict=True)
            predicted = Corpus([replace(document, spans=spans[index]) for document, spans in pairs], name)
            phases.append((phase, Report(Scorer(gold, predicted, settings, train))))
    else:
        predicted = predict(system, gold, name)
    scorer = Scorer(gold, predicted, settings, train)
    possible, gazetteer_file = (
        (system.labels, _lone_gazetteer_file(system)) if isinstance(system, Extractor) else ([], "")
    )
    warn_about_labels(scorer.sides, settings, predicted.name or name, possible, gazetteer_file)
    return Report(scorer, phases)


def _lone_gazetteer_file(system: Extractor) -> str:
    """Return the file if the system is a single gazetteer whose rows have no labels, else ""."""
    unlabelled = [
        gazetteer for phase in system.pack.phases for gazetteer in phase.gazetteers if not gazetteer.entries.labels
    ]
    if len(unlabelled) == len(system.pack.files) == 1 and not unlabelled[0].is_declared:
        return unlabelled[0].entries.file
    return ""

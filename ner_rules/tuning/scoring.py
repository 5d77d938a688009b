"""Runs a system on the gold's texts, if it is one that runs, and scores it."""

from collections.abc import Iterable
from dataclasses import replace

from ner_rules.document import Corpus, Document
from ner_rules.engine.extractor import Extractor, warn_if_sentences
from ner_rules.engine.tracing.tracer import Tracer
from ner_rules.errors import Error
from ner_rules.evaluation.report import Report
from ner_rules.evaluation.settings import Settings


def predict(system: Extractor, gold: Iterable[Document], name: str = "") -> Corpus:
    return Corpus([Document(one.text, system(one.text), one.id) for one in gold], name)


def score(
    gold: Corpus,
    system: Extractor | Corpus,
    settings: Settings,
    *,
    name: str = "",
    by_phase: bool = False,
    train: Corpus | None = None,
) -> Report:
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
    possible, list_file = (system.labels, _lone_list(system)) if isinstance(system, Extractor) else ([], "")
    warn_about_labels(scorer.sides, settings, predicted.name or name, possible, list_file)
    return Report(scorer, phases)


def _lone_list(system: Extractor) -> str:
    """Return the file, if the system is one list that has no labels of its own."""
    lists = [one for phase in system.pack.phases for one in phase.gazetteers if not one.entries.labels]
    return lists[0].entries.file if len(lists) == len(system.pack.files) == 1 and not lists[0].where.line else ""

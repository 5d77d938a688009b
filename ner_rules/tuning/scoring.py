"""Scores an extractor, or a corpus of predictions, against gold."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache

from ner_rules.document import Corpus, Document, labels_in
from ner_rules.engine.extractor import Extractor, warn_if_sentences
from ner_rules.engine.tracing.tracer import Tracer
from ner_rules.errors import Error, InputError
from ner_rules.evaluation import samples
from ner_rules.evaluation.matching.document_pairs import predictions_for
from ner_rules.evaluation.report import Report
from ner_rules.evaluation.settings import Settings
from ner_rules.packs.locate import is_shipped
from ner_rules.packs.model import Pack, Phase, labels_made


def scoped(settings: Settings, gold: Iterable[Document], extractor: Extractor) -> Settings:
    """Return the settings with `left_out` set to the labels that only a shipped pack gives and the gold never uses.

    None is left out if the gold shares no label with the pack, as raw text does not. Settings that have been scoped
    already are returned as they are, so scope by the whole gold before scoring a part of it.
    """
    if settings.left_out is not None:
        return settings
    used = _scored(settings, labels_in(gold))
    shares_labels = not used.isdisjoint(_scored(settings, extractor.labels))
    return replace(settings, left_out=unused_shipped_labels(settings, used, extractor) if shares_labels else ())


def scoped_alike(settings: Settings, gold: Corpus, extractors: Sequence[Extractor]) -> Settings:
    """Return the settings under which to compare systems. A label that counts for any extractor counts for all."""
    left_out: set[str] = set()
    counted: set[str] = set()
    for extractor in extractors:
        own_settings = scoped(settings, gold, extractor)
        left_out.update(own_settings.left_out or ())
        counted.update(_scored(own_settings, extractor.labels))
    return replace(settings, left_out=tuple(sorted(left_out - counted)))


def unused_shipped_labels(settings: Settings, used: Iterable[str | None], extractor: Extractor) -> tuple[str, ...]:
    """Return the labels, after mapping, that only a shipped pack gives and that are not among those `used`.

    There are none if the settings name the labels to score.
    """
    if settings.labels is not None:
        return ()
    users = _scored(settings, _users_labels(extractor.pack))
    return tuple(sorted(_scored(settings, extractor.labels).difference(users, used)))


def _scored(settings: Settings, labels: Iterable[str]) -> set[str]:
    return set(filter(None, map(settings.relabel, labels)))


def _users_labels(pack: Pack) -> Iterator[str]:
    """Yield the labels that the user's own rules, gazetteers and steps give."""
    is_own = cache(lambda file: not is_shipped(file))
    for phase in pack.phases:
        rules = tuple(rule for rule in phase.rules if is_own(rule.where.file))
        gazetteers = tuple(
            gazetteer for gazetteer in phase.gazetteers if not gazetteer.is_declared or is_own(gazetteer.where.file)
        )
        step = phase.step if phase.step and is_own(phase.step.where.file) else None
        yield from labels_made(Phase(phase.name, rules, gazetteers, step))


def predict(system: Extractor, gold: Iterable[Document], name: str = "") -> Corpus:
    """Return the gold's texts with the extractor's spans, as a corpus called `name`."""
    return Corpus([Document(document.text, system(document.text), document.id) for document in gold], name)


def estimate(
    gold: Corpus,
    system: Extractor | Corpus,
    settings: Settings,
    *,
    name: str = "",
    by_phase: bool = False,
    train: Corpus | None = None,
) -> Report:
    """Score a system as `score` does, but without the gold's picked documents. Predictions may have or lack those."""
    fair = samples.for_estimates(gold)
    if gold and not fair:
        raise InputError(
            f"every document of {gold.name or 'the gold'} was picked, and only a random sample gives a fair estimate; "
            "annotate some documents that are drawn at random"
        )
    if isinstance(system, Extractor):
        settings = scoped(settings, gold, system)
    elif fair is not gold and len(system) != len(fair):
        pairs = zip(gold, predictions_for(gold, system), strict=True)
        kept = [replace(document, spans=spans) for document, spans in pairs]
        system = samples.for_estimates(samples.with_documents(system, kept))
    report = score(fair, system, settings, name=name, by_phase=by_phase, train=train)
    report.picked = len(gold) - len(fair)
    return report


def score(
    gold: Corpus,
    system: Extractor | Corpus,
    settings: Settings,
    *,
    name: str = "",
    by_phase: bool = False,
    train: Corpus | None = None,
) -> Report:
    """Score a system on every document of the gold, and warn of labels that seem mismatched.

    Args:
        gold: the documents with the right spans.
        system: an extractor to run on the gold's texts, or its predictions.
        settings: how labels are mapped and chosen. For an extractor, they are `scoped`.
        name: what reports call the system.
        by_phase: also score the output as it stands after each phase.
        train: the training corpus, to tell seen entities from unseen.
    """
    from ner_rules.evaluation.labels import warn_about_labels  # NumPy is slow to import
    from ner_rules.evaluation.scorer import Scorer

    phases = []
    if isinstance(system, Extractor):
        warn_if_sentences(system, gold)
        settings = scoped(settings, gold, system)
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

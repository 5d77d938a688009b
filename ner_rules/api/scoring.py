"""Scoring systems against gold."""

from collections.abc import Iterable, Mapping
from typing import Any

from ner_rules.api.arguments import LabelMap, Names, as_corpus
from ner_rules.document import Document
from ner_rules.engine.extractor import Extractor
from ner_rules.errors import Error
from ner_rules.evaluation import comparison
from ner_rules.evaluation.comparison import Comparison
from ner_rules.evaluation.report import Report
from ner_rules.evaluation.samples import to_learn_from
from ner_rules.evaluation.settings import DEFAULT_CRITERIA, Settings
from ner_rules.tuning.scoring import estimate, scoped_alike


def evaluate(
    gold: Iterable[Document],
    system: Extractor | Iterable[Document],
    *,
    criteria: Names = DEFAULT_CRITERIA,
    labels: Names | None = None,
    label_map: LabelMap | None = None,
    ace: Mapping[str, Any] | None = None,
    by_phase: bool = False,
    train: Iterable[Document] | None = None,
    ids: bool = False,
    name: str = "",
) -> Report:
    """Score an extractor, or any system's documents, against gold.

    Picked documents are left out, and so are a shipped pack's labels that the gold never uses, unless `labels` names
    them.

    Args:
        criteria: the matching criteria, such as "exact" and "overlap", or "all".
        labels: the only labels to score, after `label_map` has been applied.
        label_map: new names for labels, on both sides. A label that is mapped to "O" is left out.
        ace: the parameters of ACE value that differ from its defaults.
        by_phase: also score the extractor after each phase, as `report.phases`.
        train: split recall by whether a name occurs in these documents, as `report.recall_by_novelty`.
        ids: also require the right concept id.
        name: what the report calls the extractor.

    Returns:
        The scores, by criterion: `report["exact"].micro.f1`. If the gold has held-out documents, `report.held_out` has
        their scores.
    """
    return estimate(
        as_corpus(gold),
        system if isinstance(system, Extractor) else as_corpus(system),
        Settings.of(criteria, labels, label_map, ace, ids),
        name=name,
        by_phase=by_phase,
        train=None if train is None else to_learn_from(as_corpus(train)),
    )


def compare(
    gold: Iterable[Document],
    systems: Mapping[str, Extractor | Iterable[Document]],
    *,
    criteria: Names = DEFAULT_CRITERIA,
    labels: Names | None = None,
    label_map: LabelMap | None = None,
    ace: Mapping[str, Any] | None = None,
    ids: bool = False,
    seed: int = 0,
) -> Comparison:
    """Score several systems on the same gold, and test each against the first under the first criterion.

    All are scored on the same labels, and without the picked documents.

    Args:
        systems: an extractor or documents for each system's name.
        criteria, labels, label_map, ace, ids: as for `evaluate`.
        seed: for the resampling that gives the intervals and p-values.

    Returns:
        Each system's report, what it fixed and broke, and whether the difference could be chance.
    """
    if not systems or not isinstance(systems, Mapping):
        raise Error("there are no systems to compare; map a name to each")
    documents, settings = as_corpus(gold), Settings.of(criteria, labels, label_map, ace, ids)
    settings = scoped_alike(
        settings, documents, [system for system in systems.values() if isinstance(system, Extractor)]
    )
    reports = {
        name: estimate(documents, system if isinstance(system, Extractor) else as_corpus(system), settings, name=name)
        for name, system in systems.items()
    }
    return comparison.compare(reports, seed)

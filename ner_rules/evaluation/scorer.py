"""From documents to a Report."""

from collections.abc import Collection, Iterable, Mapping, Sequence

import numpy as np

from ner_rules.document import Corpus, Document
from ner_rules.errors import Error, suggest
from ner_rules.evaluation.criteria import CRITERIA, Criterion
from ner_rules.evaluation.labels import warn_about_labels
from ner_rules.evaluation.pairing import predictions_for
from ner_rules.evaluation.scores import Average, Report, Score, Scores, Side
from ner_rules.evaluation.table import Sides


def score(
    gold: Sequence[Document],
    predicted: Sequence[Document],
    criteria: Iterable[str],
    labels: Collection[str] | None,
    label_map: Mapping[str, str],
) -> Report:
    names = check_criteria(criteria)
    sides = Sides(gold, predictions_for(gold, predicted), labels, label_map)
    warn_about_labels(sides, labels, label_map)
    return Report(
        criteria={name: _scores(CRITERIA[name], sides) for name in names},
        documents=len(gold),
        gold=_side(gold, len(sides.gold), sides.duplicates[0]),
        predicted=_side(predicted, len(sides.predicted), sides.duplicates[1]),
        label_filter=None if labels is None else tuple(labels),
        label_map=label_map,
    )


def check_criteria(criteria: Iterable[str]) -> list[str]:
    names = list(dict.fromkeys(criteria))
    for name in names:
        if name not in CRITERIA and name != "all":
            raise Error(f"unknown criterion {name}; {suggest(name, [*CRITERIA, 'all'])}")
    return list(CRITERIA) if "all" in names else names


def _side(documents: Sequence[Document], spans: int, duplicates: int) -> Side:
    corpus = documents if isinstance(documents, Corpus) else Corpus()
    return Side(corpus.name, spans, duplicates, corpus.repair, corpus.repairs)


def _scores(criterion: Criterion, sides: Sides) -> Scores:
    gold, predicted = sides.gold, sides.predicted
    credit = criterion.credit(gold, predicted)
    micro = Score(int(credit.sum()), len(gold), len(predicted))
    if not criterion.per_label:
        return Scores(micro)
    size = len(sides.labels)
    counts = (
        np.bincount(gold.label, credit, size),
        np.bincount(gold.label, None, size),
        np.bincount(predicted.label, None, size),
    )
    rows = [
        Score(int(earned), int(golds), int(predictions)) for earned, golds, predictions in zip(*counts, strict=True)
    ]
    return Scores(micro, dict(zip(sides.labels, rows, strict=True)), Average.of(rows, [1] * len(rows)))

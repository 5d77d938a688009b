"""The loop of `cotrain` and `coboost`: each view labels the candidates that it is surest of, for the other to learn."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from ner_rules.discovery.corpus.counts import Counts, View
from ner_rules.discovery.methods import signatures
from ner_rules.discovery.methods.cotraining_views import CONTEXT, SPELLING, Views, views_of
from ner_rules.discovery.methods.inputs import UNKNOWN, Clue, MethodInputs, Ranking, margins, strongest, tf_idf
from ner_rules.structures.numpy_columns import Array

_FIRST_QUOTA, _GROWTH = 10, 1.3  # round `n` labels _FIRST_QUOTA * _GROWTH**n candidates for each label
_LAST_QUOTA = 300  # in growing; in typing, the rounds go on until most candidates have a label
_BACKGROUND_QUOTAS = 6  # the background label takes this many times as many, since most candidates are no entity
_FREQUENT = 400  # candidates, of which a quarter seed the background
_ENOUGH_MENTIONS = 20  # more make a candidate no surer
_SEED_POWER = 0.4  # a seed's weight is the number of its label's examples for each seed, to this power
_DOUBT = 0.05  # the smoothing that a feature gets for each unlabelled candidate that has it
_HALF_LEAD = 0.05  # a candidate that is only this much nearer to a label's seeds than to others counts by half
_CLEAR_MARGIN = 0.5  # for a candidate to be an example in the last round of typing
_PRECISION, _MOST_RULES = 0.95, 60  # of the rules that are reported, for each label
_LABELLED = 0.5  # the share of a reported rule's candidates that must have its label


@dataclass(frozen=True)
class Examples:
    """The labelled candidates from which one view learns.

    Attributes:
        view: `SPELLING` or `CONTEXT`.
        rows: the candidates.
        memberships: by example, its label, one-hot encoded.
        weight: by example, how much it counts.
        smoothing: by feature, the count that is added to each label's.
    """

    view: int
    rows: Array
    memberships: Array
    weight: Array
    smoothing: Array


class Classifier(NamedTuple):
    """What a view has learned: a strength by feature and label, and a score by candidate and label, as log odds."""

    strengths: Array
    scores: Array


Learner = Callable[[Counts, Views, Examples], Classifier]


def cotrain(inputs: MethodInputs, learn: Learner, floor: float) -> Ranking:
    """Rank the candidates by co-training a learner on their spellings and their contexts.

    In growing, an entry's score is its mean margin over the rounds, so an entry that is reached only late ranks low.
    The two views can drift together, so an entry must also resemble the seeds themselves, and score above `floor`.
    In typing, where every candidate has one of the labels, resemblance only brings a candidate's turn forward.
    """
    counts, views, width = inputs.counts, views_of(inputs.counts), len(inputs.labels)
    lead = signatures.leads(inputs).clip(0)
    resemblance = lead / (lead + _HALF_LEAD)
    merit = np.sqrt(np.minimum(counts.frequency, _ENOUGH_MENTIONS))[:, None]
    if inputs.is_closed:
        merit = merit * (1 + resemblance)
    else:
        merit = merit * counts.confidence[:, None] * np.column_stack([resemblance, np.ones(len(counts))])
        inputs = _with_background(inputs)
    label, quotas = inputs.known, list(_quotas(inputs))
    classifiers: dict[int, Classifier] = {}
    total = np.zeros(inputs.rejected.shape)
    for quota in quotas:
        for view in (CONTEXT, SPELLING):
            classifiers[view] = learn(counts, views, _examples(inputs, views, view, label))
            label = _surest(inputs, classifiers[view].scores, merit, quota)
        both = _above_worst(classifiers[CONTEXT].scores + classifiers[SPELLING].scores)
        total += np.tanh(margins(both) / 2)
    if inputs.is_closed:
        # As in the paper, the last classifier learns from what the two views label together.
        guess = np.where(margins(both).max(axis=1) > _CLEAR_MARGIN, both.argmax(axis=1), UNKNOWN)
        label = np.where(inputs.known == UNKNOWN, guess, inputs.known)
        classifiers = {view: learn(counts, views, _examples(inputs, views, view, label)) for view in classifiers}
        both = _above_worst(classifiers[CONTEXT].scores + classifiers[SPELLING].scores)
        scores = both / (1 + both.max())
    else:
        scores = total[:, :width] / len(quotas) * resemblance * counts.confidence[:, None]
        scores *= scores > floor

    def evidence(row: int, column: int) -> str:
        itself = f"in a list with {counts.phrases[row]}"
        found = (strongest(views[view], row, classifiers[view].strengths[:, column], 2) for view in (SPELLING, CONTEXT))
        return "; ".join(part for part in "; ".join(found).split("; ") if part not in ("", itself))

    return Ranking(scores, evidence, list(_spelling_rules(views.spelling, inputs.memberships(label), width)))


def _quotas(inputs: MethodInputs) -> Iterator[int]:
    """Yield for each round how many candidates a label may take."""
    last = len(inputs.counts) / (len(inputs.labels) + 1)
    quota = float(_FIRST_QUOTA)
    yield _FIRST_QUOTA
    while quota <= (last if inputs.is_closed else min(last, _LAST_QUOTA)):
        quota *= _GROWTH
        yield int(quota)


def _examples(inputs: MethodInputs, views: Views, view: int, label: Array) -> Examples:
    """Weight the labelled candidates, so that the seeds keep a say among many guesses.

    A feature that many unlabelled candidates have is smoothed more. Otherwise two seeds in capitals, say, would give
    their label to every acronym in the first round.
    """
    rows = np.flatnonzero(label != UNKNOWN)
    memberships = inputs.memberships(label[rows])
    per_seed = memberships.sum(axis=0) / inputs.memberships(inputs.known).sum(axis=0).clip(1)
    weight = np.where(inputs.known[rows] == UNKNOWN, 1, per_seed[label[rows]] ** _SEED_POWER)
    unlabelled = views[view].matrix.T @ (label == UNKNOWN).astype(np.float32)
    return Examples(view, rows, memberships, weight, 1 + _DOUBT * unlabelled)


def _surest(inputs: MethodInputs, scores: Array, merit: Array, quota: int) -> Array:
    """Label the seeds, and for each label the `quota` candidates with the highest margin times `merit`.

    In growing, a candidate that the user rejected, and that no other label takes, is an example of the background.
    """
    label = inputs.known.copy()
    quotas = np.full(len(inputs.labels), quota)
    if not inputs.is_closed:
        quotas[-1] *= _BACKGROUND_QUOTAS
        label[(label == UNKNOWN) & inputs.rejected.any(axis=1)] = len(quotas) - 1
    is_open = (inputs.known == UNKNOWN)[:, None] & ~inputs.rejected
    sureness = (margins(_above_worst(scores)) * merit * is_open).round(5)
    for number, column in enumerate(sureness.T):
        rows = np.flatnonzero(column > 0)
        label[rows[np.argsort(-column[rows], kind="stable")[: quotas[number]]]] = number
    return label


def _above_worst(scores: Array) -> Array:
    """Return each score less the lowest in its row. A lone label has no rival, and keeps its score."""
    return np.asarray(scores - scores.min(axis=1, keepdims=True)) if scores.shape[1] > 1 else scores


def _spelling_rules(spelling: View, memberships: Array, width: int) -> Iterator[Clue]:
    """Yield the commonest precise spelling features of each of the first `width` labels."""
    count = spelling.matrix.T @ memberships
    precision = count / count.sum(axis=1, keepdims=True).clip(1)
    is_usual = count >= _LABELLED * spelling.matrix.sum(axis=0)[:, None]
    for label in range(width):
        sure = np.flatnonzero((precision[:, label] > _PRECISION) & (count[:, label] > 2) & is_usual[:, label])
        for feature in sure[np.argsort(-count[sure, label], kind="stable")[:_MOST_RULES]].tolist():
            yield Clue(label, float(precision[feature, label]), spelling=spelling.name(feature))


def _with_background(inputs: MethodInputs) -> MethodInputs:
    """Add a background label for the candidates that are no entity. In the paper, every example is an entity.

    Its seeds are the frequent candidates whose contexts are least like those of any seed.
    """
    contexts = tf_idf(inputs.counts.contexts).matrix
    likeness = (contexts @ (contexts.T @ inputs.memberships(inputs.known))).max(axis=1)
    frequent = np.argsort(-inputs.counts.spread, kind="stable")[: min(_FREQUENT, len(likeness) // 4)]
    frequent = frequent[inputs.known[frequent] == UNKNOWN]
    known = inputs.known.copy()
    known[frequent[np.argsort(likeness[frequent].round(6), kind="stable")[: len(frequent) // 4]]] = len(inputs.labels)
    known[(known == UNKNOWN) & inputs.rejected.all(axis=1)] = len(inputs.labels)
    rejected = np.column_stack([inputs.rejected, np.zeros(len(known), dtype=bool)])
    return replace(inputs, labels=[*inputs.labels, ""], known=known, rejected=rejected)

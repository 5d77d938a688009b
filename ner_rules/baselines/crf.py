"""A linear-chain CRF (McCallum and Li 2003), and a second that can read the first (Krishnan and Manning 2006)."""

import tempfile
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from pathlib import Path

import numpy as np
import pycrfsuite

from ner_rules.baselines.features import TokenColumns, TokenFeature, features, joint, one_hot
from ner_rules.baselines.task import Task
from ner_rules.structures.numpy_columns import Array, numbered, ranges

_FOLDS = 3
_PARAMETERS = {"c1": 0.05, "c2": 0.1, "max_iterations": 100, "feature.possible_transitions": True}


def tag(task: Task, two_stage: bool = False) -> Array:
    found = features(task)
    items = items_of(task, found)
    new_tags = trained(task, items, task.known_sentences)(task.new_sentences)
    if not two_stage:
        return new_tags
    # On its own training text the first stage would be nearly perfect, and the second would learn to trust it.
    tags, folds = np.append(np.zeros(task.known, dtype=np.int64), new_tags), task.folds(_FOLDS)
    for fold in range(_FOLDS):
        own, rest = ([one for one in task.known_sentences if (folds[one.start] == fold) == side] for side in (1, 0))
        tags[np.flatnonzero(folds == fold)] = trained(task, items, rest)(own)
    items = items_of(task, [*found, *_majorities(task, tags)])
    return trained(task, items, task.known_sentences)(task.new_sentences)


def items_of(task: Task, found: Sequence[TokenFeature]) -> list[list[str]]:
    matrix = one_hot(found, task.known, fewest=1)
    names = np.array(list(map(str, range(matrix.shape[1]))), dtype=object)[matrix.indices].tolist()
    return [names[start:end] for start, end in pairwise(matrix.indptr.tolist())]


def trained(task: Task, items: list[list[str]], sentences: Sequence[slice]) -> Callable[[Sequence[slice]], Array]:
    trainer, tagger = pycrfsuite.Trainer(params=_PARAMETERS, verbose=False), pycrfsuite.Tagger()
    for sentence in sentences:
        trainer.append(items[sentence], list(map(str, task.tags[sentence])))
    with tempfile.TemporaryDirectory() as folder:
        trainer.train(str(Path(folder) / "model"))
        tagger.open(str(Path(folder) / "model"))
    return lambda wanted: np.array([int(tag) for one in wanted for tag in tagger.tag(items[one])], dtype=np.int64)


def _majorities(task: Task, tags: Array) -> Iterator[TokenFeature]:
    """The commonest label of the token, of its entity's text, and of the longer entities that hold its word."""
    sample, spans = task.sample, task.spans(tags)
    word, label = TokenColumns(sample).word, (tags + 3) // 4
    tokens, lengths = ranges(spans.start, spans.end), spans.end - spans.start
    name, is_in_long = np.zeros(sample.size, dtype=np.int64), np.zeros(sample.size, dtype=bool)
    name[tokens] = np.repeat(numbered([one.lower() for one in map(sample.phrase, spans.start, spans.end)])[1], lengths)
    is_in_long[tokens] = np.repeat(lengths > 1, lengths)
    for scope in (sample.document, np.zeros_like(word)):
        for key, counts in ((word, word > 0), (name, name > 0), (word, is_in_long)):
            group = joint(scope, key)
            votes = np.zeros((group.max() + 1, len(task.labels) + 1))
            np.add.at(votes, (group[counts], label[counts]), 1)
            own = votes[group]
            own[np.arange(sample.size), label] += 0.5  # a tie keeps the token's own label
            yield TokenFeature("document", np.where(key > 0, own.argmax(axis=1) + 1, 0))

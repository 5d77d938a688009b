"""A linear-chain CRF (McCallum and Li 2003), with an optional second stage (Krishnan and Manning 2006)."""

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
    """Train and tag. With `two_stage`, a second CRF also sees the first's majority labels as features."""
    found = features(task)
    items = items_of(task, found)
    new_tags = trained(task, items, task.known_sentences)(task.new_sentences)
    if not two_stage:
        return new_tags
    # Cross-validate the first stage: on its training text it is nearly perfect, and the second would overtrust it.
    tags, folds = np.append(np.zeros(task.known, dtype=np.int64), new_tags), task.folds(_FOLDS)
    for fold in range(_FOLDS):
        held_out = [sentence for sentence in task.known_sentences if folds[sentence.start] == fold]
        rest = [sentence for sentence in task.known_sentences if folds[sentence.start] != fold]
        tags[np.flatnonzero(folds == fold)] = trained(task, items, rest)(held_out)
    items = items_of(task, [*found, *_majorities(task, tags)])
    return trained(task, items, task.known_sentences)(task.new_sentences)


def items_of(task: Task, found: Sequence[TokenFeature]) -> list[list[str]]:
    """Return each token's features as CRFsuite takes them."""
    matrix = one_hot(found, task.known, fewest=1)
    names = np.array(list(map(str, range(matrix.shape[1]))), dtype=object)[matrix.indices].tolist()
    return [names[start:end] for start, end in pairwise(matrix.indptr.tolist())]


def trained(task: Task, items: list[list[str]], sentences: Sequence[slice]) -> Callable[[Sequence[slice]], Array]:
    """Train a CRF on these sentences, and return a function that tags other sentences."""
    trainer, tagger = pycrfsuite.Trainer(params=_PARAMETERS, verbose=False), pycrfsuite.Tagger()
    for sentence in sentences:
        trainer.append(items[sentence], list(map(str, task.tags[sentence])))
    with tempfile.TemporaryDirectory() as folder:
        trainer.train(str(Path(folder) / "model"))
        tagger.open(str(Path(folder) / "model"))

    def predict(wanted: Sequence[slice]) -> Array:
        return np.array([int(tag) for sentence in wanted for tag in tagger.tag(items[sentence])], dtype=np.int64)

    return predict


def _majorities(task: Task, tags: Array) -> Iterator[TokenFeature]:
    """Yield the first stage's majority labels as features, within the document and within the corpus.

    The majorities are over the token's word, its entity's text, and the longer entities that hold its word.
    """
    sample, spans = task.sample, task.spans(tags)
    word, label = TokenColumns(sample).word, (tags + 3) // 4
    tokens, lengths = ranges(spans.start, spans.end), spans.end - spans.start
    name, is_in_long = np.zeros(sample.size, dtype=np.int64), np.zeros(sample.size, dtype=bool)
    phrases = [phrase.lower() for phrase in map(sample.phrase, spans.start, spans.end)]
    name[tokens] = np.repeat(numbered(phrases)[1], lengths)
    is_in_long[tokens] = np.repeat(lengths > 1, lengths)
    for scope in (sample.document, np.zeros_like(word)):
        for key, counts in ((word, word > 0), (name, name > 0), (word, is_in_long)):
            group = joint(scope, key)
            votes = np.zeros((group.max() + 1, len(task.labels) + 1))
            np.add.at(votes, (group[counts], label[counts]), 1)
            token_votes = votes[group]
            token_votes[np.arange(sample.size), label] += 0.5  # a tie keeps the token's label
            yield TokenFeature("document", np.where(key > 0, token_votes.argmax(axis=1) + 1, 0))

"""Trains a tagger and tags with it. No model is kept."""

import importlib
import warnings
from collections.abc import Sequence
from dataclasses import replace

from ner_rules.baselines import METHODS
from ner_rules.baselines.task import Task
from ner_rules.document import Document
from ner_rules.engine.extractor import Extractor
from ner_rules.errors import Error, InputError, option, require, suggest, warn


def baseline(
    method: str,
    train: Sequence[Document],
    texts: Sequence[Document],
    pack: Extractor | None = None,
    two_stage: bool = False,
) -> list[Document]:
    """Train a tagger, and return the texts with the spans that it finds.

    Args:
        method: the tagger, from `METHODS`.
        pack: a pack whose gazetteer hits and entities are added as features.
        two_stage: for "crf", add a second CRF that sees the first's labels.
    """
    check(method, two_stage)
    if pack and method == "hmm":
        warn("hmm models words and their shapes alone, so the pack is not used")
    task = Task(train, texts, pack)
    if task.tags.all() or not task.tags.any():
        raise InputError("the gold needs words both inside and outside entities, and entities that lie on whole tokens")
    if not task.new_sentences:
        return [replace(document, spans=[]) for document in texts]
    module = importlib.import_module(f"ner_rules.baselines.{method}")
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", module="sklearn|scipy")  # about convergence, which a user cannot act on
        return task.documents(module.tag(task, True) if two_stage else module.tag(task), method)


def check(method: str, two_stage: bool) -> None:
    """Raise an Error if the method is unknown, has no second stage, or needs a library that is not installed."""
    if method not in METHODS:
        raise Error(f"there is no method {method}; {suggest(method, METHODS)}")
    if two_stage and method != "crf":
        raise Error(f"{option('two_stage')} goes with crf alone")
    if method != "hmm":
        require("pycrfsuite" if method == "crf" else "sklearn", "baselines")

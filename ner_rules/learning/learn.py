"""Learns a pack, scores it on text that it has not seen, and writes it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from ner_rules.document import Corpus, Document, labels_in
from ner_rules.engine.tracing.tracer import Tracer
from ner_rules.errors import Error, InputError, warn
from ner_rules.evaluation.report import Report
from ner_rules.evaluation.scorer import Scorer
from ner_rules.evaluation.scores import Score
from ner_rules.evaluation.settings import Settings
from ner_rules.files.atomic import check_pack_folder, update_folder
from ner_rules.learning.induction.gold_arrays import FOLDS, folds_of
from ner_rules.learning.leakage import Folds
from ner_rules.learning.output.draft import PackDraft
from ner_rules.learning.starting_pack import Base
from ner_rules.learning.training import STAGES, train
from ner_rules.learning.training_data import in_pieces, lesson, relabelled, transcript, warn_of_overlap

_CURVE = (0, 1, 2, 3, 5, 10, 15, 20, 30, 50, 75, 100)


@dataclass(frozen=True)
class Learning:
    """`report` is on `dev`, or cross-validated in so many `folds`. With neither there are no scores.

    `start` is the score of the lists of names, or the base pack, alone. `curve` has the score with the document
    steps and the first so many rules.
    """

    folder: Path
    rules: int
    folds: int
    report: Report | None
    start: Score | None
    curve: dict[int, Score]

    def to_dict(self) -> dict[str, Any]:
        return {
            "version": 1,
            "folder": str(self.folder),
            "rules": self.rules,
            "folds": self.folds,
            "scores": self.report and self.report.to_dict(),
            "start": self.start and self.start.to_dict(),
            "curve": [{"rules": rules, **score.to_dict()} for rules, score in self.curve.items()],
        }


def learn(
    gold: Corpus,
    folder: Path,
    base: Base | None,
    settings: Settings,
    *,
    dev: Corpus | None,
    folds: int,
    most_rules: int,
    caseless: bool,
    overwrite: bool,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> Learning:
    if folds == 1 or not 0 <= folds <= FOLDS:
        raise Error(f"folds must be from 2 to {FOLDS}, or 0 for no scores")
    check_pack_folder(folder, overwrite, base.extractor.pack.files if base else ())
    documents = in_pieces(lesson(gold, settings), 2 * FOLDS)
    if len(documents) < FOLDS:
        raise InputError(f"{gold.name or 'the gold'} has under {FOLDS} sentences, too few to learn from; label more")
    labels = labels_in(documents)
    if base and Folds(documents).are_memorised_by(base.extractor.pack):
        warn(
            "the lists that it starts from hold this gold's own names, so no mistake on a new name can be seen: the "
            "rules will be poor, and cross-validation will flatter them; start without those lists, or use other gold"
        )
    if dev is not None:
        warn_of_overlap(documents, dev)
        dev, folds = relabelled(dev, settings, dev.name), 0
        if strange := [label for label in labels_in(dev) if label not in labels]:
            warn(f"only the dev set has {', '.join(strange)}, left out of the scores; to rename a label, pass --map")
    if caseless:
        documents, dev = list(map(transcript, documents)), dev and Corpus(map(transcript, dev), dev.name)
    stages = iter(range(1, 1 + STAGES * (1 + folds)))
    fit = partial(
        train,
        base=base,
        settings=settings,
        has_case=not caseless,
        most_rules=max(0, most_rules),
        advance=lambda: progress(next(stages), STAGES * (1 + folds)),
    )
    draft = fit(documents, with_examples=True)
    trials = [(draft, list(dev))] if dev else list(_cross_validation(documents, folds, fit))
    update_folder(folder, draft.files(folder))
    if not trials:
        return Learning(folder, len(draft.rules), folds, None, None, {})
    sizes = [*(size for size in _CURVE if size < len(draft.rules)), len(draft.rules)]
    start, *curve = _scores(trials, dev.name if dev else gold.name, settings, labels, sizes)
    points = {size: report["exact"].micro for size, report in zip(sizes, curve, strict=True)}
    return Learning(folder, len(draft.rules), folds, curve[-1], start["exact"].micro, points)


def _cross_validation(
    documents: list[Document], folds: int, fit: Callable[..., PackDraft]
) -> Iterator[tuple[PackDraft, list[Document]]]:
    fold_of = folds_of(documents, folds or 1)
    for fold in range(folds):
        known, held_out = ([documents[n] for n in np.flatnonzero(side)] for side in (fold_of != fold, fold_of == fold))
        if not any(document.spans for document in known):
            raise InputError("all the entities lie together, so none can be held out; give --dev, or --folds 0")
        yield fit(known, with_examples=False), held_out


def _scores(
    trials: Sequence[tuple[PackDraft, list[Document]]],
    name: str,
    settings: Settings,
    labels: Sequence[str],
    sizes: Sequence[int],
) -> Iterator[Report]:
    """Yield the scores at the start, and with each number of rules. The last stands for all that a pack has."""
    probes = [Tracer(draft.compiled()) for draft, _ in trials]
    gold = Corpus((document for _, held_out in trials for document in held_out), name)
    for size in (None, *sizes):
        predicted = []
        for tracer, (draft, held_out) in zip(probes, trials, strict=True):
            muted = {rule.id for rule in draft.rules[size:] if size != sizes[-1]}
            muted |= draft.phases.keys() | draft.added_lists if size is None else set()
            tracer.mute([source for source in tracer.program.sources if source.name in muted])
            predicted += [replace(one, spans=tracer.cascade.run(one.text)) for one in held_out]
        scored = Settings(settings.criteria, tuple(labels))
        yield Report(Scorer(gold, relabelled(predicted, settings), scored, None))

"""Learns a pack, scores it on text that it has not seen, and writes it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from ner_rules.document import Corpus, Document, labels_in
from ner_rules.engine.tracing.tracer import Tracer
from ner_rules.errors import Error, InputError, option, warn
from ner_rules.evaluation.report import Report
from ner_rules.evaluation.scorer import Scorer
from ner_rules.evaluation.scores import Score
from ner_rules.evaluation.settings import Settings
from ner_rules.files.atomic import check_pack_folder, update_folder
from ner_rules.learning.induction.gold_arrays import FOLDS, folds_of
from ner_rules.learning.leakage import Folds
from ner_rules.learning.output.draft import PackDraft
from ner_rules.learning.starting_pack import StartingPack
from ner_rules.learning.training import STAGES, train
from ner_rules.learning.training_data import in_pieces, relabelled, training_gold, transcript, warn_of_overlap

_CURVE = (0, 1, 2, 3, 5, 10, 15, 20, 30, 50, 75, 100)  # the numbers of rules on the learning curve


@dataclass(frozen=True)
class Learning:
    """The result of `learn`. With neither a dev set nor folds, there are no scores.

    Attributes:
        folder: where the pack was written.
        rules: the number of rules learned.
        folds: the number of cross-validation folds, or 0 if there was no cross-validation.
        report: the pack's scores on the dev set, or else by cross-validation; or None.
        start: the exact-match score before learning, of the name gazetteers or the base pack alone; or None.
        curve: the learning curve: by `n`, the exact-match score with the document-level steps and the first `n` rules.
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
    base: StartingPack | None,
    settings: Settings,
    *,
    dev: Corpus | None,
    folds: int,
    most_rules: int,
    caseless: bool,
    overwrite: bool,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> Learning:
    """Learn a pack from the gold, write it to a folder, and score it on held-out text.

    Args:
        base: the pack and gazetteers to improve on, or None to start from the gold's names.
        settings: how labels are mapped, filtered and scored.
        dev: the gold to score on, in place of cross-validation.
        folds: the number of cross-validation folds, or 0 for no scores.
        caseless: learn for speech transcripts, from the gold without its capitals and punctuation.
        progress: called with the number of stages done, and their total.
    """
    if folds == 1 or not 0 <= folds <= FOLDS:
        raise Error(f"folds must be from 2 to {FOLDS}, or 0 for no scores")
    check_pack_folder(folder, overwrite, base.extractor.pack.files if base else ())
    documents = in_pieces(training_gold(gold, settings), 2 * FOLDS)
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
            warn(
                f"only the dev set has {', '.join(strange)}, left out of the scores; "
                f"to rename a label, pass {option('label_map')}"
            )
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
    """Yield for each fold a pack trained on the other folds, and the fold's documents."""
    fold_of = folds_of(documents, folds or 1)
    for fold in range(folds):
        known = [documents[number] for number in np.flatnonzero(fold_of != fold)]
        held_out = [documents[number] for number in np.flatnonzero(fold_of == fold)]
        if not any(document.spans for document in known):
            raise InputError(
                f"all the entities lie together, so none can be held out; give {option('dev')}, or {option('folds', 0)}"
            )
        yield fit(known, with_examples=False), held_out


def _scores(
    trials: Sequence[tuple[PackDraft, list[Document]]],
    name: str,
    settings: Settings,
    labels: Sequence[str],
    sizes: Sequence[int],
) -> Iterator[Report]:
    """Yield the held-out scores before learning, and then with the first `size` rules for each size.

    The last size stands for all the rules of each pack, however many it has.
    """
    tracers = [Tracer(draft.compiled()) for draft, _ in trials]
    gold = Corpus((document for _, held_out in trials for document in held_out), name)
    for size in (None, *sizes):
        predicted = []
        for tracer, (draft, held_out) in zip(tracers, trials, strict=True):
            muted: set[str] = set()
            if size != sizes[-1]:
                muted = {rule.id for rule in draft.rules[size:]}
            if size is None:
                muted |= draft.phases.keys() | draft.added_gazetteers
            tracer.mute([source for source in tracer.program.sources if source.name in muted])
            predicted += [replace(document, spans=tracer.cascade.run(document.text)) for document in held_out]
        scored = Settings(settings.criteria, tuple(labels))
        yield Report(Scorer(gold, relabelled(predicted, settings), scored, None))

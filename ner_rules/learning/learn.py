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
from ner_rules.evaluation import samples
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
from ner_rules.text.language import Language

_CURVE = (0, 1, 2, 3, 5, 10, 15, 20, 30, 50, 75, 100)  # on the learning curve, the rules after the scorecard


@dataclass(frozen=True)
class Learning:
    """The result of `learn`. With neither a dev set nor folds, only held-out documents are scored.

    Attributes:
        folder: where the pack was written.
        rules: the number of rules learned.
        folds: the number of cross-validation folds, or 0 if there was no cross-validation.
        report: the pack's scores on the dev set, or else by cross-validation; or None.
        start: the exact-match score before learning, of the name gazetteers or the base pack alone; or None.
        curve: the learning curve: by `n`, the exact-match score with the document-level steps and the first `n` rules.
            The scorecard's rules count only together.
        held_out: the pack's scores on the gold's held-out documents, or None if it has none.
    """

    folder: Path
    rules: int
    folds: int
    report: Report | None
    start: Score | None
    curve: dict[int, Score]
    held_out: Report | None = None

    def to_dict(self) -> dict[str, Any]:
        return {
            "version": 1,
            "folder": str(self.folder),
            "rules": self.rules,
            "folds": self.folds,
            "scores": self.report and self.report.to_dict(),
            "start": self.start and self.start.to_dict(),
            "curve": [{"rules": rules, **score.to_dict()} for rules, score in self.curve.items()],
            "held_out": self.held_out and self.held_out.to_dict(),
        }


def learn(
    gold: Corpus,
    folder: Path,
    base: StartingPack | None,
    settings: Settings,
    *,
    language: Language,
    dev: Corpus | None,
    folds: int,
    most_rules: int,
    caseless: bool,
    overwrite: bool,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> Learning:
    """Learn a pack from the gold, write it to a folder, and score it on text that it has not seen.

    Picked documents are learned from and never scored; held-out documents are scored and never learned from.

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
    base_labels = filter(None, map(settings.relabel, base.extractor.labels if base else ()))
    labels = sorted({*labels_in(documents), *base_labels})
    held_out = relabelled(samples.held_out(gold), settings, gold.name)
    picked = sum(samples.sample_of(document) == samples.PICKED for document in (gold if dev is None else dev))
    if not samples.for_estimates(Corpus(documents)):
        folds = 0
    if base and Folds(documents).are_memorised_by(base.extractor.pack):
        warn(
            "the lists that it starts from hold this gold's own names, so no mistake on a new name can be seen: the "
            "rules will be poor, and their scores too high; start without those lists, or use other gold"
        )
    if held_out:
        warn_of_overlap(documents, Corpus(held_out))
    if dev is not None:
        warn_of_overlap(documents, dev)
        dev, folds = relabelled(samples.for_estimates(dev), settings, dev.name), 0
        if strange := [label for label in labels_in(dev) if label not in labels]:
            warn(
                f"only the dev set has {', '.join(strange)}, left out of the scores; "
                f"to rename a label, pass {option('label_map')}"
            )
    if caseless:
        documents, dev = list(map(transcript, documents)), dev and Corpus(map(transcript, dev), dev.name)
        held_out = Corpus(map(transcript, held_out), held_out.name)
    stages = iter(range(1, 1 + STAGES * (1 + folds)))
    fit = partial(
        train,
        base=base,
        settings=settings,
        language=language,
        has_case=not caseless,
        most_rules=max(0, most_rules),
        advance=lambda: progress(next(stages), STAGES * (1 + folds)),
    )
    draft = fit(documents, with_examples=True)
    if draft.is_empty:
        raise InputError(
            f"nothing could be learned from {gold.name or 'the gold'}: no name or rule is right often enough; "
            "check the offsets, and that every mention of a name is labelled"
        )
    trials = [(draft, list(dev))] if dev else list(_cross_validation(documents, folds, fit))
    update_folder(folder, draft.files(folder))
    final = _held_out_scores(draft, held_out, settings, labels) if held_out else None
    if not trials:
        return Learning(folder, len(draft.rules), folds, None, None, {}, final)
    corrections = len(draft.rules) - draft.scorecard_size
    sizes = sorted({0, *(draft.scorecard_size + size for size in (*_CURVE, corrections) if size <= corrections)})
    start, *curve = _scores(trials, dev.name if dev else gold.name, settings, labels, sizes, draft.scorecard_size)
    points = {size: report["exact"].micro for size, report in zip(sizes, curve, strict=True)}
    curve[-1].picked = picked
    return Learning(folder, len(draft.rules), folds, curve[-1], start["exact"].micro, points, final)


def _held_out_scores(draft: PackDraft, gold: Corpus, settings: Settings, labels: Sequence[str]) -> Report:
    """Score the whole pack on held-out documents. A label that only they have counts too."""
    extractor = draft.compiled()
    predicted = relabelled([replace(document, spans=extractor(document.text)) for document in gold], settings)
    scored = Settings(settings.criteria, tuple(sorted({*labels, *labels_in(gold)})), left_out=settings.left_out)
    return Report(Scorer(gold, predicted, scored))


def _cross_validation(
    documents: list[Document], folds: int, fit: Callable[..., PackDraft]
) -> Iterator[tuple[PackDraft, list[Document]]]:
    """Yield for each fold a pack trained on the other folds, and the fold's documents that were not picked."""
    fold_of = folds_of(documents, folds or 1)
    for fold in range(folds):
        known = [documents[number] for number in np.flatnonzero(fold_of != fold)]
        unseen = samples.for_estimates(Corpus(documents[number] for number in np.flatnonzero(fold_of == fold)))
        if not any(document.spans for document in known):
            raise InputError(
                f"all the entities lie together, so none can be held out; give {option('dev')}, or {option('folds', 0)}"
            )
        yield fit(known, with_examples=False), unseen


def _scores(
    trials: Sequence[tuple[PackDraft, list[Document]]],
    name: str,
    settings: Settings,
    labels: Sequence[str],
    sizes: Sequence[int],
    scorecard_size: int,
) -> Iterator[Report]:
    """Yield the scores on each pack's unseen documents before learning, and then with its first `size` rules.

    The packs differ in size. So the last size stands for all the rules of each, and `scorecard_size` for its scorecard.
    """
    tracers = [None if draft.is_empty else Tracer(draft.compiled()) for draft, _ in trials]
    gold = Corpus((document for _, unseen in trials for document in unseen), name)
    for size in (None, *sizes):
        predicted = []
        for tracer, (draft, unseen) in zip(tracers, trials, strict=True):
            if tracer is None:
                predicted += [replace(document, spans=[]) for document in unseen]
                continue
            muted: set[str] = set()
            if size != sizes[-1]:
                kept = size - scorecard_size + draft.scorecard_size if size else 0
                muted = {rule.id for rule in draft.rules[kept:]}
            if size is None:
                muted |= draft.phases.keys() | draft.added_gazetteers
            tracer.mute([source for source in tracer.program.sources if source.name in muted])
            predicted += [replace(document, spans=tracer.cascade.run(document.text)) for document in unseen]
        scored = Settings(settings.criteria, tuple(labels), left_out=settings.left_out)
        yield Report(Scorer(gold, relabelled(predicted, settings), scored, None))

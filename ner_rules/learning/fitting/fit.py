"""Fits a pack's votes, scores the result on text that it has not seen, and writes it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from ner_rules.document import Corpus, Document, labels_in
from ner_rules.engine.extractor import Extractor
from ner_rules.errors import Error, InputError, Message, PackError, counted, option, warn
from ner_rules.evaluation import samples
from ner_rules.evaluation.comparison import Comparison, compare
from ner_rules.evaluation.report import Report
from ner_rules.evaluation.scorer import Scorer
from ner_rules.evaluation.settings import Settings
from ner_rules.files.atomic import check_pack_folder, update_folder
from ner_rules.learning.fitting import base_votes, in_place
from ner_rules.learning.fitting.changes import PackChanges
from ner_rules.learning.fitting.fitter import Fitter
from ner_rules.learning.fitting.result import AFTER, BEFORE, Fitting
from ner_rules.learning.fitting.weights import Weights, tracer_with, voters
from ner_rules.learning.induction.gold_arrays import FOLDS, folds_of
from ner_rules.learning.starting_pack import StartingPack
from ner_rules.learning.training_data import in_pieces, relabelled, training_gold, warn_of_overlap
from ner_rules.packs.loading.assemble import assemble
from ner_rules.packs.loading.specs import read_spec
from ner_rules.packs.locate import PathLike, find_pack
from ner_rules.packs.model import Pack, Step

_FEWEST_CANDIDATES = 10  # counting only the candidates that are gold entities

Trial = tuple[Weights, Sequence[Document]]  # weights, and documents that they were not fitted to


def fit(
    gold: Corpus,
    folder: Path | None,
    pack: PathLike,
    extractor: Extractor,
    settings: Settings,
    *,
    dev: Corpus | None,
    folds: int,
    adds_base_votes: bool,
    keeps_margins: bool,
    overwrite: bool,
    progress: Callable[[int, int], None],
) -> Fitting:
    """Fit the weights and margins of a pack to the gold, and write them.

    Picked documents are fitted to and never scored; held-out documents are scored and never fitted to.

    Args:
        folder: where to write a pack that extends `pack`, or None to edit the pack's own files.
        extractor: runs `pack`.
        settings: how labels are mapped, filtered and scored.
        dev: the gold to score on, in place of cross-validation.
        folds: the number of cross-validation folds, or 0 for no scores.
        overwrite: write into a folder that is not empty, or edit the pack even if it scores no better.
        progress: called with the number of stages done, and their total.
    """
    if folds == 1 or not 0 <= folds <= FOLDS:
        raise Error(f"folds must be from 2 to {FOLDS}, or 0 for no scores")
    _check_votes(extractor.pack, pack)
    if folder is None:
        in_place.editable_files(pack)
    else:
        check_pack_folder(folder, overwrite, extractor.pack.files)
    documents = in_pieces(training_gold(gold, settings), 2 * FOLDS)
    held_out = relabelled(samples.held_out(gold), settings, gold.name)
    if held_out:
        warn_of_overlap(documents, held_out)
    if dev is not None:
        dev = relabelled(samples.for_estimates(dev), settings, dev.name)
        if not labels_in(dev):
            raise InputError(f"{dev.name or 'the dev set'} has no entities that can be scored; give other gold")
        warn_of_overlap(documents, dev)
    is_fair = [samples.sample_of(document) != samples.PICKED for document in documents]
    folds = 0 if dev is not None or not any(is_fair) else folds
    if len(documents) < folds:
        raise InputError(
            f"{gold.name or 'the gold'} has under {folds} sentences, too few to cross-validate; "
            f"label more, or give {option('dev')}"
        )

    labels = _judged_labels(extractor, documents, settings)
    added = base_votes.missing(extractor, documents, labels, _rule_ids(pack)) if adds_base_votes else []
    fitter = Fitter(extractor, added, documents, settings, keeps_margins)
    _check_candidates(fitter, gold.name or "the gold")
    progress(1, folds + 2)
    fitted = fitter.fit(range(len(documents)))
    progress(2, folds + 2)
    trials: list[Trial] = [(fitted, dev)] if dev else []
    fold_of = folds_of(documents, folds or 1)
    for fold in range(folds):
        unseen = [documents[number] for number in np.flatnonzero(fold_of == fold) if is_fair[number]]
        trials.append((fitter.fit(np.flatnonzero(fold_of != fold).tolist()), unseen))
        progress(3 + fold, folds + 2)

    old, changed = fitter.present, fitted.changed_from(fitter.present)
    result = Fitting(
        [],
        {name: (old.votes[name], new) for name, new in changed.votes.items()},
        {name: (old.margins[name], new) for name, new in changed.margins.items()},
        folds,
        _compared(fitter, trials, settings, dev.name if dev else gold.name) if trials else None,
        _compared(fitter, [(fitted, held_out)], settings, gold.name) if held_out else None,
    )
    changes = PackChanges.between(old, fitted, added)
    if folder is not None:
        parent = StartingPack(extractor, [pack]).parent(folder)
        update_folder(folder, {"pack.yaml": changes.as_pack(str(parent))})
        return replace(result, files=[folder / "pack.yaml"])
    if overwrite or result.gain is None or result.gain > 0:
        return replace(result, files=in_place.edit(pack, changes))
    return result


def _check_votes(pack: Pack, name: PathLike) -> None:
    """Raise an error unless the pack has votes, each with a name of its own."""
    cast = [voter for phase in pack.phases for voter in voters(phase)]
    if not cast:
        raise Error(
            f"{name} has no votes, so there is nothing to fit; give its doubtful rules a `weight`, "
            "or add rules to it with `learn`"
        )
    for step in cast:
        if isinstance(step, Step) and sum(voter.name == step.name for voter in cast) > 1:
            raise PackError(Message(f"{step.name} is both a rule and the phase of a step; rename one", step.where))


def _judged_labels(extractor: Extractor, gold: Sequence[Document], settings: Settings) -> list[str]:
    """Return the labels that the pack votes for and the gold has. Warn of gold labels that the pack never gives."""
    voted = {voter.label for phase in extractor.pack.phases for voter in voters(phase)}
    in_gold = labels_in(gold)
    given = {settings.relabel(label) for label in extractor.labels}
    if strange := [label for label in in_gold if label not in given]:
        problem = (
            f"the gold has {', '.join(strange)}, but the pack's labels are {', '.join(extractor.labels)}; "
            f"to rename a label, pass {option('label_map')}"
        )
        if len(strange) == len(in_gold):
            raise InputError(problem)
        warn(problem)
    return [label for label in extractor.labels if label in voted and settings.relabel(label) in in_gold]


def _rule_ids(pack: PathLike) -> set[str]:
    """Return the ids in all the pack's files, which include those of rules that are switched off."""
    specs = (read_spec(Path(file), []) for file in assemble(find_pack(pack), []).files)
    return {rule.id for spec in specs for phase in spec.phases for rule in phase.rules}


def _check_candidates(fitter: Fitter, name: str) -> None:
    count = int(fitter.recorder.ballots(fitter.records).is_right.any(axis=1).sum())
    if count < _FEWEST_CANDIDATES:
        raise InputError(
            f"the pack's votes can decide {counted(count, 'entity', 'entities')} of {name}, too few to fit to; "
            f"{_FEWEST_CANDIDATES} are needed at the very least, so label more, or add rules with `learn`"
        )


def _compared(fitter: Fitter, trials: Sequence[Trial], settings: Settings, name: str) -> Comparison:
    """Run the present and the fitted weights on the documents of each trial, and compare their scores."""
    gold = Corpus((document for _, unseen in trials for document in unseen), name)
    scored = Settings(settings.criteria, settings.labels, left_out=settings.left_out)
    reports = {}
    for system, runs in ((BEFORE, [(fitter.present, gold)]), (AFTER, trials)):
        predicted = []
        for weights, unseen in runs:
            cascade = tracer_with(fitter.extractor, weights).cascade
            predicted += [replace(document, spans=cascade.run(document.text)) for document in unseen]
        reports[system] = Report(Scorer(gold, relabelled(predicted, settings), scored))
    return compare(reports, seed=0)

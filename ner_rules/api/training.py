"""Learning from gold: readable rules, and the classic supervised taggers to compare them with."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from ner_rules.api.arguments import Gazetteers, LabelMap, Names, as_corpus, as_documents, labelled
from ner_rules.document import Corpus, Document, labels_in
from ner_rules.engine.extractor import Extractor
from ner_rules.engine.loading import load_extractor
from ner_rules.evaluation.settings import Settings
from ner_rules.learning import training_data
from ner_rules.packs.languages.finding import find_language
from ner_rules.packs.locate import PathLike, as_paths
from ner_rules.packs.options import LoadOptions
from ner_rules.packs.plugins import Parsers, Plugins, Validators
from ner_rules.text.commas import comma_separated
from ner_rules.text.language import ENGLISH
from ner_rules.tuning.scoring import unused_shipped_labels

if TYPE_CHECKING:
    from ner_rules.learning.learn import Learning

_FEWEST_DOCUMENTS = 20  # to train a baseline on; fewer are cut into pieces, so that some can be held out


def learn(
    gold: Iterable[Document],
    folder: PathLike,
    pack: PathLike | Sequence[PathLike] | None = None,
    *,
    gazetteers: Gazetteers | None = None,
    case: str | None = None,
    match: Names = (),
    language: str | None = None,
    dev: Iterable[Document] | None = None,
    labels: Names | None = None,
    label_map: LabelMap | None = None,
    caseless: bool = False,
    max_rules: int = 150,
    folds: int = 5,
    overwrite: bool = False,
    progress: Callable[[int, int], None] | None = None,
    validators: Validators | None = None,
    parsers: Parsers | None = None,
    plugins: PathLike | Sequence[PathLike] | None = None,
) -> "Learning":
    """Learn a readable pack from gold, and write it to a folder that `load` takes.

    Held-out documents are not learned from, but are scored.

    Args:
        pack, gazetteers, case, match: what to improve on, as for `load`. By default learning starts from nothing.
        language: that of the gold, as for `load`.
        validators, parsers, plugins: the functions that `pack` names, as for `load`.
        dev: the gold to score on. Without it, the scores are cross-validated.
        labels, label_map: as for `evaluate`.
        caseless: learn for speech transcripts, from the gold without its capitals and punctuation.
        folds: the number of folds in cross-validation, or 0 for no scores.
        overwrite: replace the pack that is in the folder.
        progress: called with the numbers of steps done and of all steps.

    Returns:
        The number of rules, the scores on unseen text, and the scores by number of rules.
    """
    from ner_rules.learning import learn as learning  # NumPy and SciPy are slow to import
    from ner_rules.learning.starting_pack import StartingPack

    packs, lists = as_paths(pack), labelled(gazetteers)
    case = case or ("ignore" if caseless and lists else None)
    code = Plugins.of(validators, parsers, as_paths(plugins))
    options = LoadOptions(packs, lists, case, comma_separated(match), plugins=code, language=language)
    base = StartingPack(load_extractor(options), packs) if packs or lists else None
    corpus, settings = as_corpus(gold), Settings.of(labels=labels, label_map=label_map)
    if base:
        # Unlike the base, the learned pack always shares labels with the gold.
        used = map(settings.relabel, labels_in(corpus))
        settings = replace(settings, left_out=unused_shipped_labels(settings, used, base.extractor))
    return learning.learn(
        corpus,
        Path(folder),
        base,
        settings,
        language=base.extractor.pack.language if base else find_language(language or ENGLISH),
        dev=None if dev is None else as_corpus(dev),
        folds=folds,
        most_rules=max_rules,
        caseless=caseless,
        overwrite=overwrite,
        progress=progress or (lambda done, total: None),
    )


def baseline(
    method: str,
    train: Iterable[Document],
    texts: Iterable[str | Document],
    extractor: Extractor | None = None,
    *,
    labels: Names | None = None,
    label_map: LabelMap | None = None,
    caseless: bool = False,
    two_stage: bool = False,
) -> list[Document]:
    """Train a classic supervised tagger, and tag texts with it. No model is kept, and no held-out gold is used.

    Args:
        method: "hmm", "trees", "maxent", "svm" or "crf".
        extractor: its gazetteers and entities become features too.
        labels, label_map: as for `evaluate`, applied to the training gold.
        caseless: train on the gold without its capitals and punctuation.
        two_stage: let a second CRF read the output of the first.

    Returns:
        The texts as documents with the predicted spans, as `evaluate` and `compare` take them.
    """
    from ner_rules.baselines import run  # NumPy and SciPy are slow to import

    run.check(method, two_stage)
    untagged = texts if isinstance(texts, Corpus) else Corpus(as_documents(texts))
    gold = training_data.training_gold(as_corpus(train), Settings.of(labels=labels, label_map=label_map))
    training_data.warn_of_overlap(gold, untagged)
    documents = [training_data.transcript(document) for document in gold] if caseless else gold
    return run.baseline(method, training_data.in_pieces(documents, _FEWEST_DOCUMENTS), untagged, extractor, two_stage)

"""Fitting the weights of a pack's votes to gold."""

from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from ner_rules.api.arguments import LabelMap, Names, as_corpus
from ner_rules.document import Document
from ner_rules.engine.extractor import Extractor
from ner_rules.engine.loading import load_extractor
from ner_rules.errors import Error, option, warn
from ner_rules.evaluation.settings import Settings
from ner_rules.packs.locate import DEFAULT_PACK, PathLike, as_paths
from ner_rules.packs.options import LoadOptions
from ner_rules.packs.plugins import Parsers, Plugins, Validators
from ner_rules.tuning.examples import run_examples
from ner_rules.tuning.scoring import scoped

if TYPE_CHECKING:
    from ner_rules.learning.fitting.result import Fitting


def fit(
    gold: Iterable[Document],
    folder: PathLike | None = None,
    pack: PathLike = DEFAULT_PACK,
    *,
    in_place: bool = False,
    dev: Iterable[Document] | None = None,
    labels: Names | None = None,
    label_map: LabelMap | None = None,
    base_votes: bool = True,
    keep_margins: bool = False,
    folds: int = 5,
    overwrite: bool = False,
    progress: Callable[[int, int], None] | None = None,
    validators: Validators | None = None,
    parsers: Parsers | None = None,
    plugins: PathLike | Sequence[PathLike] | None = None,
) -> "Fitting":
    """Fit the weights and margins of a pack's votes to gold, as whole numbers near their present values.

    Held-out documents are not fitted to, but are scored.

    Args:
        folder: where to write a pack that extends `pack` with the new numbers.
        pack: a shipped name, a YAML file or a folder with pack.yaml.
        in_place: instead of writing to a folder, edit the pack's own files, unless the result scores no better.
        dev: the gold to score on. Without it, the scores are cross-validated.
        labels, label_map: as for `evaluate`. A vote for a label that is not scored keeps its weight.
        base_votes: allow a new rule for each label, which votes on every candidate for how common the label is.
        keep_margins: change no margin, so that the early phases stay about as cautious as they are.
        folds: the number of folds in cross-validation, or 0 for no scores.
        overwrite: replace the pack that is in the folder; or in place, edit the pack even if it scores no better.
        progress: called with the numbers of steps done and of all steps.
        validators, parsers, plugins: the functions that `pack` names, as for `load`.

    Returns:
        The numbers that changed, and the scores before and after on unseen text.
    """
    from ner_rules.learning.fitting import fit as fitting  # NumPy and SciPy are slow to import

    if in_place == (folder is not None):
        raise Error(f"give either a folder for the fitted pack, or {option('in_place', True)} to edit the pack itself")
    packs = as_paths(pack)
    if len(packs) != 1:
        raise Error("one pack is fitted at a time; join several in one with `include`, and name that")
    corpus = as_corpus(gold)
    code = Plugins.of(validators, parsers, as_paths(plugins))
    extractor = load_extractor(LoadOptions(packs, plugins=code))
    result = fitting.fit(
        corpus,
        None if folder is None else Path(folder),
        packs[0],
        extractor,
        scoped(Settings.of(labels=labels, label_map=label_map), corpus, extractor),
        dev=None if dev is None else as_corpus(dev),
        folds=folds,
        adds_base_votes=base_votes,
        keeps_margins=keep_margins,
        overwrite=overwrite,
        progress=progress or (lambda done, total: None),
    )
    if result.files:
        fitted = packs[0] if folder is None else result.files[0]
        _warn_of_examples(extractor, load_extractor(LoadOptions([fitted], plugins=code)))
    return result


def _warn_of_examples(before: Extractor, after: Extractor) -> None:
    """Warn of the rules whose examples fail only under the new weights."""
    failed_before, failed_after = (
        {result.rule.id for result in run_examples(extractor, extractor.pack.rules) if result.status == "failed"}
        for extractor in (before, after)
    )
    if broken := sorted(failed_after - failed_before):
        warn(
            f"the new weights decide the examples of {', '.join(broken)} differently, so those now fail; "
            "`ner-rules test` shows how"
        )

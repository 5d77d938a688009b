"""The public functions that read gold, score and tune. `ner_rules` imports them on first use, to start quickly."""

import os
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from ner_rules.curation import gold_names as _names
from ner_rules.document import Corpus, Document, Span
from ner_rules.engine.extractor import Extractor
from ner_rules.engine.loading import load_extractor
from ner_rules.errors import Error
from ner_rules.evaluation import comparison
from ner_rules.evaluation.comparison import Comparison
from ner_rules.evaluation.report import Report
from ner_rules.evaluation.settings import DEFAULT_CRITERIA, Settings
from ner_rules.formats.read_corpus import read_corpus
from ner_rules.formats.source import Reading
from ner_rules.packs.locate import PathLike, as_lists, as_paths
from ner_rules.packs.options import LoadOptions
from ner_rules.text.commas import comma_separated
from ner_rules.tuning import by_rule as _by_rule
from ner_rules.tuning import scoring
from ner_rules.tuning import search as _search
from ner_rules.tuning.explain import explanation as _explain
from ner_rules.tuning.gold_run import GoldRun
from ner_rules.tuning.suggest import diagnose as _diagnose

if TYPE_CHECKING:
    from ner_rules.learning.learn import Learning


def read(
    path: PathLike,
    *,
    format: str | None = None,
    encoding: str | None = None,
    repair: Literal["conlleval", "discard", "none"] = "conlleval",
    text_column: str | None = None,
    tag_column: str | int | None = None,
    tag_names: str | Iterable[str] = (),
) -> Corpus:
    """Read the documents of a file or folder, with any spans, as a list. The format is recognised unless named.

    Args:
        repair: what becomes of ill-formed tags; see docs/scoring.md.
        text_column: the column of a table, or the key of a record, that holds the text.
        tag_column: of several layers of tags, the one to read: a column's number from 1, or a key.
        tag_names: what numbered tags stand for, from 0.
    """
    layer = None if tag_column is None else str(tag_column)
    names = tag_names.split(",") if isinstance(tag_names, str) else tag_names
    reading = Reading(format, encoding, repair, text_column, "either", layer, tuple(map(str.strip, names)))
    return read_corpus(Path(path), reading)


def evaluate(
    gold: Iterable[Document],
    system: Extractor | Iterable[Document],
    *,
    criteria: str | Iterable[str] = DEFAULT_CRITERIA,
    labels: str | Iterable[str] | None = None,
    label_map: Mapping[str, str] | None = None,
    ace: Mapping[str, Any] | None = None,
    by_phase: bool = False,
    train: Iterable[Document] | None = None,
    ids: bool = False,
) -> Report:
    """Score an extractor, or any system's documents, against gold.

    Args:
        criteria: names from docs/scoring.md, or "all".
        labels: the only ones to score, after `label_map` has renamed labels on both sides.
        ace: the parameters of ACE value that differ from its defaults.
        by_phase: also score the extractor after each phase, as `report.phases`.
        train: split recall by whether a name occurs in these documents, as `report.recall_by_novelty`.
        ids: also require the right concept id.
    """
    return scoring.score(
        _documents(gold),
        system if isinstance(system, Extractor) else _documents(system),
        Settings.of(criteria, labels, label_map, ace, ids),
        by_phase=by_phase,
        train=None if train is None else _documents(train),
    )


def compare(
    gold: Iterable[Document],
    systems: Mapping[str, Extractor | Iterable[Document]],
    *,
    criteria: str | Iterable[str] = DEFAULT_CRITERIA,
    labels: str | Iterable[str] | None = None,
    label_map: Mapping[str, str] | None = None,
    ace: Mapping[str, Any] | None = None,
    seed: int = 0,
) -> Comparison:
    """Score named systems as `evaluate` does, and test each against the first under the first criterion."""
    if not systems or not isinstance(systems, Mapping):
        raise Error("there are no systems to compare; map a name to each")
    documents, names = _documents(gold), Settings.of(criteria).criteria
    reports = {
        name: evaluate(documents, system, criteria=names, labels=labels, label_map=label_map, ace=ace)
        for name, system in systems.items()
    }
    return comparison.compare(reports, seed)


def explain(
    text: str, extractor: Extractor, *, span: str | Span | tuple[int, int] | None = None, label: str | None = None
) -> _explain.Explanation:
    """Say why the text's entities are what they are, and why `span` is not one, or not one with `label`."""
    return _explain.explain(
        _extractor(extractor), text, (span.start, span.end) if isinstance(span, Span) else span, label
    )


def search(
    pattern: str,
    documents: Iterable[str | Document],
    extractor: Extractor | None = None,
    *,
    labels: str | Iterable[str] | None = None,
    label_map: Mapping[str, str] | None = None,
) -> _search.Concordance:
    """Find every match of a pattern, with the lists, macros and labels of the extractor, or of `en`, in scope."""
    texts = [documents] if isinstance(documents, str) else documents
    corpus = (Document(one, id=number) if isinstance(one, str) else one for number, one in enumerate(texts))
    return _search.search(
        pattern,
        corpus,
        _extractor(extractor or load_extractor(LoadOptions())),
        Settings.of(labels=labels, label_map=label_map),
    )


def by_rule(
    gold: Iterable[Document],
    extractor: Extractor,
    *,
    labels: str | Iterable[str] | None = None,
    label_map: Mapping[str, str] | None = None,
) -> _by_rule.RuleReport:
    """Score each rule, list and entry, and measure exact F1 without it."""
    return _by_rule.by_rule(
        GoldRun(_documents(gold), _extractor(extractor), Settings.of(labels=labels, label_map=label_map))
    )


def diagnose(
    gold: Iterable[Document],
    extractor: Extractor,
    *,
    labels: str | Iterable[str] | None = None,
    label_map: Mapping[str, str] | None = None,
) -> _diagnose.Diagnosis:
    """Give every miss a cause, and rank changes to the pack by their measured gain."""
    return _diagnose.diagnose(
        GoldRun(_documents(gold), _extractor(extractor), Settings.of(labels=labels, label_map=label_map))
    )


def build_gazetteer(
    gold: Iterable[Document], *, labels: str | Iterable[str] | None = None, label_map: Mapping[str, str] | None = None
) -> dict[str, list[str]]:
    """Return the gold's distinct names, each under its commonest label, as `load` takes them."""
    phrases: dict[str, list[str]] = {}
    for name in _names.names_in(_documents(gold), Settings.of(labels=labels, label_map=label_map)):
        phrases.setdefault(name.label, []).append(name.phrase)
    return phrases


def learn(
    gold: Iterable[Document],
    folder: PathLike,
    pack: PathLike | None = None,
    *,
    dev: Iterable[Document] | None = None,
    labels: str | Iterable[str] | None = None,
    label_map: Mapping[str, str] | None = None,
    caseless: bool = False,
    max_rules: int = 150,
    folds: int = 5,
    overwrite: bool = False,
) -> "Learning":
    """Learn a pack, or one that improves on `pack`, and write it to a folder that `load` takes.

    Args:
        dev: the gold to score on. Without it, the scores are cross-validated in so many `folds`, or none if that is 0.
        caseless: learn for speech transcripts, from the gold without its capitals and punctuation.
    """
    from ner_rules.learning import learn as learning  # NumPy and SciPy are slow to import
    from ner_rules.learning.starting_pack import Base

    return learning.learn(
        _documents(gold),
        Path(folder),
        Base(load_extractor(LoadOptions([pack])), [pack]) if pack else None,
        Settings.of(labels=labels, label_map=label_map),
        dev=None if dev is None else _documents(dev),
        folds=folds,
        most_rules=max_rules,
        caseless=caseless,
        overwrite=overwrite,
    )


def tune(
    gold: PathLike | Sequence[PathLike],
    pack: PathLike | Sequence[PathLike] | None = None,
    *,
    gazetteers: Mapping[str, PathLike] | Sequence[PathLike] | PathLike | None = None,
    case: Literal["exact", "smart", "ignore"] = "exact",
    match: str | Iterable[str] = (),
    labels: str | Iterable[str] | None = None,
    label_map: Mapping[str, str] | None = None,
    port: int = 0,
    open_browser: bool = True,
) -> None:
    """Print the workbench's URL, and serve it until interrupted. It watches files, so it takes only paths."""
    from ner_rules.workbench import routes, server, setup, workspace

    options = LoadOptions(
        tuple(os.fspath(path) for path in as_paths(pack)),
        tuple((label, Path(path)) for label, path in as_lists(gazetteers)),
        None if case == "exact" else case,
        comma_separated(match),
    )
    chosen = setup.Setup(tuple(map(Path, as_paths(gold))), options, Settings.of(labels=labels, label_map=label_map))
    server.serve(routes.tuning_page(workspace.Workspace(chosen)), port, open_browser)


def _documents(documents: Iterable[Document]) -> Corpus:
    if isinstance(documents, str | os.PathLike):
        raise TypeError(f"expected Documents, not a path; pass ner_rules.read({os.fspath(documents)!r})")
    corpus = documents if isinstance(documents, Corpus) else Corpus(documents)
    if corpus and not isinstance(corpus[0], Document):
        raise TypeError(f"expected Documents, not {type(corpus[0]).__name__}; wrap each as Document(text, spans)")
    return corpus


def _extractor(extractor: object) -> Extractor:
    if not isinstance(extractor, Extractor):
        raise TypeError(f"expected an Extractor, not {type(extractor).__name__}; ner_rules.load makes one")
    return extractor

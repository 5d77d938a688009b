"""The workbench: a local page for making gold, and for tuning a pack on it."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Literal

from ner_rules.annotation.session import Task
from ner_rules.api.arguments import Gazetteers, LabelMap, Names, labelled
from ner_rules.evaluation.settings import Settings
from ner_rules.formats.read_stream import raw_reading
from ner_rules.formats.source import refuse
from ner_rules.packs.locate import PathLike, as_paths
from ner_rules.packs.options import LoadOptions
from ner_rules.packs.plugins import Parsers, Plugins, Validators
from ner_rules.text.commas import comma_separated
from ner_rules.workbench.launch import launch
from ner_rules.workbench.setup import Setup

Paths = PathLike | Sequence[PathLike]


def tune(
    gold: PathLike | Sequence[PathLike],
    pack: PathLike | Sequence[PathLike] | None = None,
    *,
    gazetteers: Gazetteers | None = None,
    case: Literal["exact", "smart", "ignore"] = "exact",
    match: Names = (),
    language: str | None = None,
    labels: Names | None = None,
    label_map: LabelMap | None = None,
    port: int = 0,
    open_browser: bool = True,
    validators: Validators | None = None,
    parsers: Parsers | None = None,
    plugins: PathLike | Sequence[PathLike] | None = None,
) -> None:
    """Print the workbench's URL, and serve it until interrupted.

    Args:
        gold, pack, gazetteers: paths only, since the workbench watches the files.
        case, match, language, validators, parsers, plugins: as for `load`.
        port: on the loopback interface; 0 takes any that is free.
    """
    code = Plugins.of(validators, parsers, as_paths(plugins))
    load = _options(pack, gazetteers, None if case == "exact" else case, match, language, code)
    launch(
        Setup(tuple(map(Path, as_paths(gold))), load, Settings.of(labels=labels, label_map=label_map)),
        port,
        open_browser,
    )


def annotate(
    texts: Paths,
    output: PathLike,
    pack: Paths | None = None,
    *,
    gazetteers: Gazetteers | None = None,
    case: Literal["exact", "smart", "ignore"] | None = None,
    match: Names = (),
    language: str | None = None,
    labels: Names | None = None,
    label_map: LabelMap | None = None,
    sample: int = 100,
    seed: int = 0,
    blind: bool = False,
    text_column: str | None = None,
    port: int = 0,
    open_browser: bool = True,
    validators: Validators | None = None,
    parsers: Parsers | None = None,
    plugins: Paths | None = None,
) -> None:
    """Serve the workbench on a random sample of passages to label, until interrupted. A rerun resumes.

    Args:
        texts: files or folders of raw text.
        output: the JSONL file that finished passages go to.
        sample, seed: the number of passages, and the seed for drawing them.
        blind: do not pre-fill the passages from the pack.
        text_column: as for `read`. The other arguments are those of `tune`.
    """
    load = _options(pack, gazetteers, case, match, language, Plugins.of(validators, parsers, as_paths(plugins)))
    settings, reading = Settings.of(labels=labels, label_map=label_map), raw_reading(None, None, text_column)
    task = Task.drawn(list(map(Path, as_paths(texts))), reading, refuse, Path(output), sample, seed, blind)
    launch(Setup((Path(output),), load, settings, task=task), port, open_browser)


def _options(
    pack: Paths | None,
    gazetteers: Gazetteers | None,
    case: str | None,
    match: Names,
    language: str | None,
    code: Plugins,
) -> LoadOptions:
    files = tuple((label, Path(path)) for label, path in labelled(gazetteers))  # type: ignore[arg-type]
    return LoadOptions(
        tuple(os.fspath(path) for path in as_paths(pack)),
        files,
        case,
        comma_separated(match),
        plugins=code,
        language=language,
    )
